"""All that needs a person: what the rules find in a team, what time or reconciliation shows, and events set aside."""

import json
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from billing.ledger.ownership import owner
from billing.ledger.unloadable import LISTED
from billing.loose_ends.views import Line, LooseEndView
from billing.rules.formats import DIGITS
from billing.rules.loose_ends import KINDS, kind_named
from billing.rules.loose_ends.in_service import LONG_RESTRICTED
from billing.rules.loose_ends.kind import Task
from billing.service import Billing

STALLED = timedelta(minutes=15)


_DUE = """SELECT sum(amount_remaining)::bigint AS amount, currency, jsonb_agg(id ORDER BY owed_at, id) AS ids
    FROM invoices_with_debts WHERE team_id = c.team_id AND chased GROUP BY currency ORDER BY min(owed_at) LIMIT 1"""
_NO_AMOUNT = "SELECT 0 AS amount, NULL AS currency, NULL::jsonb AS ids"

_FOUND_IN_TEAMS = f"""
SELECT e.id, e.kind, t.id AS team_id, t.stripe_customer_id AS customer_id, e.text,
    coalesce(e.invoice_ids, '[]') AS invoice_ids, coalesce(e.amount, 0) AS amount, e.currency, e.since
FROM teams t, jsonb_to_recordset(t.loose_ends)
    AS e (id text, kind text, text text, invoice_ids jsonb, amount bigint, currency text, since timestamptz)
WHERE t.loose_ends <> '[]' AND t.id NOT IN {LISTED}"""

_UNLOADABLE_TEAMS = """
SELECT 'unloadable:' || team_id, 'unloadable', team_id, NULL,
    concat('Its records cannot be loaded (', why, '). It is not chased, and its access check answers 503.'),
    '[]', 0, NULL, since
FROM unloadable_teams"""

_LONG_RESTRICTED_CASES = """
SELECT 'long_restricted:' || id, 'long_restricted', team_id, NULL,
    'If the team is gone, cancel its subscription. Waiving or writing off would let it back in unpaid.',
    coalesce(due.ids, '[]'), coalesce(due.amount, 0), due.currency, restricted_at
FROM cases c LEFT JOIN LATERAL ({due}) due ON true
WHERE closed_at IS NULL AND restricted_at <= %(restricted)s
    AND EXISTS (SELECT FROM teams WHERE id = c.team_id AND state <> 'active'
                AND NOT loose_ends @> jsonb_build_array(jsonb_build_object('kind', 'cancel_needs_review')))
    AND (restricted_at + (jsonb_path_query_first(policy, '$.cancel_after_days ? (@ >= 0)')::int + 7) * interval '1 day'
         > %(now)s) IS NOT TRUE
    AND (NOT unreachable OR EXISTS (SELECT FROM dismissals WHERE id = 'unreachable:' || c.team_id))"""
"""Where the policy cancels, only once that is a week late. A team that is unreachable, or whose cancellation is left
to a person, has its line already."""

_STALLED_TEAMS = f"""
SELECT 'stalled:' || id, 'stalled', id, stripe_customer_id,
    'A step is late. ' || coalesce(outages -> 0 ->> 'what', 'Check the workers.'),
    '[]', 0, NULL, least(next_step_at, (outages -> 0 ->> 'since')::timestamptz)
FROM teams
WHERE id NOT IN {LISTED} AND (next_step_at < %(stalled)s
    OR (outages <> '[]' AND next_step_at IS NOT NULL AND (outages -> 0 ->> 'since')::timestamptz < %(stalled)s))"""

_EVENTS_SET_ASIDE = f"""
SELECT 'event_set_aside:' || e.id, 'event_set_aside', t.id, e.customer_id,
    concat('An event (', e.type, ') could not be applied. ', e.error), '[]', 0, NULL, e.received_at
FROM events e LEFT JOIN teams t ON t.id = {owner("e.customer_id", "e.subscription_id")}
WHERE e.state = 'set_aside'"""

