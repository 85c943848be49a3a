"""A reconciliation that resumes where it stopped."""

revision = "0010"
down_revision = "0009"
only_adds = True


def upgrade() -> None:
    pass
