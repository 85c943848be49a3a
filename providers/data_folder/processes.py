"""Starts and stops child processes, and makes sure that none outlives us."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, Self

_DIE_WITH_PARENT = 'exec 9<&0 </dev/null; ( (read -r _ <&9; kill -s "$0" 0) & ); exec "$@" 9<&-'
"""A shell script that runs the command, with a watcher in its process group.

The watcher signals the group when its pipe from us closes, which happens however we exit. Linux's PR_SET_PDEATHSIG is
no substitute, because it fires when the thread that started the child ends.
"""

LONGEST_LOG = 5_000_000
"""The size in bytes at which a log is rotated."""

# Start below 32768, where outgoing connections take no ports, and at an offset that differs between our processes.
_PORTS = iter(range(11_000 + os.getpid() % 200 * 100, 65_536))


class DidNotStart(Exception):
    pass


def free_port(preferred: int = 0) -> int:
    """Return a port that should stay free until a child binds it, and while that child restarts."""
    for port in chain([preferred] if preferred else [], _PORTS):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise DidNotStart("No port on 127.0.0.1 is free.")


def accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Process:
    stop_signal = signal.SIGTERM

    def __init__(self, name: str, command: Sequence[str], folder: Path, ready: Callable[[], bool], **how: Any) -> None:
        self.name, self.log = name, folder / f"{name}.log"
        self._command, self._ready = command, ready
        self._how: dict[str, Any] = {"cwd": folder} | how
        self._child: subprocess.Popen[bytes] | None = None
        self._said_before = 0

    @property
    def pid(self) -> int:
        assert self._child
        return self._child.pid

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        command = ["/bin/sh", "-c", _DIE_WITH_PARENT, self.stop_signal.name.removeprefix("SIG"), *self._command]
        with self.log.open("ab") as log:
            self._said_before = log.tell()
            # The child gets its own session, so that Ctrl-C reaches only us and we can stop children in order.
            self._child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True, **self._how
            )

    def said_since_start(self) -> str:
        return self.log.read_bytes()[self._said_before :].decode(errors="replace")

    def rotate_log(self) -> None:
        """Move a full log to the `.1` file. It is copied and then emptied, because the child keeps it open."""
        if self.log.stat().st_size > LONGEST_LOG:
            shutil.copyfile(self.log, f"{self.log}.1")
            os.truncate(self.log, 0)
            self._said_before = 0

    def wait_until_ready(self, seconds: float = 90) -> None:
        give_up = time.monotonic() + seconds
        while not self._ready():
            if not self.running or time.monotonic() > give_up:
                raise DidNotStart(f"{self.name} did not start: {self.said_since_start()[-1000:].strip()}")
            time.sleep(0.05)

    def stop(self, with_signal: signal.Signals | None = None) -> int | None:
        """Stop the process, and return its exit code."""
        child, self._child = self._child, None
        if child is None:
            return None
        with child:
            child.send_signal(with_signal or self.stop_signal)
            try:
                return child.wait(15)
            except subprocess.TimeoutExpired:
                os.killpg(child.pid, signal.SIGKILL)
                return child.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
