"""Creates the ledger and its first operator."""

import asyncio
from contextlib import nullcontext

from billing.ledger import installation, schema
from billing.ledger.database import Database
from billing.support import operators
from cli.output import out
from cli.setup.interview import say
from providers.temporal import server
from settings import Settings


async def own_servers_are_in_use(settings: Settings) -> bool:
    """Return whether the merchant's Postgres already holds teams. Raise if it or their Temporal is unreachable."""
    version = schema.stored_version(url := settings.database_url.get_secret_value())
    await server.connect(settings)
    say("Postgres and Temporal can be reached.", "green")
    if not version:
        return False
    async with Database(url) as database, database.connection() as connection:
        return await installation.has_teams(connection)


def prepare(settings: Settings, operator: str) -> None:
    """Create the ledger and its first operator, if they are missing.

    Only an empty database is migrated. An upgrade must stop the old release first, so it is left to `serve`.
    """
    folder = settings.data_folder
    if folder and not folder.exists:
        folder.create()
        say(f"Made the data folder {folder.path}, with an empty ledger.", "green")
    with folder.ledger() if folder else nullcontext(settings.database_url.get_secret_value()) as url:
        if schema.stored_version(url) is None:
            schema.migrate(url)
        if key := asyncio.run(_add_first_operator(url, operator)):
            say(f"Added the operator {operator}. This key signs in to the console, and is not shown again:", "green")
            out.print(f"  {key}", style="bold")


async def _add_first_operator(url: str, name: str) -> str | None:
    async with Database(url) as database:
        if await schema.problem(database) or await operators.listed(database):
            return None
        return await operators.add(database, name)
