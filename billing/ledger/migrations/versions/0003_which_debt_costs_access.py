"""Which debt costs access, news about payment methods, money taken back, orders, and loose ends."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"
only_adds = True

COLUMNS = {
    "teams": """lease_until timestamptz, follows_stripe boolean NOT NULL DEFAULT false, new_default jsonb,
        edited_methods jsonb NOT NULL DEFAULT '{}', disputed_methods jsonb NOT NULL DEFAULT '{}',
        charges_to_read jsonb NOT NULL DEFAULT '[]', loose_ends jsonb NOT NULL DEFAULT '[]' """,
    "subscriptions": "paid_until timestamptz",
    "invoices": """billed_from timestamptz, finalization_error varchar, operator_order jsonb,
        superseded boolean NOT NULL DEFAULT false, minor boolean NOT NULL DEFAULT false,
        unused boolean NOT NULL DEFAULT false, blocking_since timestamptz, paid_by jsonb,
        refunded bigint NOT NULL DEFAULT 0, disputed bigint NOT NULL DEFAULT 0,
        paid_twice boolean NOT NULL DEFAULT false, old_defaults jsonb""",
    "cases": """rules integer NOT NULL DEFAULT 1, blocked_at timestamptz, restricts_at timestamptz,
        told_deadline timestamptz, resend_for varchar, all_clear_at timestamptz, paid_in_vain_at timestamptz,
        news_from timestamptz, cancelled_at timestamptz""",
}


def upgrade() -> None:
    for table, columns in COLUMNS.items():
        op.execute(f"ALTER TABLE {table} ADD {columns.replace(',', ', ADD')}")
    op.create_index("teams_with_loose_ends", "teams", ["id"], postgresql_where=sa.text("loose_ends <> '[]'"))
    op.create_index("unplaced_events", "events", ["received_at"], postgresql_where=sa.text("state = 'unplaced'"))
    # 0.1.0 kept no record of which teams `import --from-stripe` made, but this is the shape that it gave them.
    op.execute(
        """UPDATE teams SET follows_stripe = true
           WHERE id = stripe_customer_id AND members = '[]' AND time_zone = 'UTC' AND erased_at IS NULL"""
    )
