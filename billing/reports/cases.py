"""The list of cases, with those that need a person first."""

from typing import Any

from billing.reports.loose_ends import LONG_RESTRICTED, STALLED
from billing.reports.search import in_any_case, like
from billing.reports.team import due, next_up
from billing.rules.forecast import forecast
from billing.rules.notices import deadline
from billing.service import Billing

PAGE = 50

_ATTENTION = """
SELECT team_id, 'unreachable' AS need FROM cases WHERE closed_at IS NULL AND unreachable
UNION SELECT team_id, 'long_restricted' FROM cases WHERE closed_at IS NULL AND restricted_at <= %(restricted)s
UNION SELECT team_id, CASE WHEN unpayable THEN 'unpayable' ELSE 'stripe_retries' END FROM invoices
    WHERE chased AND (unpayable OR (stripe_will_retry AND NOT %(shadow)s))
UNION SELECT t.id, 'event_set_aside' FROM events e
    JOIN teams t ON t.stripe_customer_id = e.customer_id AND t.erased_at IS NULL WHERE e.state = 'set_aside'
UNION SELECT id, 'stalled' FROM teams
    WHERE next_step_at IS NOT NULL AND least(next_step_at, (troubles -> 0 ->> 'since')::timestamptz) < %(stalled)s"""

NEEDS = {
    "unreachable": "Nobody can be reached",
    "long_restricted": f"Restricted for {LONG_RESTRICTED.days} days",
    "unpayable": "Unpayable invoice",
    "stripe_retries": "Stripe's retries are on",
    "event_set_aside": "Event set aside",
    "stalled": "Stalled",
}

_EVERY_CASE = """
    SELECT team_id, id AS case_id, opened_at, closed_at FROM cases
    UNION ALL SELECT n.team_id, NULL, NULL, NULL FROM needs n
    WHERE NOT EXISTS (SELECT FROM cases c WHERE c.team_id = n.team_id)"""

_FOUND_CASES = """
    SELECT found.id AS team_id, c.id AS case_id, c.opened_at, c.closed_at FROM (
        SELECT id FROM teams WHERE search LIKE %(pattern)s AND (%(spelling)s = '' OR search ~ %(spelling)s)
        UNION SELECT team_id FROM invoices WHERE case_id IS NOT NULL AND lower(number) LIKE %(pattern)s
            AND (%(spelling)s = '' OR lower(number) ~ %(spelling)s)
        UNION SELECT team_id FROM invoices WHERE id = %(search)s OR number = upper(%(search)s)
    ) found LEFT JOIN cases c ON c.team_id = found.id"""

_LIST = f"""
WITH needs AS (SELECT team_id, array_agg(need ORDER BY need) AS needs FROM ({_ATTENTION}) a GROUP BY 1),
page AS (
    SELECT c.*, n.needs FROM ({{cases}}) c
    LEFT JOIN needs n ON n.team_id = c.team_id AND (c.closed_at IS NULL OR n.needs && '{{{{event_set_aside,stalled}}}}')
    ORDER BY n.needs IS NULL, c.case_id IS NULL, c.closed_at IS NOT NULL, c.opened_at DESC, c.team_id
    LIMIT %(most)s OFFSET %(skip)s)
SELECT t.id AS team_id, t.name, t.state, t.time_zone, page.needs,
    c.id AS case_id, c.opened_at, c.outcome, c.id IS NULL OR c.id = t.case_id AS latest
FROM page JOIN teams t ON t.id = page.team_id LEFT JOIN cases c ON c.id = page.case_id
ORDER BY page.needs IS NULL, c.id IS NULL, c.closed_at IS NOT NULL, c.opened_at DESC, t.id"""


def _thresholds(billing: Billing) -> dict[str, Any]:
    now = billing.clock.now()
    return {"restricted": now - LONG_RESTRICTED, "stalled": now - billing.clock.span(STALLED), "shadow": billing.shadow}


async def listed(billing: Billing, search: str = "", page: int = 0) -> list[Any]:
    """One page, and one more row if another page follows. A search also finds teams that never had a case."""
    rows = await billing.database.rows(
        _LIST.format(cases=_FOUND_CASES if search else _EVERY_CASE),
        search=search,
        pattern=like(search),
        spelling="" if search.isascii() else in_any_case(search),
        most=PAGE + 1,
        skip=page * PAGE,
        **_thresholds(billing),
    )
    owed = await due(billing.database, [row.team_id for row in rows])
    in_dunning = await billing.snapshots([row.team_id for row in rows if row.case_id and not row.outcome])
    ahead = {
        account.team.case_id: {"deadline": deadline(account), "next": next_up(account, forecast(account))}
        for account in in_dunning
    }
    return [
        row._asdict()
        | {"due": owed.get(row.team_id, {}) if row.latest else {}}
        | ahead.get(row.case_id, {"deadline": None, "next": None})
        for row in rows
    ]


async def needing_a_person(billing: Billing) -> dict[str, int]:
    """How many teams have each need."""
    rows = await billing.database.rows(
        f"SELECT need, count(*) FROM ({_ATTENTION}) a GROUP BY 1", **_thresholds(billing)
    )
    return dict.fromkeys(NEEDS, 0) | dict(rows)
