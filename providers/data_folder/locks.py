"""Locks on folders. The system frees one when the last process that holds it ends, so none is ever stale."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from providers.data_folder.processes import DidNotStart

_PAUSE = 0.05


@contextmanager
def locked(folder: Path, seconds: float, otherwise: str) -> Iterator[int]:
    """Lock a folder and yield the lock's file descriptor. A child process that inherits it holds the lock too."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        for _ in range(int(seconds / _PAUSE) + 1):
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            time.sleep(_PAUSE)
        else:
            raise DidNotStart(otherwise)
        yield descriptor
    finally:
        os.close(descriptor)


def vacated(home: Path) -> AbstractContextManager[int]:
    """Take the lock on a server's own folder, waiting because a server whose parent was killed takes time to stop."""
    return locked(home, 30, f"A server from an earlier start still uses {home}. Stop it, and try again.")
