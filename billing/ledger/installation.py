"""Whose database this is, and which processes are using it."""

from datetime import datetime
from typing import NamedTuple

from billing.installation.identity import Identity, Installation
from billing.ledger.database import Connection

_LOCK = 0x696E7374
PLACE = """concat_ws('/', (SELECT system_identifier FROM pg_control_system()),
    (SELECT oid FROM pg_database WHERE datname = current_database()), 'installation'::regclass::oid)"""


class Found(NamedTuple):
    installation: Installation | None
    place: str
    last_ran_at: datetime | None
    """When an api or a worker last ran, to within a minute."""
    now: datetime
    upgraded_at: datetime | None


async def read(connection: Connection) -> Found:
    sql = f"""SELECT record, {PLACE}, seen_at, clock_timestamp(), (SELECT at FROM marks WHERE name = 'upgraded')
              FROM (SELECT) one LEFT JOIN installation ON true"""
    ((record, *rest),) = await (await connection.execute(sql)).fetchall()
    return Found(record and Installation.model_validate(record), *rest)


async def lock(connection: Connection) -> Found:
    await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
    return await read(connection)


async def write(connection: Connection, installation: Installation, *, seen: bool) -> None:
    await connection.execute(
        """INSERT INTO installation VALUES (true, %(record)s, CASE WHEN %(seen)s THEN now() END) ON CONFLICT (id)
           DO UPDATE SET record = excluded.record, seen_at = coalesce(excluded.seen_at, installation.seen_at)""",
        {"record": installation.model_dump_json(), "seen": seen},
    )


async def beat(connection: Connection, process_id: str, identity: Identity) -> int:
    """Say that a process is running. Returns how often the database has heard so."""
    cursor = await connection.execute(
        """WITH seen AS (UPDATE installation SET seen_at = now() WHERE abs(extract(epoch FROM now() - seen_at)) > 60)
           INSERT INTO processes VALUES (%s, %s, 1, now())
           ON CONFLICT (id) DO UPDATE SET beats = processes.beats + 1, seen_at = now() RETURNING beats""",
        [process_id, identity.policies],
    )
    return int((await cursor.fetchone() or [0])[0])


async def beats(connection: Connection) -> dict[str, int]:
    return dict(await (await connection.execute("SELECT id, beats FROM processes")).fetchall())


async def leave(connection: Connection, process_id: str) -> None:
    await connection.execute("DELETE FROM processes WHERE id = %s", [process_id])


async def policies_named(connection: Connection) -> set[str]:
    sql = "SELECT DISTINCT lower(policy) FROM teams WHERE policy IS NOT NULL AND erased_at IS NULL"
    return {row[0] for row in await (await connection.execute(sql)).fetchall()}


async def has_cases(connection: Connection) -> bool:
    return await (await connection.execute("SELECT FROM cases LIMIT 1")).fetchone() is not None


async def some_customers(connection: Connection) -> list[str]:
    """A few that Stripe itself has told us of."""
    cursor = await connection.execute("SELECT DISTINCT customer_id FROM subscriptions LIMIT 3")
    return [row[0] for row in await cursor.fetchall()]
