"""Named moments that all processes share."""

from datetime import datetime
from typing import Literal

from billing.installation.clock import wall
from billing.ledger.database import Connection

Name = Literal[
    "installed",
    "upgraded",
    "caught_up",
    "restore_handled",
    "restore_fetched",
    "fast_clock_origin",
    "reconciled",
    "events_read",
    "promises_checked",
    "cards_checked",
    "reports_counted",
    "mail_look_up_refused",
    "access_enforced",
    "enforcement_followed",
    "webhook_failed",
    "worker_seen",
    "slack_turn",
    "slack_digest",
]


async def first(connection: Connection, name: Name, at: datetime) -> datetime:
    """The moment of this name, which is `at` if it had none."""
    await connection.execute("INSERT INTO marks VALUES (%s, %s) ON CONFLICT DO NOTHING", [name, at])
    return await get(connection, name) or at


async def get(connection: Connection, name: Name) -> datetime | None:
    row = await (await connection.execute("SELECT at FROM marks WHERE name = %s", [name])).fetchone()
    return row[0] if row else None


async def move(connection: Connection, name: Name, at: datetime) -> None:
    sql = "INSERT INTO marks VALUES (%s, %s) ON CONFLICT (name) DO UPDATE SET at = excluded.at"
    await connection.execute(sql, [name, at])


async def clear(connection: Connection, name: Name) -> None:
    await connection.execute("DELETE FROM marks WHERE name = %s", [name])


async def claim(connection: Connection, name: Name, now: datetime, until: datetime) -> bool:
    """Move a moment that has come on to `until`. Of several processes that try, one succeeds.

    One that is over an hour later still was set by a clock that ran ahead, and counts as come.
    """
    sql = """INSERT INTO marks VALUES (%s, %s) ON CONFLICT (name) DO UPDATE SET at = excluded.at
             WHERE marks.at <= %s OR marks.at > excluded.at + interval '1 hour'"""
    return (await connection.execute(sql, [name, until, now])).rowcount == 1


async def installed_at(connection: Connection) -> datetime:
    """When `dunning migrate` first ran, in whole seconds like Stripe's own times."""
    return (await get(connection, "installed") or wall()).replace(microsecond=0)
