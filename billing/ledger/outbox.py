"""Signals and webhooks, written in the commit that caused them and delivered at least once."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from pydantic_core import to_json

from billing.ledger.database import Connection, Database
from billing.ledger.tables import Outgoing
from billing.rules.clock_jumps import SLACK
from billing.rules.update import Announcement, Channel


async def add(connection: Connection, announcements: Sequence[Announcement], now: datetime) -> None:
    if announcements:
        await connection.execute(
            """INSERT INTO outbox (id, channel, team_id, name, correlation_id, data, created_at, due_at, tries)
               SELECT gen_random_uuid(), channel, team_id, name, correlation_id, data, %(now)s, %(now)s, 0
               FROM json_populate_recordset(NULL::outbox, %(rows)s::json)""",
            {"rows": to_json(announcements).decode(), "now": now},
        )


async def claim(database: Database, channel: Channel, most: int, now: datetime, lease: timedelta) -> list[Outgoing]:
    """Lease the rows that are due. Unlike a lock, a lease keeps no transaction open during delivery."""
    rows = await database.rows(
        """WITH due AS MATERIALIZED (
               SELECT id FROM outbox WHERE channel = %(channel)s AND due_at <= %(now)s
               ORDER BY due_at LIMIT %(most)s FOR UPDATE SKIP LOCKED)
           UPDATE outbox SET due_at = %(until)s, tries = tries + 1 FROM due WHERE outbox.id = due.id
           RETURNING outbox.*""",
        channel=channel,
        most=most,
        now=now,
        until=now + lease,
    )
    return [Outgoing(**row._asdict()) for row in rows]


async def remove(database: Database, ids: Sequence[str]) -> None:
    if ids:
        await database.rows("DELETE FROM outbox WHERE id = ANY(%(ids)s)", ids=list(ids))


async def postpone(database: Database, ids: Sequence[str], until: datetime) -> None:
    if ids:
        await database.rows("UPDATE outbox SET due_at = %(at)s WHERE id = ANY(%(ids)s)", at=until, ids=list(ids))


async def pull_back(database: Database, channel: Channel, now: datetime, longest_wait: timedelta) -> None:
    """Make rows due now if they are scheduled later than a correct clock could have scheduled them."""
    await database.rows(
        """UPDATE outbox SET due_at = %(now)s, created_at = least(created_at, %(now)s) WHERE id IN (
               SELECT id FROM outbox WHERE channel = %(channel)s AND due_at > %(latest)s
                   AND (tries = 0 OR due_at > %(latest)s + %(wait)s) FOR UPDATE SKIP LOCKED)""",
        channel=channel,
        now=now,
        latest=now + SLACK,
        wait=longest_wait,
    )
