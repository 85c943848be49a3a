"""Operators' roles and sessions."""

from alembic import op

revision = "0007"
down_revision = "0006"
only_adds = True


def upgrade() -> None:
    op.execute("ALTER TABLE operators ADD role varchar NOT NULL DEFAULT 'finance'")
    op.execute(
        """CREATE TABLE operator_sessions (
           token_hash varchar PRIMARY KEY,
           operator varchar NOT NULL REFERENCES operators (name) ON DELETE CASCADE,
           ends_at timestamptz NOT NULL)"""
    )
