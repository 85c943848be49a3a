"""All that needs a person: what the rules find in a team, what time or reconciliation shows, and events set aside."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from billing.service import Billing

STALLED = timedelta(minutes=15)
LONG_RESTRICTED = timedelta(days=30)

_ALL = f"""
SELECT e.id, e.kind, t.id AS team_id, e.text, e.invoice_id, e.amount, e.currency, e.since
FROM teams t, jsonb_to_recordset(t.loose_ends)
    AS e (id text, kind text, text text, invoice_id text, amount bigint, currency text, since timestamptz)
WHERE t.loose_ends <> '[]'
UNION ALL
SELECT 'long_restricted:' || id, 'long_restricted', team_id,
    'Restricted for {LONG_RESTRICTED.days} days. Cancel its subscription in Stripe, or waive the debt.',
    NULL, 0, NULL, restricted_at
FROM cases WHERE closed_at IS NULL AND restricted_at <= %(restricted)s
UNION ALL
SELECT 'stalled:' || id, 'stalled', id, 'A step is late. ' || coalesce(troubles -> 0 ->> 'what', 'Check the workers.'),
    NULL, 0, NULL, next_step_at
FROM teams
WHERE next_step_at IS NOT NULL AND least(next_step_at, (troubles -> 0 ->> 'since')::timestamptz) < %(stalled)s
UNION ALL
SELECT 'event_set_aside:' || e.id, 'event_set_aside', t.id,
    'An event (' || e.type || ') could not be applied. ' || e.error, NULL, 0, NULL, e.received_at
FROM events e LEFT JOIN teams t ON t.stripe_customer_id = e.customer_id AND t.erased_at IS NULL
WHERE e.state = 'set_aside'
UNION ALL
SELECT kind || ':' || id, kind, team_id, text, NULL, 0, NULL, NULL FROM findings"""


class LooseEndView(BaseModel):
    id: str
    kind: str
    team_id: str | None
    text: str
    invoice_id: str | None
    amount: int
    currency: str | None
    since: datetime | None


async def listed(billing: Billing, most: int, after: str = "", team_id: str | None = None) -> list[LooseEndView]:
    now = billing.clock.now()
    rows = await billing.database.rows(
        f"""SELECT * FROM ({_ALL}) e WHERE id > %(after)s AND (%(team)s::text IS NULL OR team_id = %(team)s)
            ORDER BY id LIMIT %(most)s""",
        restricted=now - LONG_RESTRICTED,
        stalled=now - billing.clock.span(STALLED),
        after=after,
        team=team_id,
        most=most,
    )
    return [LooseEndView(**row._asdict()) for row in rows]
