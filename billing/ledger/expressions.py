"""Building blocks for the ledger's queries."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Executable,
    Row,
    Text,
    any_,
    cast,
    func,
    inspect,
    literal,
    literal_column,
)
from sqlalchemy.dialects.postgresql import ARRAY, Insert, insert
from sqlmodel import select
from sqlmodel.ext.asyncio.session import AsyncSession

from billing.ledger.columns import Table

Condition = ColumnElement[bool]

EMPTY_LIST: ColumnElement[Any] = literal_column("'[]'")
EMPTY_OBJECT: ColumnElement[Any] = literal_column("'{}'")


def constant(value: str | int) -> ColumnElement[Any]:
    """A value from our own code, written into the statement instead of being sent as a parameter.

    Postgres can only keep a plan that uses a partial index if it can see the values in the index's condition.
    """
    return literal_column(str(literal(value).compile(compile_kwargs={"literal_binds": True})), literal(value).type)


def text_array(values: Iterable[str | None]) -> ColumnElement[Any]:
    return literal(list(values), ARRAY(Text))


def one_of(column: Any, values: Iterable[str | None]) -> Condition:
    """Like `in_()`, but the statement is the same for any number of values, so Postgres can reuse it."""
    condition: Condition = column == any_(text_array(values))
    return condition


def total(amount: Any) -> ColumnElement[int]:
    """Postgres sums integers as `numeric`, which Python would read as a `Decimal`."""
    return cast(func.sum(amount), BigInteger)


def upsert(table: type[Table], *columns: str, **values: Any) -> Insert:
    """An insert that updates the row if its primary key exists: `columns` from the new row, and others to `values`."""
    statement = insert(table)
    changes = {name: statement.excluded[name] for name in columns} | values
    return statement.on_conflict_do_update(index_elements=inspect(table).primary_key, set_=changes)


async def lock_for_writing(session: AsyncSession, table: type[Table]) -> None:
    """Wait for other writers of this table to commit. Two that each write many rows could otherwise deadlock."""
    await session.exec(select(func.pg_advisory_xact_lock(func.hashtext(str(table.__tablename__)))))


async def write_all(session: AsyncSession, statement: Executable, rows: Iterable[Table]) -> Sequence[Row[Any]]:
    """Run an insert for any number of rows, and return whatever it returns."""
    values = [row.model_dump() for row in rows]
    if not values:
        return []
    result = await (await session.connection()).execute(statement, values)
    return result.all() if result.returns_rows else []
