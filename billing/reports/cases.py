"""The list of cases, with those that need a person first."""

from typing import Any

from billing.reports.loose_ends import OPEN_ITEMS, parameters
from billing.reports.search import in_any_case, like
from billing.reports.team import due
from billing.rules.forecast import next_up
from billing.rules.notices import deadline
from billing.service import Billing

PAGE = 50
FEW = 2000
"""A search that finds more teams than this tests each as it reads them in order, and so stops early."""

_NAMED = "t.search LIKE %(pattern)s AND (%(spelling)s = '' OR t.search ~ %(spelling)s)"
_NUMBERED = """i.case_id IS NOT NULL AND lower(i.number) LIKE %(pattern)s
    AND (%(spelling)s = '' OR lower(i.number) ~ %(spelling)s)"""
_FOUND = f"""
SELECT id FROM teams t WHERE {_NAMED}
UNION ALL SELECT team_id FROM invoices i WHERE {_NUMBERED}
UNION ALL SELECT team_id FROM invoices WHERE id = %(search)s OR number = upper(%(search)s) LIMIT {FEW + 1}"""
_ONE_OF_FEW = "t.id = ANY(%(found)s)"
_ONE_OF_MANY = f"(({_NAMED}) OR (SELECT true FROM invoices i WHERE i.team_id = t.id AND {_NUMBERED} LIMIT 1))"

# Each of the three parts gives no more rows than the page can need.
_LIST = f"""
WITH needs AS (
    SELECT t.id AS team_id, t.case_id, array_agg(DISTINCT kind) AS needs
    FROM ({OPEN_ITEMS}) e JOIN teams t ON t.id = e.team_id WHERE {{matches}} GROUP BY t.id),
found AS (
    SELECT * FROM needs
    UNION ALL (
        SELECT c.team_id, c.id, NULL FROM cases c LEFT JOIN teams t ON t.id = c.team_id
        WHERE {{matches}} AND c.id NOT IN (SELECT case_id FROM needs WHERE case_id IS NOT NULL)
        ORDER BY c.closed_at IS NOT NULL, c.opened_at DESC, c.team_id LIMIT %(most)s + %(skip)s)
    UNION ALL (
        SELECT t.id, NULL, NULL FROM teams t
        WHERE %(search)s <> '' AND t.case_id IS NULL AND {{matches}} AND t.id NOT IN (SELECT team_id FROM needs)
        ORDER BY t.id LIMIT %(most)s + %(skip)s)),
page AS (
    SELECT found.*, c.opened_at, c.outcome FROM found LEFT JOIN cases c ON c.id = found.case_id
    ORDER BY needs IS NULL, c.id IS NULL, c.closed_at IS NOT NULL, c.opened_at DESC, found.team_id
    LIMIT %(most)s OFFSET %(skip)s)
SELECT page.*, t.name, t.state, t.time_zone, page.case_id IS NOT DISTINCT FROM t.case_id AS latest
FROM page JOIN teams t ON t.id = page.team_id
ORDER BY needs IS NULL, page.case_id IS NULL, outcome IS NOT NULL, opened_at DESC, t.id"""


async def listed(billing: Billing, search: str = "", page: int = 0) -> list[Any]:
    """One page, and one more row if another page follows. A search also finds teams that never had a case."""
    wanted = {"search": search, "pattern": like(search), "spelling": "" if search.isascii() else in_any_case(search)}
    found = [row.id for row in await billing.database.rows(_FOUND, **wanted)] if search else []
    matches = "true" if not search else _ONE_OF_MANY if len(found) > FEW else _ONE_OF_FEW
    rows = await billing.database.rows(
        _LIST.replace("{matches}", matches),
        found=found,
        most=PAGE + 1,
        skip=page * PAGE,
        **wanted,
        **parameters(billing),
    )
    owed = await due(billing.database, [row.team_id for row in rows])
    in_dunning = await billing.snapshots([row.team_id for row in rows if row.case_id and not row.outcome])
    ahead = {account.team.case_id: {"deadline": deadline(account), "next": next_up(account)} for account in in_dunning}
    return [
        row._asdict()
        | {"due": owed.get(row.team_id, {}) if row.latest else {}}
        | ahead.get(row.case_id, {"deadline": None, "next": None})
        for row in rows
    ]
