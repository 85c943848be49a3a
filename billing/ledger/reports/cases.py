"""The query behind the console's list of cases.

The list has three parts: teams with a loose end, then other cases (open ones first), and then, for a search, teams that
never had a case. Each part reads no more rows than the page could need.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from sqlalchemy import CTE, BigInteger, ColumnElement, Integer, cast, func, literal, null, select, true, union_all

from billing.ledger.database import Database
from billing.ledger.expressions import Condition, Query, constant, look_up, one_of
from billing.ledger.loose_ends import OPEN_WITHOUT_AMOUNTS, Times
from billing.ledger.reports import search as searching
from billing.ledger.sources import cases, teams

FEW = 2000
"""If a search finds more teams than this, it is faster to test each team in the list's order until the page is full."""

TeamFilter = Callable[[ColumnElement[Any]], Condition]


def _any_team(team_id: ColumnElement[Any]) -> Condition:
    return true()


def _teams_with_loose_ends(wanted: TeamFilter) -> CTE:
    item = OPEN_WITHOUT_AMOUNTS.c
    latest = func.max(item.since).label("at")
    return (
        select(item.team_id, latest, func.array_agg(item.kind).label("needs"))
        .where(item.team_id.is_not(None), wanted(item.team_id))
        .group_by(item.team_id)
        .order_by(latest.desc(), item.team_id)
        .cte("needs")
        .prefix_with("MATERIALIZED")
    )


def _other_cases(needs: CTE, wanted: TeamFilter) -> Query:
    is_closed = cases.c.closed_at.is_not(None)
    is_an_earlier_case = cases.c.id != look_up(teams.c.case_id, teams.c.id == cases.c.team_id)
    return (
        select(constant(1) + cast(is_closed, Integer), cases.c.opened_at, cases.c.team_id, cases.c.id, null())
        .where(wanted(cases.c.team_id), cases.c.team_id.not_in(select(needs.c.team_id)) | is_an_earlier_case)
        .order_by(is_closed, cases.c.opened_at.desc(), cases.c.team_id)
    )


def _teams_without_a_case(needs: CTE, wanted: TeamFilter) -> Query:
    return (
        select(constant(3), null(), teams.c.id, null(), null())
        .where(teams.c.case_id.is_(None), wanted(teams.c.id), teams.c.id.not_in(select(needs.c.team_id)))
        .order_by(teams.c.id)
    )


def _page(needs: CTE, wanted: TeamFilter, skip: int, most: int, *, is_a_search: bool) -> Query:
    enough = literal(skip + most, BigInteger)
    with_loose_ends = select(
        constant(0).label("part"), needs.c.at, needs.c.team_id, null().label("case_id"), needs.c.needs
    ).where(wanted(needs.c.team_id))
    first_parts = union_all(with_loose_ends.limit(enough), _other_cases(needs, wanted).limit(enough)).cte("first_parts")
    parts = [select(first_parts)]
    if is_a_search:
        page_has_room = select(func.count()).select_from(first_parts).scalar_subquery() < enough
        parts.append(_teams_without_a_case(needs, wanted).where(page_has_room).limit(enough))
    rows = union_all(*parts).subquery()
    in_order = select(rows).order_by(rows.c.part, rows.c.at.desc(), rows.c.team_id)
    return in_order.offset(literal(skip, BigInteger)).limit(most)


async def page(database: Database, times: Times, search: str, skip: int, most: int) -> list[Any]:
    """`needs` has the kinds of a team's loose ends, and `latest` is whether the case is its team's latest."""
    found = await searching.team_ids(database, search, FEW + 1) if search else []
    wanted: TeamFilter
    if search and len(found) <= FEW:
        wanted = partial(one_of, values=found)
        needs = _teams_with_loose_ends(wanted)
    else:
        wanted = partial(searching.matches, search=search) if search else _any_team
        needs = _teams_with_loose_ends(_any_team)

    rows = _page(needs, wanted, skip, most, is_a_search=bool(search)).subquery("page")
    kind = func.unnest(rows.c.needs).column_valued("kind")
    query = (
        select(
            rows.c.team_id,
            cases.c.id.label("case_id"),
            cases.c.opened_at,
            cases.c.outcome,
            teams.c.name,
            teams.c.state,
            teams.c.time_zone,
            select(func.array_agg(kind.distinct())).label("needs"),
            cases.c.id.is_not_distinct_from(teams.c.case_id).label("latest"),
        )
        .join_from(rows, teams, teams.c.id == rows.c.team_id)
        .outerjoin(cases, cases.c.id == func.coalesce(rows.c.case_id, teams.c.case_id))
        .order_by(rows.c.part, rows.c.at.desc(), rows.c.team_id)
    )
    return await database.fetch(query, **times._asdict())
