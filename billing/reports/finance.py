"""A CSV for finance: one row for each chased invoice."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from billing.ledger.database import Database
from billing.reports import spreadsheet
from billing.reports.figures import Split
from billing.reports.recovery import A_DEBT, FAILED_IN_RANGE, IN_SCOPE, MONEY, Scope, money_of
from billing.rules.formats import in_units

BATCH = 2000
COLUMNS = (
    "invoice_id", "invoice_number", "team_id", "team_name", "stripe_customer_id", "currency", "total", "paid",
    "outstanding", "status", "failed_at", "settled_at", "recovered_by", "case_outcome", "replaces",
    "failed", "recovered", "waived", "lost", "open", "taken_back", "restricted", "decline", "attempts", "policy",
    "recovered_after",
)  # fmt: skip
_AMOUNTS = {"total", "paid", "outstanding", "failed", "recovered", "waived", "lost", "open", "taken_back"}

_ORDER = "i.owed_at, i.number, i.id"
_IDS = f"""SELECT i.id FROM cases c JOIN invoices_with_debts i ON {A_DEBT}
WHERE {IN_SCOPE} AND {FAILED_IN_RANGE} ORDER BY {_ORDER}"""
_ROWS = f"""
SELECT i.id AS invoice_id, i.number AS invoice_number, t.id AS team_id, t.name AS team_name, t.stripe_customer_id,
    upper(i.currency) AS currency, i.total, i.amount_paid AS paid, i.status, i.owed_at AS failed_at,
    i.settled_at, i.recovered_by,
    i.recovered_after, c.outcome AS case_outcome, i.replaces ->> -1 AS replaces, m.*, n.*,
    CASE WHEN c.restricted_at IS NOT NULL OR c.notices @> '[{{"stage": "restricted"}}]' THEN 'yes' ELSE 'no' END
        AS restricted,
    c.decline_code AS decline, c.policy_name AS policy,
    (SELECT count(*) FROM attempts a WHERE a.team_id = t.id AND (a.invoice_id = i.id OR i.replaces ? a.invoice_id)
        AND a.cause <> 'stripe' AND a.method IS NOT NULL AND a.outcome IS DISTINCT FROM 'not_made') AS attempts
FROM cases c JOIN invoices_with_debts i ON {A_DEBT} JOIN teams t ON t.id = i.team_id, {MONEY}
WHERE i.id = ANY(%(ids)s) ORDER BY {_ORDER}"""


async def chased_invoices(database: Database, scope: Scope) -> AsyncIterator[str]:
    """In the order in which they failed, a batch at a time. Its amounts sum to the recovery report's."""
    yield spreadsheet.heading(COLUMNS)
    ids = [row.id for row in await database.rows(_IDS, **scope.parameters)]
    for start in range(0, len(ids), BATCH):
        rows = await database.rows(_ROWS, ids=ids[start : start + BATCH], **scope.parameters)
        yield await asyncio.to_thread(spreadsheet.lines, map(_cells, rows))


def _cells(row: Any) -> list[Any]:
    values = row._asdict() | Split.fields_of(row.currency, money_of(row))
    return [in_units(values[name], row.currency) if name in _AMOUNTS else values[name] for name in COLUMNS]
