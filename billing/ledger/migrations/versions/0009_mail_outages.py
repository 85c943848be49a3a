"""Telling an outage of mail from a bad address."""

from alembic import op

revision = "0009"
down_revision = "0008"
only_adds = True


def upgrade() -> None:
    op.execute("CREATE TABLE mail_outage (id boolean PRIMARY KEY, began_at timestamptz NOT NULL, ended_at timestamptz)")
    op.execute("ALTER TABLE messages ADD excused boolean NOT NULL DEFAULT false")
    op.execute("CREATE INDEX messages_by_age ON messages (at)")
    op.execute(
        """CREATE INDEX blamed_messages ON messages (at)
           WHERE (status = 'refused' OR reports ? 'bounced' OR reports = '["failed"]') AND NOT excused"""
    )
