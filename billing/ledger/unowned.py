"""Open invoices that belong to no team. They are stored only for the ageing report.

A closed invoice is kept for a while with nothing remaining, so that a late event cannot bring it back.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from psycopg import DataError
from pydantic_core import to_json

from billing.ledger.database import Connection
from billing.logs import log
from billing.rules.records.facts import InvoiceFact

_LOCK_FOR_WRITING = "SELECT pg_advisory_xact_lock(hashtext('unowned_invoices'))"
"""Two writers of many rows could otherwise deadlock."""

# Events come in any order, so they may only lower what remains. A list that was read since may also raise it.
_RECORD = """
INSERT INTO unowned_invoices AS u
SELECT DISTINCT ON (id) * FROM json_populate_recordset(NULL::unowned_invoices, %(rows)s::json) ORDER BY id, remaining
ON CONFLICT (id) DO UPDATE SET seen_at = greatest(u.seen_at, excluded.seen_at), remaining = CASE
    WHEN u.seen_at <= %(listed_at)s THEN excluded.remaining ELSE least(u.remaining, excluded.remaining) END"""


async def record(connection: Connection, invoices: Sequence[InvoiceFact], at: datetime, *, listed: bool) -> None:
    """Store invoices from events applied at `at` or, if `listed`, from a Stripe listing that began at `at`."""
    rows = [
        each.model_dump(include={"id", "number", "customer_id", "currency", "automatic", "issued_at", "due_at"})
        | {"remaining": each.amount_remaining if each.status == "open" else 0, "seen_at": at}
        for each in invoices
        if each.status != "draft"
    ]
    if rows:
        await connection.execute(_LOCK_FOR_WRITING)
        await _write(connection, rows, at if listed else None)


async def _write(connection: Connection, rows: list[dict[str, Any]], listed_at: datetime | None) -> None:
    """Skip only the invoices that Postgres refuses, so that they do not hold up everybody's events."""
    try:
        async with connection.transaction():
            await connection.execute(_RECORD, {"rows": to_json(rows).decode(), "listed_at": listed_at})
    except DataError:
        if len(rows) == 1:
            log.warning("invoice_left_out_of_ageing", invoice=rows[0]["id"])
        else:
            for row in rows:
                await _write(connection, [row], listed_at)


async def copy_from_erased_team(connection: Connection, team_id: str, now: datetime) -> None:
    """Copy the open invoices of a team that is being erased, because events will no longer update its own rows."""
    await connection.execute(_LOCK_FOR_WRITING)
    await connection.execute(
        """INSERT INTO unowned_invoices
           SELECT i.id, i.number, t.stripe_customer_id, i.currency, i.amount_remaining, i.automatic, i.issued_at,
               i.due_at, %s
           FROM invoices i JOIN teams t ON t.id = i.team_id WHERE t.id = %s AND i.status = 'open'
           ON CONFLICT DO NOTHING""",
        [now, team_id],
    )


async def forget_unseen(connection: Connection, since: datetime) -> None:
    """Delete the invoices that were missing from a complete listing of Stripe's, which began at `since`."""
    await connection.execute(_LOCK_FOR_WRITING)
    await connection.execute("DELETE FROM unowned_invoices WHERE seen_at < %s", [since])
