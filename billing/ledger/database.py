"""One pool of connections to Postgres."""

import select
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any, Self

import psycopg
from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader
from psycopg.errors import DeadlockDetected, LockNotAvailable
from psycopg.pq import Format, TransactionStatus
from psycopg.rows import namedtuple_row
from psycopg_pool import AsyncConnectionPool
from sqlalchemy import Executable
from sqlmodel.ext.asyncio.session import AsyncSession

from billing.ledger.sessions import session_on

Connection = psycopg.AsyncConnection[Any]

DOWN = (psycopg.OperationalError,)
"""The errors raised when Postgres is unreachable or `BUSY`. Callers should try again in both cases."""
BUSY = (LockNotAvailable, DeadlockDetected)
"""The errors raised when another transaction holds a lock that we need."""

_SETTINGS = {
    "timezone": "UTC",
    "work_mem": "16MB",
    "random_page_cost": "1.1",  # The default is for spinning disks, and reads a whole table to join a few rows to it.
    "jit": "off",  # Compiling a statement takes longer than running any of ours.
    "idle_in_transaction_session_timeout": "60s",  # A frozen process must not keep a team locked.
    "lock_timeout": "2s",  # Below the pool's timeout, so one locked team cannot starve others of connections.
}
_FOR_THE_SESSION, _FOR_THE_TRANSACTION = (
    "; ".join(f"SET {scope} {name} = '{value}'" for name, value in _SETTINGS.items()) for scope in ("SESSION", "LOCAL")
)


_TIMESTAMPTZ = psycopg.adapters.types["timestamptz"].oid
_FAR_FUTURE = datetime(9000, 1, 1, tzinfo=UTC)


class _AnyTime(Loader):
    """Loads times that Python cannot represent, such as the year 10000, so that one row cannot fail a query."""

    _usual: Any = psycopg.adapters.get_loader(_TIMESTAMPTZ, Format.TEXT)

    def __init__(self, oid: int, context: AdaptContext | None = None) -> None:
        super().__init__(oid, context)
        self._load: Callable[[Buffer], datetime] = type(self)._usual(oid, context).load

    def load(self, data: Buffer) -> datetime:
        try:
            return self._load(data)
        except psycopg.DataError:
            return _FAR_FUTURE


class _Connection(psycopg.AsyncConnection[Any]):
    """Behind a pooler, each transaction may get a different session, so our settings are applied per transaction."""

    _behind_pooler = False

    async def configure(self) -> None:
        self.adapters.register_loader(_TIMESTAMPTZ, _AnyTime)
        # A pooler reports a made-up process id when a client connects, so the two ids differ.
        cursor = await self.execute("SELECT pg_backend_pid()")
        if await cursor.fetchone() == (self.info.backend_pid,):
            await self.execute(_FOR_THE_SESSION)
        else:
            self._behind_pooler, self.prepare_threshold, self.cursor_factory = True, None, _InTransaction

    @asynccontextmanager
    async def transaction(self, *given: Any, **named: Any) -> AsyncIterator[psycopg.AsyncTransaction]:
        lacks_settings = self._behind_pooler and self.info.transaction_status == TransactionStatus.IDLE
        async with super().transaction(*given, **named) as transaction:
            if lacks_settings:
                await self.execute(_FOR_THE_TRANSACTION)
            yield transaction


class _InTransaction(psycopg.AsyncCursor[Any]):
    """Wraps a statement in a transaction if it is not in one, so that our settings apply to it."""

    def _transaction(self) -> AbstractAsyncContextManager[Any]:
        alone = self.connection.info.transaction_status == TransactionStatus.IDLE
        return self.connection.transaction() if alone else nullcontext()

    async def execute(self, *given: Any, **named: Any) -> Self:
        async with self._transaction():
            return await super().execute(*given, **named)

    async def executemany(self, *given: Any, **named: Any) -> None:
        async with self._transaction():
            await super().executemany(*given, **named)


class Database:
    def __init__(self, url: str, size: int = 10) -> None:
        self._pool = AsyncConnectionPool(
            url,
            min_size=1,
            max_size=size,
            timeout=3,
            reconnect_timeout=2,
            kwargs={"autocommit": True, "connect_timeout": 3, "tcp_user_timeout": 10_000},
            connection_class=_Connection,
            configure=_Connection.configure,
            check=self._drain_pool_if_closed,
            open=False,
        )
        self.before_change: Callable[[], Awaitable[None]] | None = None

    async def _drain_pool_if_closed(self, connection: Connection) -> None:
        """Postgres writes to an idle connection only to close it, so this check needs no round trip."""
        socket = select.poll()
        socket.register(connection, select.POLLIN)
        if socket.poll(0):
            # Otherwise the pool would find the other dead connections one at a time, pausing longer after each.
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
                # A server that vanishes does not close its connections, so assume that the others are dead too.
                await self._pool.drain()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        if self.before_change:
            await self.before_change()
        async with self.connection() as connection, connection.transaction():
            yield connection

    @asynccontextmanager
    async def session(self) -> AsyncIterator[AsyncSession]:
        """A session in which each statement is committed as it runs. Inside a transaction, use `session_on`."""
        async with self.connection() as connection, session_on(connection) as session:
            yield session

    async def fetch(self, query: Executable, **parameters: Any) -> list[Any]:
        """Run a `select()`, and return its rows as named tuples."""
        async with self.session() as session:
            return list(await (await session.connection()).execute(query, parameters))

    async def values(self, query: Executable) -> list[Any]:
        """Run a `select()` of one column, and return its values."""
        return [row[0] for row in await self.fetch(query)]

    async def rows(self, sql: str, **parameters: Any) -> list[Any]:
        """Run one statement of SQL text, and return its rows as named tuples."""
        async with self.connection() as connection:
            cursor = await connection.cursor(row_factory=namedtuple_row).execute(sql, parameters)
            return await cursor.fetchall() if cursor.description else []

    async def read_only(self) -> bool:
        return bool((await self.rows("SELECT current_setting('transaction_read_only')::bool"))[0][0])