_BROKEN_PROMISES = """
SELECT promise || ':' || subject, promise, team_id, NULL, text, to_jsonb(array_remove(ARRAY[invoice_id], NULL)),
    amount, currency, since
FROM breaches WHERE certain"""

_POLICIES_DIFFER = """
SELECT 'policies_differ:' || md5(string_agg(digest, ',' ORDER BY digest)), 'policies_differ', NULL, NULL,
    'Running processes have different policies. Restart them all with the same policy file.', '[]', 0, NULL, NULL
FROM (SELECT DISTINCT coalesce(policies, '') AS digest FROM processes WHERE seen_at > now() - interval '10 seconds') p
HAVING count(*) > 1"""

_MAIL_UNCHECKED = """
SELECT 'mail_unchecked:key', 'mail_unchecked', NULL, NULL,
    'The mail key may not ask whether a warning arrived, so subscriptions are cancelled without that check. '
    'Set up the delivery webhook, or let the key read.', '[]', 0, NULL, at
FROM marks WHERE name = 'mail_look_up_refused'"""

_FOUND_IN_STRIPE = f"""
SELECT f.kind || ':' || f.id, f.kind, coalesce(f.team_id, t.id), f.customer_id, f.text,
    CASE WHEN f.kind = 'unpaid' THEN '[]' ELSE jsonb_build_array(f.id) END, coalesce(f.amount, 0), f.currency, f.since
FROM findings f LEFT JOIN teams t ON t.id = {owner("f.customer_id", "f.id")} AND f.kind <> 'unowned'
LEFT JOIN invoices_with_debts i ON i.id = f.id
WHERE f.settled_at IS NULL AND (t.id IS NULL OR f.kind NOT IN ('unregistered', 'erased'))
    AND (i.status IN ('paid', 'void')
        OR ((i.chased OR i."order" IS NOT NULL) AND f.kind NOT IN ('missing', 'unreadable'))) IS NOT TRUE
    AND (f.kind IN ('missing', 'unreadable') OR NOT EXISTS (
        SELECT FROM teams h, jsonb_to_recordset(h.loose_ends) AS e (kind text, invoice_ids jsonb)
        WHERE h.id = i.team_id AND h.id NOT IN {LISTED} AND e.invoice_ids ? i.id
            AND e.kind IN ('left_behind', 'unused', 'needs_review', 'cancel_needs_review')))"""
"""Findings of reconciliation, less those since settled, ordered, registered or chased, or that the team lists."""

_SOURCES = (
    _FOUND_IN_TEAMS,
    _UNLOADABLE_TEAMS,
    _LONG_RESTRICTED_CASES,
    _STALLED_TEAMS,
    _EVENTS_SET_ASIDE,
    _BROKEN_PROMISES,
    _POLICIES_DIFFER,
    _MAIL_UNCHECKED,
    _FOUND_IN_STRIPE,
)
"""Each has the columns of `LooseEndView`, in order. The first gives them their names."""


_UNDISMISSED = f"""
SELECT * FROM ({" UNION ALL ".join(_SOURCES)}) item
WHERE NOT EXISTS (SELECT FROM dismissals d WHERE d.id = item.id AND d.since IS NOT DISTINCT FROM item.since)"""
OPEN_ITEMS = _UNDISMISSED.format(due=_DUE)
"""The loose ends that nobody has dismissed, with the columns of `LooseEndView`. It takes `parameters`."""
UNPRICED_ITEMS = _UNDISMISSED.format(due=_NO_AMOUNT)
"""For questions that need no amounts. Postgres would work them out all the same."""

EVERY_ITEM = " UNION ALL ".join(_SOURCES).format(due=_NO_AMOUNT)
"""As `UNPRICED_ITEMS`, with those that were dismissed."""

