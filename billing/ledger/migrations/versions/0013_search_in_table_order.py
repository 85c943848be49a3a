"""A search reads its index in the order of the table."""

from alembic import op

revision = "0013"
down_revision = "0012"
only_adds = True


def upgrade() -> None:
    op.execute("DROP INDEX teams_to_search")
    op.execute(
        "CREATE INDEX teams_to_search ON teams (erased_at) INCLUDE (id, search) WHERE octet_length(search) < 1500"
    )
