"""What each invoice failed with, what brought its payment in, and which policy a case follows."""

from alembic import op

revision = "0005"
down_revision = "0004"
only_adds = True


def upgrade() -> None:
    op.execute(
        """ALTER TABLE invoices ADD recovered_after varchar, ADD failed_amount bigint NOT NULL DEFAULT 0,
           ADD paid_offset bigint NOT NULL DEFAULT 0"""
    )
    op.execute("ALTER TABLE cases ADD policy_name varchar NOT NULL DEFAULT 'default', ADD experiment varchar")
    op.execute(
        "UPDATE cases c SET policy_name = lower(t.policy) FROM teams t WHERE t.id = c.team_id AND t.policy NOTNULL"
    )
    op.execute("CREATE INDEX restricted_cases ON cases (restricted_at) WHERE closed_at IS NULL")
    op.execute("CREATE INDEX cases_as_listed ON cases ((closed_at IS NOT NULL), opened_at DESC, team_id)")
    op.execute(
        "ALTER TABLE cases ADD grace_days integer GENERATED ALWAYS AS ((policy ->> 'grace_days')::integer) STORED"
    )
    op.execute(
        """CREATE INDEX cases_of_an_experiment ON cases (experiment, team_id, opened_at)
           INCLUDE (id, policy_name, grace_days) WHERE experiment IS NOT NULL AND NOT shadow"""
    )
    # An attempt holds what remained at its time, and the first is Stripe's own.
    op.execute(
        """UPDATE invoices i SET
           failed_amount = coalesce((
               SELECT max(amount) FROM attempts a
               WHERE a.team_id = i.team_id AND (a.invoice_id = i.id OR i.replaces ? a.invoice_id)), 0),
           paid_offset = coalesce((
               SELECT sum(amount_paid) FROM invoices o WHERE o.team_id = i.team_id AND i.replaces ? o.id), 0)
           WHERE case_id IS NOT NULL"""
    )
