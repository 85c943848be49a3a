"""Writing CSV that spreadsheets do not misread."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal

from billing.rules.formats import one_line


def heading(columns: Iterable[str]) -> str:
    # Without the byte-order mark, Excel misreads every accent.
    return "\ufeff" + lines([columns])


def lines(rows: Iterable[Iterable[str | Decimal | datetime | None]]) -> str:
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
