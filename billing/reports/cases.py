"""The list of cases, with those that need a person first."""

import asyncio
from typing import Any

from billing.logs import log
from billing.loose_ends.queue import UNPRICED_ITEMS, parameters
from billing.reports import standing
from billing.reports.search import as_meant, in_any_case, like
from billing.reports.team import due
from billing.rules.debt.deadlines import deadline
from billing.rules.forecast import next_up
from billing.rules.records.account import Account
from billing.service import Billing

PAGE = 50
FEW = 2000
"""A search that finds more teams than this tests each as it reads them in order, and so stops early."""

_SHORT_SEARCH = "octet_length(search) < 1500"
"""The condition of the index `teams_to_search`. An index holds no row that is much longer."""
_NAMED = "t.search LIKE %(pattern)s AND (%(spelling)s = '' OR t.search ~ %(spelling)s)"
_NUMBERED = """i.case_id IS NOT NULL AND lower(i.number) LIKE %(pattern)s
    AND (%(spelling)s = '' OR lower(i.number) ~ %(spelling)s)"""
# The conditions on length let Postgres read two narrow indexes, instead of the table.
_FOUND = f"""
SELECT id FROM teams t WHERE {_NAMED} AND {_SHORT_SEARCH}
UNION ALL SELECT id FROM teams t WHERE {_NAMED} AND NOT {_SHORT_SEARCH}
UNION ALL SELECT team_id FROM invoices_with_debts i WHERE {_NUMBERED}
UNION ALL SELECT team_id FROM named_subscriptions WHERE id = %(search)s AND team_id IS NOT NULL
UNION ALL SELECT t.id FROM subscriptions s JOIN teams t ON t.stripe_customer_id = s.customer_id
    WHERE s.id = %(search)s AND t.stripe_subscription_ids IS NULL AND t.erased_at IS NULL
        AND NOT EXISTS (SELECT FROM named_subscriptions WHERE customer_id = s.customer_id AND id = s.id)
UNION ALL SELECT team_id FROM invoices WHERE id = %(search)s OR number = upper(%(search)s) LIMIT {FEW + 1}"""
_ONE_OF_FEW = "{team} = ANY(%(found)s)"
_ONE_OF_MANY = f"""(SELECT ({_NAMED})
    OR EXISTS (SELECT FROM invoices_with_debts i WHERE i.team_id = t.id AND {_NUMBERED} OFFSET 0)
    FROM teams t WHERE t.id = {{team}})"""


def _list(matches: str, *, few: bool) -> str:
    """Each of the three parts gives no more rows than the page can need, and only the page is joined to the rest."""

    def of(team: str) -> str:
        return matches.format(team=team)

    return f"""
    WITH needs AS MATERIALIZED (
        SELECT team_id, max(since) AS at, array_agg(kind) AS needs FROM ({UNPRICED_ITEMS}) e
        WHERE {of("team_id") if few else "team_id IS NOT NULL"} GROUP BY 1 ORDER BY 2 DESC, 1),
    first_two AS (
        (SELECT 0 AS part, at, team_id, NULL AS case_id, needs FROM needs WHERE {of("needs.team_id")} LIMIT %(last)s)
        UNION ALL (
            SELECT 1 + (closed_at IS NOT NULL)::int, opened_at, team_id, id, NULL FROM cases c
            WHERE {of("c.team_id")} AND (team_id NOT IN (SELECT team_id FROM needs)
                OR id <> (SELECT case_id FROM teams WHERE id = c.team_id))
            ORDER BY closed_at IS NOT NULL, opened_at DESC, team_id LIMIT %(last)s)),
    page AS (
        SELECT * FROM first_two
        UNION ALL (
            SELECT 3, NULL, id, NULL, NULL FROM teams each
            WHERE %(search)s <> '' AND (SELECT count(*) FROM first_two) < %(last)s
                AND case_id IS NULL AND {of("each.id")} AND id NOT IN (SELECT team_id FROM needs)
            ORDER BY id LIMIT %(last)s)
        ORDER BY part, at DESC, team_id LIMIT %(last)s - %(skip)s OFFSET %(skip)s)
    SELECT page.team_id, c.id AS case_id, c.opened_at, c.outcome, t.name, t.state, t.time_zone,
        (SELECT array_agg(DISTINCT kind) FROM unnest(needs) kind) AS needs,
        c.id IS NOT DISTINCT FROM t.case_id AS latest
    FROM page JOIN teams t ON t.id = page.team_id LEFT JOIN cases c ON c.id = coalesce(page.case_id, t.case_id)
    ORDER BY part, at DESC, page.team_id"""


def _ahead(accounts: list[Account]) -> dict[str | None, dict[str, Any]]:
    """By case. A forecast runs the rules for long, so this is for a thread. One that fails leaves a gap in its row."""
    ahead = {}
    for account in accounts:
        try:
            ahead[account.team.case_id] = {
                "deadline": deadline(account),
                "hold": standing.hold(account),
                "next": next_up(account),
            }
        except Exception:
            log.exception("forecast_failed", team=account.team.id)
    return ahead


async def listed(billing: Billing, search: str = "", page: int = 0) -> list[Any]:
    """One page, and one more row if another page follows. A search also finds teams that never had a case."""
    search = as_meant(search)
    wanted = {"search": search, "pattern": like(search), "spelling": "" if search.isascii() else in_any_case(search)}
    found = [row.id for row in await billing.database.rows(_FOUND, **wanted)] if search else []
    few = bool(search) and len(found) <= FEW
    rows = await billing.database.rows(
        _list(_ONE_OF_FEW if few else _ONE_OF_MANY if search else "true", few=few),
        found=found,
        last=(page + 1) * PAGE + 1,
        skip=page * PAGE,
        **wanted,
        **parameters(billing),
    )
    owed = await due(billing.database, [row.team_id for row in rows], billing.clock.now())
    in_dunning = await billing.snapshots([row.team_id for row in rows if row.case_id and not row.outcome])
    ahead = await asyncio.to_thread(_ahead, in_dunning)
    return [
        row._asdict()
        | {"due": owed.get(row.team_id, {}) if row.latest else {}}
        | ahead.get(row.case_id, {"deadline": None, "hold": None, "next": None})
        for row in rows
    ]
