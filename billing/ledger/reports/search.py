"""Finding teams by their name, an email address, or the id or number of something that they own."""

from typing import Any

from sqlalchemy import ColumnElement, func, select, union_all

from billing.ledger.database import Database
from billing.ledger.expressions import Condition, constant, exists_in
from billing.ledger.reports.spelling import in_any_case, like
from billing.ledger.sources import invoices, named_subscriptions, stripe_invoices, subscriptions, teams

_FITS_IN_THE_INDEX = func.octet_length(teams.c.search) < constant(1500)
"""The condition of the index `teams_to_search`. Postgres cannot index rows that are much longer."""


def _contains(lowered: ColumnElement[Any], search: str) -> Condition:
    roughly = lowered.like(like(search))
    return roughly if search.isascii() else roughly & lowered.regexp_match(in_any_case(search))


def _invoice_number_contains(search: str) -> Condition:
    return invoices.c.case_id.is_not(None) & _contains(func.lower(invoices.c.number), search)


async def team_ids(database: Database, search: str, most: int) -> list[str]:
    """A team can be returned more than once."""
    named = named_subscriptions.c
    subscription_is_named = exists_in(
        named_subscriptions, named.customer_id == subscriptions.c.customer_id, named.id == subscriptions.c.id
    )
    has_the_unnamed_ones = teams.c.stripe_subscription_ids.is_(None) & teams.c.erased_at.is_(None)
    invoice = stripe_invoices.c
    found = union_all(
        # Splitting this by length lets Postgres read two narrow indexes instead of the table.
        select(teams.c.id).where(_contains(teams.c.search, search), _FITS_IN_THE_INDEX),
        select(teams.c.id).where(_contains(teams.c.search, search), ~_FITS_IN_THE_INDEX.self_group()),
        select(invoices.c.team_id).where(_invoice_number_contains(search)),
        select(named.team_id).where(named.id == search, named.team_id.is_not(None)),
        select(teams.c.id)
        .join_from(subscriptions, teams, teams.c.stripe_customer_id == subscriptions.c.customer_id)
        .where(subscriptions.c.id == search, has_the_unnamed_ones, ~subscription_is_named),
        select(invoice.team_id).where((invoice.id == search) | (invoice.number == func.upper(search))),
    )
    return await database.values(found.limit(constant(most)))


def matches(team_id: ColumnElement[Any], search: str) -> Condition:
    """Tests a single team, for a search that finds too many teams to list their ids."""
    team = teams.alias()
    # The offset stops Postgres from searching every invoice before it tests the first team.
    its_invoices = select(invoices.c.id).where(invoices.c.team_id == team.c.id, _invoice_number_contains(search))
    found = _contains(team.c.search, search) | its_invoices.offset(constant(0)).exists()
    return select(found).where(team.c.id == team_id).correlate_except(team).scalar_subquery()
