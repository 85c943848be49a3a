"""Keep on each invoice whether it is chased, and find subscriptions by their customer."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"
only_adds = True


def upgrade() -> None:
    op.add_column("invoices", sa.Column("chased", sa.Boolean(), nullable=False, server_default="false"))
    op.execute("UPDATE invoices SET chased = true WHERE settled_at IS NULL AND case_id NOTNULL AND not_chased IS NULL")
    op.create_index("invoices_being_chased", "invoices", ["team_id"], postgresql_where=sa.text("chased"))
    op.create_index("ix_subscriptions_customer_id", "subscriptions", ["customer_id"])
