"""The queries of the CSV for finance."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import case, func, select

from billing.ledger.database import Database
from billing.ledger.expressions import one_of
from billing.ledger.reports.debts import AMOUNTS, DEBTS, Scope
from billing.ledger.sources import attempts, cases, invoices, teams

_ORDER = (invoices.c.owed_at, invoices.c.number, invoices.c.id)
_WAS_RESTRICTED = cases.c.restricted_at.is_not(None) | cases.c.notices.contains([{"stage": "restricted"}])
_OUR_CHARGES = select(func.count()).where(
    attempts.c.team_id == teams.c.id,
    (attempts.c.invoice_id == invoices.c.id) | invoices.c.replaces.has_key(attempts.c.invoice_id),
    attempts.c.cause != "stripe",
    attempts.c.method.is_not(None),
    attempts.c.outcome.is_distinct_from("not_made"),
)
_COLUMNS = {
    "invoice_id": invoices.c.id,
    "invoice_number": invoices.c.number,
    "team_id": teams.c.id,
    "team_name": teams.c.name,
    "stripe_customer_id": teams.c.stripe_customer_id,
    "currency": func.upper(invoices.c.currency),
    "total": invoices.c.total,
    "paid": invoices.c.amount_paid,
    "status": invoices.c.status,
    "failed_at": invoices.c.owed_at,
    "settled_at": invoices.c.settled_at,
    "recovered_by": invoices.c.recovered_by,
    "recovered_after": invoices.c.recovered_after,
    "case_outcome": cases.c.outcome,
    "replaces": invoices.c.replaces[-1].astext,
    "restricted": case((_WAS_RESTRICTED, "yes"), else_="no"),
    "decline": cases.c.decline_code,
    "policy": cases.c.policy_name,
    "attempts": _OUR_CHARGES.scalar_subquery(),
    **AMOUNTS,
}


async def invoice_ids(database: Database, scope: Scope) -> list[str]:
    """Return the ids of the invoices in scope, in the order in which they failed."""
    in_scope = scope.includes_the_case() & scope.includes_the_time(invoices.c.owed_at)
    return await database.values(select(invoices.c.id).select_from(DEBTS).where(in_scope).order_by(*_ORDER))


async def rows(database: Database, ids: Sequence[str]) -> list[Any]:
    return await database.fetch(
        select(*(value.label(name) for name, value in _COLUMNS.items()))
        .select_from(DEBTS.join(teams, teams.c.id == invoices.c.team_id))
        .where(one_of(invoices.c.id, ids))
        .order_by(*_ORDER)
    )
