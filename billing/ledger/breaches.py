"""The broken promises that the hourly check has found, and which teams it has compared with Stripe."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import select

from billing.ledger.database import Connection
from billing.ledger.expressions import lock_for_writing, upsert, write_all
from billing.ledger.sessions import session_on
from billing.ledger.tables import Breach, PromiseRead


async def replace(
    connection: Connection, found: Sequence[Breach], read: list[str], now: datetime, lasting: datetime
) -> None:
    """Store the result of a check, which covered the whole ledger, and Stripe for the teams that were `read`.

    A breach that was first seen at or before `lasting` is marked as certain.
    """
    # If both the ledger and Stripe show a breach, the ledger's version is kept.
    stripes_first = sorted(found, key=lambda breach: not breach.in_stripe)
    current = {(breach.promise, breach.subject): breach for breach in stripes_first}
    async with session_on(connection) as session:
        await lock_for_writing(session, Breach)
        for stored in await session.exec(select(Breach)):
            again = current.pop((stored.promise, stored.subject), None)
            if again:
                has_lasted = stored.since is not None and stored.since <= lasting
                stored.certain = stored.certain or again.certain or has_lasted
                stored.text, stored.amount, stored.in_stripe = again.text, again.amount, again.in_stripe
            elif not stored.in_stripe or stored.team_id in read:
                await session.delete(stored)
        session.add_all(Breach.model_validate(breach, update={"since": now}) for breach in current.values())


async def mark_asked(connection: Connection, team_ids: list[str], now: datetime) -> None:
    async with session_on(connection) as session:
        await write_all(session, upsert(PromiseRead, "at"), [PromiseRead(team_id=id_, at=now) for id_ in team_ids])
