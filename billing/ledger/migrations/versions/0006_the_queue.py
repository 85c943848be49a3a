"""Dismissing what needs a person, and telling Slack of it."""

from alembic import op

revision = "0006"
down_revision = "0005"
only_adds = True


def upgrade() -> None:
    op.execute(
        """ALTER TABLE findings ADD amount bigint, ADD currency varchar, ADD since timestamptz,
           ADD settled_at timestamptz"""
    )
    op.execute(
        """CREATE TABLE dismissals (
           id varchar PRIMARY KEY, since timestamptz, at timestamptz NOT NULL,
           actor varchar NOT NULL, reason varchar NOT NULL)"""
    )
    op.execute("CREATE TABLE posted_loose_ends (id varchar PRIMARY KEY, since timestamptz)")
