"""Helpers for commands that use the database or the service."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Annotated, TypeVar

import typer

from billing import logs
from billing.ledger import schema
from billing.ledger.database import Database
from billing.service import Billing
from providers.wiring import open_billing
from settings import Connections, Settings, load

T = TypeVar("T")

DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")]


@contextmanager
def ledger(settings: Connections) -> Iterator[str]:
    """Yield the database's URL. If `serve` is not running, a data folder's Postgres runs until the block ends."""
    logs.configure("error")
    folder = settings.data_folder
    with folder.ledger() if folder else nullcontext(settings.database_url.get_secret_value()) as url:
        schema.require_current(url)
        yield url


def with_database(work: Callable[[Database], Awaitable[T]]) -> T:
    async def run(url: str) -> T:
        async with Database(url) as database:
            return await work(database)

    with ledger(load(Connections)) as url:
        return asyncio.run(run(url))


def with_billing(work: Callable[[Billing], Awaitable[T]], settings: Settings | None = None) -> T:
    settings = settings or load(Settings)

    async def run() -> T:
        async with open_billing(settings) as billing:
            return await work(billing)

    with ledger(settings):
        return asyncio.run(run())
