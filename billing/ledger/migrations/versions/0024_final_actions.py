"""A pause and the cash balance belong to the team, and the policy can leave a final action to a person."""

from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.execute("ALTER TABLE teams ADD paused_until timestamptz, ADD cash jsonb")
    op.execute(
        """UPDATE teams t SET paused_until = CASE WHEN c.closed_at IS NULL THEN c.paused_until END,
               cash = CASE WHEN c.cash IS NOT NULL THEN jsonb_build_object(
                   'amounts', jsonb_build_object(c.cash ->> 'currency', c.cash -> 'amount'),
                   'read_at', c.cash -> 'since',
                   'held_until', (c.cash ->> 'since')::timestamptz + interval '14 days') END
           FROM cases c WHERE c.id = t.case_id AND (c.paused_until IS NOT NULL OR c.cash IS NOT NULL)"""
    )
    op.execute("ALTER TABLE cases DROP paused_until, DROP cash")
    op.execute("UPDATE cases SET hold = NULL WHERE hold = 'order'")

    op.execute(
        """ALTER TABLE subscriptions ADD manual_review jsonb, ADD cancelled_by_stripe boolean NOT NULL DEFAULT false"""
    )
    op.execute("ALTER TABLE card_setups ADD named jsonb")
    op.execute(
        """ALTER TABLE invoices ADD chased_from timestamptz, ADD manual_review jsonb, ADD uncollectible_reason text,
           ADD ignored_triggers jsonb NOT NULL DEFAULT '[]'"""
    )
    op.execute("UPDATE invoices SET chased_from = owed_at WHERE owed_at IS NOT NULL AND settled_at IS NULL")
    # An operator who had a written-off invoice chased has overruled that write-off already.
    op.execute(
        """UPDATE invoices i SET uncollectible_reason = 'user_forgiven' WHERE status = 'uncollectible' AND EXISTS (
               SELECT FROM timeline e WHERE e.team_id = i.team_id AND e.invoice_id = i.id AND kind = 'chase_asked')"""
    )
    # A lockout counts only while the application enforces it.
    op.execute(
        """UPDATE teams SET lockouts = '[]'
           WHERE lockouts <> '[]' AND NOT EXISTS (SELECT FROM marks WHERE name = 'access_enforced')"""
    )
    _rename_warnings()
    _key_unreachable_by_team()


def _key_unreachable_by_team() -> None:
    """That line was about a case. A dismissal must go on hiding it."""
    op.execute(
        """UPDATE dismissals d SET id = 'unreachable:' || t.id FROM teams t WHERE d.id = 'unreachable:' || t.case_id"""
    )
    op.execute(
        """UPDATE teams t SET loose_ends = (
               SELECT jsonb_agg(CASE WHEN e ->> 'kind' = 'unreachable'
                   THEN e || jsonb_build_object('id', 'unreachable:' || t.id) ELSE e END)
               FROM jsonb_array_elements(loose_ends) e)
           WHERE loose_ends @> '[{"kind": "unreachable"}]'"""
    )


def _rename_warnings() -> None:
    """The key of a cancellation's warning now has only the day on which the subscription's grace ended."""
    renamed = r"""CASE WHEN {key} ~ '^cancel_warning@' THEN
        'cancel_warning@' || (substring({key} from '\d\d\d\d-\d\d-\d\d')::date - CASE WHEN {key} ~ '@sub_'
            THEN coalesce((c.policy ->> 'cancel_after_days')::int, 0) ELSE 0 END)
        || CASE WHEN {key} ~ '@sub_|\+|@\d+(#|$)' THEN '#' || md5({key})
            ELSE coalesce(substring({key} from '#.*'), '') END
        ELSE {key} END"""
    op.execute(
        f"""UPDATE messages m SET key = {renamed.format(key="m.key")} FROM cases c
            WHERE c.id = m.case_id AND c.closed_at IS NULL AND m.stage = 'cancel_warning'"""
    )
    op.execute(
        f"""UPDATE cases c SET notices = (
                SELECT jsonb_agg(n || jsonb_build_object('key', {renamed.format(key="(n ->> 'key')")}) ORDER BY place)
                FROM jsonb_array_elements(c.notices) WITH ORDINALITY AS sent (n, place))
            WHERE closed_at IS NULL AND notices @> '[{{"stage": "cancel_warning"}}]'"""
    )
