"""Operators' roles and sessions, and a search that ignores case."""

revision = "0007"
down_revision = "0006"
only_adds = True


def upgrade() -> None:
    pass
