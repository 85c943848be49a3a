"""The first schema."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("type", sa.String(), nullable=False),
        sa.Column("customer_id", sa.String()),
        sa.Column("fact", sa.String()),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("error", sa.String()),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("events_by_age", "events", ["received_at"], postgresql_using="brin")
    op.create_index("events_set_aside", "events", ["received_at"], postgresql_where=sa.text("state = 'set_aside'"))
    op.create_index("pending_events", "events", ["received_at"], postgresql_where=sa.text("state = 'pending'"))
    op.create_table(
        "findings",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("customer_id", sa.String()),
        sa.Column("team_id", sa.String()),
        sa.Column("text", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "marks",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "operators",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("key_hash", sa.String(), nullable=False),
        sa.Column("added_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("name"),
        sa.UniqueConstraint("key_hash"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("channel", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("correlation_id", sa.String()),
        sa.Column("data", postgresql.JSONB()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("outbox_by_due_time", "outbox", ["channel", "due_at"])
    op.create_table(
        "stripe_calls",
        sa.Column("endpoint", sa.String(), nullable=False),
        sa.Column("times", postgresql.ARRAY(sa.DateTime(timezone=True)), nullable=False),
        sa.Column("closed_until", sa.DateTime(timezone=True)),
        sa.PrimaryKeyConstraint("endpoint"),
        prefixes=["UNLOGGED"],
    )
    op.create_table(
        "teams",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("stripe_customer_id", sa.String(), nullable=False),
        sa.Column("plan", sa.String(), nullable=False),
        sa.Column("suspended", sa.Boolean(), nullable=False),
        sa.Column("billing_email", sa.String()),
        sa.Column("locale", sa.String(), nullable=False),
        sa.Column("time_zone", sa.String(), nullable=False),
        sa.Column("policy", sa.String()),
        sa.Column("members", postgresql.JSONB(), nullable=False),
        sa.Column("bounced", postgresql.JSONB(), nullable=False),
        sa.Column("cancelled", sa.Boolean(), nullable=False),
        sa.Column("customer_deleted", sa.Boolean(), nullable=False),
        sa.Column("default_method_id", sa.String()),
        sa.Column("erased_at", sa.DateTime(timezone=True)),
        sa.Column("case_id", sa.String()),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("review_at", sa.DateTime(timezone=True)),
        sa.Column("troubles", postgresql.JSONB(), nullable=False),
        sa.Column("next_step", postgresql.JSONB()),
        sa.Column("next_step_at", sa.DateTime(timezone=True)),
        sa.Column(
            "search",
            sa.Text(),
            sa.Computed(
                "lower(id || ' ' || name || ' ' || stripe_customer_id || ' ' || "
                "coalesce(billing_email, '') || jsonb_path_query_array(members, '$[*].email')::text)",
                persisted=True,
            ),
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "one_team_a_customer",
        "teams",
        ["stripe_customer_id"],
        unique=True,
        postgresql_where=sa.text("erased_at IS NULL"),
    )
    op.create_index(
        "teams_with_a_step", "teams", ["next_step_at"], postgresql_where=sa.text("next_step_at IS NOT NULL")
    )
    op.create_table(
        "attempts",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("case_id", sa.String()),
        sa.Column("invoice_id", sa.String(), nullable=False),
        sa.Column("cause", sa.String(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("method", postgresql.JSONB()),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("currency", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("lease_until", sa.DateTime(timezone=True), nullable=False),
        sa.Column("resendable", sa.Boolean(), nullable=False),
        sa.Column("outcome", sa.String()),
        sa.Column("ended_at", sa.DateTime(timezone=True)),
        sa.Column("decline", postgresql.JSONB()),
        sa.Column("charge_id", sa.String()),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("attempts_on_a_card", "attempts", [sa.text("(method ->> 'real_card')"), "at"])
    op.create_index(op.f("ix_attempts_team_id"), "attempts", ["team_id"])
    op.create_index(
        "one_attempt_in_flight", "attempts", ["invoice_id"], unique=True, postgresql_where=sa.text("outcome IS NULL")
    )
    op.create_table(
        "card_setups",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True)),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_card_setups_team_id"), "card_setups", ["team_id"])
    op.create_table(
        "cases",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("shadow", sa.Boolean(), nullable=False),
        sa.Column("opened_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("deadline", sa.DateTime(timezone=True), nullable=False),
        sa.Column("retried_at", sa.DateTime(timezone=True)),
        sa.Column("resend_at", sa.DateTime(timezone=True)),
        sa.Column("paused_until", sa.DateTime(timezone=True)),
        sa.Column("held", sa.Boolean(), nullable=False),
        sa.Column("quiet", sa.Boolean(), nullable=False),
        sa.Column("released_at", sa.DateTime(timezone=True)),
        sa.Column("unreachable", sa.Boolean(), nullable=False),
        sa.Column("restricted_at", sa.DateTime(timezone=True)),
        sa.Column("policy", postgresql.JSONB(), nullable=False),
        sa.Column("notices", postgresql.JSONB(), nullable=False),
        sa.Column("cancels", postgresql.JSONB(), nullable=False),
        sa.Column("cancelling_until", sa.DateTime(timezone=True)),
        sa.Column("closed_at", sa.DateTime(timezone=True)),
        sa.Column("outcome", sa.String()),
        sa.Column("decline_code", sa.String()),
        sa.Column("recovered_by", sa.String()),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_cases_team_id"), "cases", ["team_id"])
    op.create_index(
        "one_open_case_a_team", "cases", ["team_id"], unique=True, postgresql_where=sa.text("closed_at IS NULL")
    )
    op.create_table(
        "invoices",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("number", sa.String()),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("currency", sa.String(), nullable=False),
        sa.Column("subtotal", sa.BigInteger(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.Column("amount_paid", sa.BigInteger(), nullable=False),
        sa.Column("amount_remaining", sa.BigInteger(), nullable=False),
        sa.Column("period_start", sa.DateTime(timezone=True)),
        sa.Column("period_end", sa.DateTime(timezone=True)),
        sa.Column("issued_at", sa.DateTime(timezone=True)),
        sa.Column("due_at", sa.DateTime(timezone=True)),
        sa.Column("paid_at", sa.DateTime(timezone=True)),
        sa.Column("pdf_url", sa.String()),
        sa.Column("subscription_id", sa.String()),
        sa.Column("billing_reason", sa.String()),
        sa.Column("automatic", sa.Boolean(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("case_id", sa.String()),
        sa.Column("failed_at", sa.DateTime(timezone=True)),
        sa.Column("not_chased", sa.String()),
        sa.Column("settled_at", sa.DateTime(timezone=True)),
        sa.Column("recovered_by", sa.String()),
        sa.Column("read_at", sa.DateTime(timezone=True)),
        sa.Column("methods", postgresql.JSONB(), nullable=False),
        sa.Column("processing", sa.Boolean(), nullable=False),
        sa.Column("unpayable", sa.Boolean(), nullable=False),
        sa.Column("stripe_attempts", sa.Integer(), nullable=False),
        sa.Column("stripe_will_retry", sa.Boolean(), nullable=False),
        sa.Column("replaces", postgresql.JSONB(), nullable=False),
        sa.Column("replacement_id", sa.String()),
        sa.Column("replacing_until", sa.DateTime(timezone=True)),
        sa.Column("irreplaceable", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("chased_invoices", "invoices", ["case_id"], postgresql_where=sa.text("case_id IS NOT NULL"))
    op.create_index(op.f("ix_invoices_number"), "invoices", ["number"])
    op.create_index(op.f("ix_invoices_team_id"), "invoices", ["team_id"])
    op.create_index("unsettled_invoices", "invoices", ["team_id"], postgresql_where=sa.text("settled_at IS NULL"))
    op.create_table(
        "messages",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("case_id", sa.String(), nullable=False),
        sa.Column("stage", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("recipient", sa.String(), nullable=False),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("unanswered", sa.Integer(), nullable=False),
        sa.Column("email", postgresql.JSONB()),
        sa.Column("provider_id", sa.String()),
        sa.Column("reports", postgresql.JSONB(), nullable=False),
        sa.Column("visited_at", sa.DateTime(timezone=True)),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_messages_provider_id"), "messages", ["provider_id"])
    op.create_index(op.f("ix_messages_team_id"), "messages", ["team_id"])
    op.create_index("one_message_a_notice", "messages", ["case_id", "key", "address"], unique=True)
    op.create_table(
        "payments",
        sa.Column("invoice_id", sa.String(), nullable=False),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("currency", sa.String(), nullable=False),
        sa.Column("paid_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("invoice_id"),
    )
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("default_method_id", sa.String()),
        sa.Column("pending_invoice_id", sa.String()),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("customer_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_subscriptions_team_id"), "subscriptions", ["team_id"])
    op.create_table(
        "timeline",
        sa.Column("case_id", sa.String()),
        sa.Column("invoice_id", sa.String()),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("reason", sa.String()),
        sa.Column("recipient", sa.String()),
        sa.Column("team_id", sa.String(), nullable=False),
        sa.Column("detail", postgresql.JSONB(), nullable=False),
        sa.Column("shadow", sa.Boolean(), nullable=False),
        sa.Column("correlation_id", sa.String()),
        sa.Column("id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["team_id"],
            ["teams.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("in_shadow", "timeline", ["id"], postgresql_where=sa.text("shadow"))
    op.create_index("timeline_of_a_team", "timeline", ["team_id", "id"])
