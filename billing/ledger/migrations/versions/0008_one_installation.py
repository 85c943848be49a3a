"""Whose database this is, which processes use it, and which teams the host has heard of."""

from alembic import op

revision = "0008"
down_revision = "0007"
only_adds = True


def upgrade() -> None:
    op.execute("CREATE TABLE installation (id boolean PRIMARY KEY, record jsonb NOT NULL, seen_at timestamptz)")
    op.execute(
        """CREATE TABLE processes (
           id varchar PRIMARY KEY, policies varchar, beats integer NOT NULL, seen_at timestamptz NOT NULL)"""
    )
    op.execute("ALTER TABLE teams ADD host_told boolean NOT NULL DEFAULT false, ADD retell_at timestamptz")
    op.execute(
        """UPDATE teams t SET host_told = true WHERE sequence > 0
           AND EXISTS (SELECT FROM timeline e WHERE e.team_id = t.id AND e.kind = 'access_changed' AND NOT e.shadow)"""
    )
