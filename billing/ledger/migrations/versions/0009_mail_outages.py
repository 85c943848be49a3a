"""Telling an outage of mail from a bad address."""

revision = "0009"
down_revision = "0008"
only_adds = True


def upgrade() -> None:
    pass
