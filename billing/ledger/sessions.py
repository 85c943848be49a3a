"""SQLModel sessions that run on a connection from our own pool.

The pool and the transaction belong to `billing.ledger.database`. SQLAlchemy only borrows the connection, so a session
works inside the caller's transaction if there is one. Otherwise each statement is committed as it runs.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any

from psycopg import AsyncConnection
from sqlalchemy import NullPool
from sqlalchemy.exc import StatementError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlmodel.ext.asyncio.session import AsyncSession


class _Borrowed:
    """A connection that SQLAlchemy can run statements on, but cannot commit, roll back or close."""

    def __init__(self, connection: AsyncConnection[Any]) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    async def _leave_to_the_owner(self) -> None:
        return None

    commit = rollback = close = _leave_to_the_owner

    def add_notice_handler(self, handler: object) -> None:
        """SQLAlchemy adds one whenever it connects, and they would pile up on a pooled connection."""


_offered = ContextVar[AsyncConnection[Any]]("offered_connection")


async def _borrow() -> _Borrowed:
    return _Borrowed(_offered.get())


_engine = create_async_engine(
    "postgresql+psycopg://", async_creator=_borrow, poolclass=NullPool, use_native_hstore=False
)


@asynccontextmanager
async def session_on(connection: AsyncConnection[Any]) -> AsyncIterator[AsyncSession]:
    """Open a session on this connection. Objects that were added or changed are written when the block ends."""
    offer = _offered.set(connection)
    session = AsyncSession(_engine)
    try:
        await session.connection()
        yield session
        await session.flush()
    except StatementError as error:
        # Callers handle psycopg's errors. SQLAlchemy's also quote the parameters, which must not reach the logs.
        raise error.orig or error from None
    finally:
        await session.close()
        _offered.reset(offer)
