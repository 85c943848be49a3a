"""Running `dunning` in a process of its own, forked from one that has done the imports: they are most of its time.

`test_project.py` and the `system` fixture start it afresh, as a user does.
"""

import asyncio
import multiprocessing
import os
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from billing.rules.records import IDS
from cli.main import main
from sandbox.stack import environment

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "pytest", "providers.sendgrid", "providers.temporal.server"])


def _dunning(folder, variables, arguments, output):
    IDS.seed()  # Otherwise every fork would make the same ids.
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
