"""What has lately become of our mail, and its latest outage."""

from datetime import datetime, timedelta

from billing.ledger.database import Connection
from billing.ledger.tables import MESSAGE_FAILED
from billing.rules.mail_outages import LOOK_BACK, Outcome


async def outcomes(connection: Connection, now: datetime, silence: timedelta) -> list[Outcome]:
    """Of the latest messages whose fate is known, newest first."""
    sql = f"""SELECT team_id, at, key, {MESSAGE_FAILED} FROM messages
              WHERE at > %s AND (status = 'refused' OR reports <> '[]' OR (provider_id IS NOT NULL AND at < %s))
              ORDER BY at DESC LIMIT 200"""
    return [Outcome(*row) for row in await (await connection.execute(sql, [now - LOOK_BACK, now - silence])).fetchall()]


async def in_outage(connection: Connection) -> bool:
    return (await connection.execute("SELECT FROM mail_outage WHERE ended_at IS NULL")).rowcount == 1


async def last_ended(connection: Connection) -> datetime | None:
    row = await (await connection.execute("SELECT ended_at FROM mail_outage")).fetchone()
    return row[0] if row else None


async def begin_outage(connection: Connection, at: datetime) -> None:
    sql = """INSERT INTO mail_outage VALUES (true, %s, NULL) ON CONFLICT (id)
             DO UPDATE SET began_at = excluded.began_at, ended_at = NULL WHERE mail_outage.ended_at IS NOT NULL"""
    await connection.execute(sql, [at])


async def end_outage(connection: Connection, at: datetime) -> None:
    await connection.execute("UPDATE mail_outage SET ended_at = %s WHERE ended_at IS NULL", [at])


async def blamed(connection: Connection, most: int) -> dict[str, str]:
    """The messages that failed in this outage and are still held against their addresses, each with its team."""
    sql = f"""SELECT id, team_id FROM messages WHERE {MESSAGE_FAILED} AND NOT excused
              AND at >= (SELECT began_at FROM mail_outage WHERE ended_at IS NULL) LIMIT %s"""
    return dict(await (await connection.execute(sql, [most])).fetchall())
