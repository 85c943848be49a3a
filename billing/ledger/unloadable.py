"""Teams whose records cannot be loaded. They appear in Loose ends, and work continues for all other teams."""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement
from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, delete, func, select

from billing.ledger.database import Connection, Database
from billing.ledger.expressions import Condition, one_of
from billing.ledger.sessions import session_on
from billing.ledger.sources import unloadable_teams
from billing.ledger.tables import UnloadableTeam
from billing.logs import log

UNLOADABLE_IDS = "(SELECT team_id FROM unloadable_teams)"
"""For SQL text that reads every team and must leave these out. A `select()` uses `is_loadable`."""


class Unloadable(Exception):
    """The message says where the problem is, without quoting any stored value."""

    team_id: str | None = None

    def __init__(self, why: str) -> None:
        super().__init__(f"A team's records cannot be loaded ({why}).")
        self.why = why


def is_loadable(team_id: ColumnElement[Any]) -> Condition:
    return team_id.not_in(select(unloadable_teams.c.team_id))


async def add(connection: Connection, team_id: str, why: str, now: datetime) -> None:
    statement = insert(UnloadableTeam).values(team_id=team_id, why=why, since=now).on_conflict_do_nothing()
    async with session_on(connection) as session:
        added = (await session.exec(statement.returning(col(UnloadableTeam.team_id)))).first()
    if added:
        log.error("team_unloadable", team=team_id, why=why)


async def some(database: Database, most: int) -> list[str]:
    """A random sample, so that teams that stay broken don't keep the others from being retried."""
    async with database.session() as session:
        return sorted(await session.exec(select(UnloadableTeam.team_id).order_by(func.random()).limit(most)))


async def remove(database: Database, team_ids: list[str]) -> None:
    async with database.session() as session:
        await session.exec(delete(UnloadableTeam).where(one_of(UnloadableTeam.team_id, team_ids)))
