"""Breaches of the promises."""

revision = "0011"
down_revision = "0010"
only_adds = True


def upgrade() -> None:
    pass
