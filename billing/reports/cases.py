"""The list of cases, with those that need a person first."""

from typing import Any

from billing.reports.loose_ends import OPEN_ITEMS, parameters
from billing.reports.search import in_any_case, like
from billing.reports.team import due
from billing.rules.forecast import next_up
from billing.rules.notices import deadline
from billing.service import Billing

PAGE = 50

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
WITH needs AS (
    SELECT t.id AS team_id, t.case_id, array_agg(DISTINCT kind) AS needs
    FROM ({OPEN_ITEMS}) e JOIN teams t ON t.id = e.team_id GROUP BY t.id),
page AS (
    SELECT c.*, n.needs FROM ({{cases}}) c
    LEFT JOIN needs n ON n.team_id = c.team_id AND n.case_id IS NOT DISTINCT FROM c.case_id
    ORDER BY n.needs IS NULL, c.case_id IS NULL, c.closed_at IS NOT NULL, c.opened_at DESC, c.team_id
    LIMIT %(most)s OFFSET %(skip)s)
SELECT t.id AS team_id, t.name, t.state, t.time_zone, page.needs,
    c.id AS case_id, c.opened_at, c.outcome, c.id IS NULL OR c.id = t.case_id AS latest
FROM page JOIN teams t ON t.id = page.team_id LEFT JOIN cases c ON c.id = page.case_id
ORDER BY page.needs IS NULL, c.id IS NULL, c.closed_at IS NOT NULL, c.opened_at DESC, t.id"""


async def listed(billing: Billing, search: str = "", page: int = 0) -> list[Any]:
    """One page, and one more row if another page follows. A search also finds teams that never had a case."""
    rows = await billing.database.rows(
        _LIST.replace("{cases}", _FOUND_CASES if search else _EVERY_CASE),
        search=search,
        pattern=like(search),
        spelling="" if search.isascii() else in_any_case(search),
        most=PAGE + 1,
        skip=page * PAGE,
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
