"""Breaches of the promises."""

from alembic import op

revision = "0010"
down_revision = "0009"
only_adds = True


def upgrade() -> None:
    op.execute(
        """CREATE TABLE breaches (
           promise varchar, subject varchar, team_id varchar NOT NULL, text varchar NOT NULL, invoice_id varchar,
           amount bigint NOT NULL, currency varchar, in_stripe boolean NOT NULL, certain boolean NOT NULL,
           since timestamptz, PRIMARY KEY (promise, subject))"""
    )
    op.execute("CREATE TABLE promise_reads (team_id varchar PRIMARY KEY, at timestamptz NOT NULL)")
