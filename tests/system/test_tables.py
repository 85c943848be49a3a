"""The classes in `billing/ledger/tables.py` match the migrations, and queries stay in the ledger."""

import ast
import re
from pathlib import Path

import psycopg
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine, inspect

from billing.ledger import schema, sources
from billing.ledger.tables import Table

ROOT = Path(__file__).parents[2]
SQL = re.compile(r"\b(SELECT|INSERT INTO|DELETE FROM|UPDATE \w+ SET|WHERE|(CREATE|ALTER) TABLE)\b")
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


def test_the_view_has_the_columns_that_queries_expect(database_url):
    with connect(database_url) as connection:
        migrated = {column["name"] for column in inspect(connection).get_columns(sources.invoices.name)}
    assert migrated == set(sources.invoices.c.keys())


def contains_sql(path):
    strings = (node.value for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Constant))
    return any(isinstance(string, str) and SQL.search(string) for string in strings)


def test_only_the_ledger_and_the_hourly_check_contain_sql_text():
    packages = ("activities", "api", "billing", "cli", "providers", "sandbox", "workflows")
    files = [*ROOT.glob("*.py"), *(path for package in packages for path in (ROOT / package).rglob("*.py"))]
    outside_the_ledger = [path for path in files if not path.is_relative_to(ROOT / "billing/ledger")]
    assert [path for path in outside_the_ledger if contains_sql(path)] == [ROOT / "billing/loose_ends/promises.py"]
