"""The whole system on this machine: the production api and worker as real processes, on the sandbox."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import PIPE, STDOUT
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import httpx

from billing.service import Billing
from providers.wiring import open_billing
from sandbox.embedded import Postgres, Temporal
from sandbox.processes import DidNotStart, Process, free_port
from sandbox.server import Sandbox, local_client
from settings import PREFIX, Settings

# -P keeps the current folder off the path, where it might hide our modules.
DUNNING = (sys.executable, "-P", "-m", "cli")

T = TypeVar("T")


def no_proxy() -> str:
    """The user's own list of hosts that need no proxy, and loopback."""
    theirs = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    return theirs if theirs == "*" else ",".join(filter(None, [theirs, "127.0.0.1"]))


def environment(settings: Mapping[str, str]) -> dict[str, str]:
    """Free of the user's own settings, which may hold real keys."""
    inherited = {name: value for name, value in os.environ.items() if not name.upper().startswith(PREFIX)}
    return inherited | {"no_proxy": no_proxy()} | {PREFIX + name: value for name, value in settings.items() if value}


async def run_command(folder: Path, settings: Mapping[str, str], *arguments: str) -> tuple[int, str]:
    """Run `dunning` to its end. Returns its exit code and all that it printed."""
    child = await asyncio.create_subprocess_exec(
        *DUNNING, *arguments, cwd=folder, env=environment(settings), stdout=PIPE, stderr=STDOUT
    )
    output, _ = await child.communicate()
    return await child.wait(), output.decode()


@dataclass
class Stack:
    folder: Path
    sandbox: Sandbox
    postgres: Postgres
    temporal: Temporal
    settings: dict[str, str]
    """Without the prefix. A process reads them when it is added."""
    _exits: AsyncExitStack
    apis: list[Process] = field(default_factory=list)
    workers: list[Process] = field(default_factory=list)

    @property
    def url(self) -> str:
        return self.settings["PUBLIC_URL"]

    async def command(self, *arguments: str) -> tuple[int, str]:
        return await run_command(self.folder, self.settings, *arguments)

    async def add_api(self) -> Process:
        url = f"http://127.0.0.1:{free_port()}" if self.apis else self.url
        self.sandbox.courier.targets.append(url)
        return await self._add(self.apis, "api", "--port", url.rpartition(":")[2])

    async def add_worker(self) -> Process:
        return await self._add(self.workers, "worker")

    async def _add(self, group: list[Process], name: str, *arguments: str) -> Process:
        def ready() -> bool:
            return f'"{name}_started"' in process.said_since_start()

        process = self.process(f"{name}-{len(group) + 1}", [name, *arguments], ready)
        group.append(process)
        await _run(self._exits, process)
        return process

    def process(self, name: str, arguments: list[str], ready: Callable[[], bool]) -> Process:
        return Process(name, [*DUNNING, *arguments], self.folder, ready, env=environment(self.settings))

    async def host_api(self) -> httpx.AsyncClient:
        headers = {"Authorization": f"Bearer {self.sandbox.api_key}"}
        return await self._exits.enter_async_context(local_client(base_url=self.url, headers=headers))

    async def billing(self) -> Billing:
        """The service's own view of the ledger, in this process."""
        return await self._exits.enter_async_context(open_billing(Settings.of(self.settings)))


async def _run(exits: AsyncExitStack, process: Process) -> None:
    process.start()
    exits.push_async_callback(asyncio.to_thread, process.stop)
    await asyncio.to_thread(process.wait_until_ready)


@asynccontextmanager
async def stack(
    settings: Mapping[str, str] = {}, ports: tuple[int, int, int] = (0, 0, 0), seed: int = 0, kind: type[Stack] = Stack
) -> AsyncIterator[Stack]:
    """Postgres, Temporal and the sandbox, migrated. The caller adds api and worker processes."""
    port, sandbox_port, ui_port = ports
    async with AsyncExitStack() as exits:
        folder = Path(exits.enter_context(TemporaryDirectory(prefix="dunning-")))
        sandbox = await exits.enter_async_context(Sandbox(seed=seed).running(sandbox_port))
        await _run(exits, postgres := Postgres(folder))
        await _run(exits, temporal := Temporal(folder, ui_port))
        wired = sandbox.settings(f"http://127.0.0.1:{free_port(port)}") | {
            "DATABASE_URL": postgres.url(),
            "TEMPORAL_ADDRESS": temporal.address,
            "TEMPORAL_UI_URL": temporal.ui_url,
        }
        system = kind(folder, sandbox, postgres, temporal, {**wired, **settings}, exits)
        failed, said = await system.command("migrate")
        if failed:
            raise DidNotStart(said.strip())
        yield system


async def until_stopped(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Returns the finished task. A signal cancels it only once, so that it can always stop what it started."""
    run = asyncio.create_task(work)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, lambda: run.cancelling() or run.cancel())
    await asyncio.wait([run])
    return run
