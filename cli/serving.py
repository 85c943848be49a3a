"""Commands that run the service. Each imports what it needs, so production never loads the sandbox."""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from billing import logs
from billing.ledger import schema
from billing.ledger.database import Database
from billing.policy_file import read_policies
from cli.output import Failed, out
from providers import lifetime
from providers.data_folder.folder import DataFolder
from providers.data_folder.processes import DidNotStart, Process
from providers.temporal import namespace, server
from settings import Connections, Settings, load

Port = Annotated[int, typer.Option(min=0, max=65535)]


def demo(
    port: Port = 8000,
    once: Annotated[bool, typer.Option("--once", help="Exit at the end: 0 if every story ended as it should.")] = False,
    policy: Annotated[Path | None, typer.Option(help="A policy file to try.")] = None,
) -> None:
    from sandbox.demo import demo

    try:
        read_policies(policy)
    except ValueError as error:
        raise Failed(f"--policy: {error}") from None
    logs.configure("error")
    try:
        faults = asyncio.run(demo(port, once, policy))
    except DidNotStart as error:
        raise Failed(str(error)) from None
    if faults:
        raise Failed(f"The demo failed: {'; '.join(faults)}.")


def migrate() -> None:
    settings = load(Connections)
    if folder := settings.data_folder:
        folder.migrate()
        out.print("The schema is up to date. `dunning serve` prepares Temporal.")
        return
    schema.migrate(settings.database_url.get_secret_value())

    async def prepare() -> None:
        async with Database(settings.database_url.get_secret_value()) as database:
            await namespace.prepare(await server.connect(settings), database)

    asyncio.run(prepare())
    out.print("The schema, the search attributes and the hourly schedule are up to date.")


def serve(host: str = "127.0.0.1", port: Port = 8000) -> None:
    settings = load(Settings)
    logs.configure(settings.log_level)
    if (folder := settings.data_folder) is None:
        listener = _listen(host, port)
        schema.migrate(settings.database_url.get_secret_value())
        _run_api_and_worker(settings, listener)
        return
    with folder.servers() as (postgres, temporal):
        listener = _listen(host, port)
        folder.migrate()
        found = {"temporal_address": temporal.address}
        if "temporal_ui_url" not in settings.model_fields_set:
            found["temporal_ui_url"] = temporal.ui_url
        logs.log.info("servers_started", folder=str(folder.path), temporal_ui=temporal.ui_url)
        _run_api_and_worker(settings.model_copy(update=found), listener, partial(_watch, folder, [postgres, temporal]))


def _run_api_and_worker(settings: Settings, listener: socket.socket, *more: lifetime.Part) -> None:
    """Run both with separate Postgres pools, so that a busy worker leaves connections for access checks."""
    import worker
    from api import app

    worker.run(partial(app.serve, settings, listener), partial(worker.serve, settings), *more)


async def _watch(folder: DataFolder, servers: Sequence[Process], stop: asyncio.Event) -> None:
    while not stop.is_set():
        for each in servers:
            if not each.running:
                raise folder.unusable(f"Its {each.name.title()} has died. See {each.log}, and start again.")
            # If the disk is too full to rotate a log, the service must keep running.
            with suppress(OSError):
                each.rotate_log()
        await asyncio.sleep(0.2)


def api(host: str = "127.0.0.1", port: Port = 8000) -> None:
    from api import app

    settings = load(Settings)
    logs.configure(settings.log_level)
    schema.refuse_if_outdated(settings.reachable_database_url())
    lifetime.run(partial(app.serve, settings, _listen(host, port)))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        raise Failed(
            f"Cannot listen on {host}:{port} ({error.strerror}). Choose another with --host or --port."
        ) from None


def worker() -> None:
    from worker import main

    main()