_UNPOSTED = "NOT EXISTS (SELECT FROM posted_loose_ends p WHERE p.id = e.id AND p.since IS NOT DISTINCT FROM e.since)"
_LARGEST_FIRST = "amount / 10::float ^ coalesce((%(digits)s::jsonb -> currency)::int, 2) DESC"
_TASKS = json.dumps({name: kind.task for name, kind in KINDS.items()})
_TASK = f"coalesce(%(tasks)s::jsonb ->> kind, '{kind_named('').task}')"
_WITH_TEAMS = f"""SELECT e.*, t.name, coalesce(t.bounced, '[]') AS bounced
FROM ({{}}) e LEFT JOIN teams t ON t.id = e.team_id ORDER BY {_LARGEST_FIRST}, since, e.id"""


def parameters(billing: Billing) -> dict[str, Any]:
    now = billing.clock.now()
    return {"now": now, "restricted": now - LONG_RESTRICTED, "stalled": now - billing.clock.span(STALLED)}


async def _ask(billing: Billing, sql: str, items: str = OPEN_ITEMS, **more: Any) -> list[Any]:
    sql = f"WITH e AS NOT MATERIALIZED ({items}) {sql}"
    return await billing.database.rows(sql, **parameters(billing), digits=json.dumps(DIGITS), **more)


async def listed(billing: Billing, most: int, after: str = "", team_id: str | None = None) -> list[LooseEndView]:
    sql = """SELECT * FROM e WHERE id > %(after)s AND (%(team)s::text IS NULL OR team_id = %(team)s)
             ORDER BY id LIMIT %(most)s"""
    return [LooseEndView(**row._asdict()) for row in await _ask(billing, sql, after=after, team=team_id, most=most)]


async def _lines(billing: Billing, sql: str, **more: Any) -> list[Line]:
    """Largest first."""
    return [Line(**row._asdict()) for row in await _ask(billing, _WITH_TEAMS.format(sql), **more)]


async def find(billing: Billing, ids: Collection[str]) -> list[Line]:
    """Those of them that are still open."""
    return await _lines(billing, "SELECT * FROM e WHERE id = ANY(%(ids)s)", ids=list(ids))


async def of_team(billing: Billing, team_id: str) -> list[Line]:
    return await _lines(billing, "SELECT * FROM e WHERE team_id = %(team)s", team=team_id)


async def largest(billing: Billing, most: int, task: Task | None = None, skip: int = 0) -> list[Line]:
    """So many of each task, or of this one."""
    sql = f"""SELECT * FROM (
                  SELECT *, count(*) OVER (PARTITION BY task) AS in_task,
                      row_number() OVER (PARTITION BY task ORDER BY {_LARGEST_FIRST}, since, id) AS place
                  FROM (SELECT *, {_TASK} AS task FROM e) e WHERE task = coalesce(%(task)s, task)) e
              WHERE place > %(skip)s AND place <= %(skip)s::bigint + %(most)s"""
    return await _lines(billing, sql, tasks=_TASKS, task=task, most=most, skip=skip)


async def unposted(billing: Billing) -> list[Any]:
    """Those that Slack has not been told of, largest first, each with its team's `name`."""
    name = "(SELECT name FROM teams WHERE id = e.team_id)"
    return await _ask(billing, f"SELECT *, {name} FROM e WHERE {_UNPOSTED} ORDER BY {_LARGEST_FIRST}, since")


async def counts(billing: Billing) -> dict[str, int]:
    """How many there are of each kind, the commonest first."""
    return dict(await _ask(billing, "SELECT kind, count(*) FROM e GROUP BY 1 ORDER BY 2 DESC, 1", UNPRICED_ITEMS))


async def teams_with(billing: Billing, kinds: list[str]) -> dict[str, int]:
    """How many teams have each of these kinds."""
    sql = "SELECT kind, count(DISTINCT team_id) FROM e WHERE kind = ANY(%(kinds)s) GROUP BY 1"
    return dict.fromkeys(kinds, 0) | dict(await _ask(billing, sql, UNPRICED_ITEMS, kinds=kinds))
