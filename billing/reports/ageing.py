"""Every invoice that is open in Stripe, by how long ago it was due. Currencies are never added together."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

from billing.ledger.database import Database
from billing.reports import spreadsheet
from billing.reports.figures import Ageing, bucket_of
from billing.rules.formats import in_units

MOST_DEBTORS = 20
"""Of each currency."""
BATCH = 2000
COLUMNS = (
    "invoice_id", "invoice_number", "team_id", "team_name", "stripe_customer_id", "currency", "outstanding",
    "due_at", "days_overdue", "bucket", "collection", "handling", "write_off_at",
)  # fmt: skip

# An invoice that is charged was due when it was issued. A replacement is as old as the first that it stands for.
_FIRST_DUE = """CASE WHEN i.replaces <> '[]'
    THEN (SELECT coalesce(due_at, issued_at) FROM invoices_with_debts WHERE id = i.replaces ->> 0) END"""
_COUNTS = "i.settled_at IS NULL AND i.status = 'open' AND i.not_chased IS DISTINCT FROM 'replaced'"
_ERASED = "(SELECT id FROM teams WHERE erased_at IS NOT NULL)"
# An invoice is in both tables if it has just gained a team, or has lost one. Then the lower amount is the later.
_OPEN = f"""(
SELECT *, floor((date_part('epoch', %(now)s::timestamptz) - date_part('epoch', due_at)) / 86400)::int AS days FROM (
    SELECT i.id, i.number, i.team_id, NULL AS customer_id, i.currency, i.amount_remaining AS remaining, i.automatic,
        coalesce({_FIRST_DUE}, i.due_at, i.issued_at, i.owed_at, %(now)s) AS due_at
    FROM invoices_with_debts i
    WHERE {_COUNTS} AND i.team_id NOT IN {_ERASED} AND NOT EXISTS (SELECT FROM unowned_invoices WHERE id = i.id)
    UNION ALL
    SELECT u.id, u.number, CASE WHEN i.team_id NOT IN {_ERASED} THEN i.team_id END, u.customer_id, u.currency,
        least(u.remaining, i.amount_remaining), u.automatic, coalesce({_FIRST_DUE}, u.due_at, u.issued_at, %(now)s)
    FROM unowned_invoices u LEFT JOIN invoices_with_debts i USING (id) WHERE i.id IS NULL OR {_COUNTS}
) either WHERE remaining > 0) o"""

# As `write_offs.planned` has it.
_WRITE_OFF_AT = """CASE WHEN NOT i.dormant
    AND (i.not_chased IS NULL OR i.not_chased IN ('subscription_ended', 'customer_changed')) THEN i.write_off_at END"""

_BY_DAY = f"SELECT currency, days, sum(remaining)::bigint FROM {_OPEN} GROUP BY 1, 2"

_DEBTORS = f"""
WITH debtors AS (
    SELECT currency, team_id, CASE WHEN team_id IS NULL THEN customer_id END AS customer_id, count(*) AS invoices,
        sum(remaining)::bigint AS total, sum(CASE WHEN due_at <= %(now)s THEN remaining ELSE 0 END)::bigint AS overdue,
        min(due_at) AS due_at
    FROM {_OPEN} GROUP BY 1, 2, 3)
SELECT d.*, (SELECT name FROM teams WHERE id = d.team_id), (
    SELECT min({_WRITE_OFF_AT}) FROM invoices_with_debts i
    WHERE team_id = d.team_id AND currency = d.currency AND {_COUNTS}
) AS write_off_at
FROM (SELECT DISTINCT currency FROM debtors) c, LATERAL (
    SELECT * FROM debtors WHERE currency = c.currency ORDER BY total DESC, team_id, customer_id LIMIT {MOST_DEBTORS}) d
ORDER BY d.currency, total DESC, team_id, customer_id"""

_ROWS = f"""
SELECT o.*, t.name, coalesce(o.customer_id, t.stripe_customer_id) AS customer, {_WRITE_OFF_AT} AS write_off_at,
    CASE WHEN o.team_id IS NULL THEN 'no_team' WHEN i.standing = 'unused' THEN 'unused' WHEN i.chased THEN 'chased'
        WHEN i.case_id IS NOT NULL OR i.write_off_at IS NOT NULL THEN 'left_behind' ELSE 'not_chased' END AS handling
FROM {_OPEN} LEFT JOIN teams t ON t.id = o.team_id
LEFT JOIN invoices_with_debts i ON i.id = o.id AND i.team_id = o.team_id
ORDER BY o.currency, o.due_at, o.id"""


async def report(database: Database, now: datetime) -> Ageing:
    return Ageing.of(await database.rows(_BY_DAY, now=now), now)


async def debtors(database: Database, now: datetime) -> list[Any]:
    """The teams that owe the most in each currency, and the customers who have no team."""
    return await database.rows(_DEBTORS, now=now)


async def open_invoices(database: Database, now: datetime) -> AsyncIterator[str]:
    """A CSV, the oldest of each currency first. One statement reads it, so a payment meanwhile cannot skew its sums."""
    rows = await database.rows(_ROWS, now=now)

    async def text() -> AsyncIterator[str]:
        yield spreadsheet.heading(COLUMNS)
        for start in range(0, len(rows), BATCH):
            yield await asyncio.to_thread(spreadsheet.lines, map(_cells, rows[start : start + BATCH]))

    return text()


def _cells(row: Any) -> list[Any]:
    return [
        row.id, row.number, row.team_id, row.name, row.customer, row.currency.upper(),
        in_units(row.remaining, row.currency), row.due_at, row.days if row.days >= 0 else None,
        bucket_of(row.days).name, "automatic" if row.automatic else "net_terms", row.handling, row.write_off_at,
    ]  # fmt: skip
