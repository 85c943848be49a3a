"""Child processes that are started, waited for, and never left behind."""

import asyncio
import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

# Below 32768, where the system lends no port to an outgoing connection, and apart from those of parallel tests.
_PORTS = itertools.count(11_000 + os.getpid() % 200 * 100)


class DidNotStart(Exception):
    pass


def program(name: str) -> str | None:
    """From this Python's environment, whether or not it is activated, or else from PATH."""
    return shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name)


def free_port(preferred: int = 0) -> int:
    """A port that stays free until a child binds it, and while that child is restarted."""
    port = preferred or next(_PORTS)
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
        port = next(_PORTS)


class Process:
    stop_signal = signal.SIGTERM

    def __init__(self, name: str, command: Sequence[str], folder: Path, ready: Callable[[], bool], **how: Any) -> None:
        self.name, self.log = name, folder / f"{name}.log"
        self._command, self._folder, self._ready, self._how = command, folder, ready, how
        self._child: subprocess.Popen[bytes] | None = None
        self._said_before = 0

    @property
    def pid(self) -> int:
        assert self._child
        return self._child.pid

    def start(self) -> None:
        with self.log.open("ab") as log:
            self._said_before = log.tell()
            # In a session of its own, so that Ctrl-C reaches only us, and we stop things in order.
            self._child = subprocess.Popen(
                self._command, cwd=self._folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                start_new_session=True, **self._how,
            )  # fmt: skip

    def said_since_start(self) -> str:
        return self.log.read_bytes()[self._said_before :].decode(errors="replace")

    def wait_until_ready(self) -> None:
        give_up = time.monotonic() + 90
        while not self._ready():
            if self._child is None or self._child.poll() is not None or time.monotonic() > give_up:
                raise DidNotStart(f"{self.name} did not start: {self.said_since_start()[-1000:].strip()}")
            time.sleep(0.05)

    def stop(self, with_signal: signal.Signals | None = None) -> int | None:
        """Returns the exit code."""
        child, self._child = self._child, None
        if child is None:
            return None
        child.send_signal(with_signal or self.stop_signal)
        try:
            return child.wait(15)
        except subprocess.TimeoutExpired:
            os.killpg(child.pid, signal.SIGKILL)
            return child.wait()

    async def restart(self, with_signal: signal.Signals | None = None, down_for: float = 0) -> None:
        await asyncio.to_thread(self.stop, with_signal)
        await asyncio.sleep(down_for)
        self.start()
        await asyncio.to_thread(self.wait_until_ready)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
