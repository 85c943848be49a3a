"""One pool of connections, for plain SQL and for SQLModel alike."""

import select
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import psycopg
from psycopg.rows import namedtuple_row
from psycopg_pool import AsyncConnectionPool
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.pool import NullPool
from sqlmodel.ext.asyncio.session import AsyncSession

Connection = psycopg.AsyncConnection[Any]

DOWN = (psycopg.OperationalError, OperationalError)
"""What is raised while Postgres cannot be reached."""


_SESSION = """
SET TIME ZONE 'UTC';
SET work_mem = '16MB';
SET jit = off;  -- Compiling a statement takes longer than running any of ours.
SET idle_in_transaction_session_timeout = '60s';  -- A frozen process must not keep a team locked.
"""


async def _configure(connection: Connection) -> None:
    await connection.execute(_SESSION)


class Database:
    def __init__(self, url: str, size: int = 10) -> None:
        self._pool = AsyncConnectionPool(
            url,
            min_size=1,
            max_size=size,
            timeout=3,
            reconnect_timeout=2,
            kwargs={"autocommit": True, "connect_timeout": 3, "tcp_user_timeout": 10_000},
            configure=_configure,
            check=self._refuse_if_ended,
            close_returns=True,
            open=False,
        )
        self.before_change: Callable[[], Awaitable[None]] | None = None
        self._engine = create_async_engine(
            "postgresql+psycopg://", async_creator=self._pool.getconn, poolclass=NullPool, isolation_level="AUTOCOMMIT"
        )

    async def _refuse_if_ended(self, connection: Connection) -> None:
        """Postgres speaks to an idle connection only to end it, so this check needs no round trip."""
        socket = select.poll()
        socket.register(connection, select.POLLIN)
        if socket.poll(0):
            # The pool would find the others dead one at a time, with a longer pause after each.
            await self._pool.drain()
            raise psycopg.OperationalError("Postgres ended the connection.")

    async def __aenter__(self) -> "Database":
        await self._pool.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._pool.close()

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        connection = await self._pool.getconn()
        try:
            yield connection
        finally:
            broken = connection.broken
            await self._pool.putconn(connection)
            if broken:
                # A server that vanished ends no connection, and the others are dead too.
                await self._pool.drain()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        if self.before_change:
            await self.before_change()
        async with self.connection() as connection, connection.transaction():
            yield connection

    def session(self) -> AsyncSession:
        return AsyncSession(self._engine, expire_on_commit=False)

    async def rows(self, sql: str, **parameters: Any) -> list[Any]:
        """Run one statement, and return its rows as named tuples."""
        async with self.connection() as connection:
            cursor = await connection.cursor(row_factory=namedtuple_row).execute(sql, parameters)
            return await cursor.fetchall() if cursor.description else []

    async def read_only(self) -> bool:
        return bool((await self.rows("SELECT current_setting('transaction_read_only')::bool"))[0][0])
