"""Named times that all processes share."""

from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, delete, select

from billing.installation.clock import wall
from billing.ledger.database import Connection
from billing.ledger.expressions import upsert
from billing.ledger.sessions import session_on
from billing.ledger.tables import Mark

Name = Literal[
    "installed",
    "upgraded",
    "caught_up",
    "mode_change_handled",
    "restore_handled",
    "restore_fetched",
    "fast_clock_origin",
    "reconciled",
    "events_read",
    "promises_checked",
    "cards_checked",
    "reports_counted",
    "mail_look_up_refused",
    "access_checked",
    "access_enforced",
    "enforcement_followed",
    "webhook_failed",
    "worker_seen",
    "slack_turn",
    "slack_digest",
]


async def first(connection: Connection, name: Name, at: datetime) -> datetime:
    """Set the mark unless it is already set, and return its time."""
    async with session_on(connection) as session:
        await session.exec(insert(Mark).values(name=name, at=at).on_conflict_do_nothing())
    return await get(connection, name) or at


async def get(connection: Connection, name: Name) -> datetime | None:
    async with session_on(connection) as session:
        return (await session.exec(select(Mark.at).where(Mark.name == name))).first()


async def move(connection: Connection, name: Name, at: datetime) -> None:
    async with session_on(connection) as session:
        await session.exec(upsert(Mark, "at").values(name=name, at=at))


async def clear(connection: Connection, name: Name) -> None:
    async with session_on(connection) as session:
        await session.exec(delete(Mark).where(col(Mark.name) == name))


async def claim(connection: Connection, name: Name, now: datetime, until: datetime) -> bool:
    """Move the mark to `until` if it is due. When several processes try at once, only one succeeds."""
    is_due = col(Mark.at) <= now
    set_by_a_fast_clock = col(Mark.at) > until + timedelta(hours=1)
    statement = insert(Mark).values(name=name, at=until)
    statement = statement.on_conflict_do_update(
        index_elements=[Mark.name], set_={"at": until}, where=is_due | set_by_a_fast_clock
    )
    async with session_on(connection) as session:
        return (await session.exec(statement.returning(col(Mark.name)))).first() is not None


async def installed_at(connection: Connection) -> datetime:
    """When `dunning migrate` first ran, in whole seconds like Stripe's own times."""
    return (await get(connection, "installed") or wall()).replace(microsecond=0)
