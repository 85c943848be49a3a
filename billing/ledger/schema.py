"""Creating, upgrading and checking the schema."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, create_engine, text
from sqlalchemy.exc import OperationalError, ProgrammingError

_MIGRATION_LOCK = 0x64756E6E


class Unusable(Exception):
    """The schema is not this release's. The message says what to do."""


class Unreachable(Unusable):
    pass


def connect(url: str) -> Connection:
    engine = create_engine(
        "postgresql+psycopg://", creator=lambda: psycopg.connect(url, connect_timeout=5), poolclass=NullPool
    )
    try:
        return engine.connect()
    except OperationalError as error:
        why = str(error.orig).strip().splitlines()[0]
        raise Unreachable(f"Postgres cannot be reached ({why}). Start it, or fix DUNNING_DATABASE_URL.") from None


def config() -> Config:
    alembic = Config()
    alembic.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return alembic


def migrate(url: str) -> None:
    with connect(url) as connection, connection.begin():
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        alembic = config()
        alembic.attributes["connection"] = connection
        if (version := MigrationContext.configure(connection).get_current_revision()) not in (None, *_versions()):
            raise Unusable(problem(version))
        try:
            command.upgrade(alembic, "head")
        except ProgrammingError as error:
            why = str(error.orig).splitlines()[0]
            raise Unusable(
                f"Postgres refused the migration ({why}). Give it an empty database that its role owns."
            ) from None
        connection.execute(text("INSERT INTO marks VALUES ('installed', now()) ON CONFLICT DO NOTHING"))


@cache
def _versions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(config()).walk_revisions()]


def problem(version: str | None) -> str | None:
    """Why this release cannot use a schema of this version, if it cannot."""
    if version == _versions()[0]:
        return None
    if version and version not in _versions():
        return "The schema is from a newer release. Run that release."
    return "The schema is missing or out of date. Run `dunning migrate`."


def require_current(url: str) -> None:
    with connect(url) as connection:
        if found := problem(MigrationContext.configure(connection).get_current_revision()):
            raise Unusable(found)


def refuse_if_outdated(url: str) -> None:
    """For the api and the worker, which wait for a Postgres that is down."""
    with suppress(Unreachable):
        require_current(url)
