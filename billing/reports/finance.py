"""A CSV for finance: one row for each chased invoice."""

import csv
import io
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, date, datetime
from decimal import Decimal

from billing.ledger.database import Database
from billing.rules.formats import in_units, one_line

BATCH = 2000
COLUMNS = (
    "invoice_id", "invoice_number", "team_id", "team_name", "stripe_customer_id", "currency", "total", "paid",
    "outstanding", "status", "failed_at", "settled_at", "recovered_by", "case_outcome", "replaces",
)  # fmt: skip

# An invoice that was replaced is left out, or its debt would count twice.
_ROWS = """
SELECT i.id, i.number, t.id AS team_id, t.name, t.stripe_customer_id, i.currency, i.total, i.amount_paid,
       CASE WHEN i.settled_at IS NULL THEN i.amount_remaining ELSE 0 END AS outstanding,
       i.status, i.failed_at, i.settled_at, i.recovered_by, c.outcome, i.replaces ->> -1 AS replaces, i.case_id
FROM invoices i JOIN teams t ON t.id = i.team_id JOIN cases c ON c.id = i.case_id
WHERE i.failed_at::date BETWEEN %(first)s AND %(last)s AND i.not_chased IS DISTINCT FROM 'replaced'
  AND i.case_id >= %(case_id)s AND (i.case_id, i.id) > (%(case_id)s, %(id)s)
ORDER BY i.case_id, i.id LIMIT %(most)s"""


async def chased_invoices(database: Database, first: date, last: date) -> AsyncIterator[str]:
    """Invoices that first failed on these days (UTC), a batch at a time."""
    # Without the byte-order mark, Excel misreads every accent.
    yield "\ufeff" + _lines([COLUMNS])
    after = {"case_id": "", "id": ""}
    while rows := await database.rows(_ROWS, first=first, last=last, most=BATCH, **after):
        yield _lines(
            (*row[:5], row.currency.upper(), *(in_units(amount, row.currency) for amount in row[6:9]), *row[9:-1])
            for row in rows
        )
        after = {"case_id": rows[-1].case_id, "id": rows[-1].id}


def _lines(rows: Iterable[Iterable[str | Decimal | datetime | None]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet set to semicolons cannot start a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: str | Decimal | datetime | None) -> str | Decimal | None:
    if isinstance(value, datetime):
        return f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    if isinstance(value, str) and (value := one_line(value)).startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
