"""Creating, upgrading and checking the schema."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from psycopg.errors import UndefinedTable
from sqlalchemy import Connection, NullPool, create_engine, text
from sqlalchemy.exc import OperationalError, ProgrammingError

from billing.ledger.database import BUSY, Database

_MIGRATION_LOCK = 0x64756E6E
_WAIT_FOR_A_MIGRATION = "SET LOCAL lock_timeout = '10min'"
_WAIT_FOR_A_TABLE = "SET LOCAL lock_timeout = '3s'"
"""This wait is short, because every other use of the table queues behind a waiting migration."""
_LOCKED = "Something else, such as a backup, keeps a lock in Postgres. Nothing was changed. Try again."
_NEWER = "The schema is from a newer release. Run that release."
_OUTDATED = "The schema is missing or out of date. Run `dunning migrate`."


class Unusable(Exception):
    """The schema does not match this release. The message says what to do."""


class Unreachable(Unusable):
    pass


def _connect(url: str) -> Connection:
    engine = create_engine(
        "postgresql+psycopg://",
        creator=lambda: psycopg.connect(url, connect_timeout=5, prepare_threshold=None),
        poolclass=NullPool,
    )
    try:
        return engine.connect()
    except OperationalError as error:
        why = str(error.orig).strip().splitlines()[0]
        raise Unreachable(f"Postgres cannot be reached ({why}). Start it, or fix DUNNING_DATABASE_URL.") from None


@contextmanager
def _transaction(url: str) -> Iterator[Connection]:
    try:
        with _connect(url) as connection, connection.begin():
            connection.execute(text(f"SET LOCAL TIME ZONE 'UTC'; {_WAIT_FOR_A_TABLE}"))
            yield connection
    except OperationalError as error:
        if isinstance(error.orig, BUSY):
            raise Unreachable(_LOCKED) from None
        raise error.orig or error from None  # Callers know psycopg's errors, and not SQLAlchemy's.


def _config() -> Config:
    alembic = Config()
    alembic.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return alembic


def migrate(url: str) -> None:
    with _transaction(url) as connection:
        for statement in (_WAIT_FOR_A_MIGRATION, f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})", _WAIT_FOR_A_TABLE):
            connection.execute(text(statement))
        _merge_version_tables(connection)
        version = _version(connection)
        if _problem(version) == _NEWER:
            raise Unusable(_NEWER)
        if version != _revisions()[0]:
            try:
                _upgrade(connection, version)
            except ProgrammingError as error:
                why = str(error.orig).splitlines()[0]
                raise Unusable(
                    f"Postgres refused the migration ({why}). Give it an empty database that its role owns."
                ) from None


def _merge_version_tables(connection: Connection) -> None:
    """Copy the version from 0.2.0's second table. A migration cannot, since the version decides which ones run."""
    if _version(connection) and connection.scalar(text("SELECT to_regclass('schema_version')")):
        connection.execute(text("UPDATE alembic_version SET version_num = (SELECT version_num FROM schema_version)"))
        connection.execute(text("DROP TABLE schema_version"))


def _upgrade(connection: Connection, version: str | None) -> None:
    alembic = _config()
    alembic.attributes["connection"] = connection
    command.upgrade(alembic, "head")
    connection.execute(text("INSERT INTO marks VALUES ('installed', now()) ON CONFLICT DO NOTHING"))
    if version:
        upgraded = "INSERT INTO marks VALUES ('upgraded', now()) ON CONFLICT (name) DO UPDATE SET at = now()"
        connection.execute(text(upgraded))


@cache
def _revisions() -> list[str]:
    """Return the revision ids, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _version(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _problem(version: str | None) -> str | None:
    """Why this release cannot use a schema of this version, if it cannot."""
    if version and version not in _revisions():
        return _NEWER
    return None if version == _revisions()[0] else _OUTDATED


async def problem(database: Database) -> str | None:
    try:
        ((version,),) = await database.rows("SELECT max(version_num) FROM alembic_version")
    except UndefinedTable:
        return _OUTDATED
    return _problem(version)


def stored_version(url: str) -> str | None:
    """Return the schema's version, or None if the database was never migrated."""
    with _transaction(url) as connection:
        return _version(connection)


def earlier_version(url: str) -> str | None:
    """The schema's version, if it is an earlier release's."""
    version = stored_version(url)
    return version if _problem(version) == _OUTDATED else None


def require_current(url: str) -> None:
    with _transaction(url) as connection:
        if found := _problem(_version(connection)):
            raise Unusable(found)


def refuse_if_outdated(url: str) -> None:
    """Check the schema only if Postgres is reachable, because the api and the worker wait for it to come up."""
    with suppress(Unreachable):
        require_current(url)
