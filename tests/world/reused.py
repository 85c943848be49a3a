"""The database, connections and api that one test leaves for the next, because they are slow to make.

A new connection has to read the catalog and prepare every statement again, which costs more than a short story does.
"""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import psycopg

from api import app
from billing.ledger.database import Database

LARGEST_TABLE = 1024 * 1024
"""In bytes. Deleted rows stay in a table's files, and would slow the tests that follow."""
_TABLES = "SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"
_SCHEMA = """SELECT
array(SELECT (oid, xmin)::text FROM pg_class WHERE relnamespace = 'public'::regnamespace ORDER BY oid),
array(SELECT oid FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY oid),
array(SELECT setconfig::text FROM pg_db_role_setting),
array(SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND pg_relation_size(oid) > %s)"""


class Api:
    """The production api. Its routes keep the `Billing` that they were built with, so change that one in place."""

    def __init__(self, billing, settings):
        self.billing, self.has_cached_figures, clock = billing, False, billing.clock
        # The webhooks' route keeps the clock too, so it is given one that asks the latest.
        vars(billing)["clock"] = replace(clock, real=lambda: billing.clock.real())
        self._app = app.create(billing, settings, asyncio.Event())
        vars(billing)["clock"] = clock

    async def __call__(self, scope, receive, send):
        self.has_cached_figures |= scope["path"].startswith(("/metrics", "/console"))
        await self._app(scope, receive, send)


class ReusedDatabase:
    """Lends a database as the migrations left it. If a test alters its schema or fills it, the next gets a new one."""

    def __init__(self, new_database):
        self._new_database, self._exits = new_database, AsyncExitStack()
        self.url = self.pool = self._api = None

    @asynccontextmanager
    async def lend(self):
        if not self.url:
            await self._create()
        try:
            yield self.url
        finally:
            if not self._reset():
                await self.drop()

    def api(self, billing, settings):
        """The last test's api, unless it has other settings or remembers something of that test."""
        if self._api is None or self._api.has_cached_figures or settings is not self._api_settings:
            self._api, self._api_settings = Api(billing, settings), settings
        vars(self._api.billing).update(vars(billing))
        return self._api

    async def drop(self):
        self.url = self.pool = self._api = None
        await self._exits.aclose()

    async def _create(self):
        url = self._exits.enter_context(self._new_database())
        self._admin = admin = self._exits.enter_context(psycopg.connect(url, autocommit=True))
        # With foreign keys unchecked, the tables can be emptied in any order.
        admin.execute("SET session_replication_role = replica; SET lock_timeout = '1s'")
        statements = ["SELECT setval(seqrelid, seqstart, false) FROM pg_sequence"]
        for (table,) in admin.execute(_TABLES).fetchall():
            # Otherwise plans and the order of rows would depend on when autovacuum last ran.
            admin.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")
            statements.append(f"DELETE FROM {table}")
            if admin.execute(f"SELECT FROM {table}").rowcount:
                admin.execute(f"CREATE TEMPORARY TABLE migrated_{table} AS TABLE {table}")
                statements.append(f"INSERT INTO {table} TABLE migrated_{table}")
        self._reset_sql, self._schema = "; ".join(statements), self._read_schema()
        self.url, self.pool = url, await self._exits.enter_async_context(Database(url))

    def _read_schema(self):
        return self._admin.execute(_SCHEMA, [LARGEST_TABLE]).fetchone()

    def _reset(self):
        """Returns whether the database is as good as new."""
        try:
            self._admin.execute(self._reset_sql)
            return self._read_schema() == self._schema
        except psycopg.Error:
            return False
