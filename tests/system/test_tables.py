"""The classes in `billing/ledger/tables.py` describe the schema that the migrations create."""

import re

import psycopg
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from billing.ledger import schema
from billing.ledger.tables import Table

KEYS_AND_INDEXES = """
SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> 'alembic_version'
UNION SELECT conrelid::regclass || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
WHERE contype = 'f' AND connamespace = 'public'::regnamespace"""


def connect(url):
    return create_engine("postgresql+psycopg://", creator=lambda: psycopg.connect(url), poolclass=NullPool).connect()


def types_differ(context, migrated_column, declared_column, migrated, declared):
    """Postgres treats `text` and `varchar` alike, and the migrations use both."""
    names = {kind.compile(context.dialect).replace("VARCHAR", "TEXT") for kind in (migrated, declared)}
    return len(names) > 1


def test_alembic_finds_no_difference_between_the_migrations_and_the_tables(database_url):
    schema.migrate(database_url)  # Migrating a second time must change nothing.
    with connect(database_url) as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": types_differ})
        assert compare_metadata(context, Table.metadata) == []


def test_the_tables_declare_the_same_keys_and_indexes_as_the_migrations(database_url):
    """Alembic does not compare primary keys, or the conditions of partial indexes."""

    def definitions(connection):
        found = connection.exec_driver_sql(KEYS_AND_INDEXES).scalars()
        # Postgres adds casts and parentheses wherever a column is `varchar`.
        return {re.sub(r"::(text|character varying)(\[\])?|[()]", "", definition) for definition in found}

    with connect(database_url) as connection:
        migrated = definitions(connection)
        connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        Table.metadata.create_all(connection)
        assert definitions(connection) == migrated
