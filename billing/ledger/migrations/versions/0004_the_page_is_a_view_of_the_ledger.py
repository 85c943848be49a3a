"""What the recovery page shows: products, which page asked for a charge, setbacks, and verification."""

from alembic import op

revision = "0004"
down_revision = "0003"
only_adds = True


def upgrade() -> None:
    op.execute("ALTER TABLE invoices ADD description varchar")
    op.execute("ALTER TABLE attempts ADD seen_at timestamptz")
    op.execute("ALTER TABLE teams ADD setback jsonb")
    op.execute("ALTER TABLE card_setups ADD intent_id varchar, ADD check_at timestamptz, ADD verification_url varchar")
