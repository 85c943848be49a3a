"""Debt that reconciliation has left for a person to decide on."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import case, col, delete, func, select, update

from billing.ledger.database import Connection
from billing.ledger.expressions import lock_for_writing, one_of, text_array, write_all
from billing.ledger.sessions import session_on
from billing.ledger.tables import Finding
from billing.rules.formats import as_debt
from billing.rules.loose_ends.kind import Kind
from billing.rules.records.facts import InvoiceFact

IS_OPEN = col(Finding.settled_at).is_(None)


def of_failure(invoice: InvoiceFact, why: Kind, team_id: str | None, now: datetime) -> Finding:
    return Finding(
        id=invoice.id,
        kind=why.name,
        customer_id=invoice.customer_id,
        team_id=team_id,
        text=f"{as_debt(invoice)} {why.advice}",
        amount=invoice.amount_remaining,
        currency=invoice.currency,
        since=now,
    )


async def replace(
    connection: Connection, findings: Sequence[Finding], began: datetime, *, all_invoices: bool, all_unpaid: bool
) -> None:
    """Store the findings of a reconciliation that began at this time, and delete those that it did not find again.

    A finding is only deleted if the list that it came from (invoices, or unpaid subscriptions) was read to the end.
    """
    found_again = col(Finding.id).in_(select(func.unnest(text_array(finding.id for finding in findings))))
    list_was_read = case((col(Finding.kind) == "unpaid", all_unpaid), else_=all_invoices)
    async with session_on(connection) as session:
        await lock_for_writing(session, Finding)
        await session.exec(delete(Finding).where(~found_again, list_was_read))
    await add(connection, findings, began)


async def add(connection: Connection, findings: Sequence[Finding], began: datetime) -> None:
    """A finding that is already open keeps its `since`. One that was settled after `began` stays settled."""
    statement = insert(Finding)
    new = statement.excluded
    still_the_same = IS_OPEN & (col(Finding.kind) == new.kind)
    statement = statement.on_conflict_do_update(
        index_elements=[Finding.id],
        set_={name: new[name] for name in ("kind", "customer_id", "team_id", "text", "amount", "currency")}
        | {"settled_at": None, "since": case((still_the_same, Finding.since), else_=new.since)},
        where=IS_OPEN | (col(Finding.settled_at) < began),
    )
    async with session_on(connection) as session:
        await lock_for_writing(session, Finding)
        await write_all(session, statement, {finding.id: finding for finding in reversed(findings)}.values())


async def settle(connection: Connection, ids: Sequence[str], now: datetime) -> None:
    """Close the findings about these invoices and subscriptions."""
    if ids:
        async with session_on(connection) as session:
            await lock_for_writing(session, Finding)
            await session.exec(update(Finding).where(one_of(Finding.id, ids)).values(settled_at=now))
