"""Every invoice that is open in Stripe, by how long ago it was due. Currencies are never added together."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

from billing.ledger.database import Database
from billing.ledger.reports import ageing
from billing.reports import spreadsheet
from billing.reports.figures import Ageing, bucket_of
from billing.rules.formats import in_units

MOST_DEBTORS = 20
"""How many debtors are shown for each currency."""
BATCH = 2000
COLUMNS = (
    "invoice_id", "invoice_number", "team_id", "team_name", "stripe_customer_id", "currency", "outstanding",
    "due_at", "days_overdue", "bucket", "collection", "handling", "write_off_at",
)  # fmt: skip


async def report(database: Database, now: datetime) -> Ageing:
    return Ageing.of(await ageing.totals_by_day(database, now), now)


async def debtors(database: Database, now: datetime) -> list[Any]:
    """The teams that owe the most in each currency, and the customers who have no team."""
    return await ageing.largest_debtors(database, now, MOST_DEBTORS)


async def open_invoices(database: Database, now: datetime) -> AsyncIterator[str]:
    """Return a CSV by currency, oldest first. It is read in one statement, so a payment cannot skew its sums."""
    rows = await ageing.open_invoices(database, now)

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
