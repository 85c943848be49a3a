"""Running `dunning` in a process of its own, forked from one that has done the imports: they are most of its time.

`test_project.py`, `test_processes.py` and the tests of the manual start it afresh, as a user does.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from pathlib import Path
from tempfile import NamedTemporaryFile

from billing.rules.records import IDS
from cli.main import PANELS, main
from sandbox.processes import Process
from sandbox.stack import Stack, environment

_COMMANDS = [f"cli.{target.partition(':')[0]}" for commands in PANELS.values() for target in commands]
_IMPORTED_WHEN_NEEDED = ["worker", "providers.sendgrid", "rich.console", "typer.rich_utils", "alembic.command"]
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "pytest", *_COMMANDS, *_IMPORTED_WHEN_NEEDED])


def _end_with_the_tests():
    multiprocessing.parent_process().join()
    os.kill(os.getpid(), signal.SIGTERM)


def _dunning(folder, variables, arguments, output):
    IDS.seed()  # Otherwise every fork would make the same ids.
    threading.Thread(target=_end_with_the_tests, daemon=True).start()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with Path(output).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["dunning", *arguments]
    main()


async def run_command(folder, settings, *arguments):
    """Returns its exit code and all that it printed."""
    with NamedTemporaryFile() as output:
        child = _FORKS.Process(target=_dunning, args=(folder, environment(settings), arguments, output.name))
        await asyncio.to_thread(child.start)
        try:
            await asyncio.to_thread(child.join)
        finally:
            child.kill()
        return child.exitcode, output.read().decode()


class _ForkedProcess(Process):
    @property
    def running(self):
        return self._child is not None and self._child.is_alive()

    def start(self):
        self.log.touch()
        self._said_before = self.log.stat().st_size
        self._child = _FORKS.Process(target=_dunning, args=(self.log.parent, self._how["env"], self._command, self.log))
        self._child.start()

    def stop(self, with_signal=None):
        child, self._child = self._child, None
        if child is None:
            return None
        if child.is_alive():
            os.kill(child.pid, with_signal or self.stop_signal)
        child.join(15)
        child.kill()
        child.join()
        return child.exitcode


class ForkedStack(Stack):
    async def command(self, *arguments):
        return await run_command(self.folder, self.settings, *arguments)

    def process(self, name, arguments, ready):
        return _ForkedProcess(name, arguments, self.folder, ready, env=environment(self.settings))
