"""Which loose ends have been dismissed, and which have been posted to Slack.

A loose end that goes away and comes back has the same id but a new `since`, so the two together identify an occurrence.
"""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col

from billing.ledger.database import Connection
from billing.ledger.expressions import upsert, write_all
from billing.ledger.sessions import session_on
from billing.ledger.tables import Dismissal, PostedLooseEnd


async def add(connection: Connection, dismissals: Sequence[Dismissal]) -> set[str]:
    """Store the dismissals and return their ids, except for any that somebody else has just dismissed."""
    statement = insert(Dismissal)
    new = statement.excluded
    statement = statement.on_conflict_do_update(
        index_elements=[Dismissal.id],
        set_={name: new[name] for name in ("since", "at", "actor", "reason")},
        where=col(Dismissal.since).is_distinct_from(new.since),
    )
    # Writing in a fixed order keeps two operators from deadlocking.
    in_order = sorted(dismissals, key=lambda dismissal: dismissal.id)
    async with session_on(connection) as session:
        return {row.id for row in await write_all(session, statement.returning(col(Dismissal.id)), in_order)}


async def mark_posted(connection: Connection, posted: Sequence[tuple[str, datetime | None]]) -> None:
    rows = [PostedLooseEnd(id=id_, since=since) for id_, since in dict(posted).items()]
    async with session_on(connection) as session:
        await write_all(session, upsert(PostedLooseEnd, "since"), rows)
