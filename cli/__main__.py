"""Where `dunning` starts."""

import gc


def start() -> None:
    # What imports make lives for good. Looking for garbage in it, then and at exit, is a third of a command's time.
    gc.disable()
    from cli.main import main

    gc.freeze()
    gc.enable()
    main()


if __name__ == "__main__":
    start()
