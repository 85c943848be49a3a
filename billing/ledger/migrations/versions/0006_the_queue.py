"""Dismissing what needs a person, and telling Slack of it."""

revision = "0006"
down_revision = "0005"
only_adds = True


def upgrade() -> None:
    pass
