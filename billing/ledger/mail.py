"""Whether our mail is arriving, and which teams wait to know."""

from datetime import datetime

from billing.ledger.database import Database
from billing.ledger.unloadable import LISTED

FAILED = """(status = 'refused' OR reports ? 'bounced' OR reports = '["failed"]')"""
"""`Message.failed`, in SQL."""

_DISPELLED = f"""
SELECT t.id, reached.at FROM teams t, (
    SELECT at FROM messages WHERE at > (SELECT min(mail_doubted_at) FROM teams) AND NOT {FAILED}
        AND (reports <> '[]' OR (provider_id IS NOT NULL AND at < %(silent_since)s))
    ORDER BY at DESC LIMIT 1) reached
WHERE t.mail_doubted_at < reached.at AND t.id NOT IN {LISTED} ORDER BY t.id LIMIT %(most)s"""

_FAILING = f"""
SELECT FROM teams t JOIN messages m ON m.team_id = t.id AND m.at >= t.mail_doubted_at
WHERE t.mail_doubted_at IS NOT NULL AND stage = 'undelivered' AND {FAILED} LIMIT 1"""


async def teams_whose_mail_recovered(database: Database, silent_since: datetime, most: int) -> dict[str, datetime]:
    """Teams whose mail is in doubt though a later message has arrived, each with when that message was sent."""
    return dict(await database.rows(_DISPELLED, silent_since=silent_since, most=most))


async def in_outage(database: Database) -> bool:
    """Whether a letter to support has failed, and nothing has arrived since."""
    async with database.connection() as connection:
        return (await connection.execute(_FAILING)).rowcount == 1
