"""Listing teams, and finding those that need something done."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import func, literal_column, union
from sqlmodel import select

from billing.ledger.database import Connection, Database
from billing.ledger.expressions import EMPTY_LIST, EMPTY_OBJECT, exists_in, one_of, text_array
from billing.ledger.ownership import owner
from billing.ledger.sessions import session_on
from billing.ledger.sources import cases, invoices, outbox, subscriptions, teams, timeline
from billing.ledger.unloadable import is_loadable

_IDS = select(teams.c.id)
_NOT_ERASED = teams.c.erased_at.is_(None)
_WITH_AN_OPEN_CASE = select(cases.c.team_id).where(cases.c.closed_at.is_(None))
_WITH_AN_UNSETTLED_INVOICE = select(invoices.c.team_id).where(invoices.c.settled_at.is_(None))


async def page(database: Database, columns: Iterable[str], most: int, after: str) -> list[Any]:
    """Return the teams that follow this id, leaving out the erased ones."""
    query = _IDS.with_only_columns(*(teams.c[name] for name in columns))
    return await database.fetch(query.where(teams.c.id > after, _NOT_ERASED).order_by(teams.c.id).limit(most))


async def with_stopped_runs(database: Database, stopped: Mapping[str, str]) -> list[tuple[str, str]]:
    """Return the (run id, team id) pairs whose team has a next step and no restart of that run on its timeline."""
    runs = func.unnest(text_array(stopped), text_array(stopped.values())).table_valued("id", "team_id").render_derived()
    restarted = exists_in(timeline, timeline.c.team_id == teams.c.id, timeline.c.detail["run_id"].astext == runs.c.id)
    pairs = select(runs.c.id.label("run_id"), teams.c.id).join_from(runs, teams, teams.c.id == runs.c.team_id)
    return await database.fetch(pairs.where(teams.c.next_step_at.is_not(None), ~restarted))


async def unsignalled(database: Database, due_before: datetime | None = None, most: int | None = None) -> list[str]:
    """Return the teams that have a next step but no signal in the outbox, most overdue first."""
    has_a_step = teams.c.next_step_at < due_before if due_before else teams.c.next_step_at.is_not(None)
    has_a_signal = exists_in(outbox, outbox.c.channel == "run", outbox.c.team_id == teams.c.id)
    waiting = _IDS.where(has_a_step, ~has_a_signal, is_loadable(teams.c.id))
    return await database.values(waiting.order_by(teams.c.next_step_at).limit(most))


async def of_the_other_mode(database: Database, shadow: bool, free_plan: bool) -> list[str]:
    """Return the teams with a case from the other mode, a pending action or cancellation, or access to update."""
    cancellation = subscriptions.c.cancellation
    is_being_cancelled = cancellation.is_not(None) & one_of(cancellation["state"].astext, ["pending", "sent"])
    has_a_pending_action = invoices.c.action["state"].astext == "pending"
    is_locked_out = teams.c.state == "cancelled"
    return await database.values(
        union(
            _WITH_AN_OPEN_CASE.where(cases.c.shadow != shadow),
            _IDS.where(teams.c.cancelled, is_locked_out if shadow or free_plan else ~is_locked_out),
            select(cancellation["team_id"].astext).where(is_being_cancelled),
            _WITH_AN_UNSETTLED_INVOICE.where(has_a_pending_action),
        )
    )


async def waiting_for_a_policy(database: Database) -> list[str]:
    policy_is_unknown = teams.c.loose_ends.contains([{"kind": "unknown_policy"}])
    return await database.values(_IDS.where(teams.c.loose_ends != EMPTY_LIST, policy_is_unknown))


async def with_overdue_invoices(database: Database) -> list[str]:
    """Overdue invoices follow the current policy, but a restricted team has no step that would pick up a new one."""
    return await database.values(select(invoices.c.team_id).where(invoices.c.chased, ~invoices.c.automatic).distinct())


async def with_former_subscriptions(database: Database) -> list[tuple[str, dict[str, str]]]:
    former = teams.c.former_subscriptions
    return await database.fetch(select(teams.c.id, former).where(former != EMPTY_OBJECT))


async def in_dunning(database: Database) -> list[str]:
    """Teams with an open case, a debt, or a paused subscription."""
    is_owed = invoices.c.settled_at.is_(None) & invoices.c.owed_at.is_not(None)
    owns_it = teams.c.id == literal_column(owner("subscriptions.customer_id", "subscriptions.id"))
    return await database.values(
        union(
            _WITH_AN_OPEN_CASE,
            select(invoices.c.team_id).where(invoices.c.chased | is_owed),
            _IDS.join_from(subscriptions, teams, owns_it).where(subscriptions.c.status == "paused"),
        )
    )


async def without_access(database: Database) -> list[str]:
    has_access = one_of(teams.c.state, ["active", "past_due"])
    return await database.values(_IDS.where(~has_access, _NOT_ERASED).order_by(teams.c.id))


async def restricted(database: Database) -> list[str]:
    return await database.values(_IDS.where(teams.c.state == "restricted").order_by(teams.c.id))


async def customers_among(database: Database, customer_ids: Sequence[str | None]) -> list[str]:
    """The customers that have a team, or had one that was erased."""
    customer = teams.c.stripe_customer_id
    return await database.values(select(customer).where(one_of(customer, customer_ids)).distinct())


async def strangers_among(database: Database, customer_ids: Sequence[str | None]) -> list[str]:
    """The customers that never had a team, even one that was erased or has moved, and whose id is not a team's id."""
    customer = func.unnest(text_array(customer_ids)).column_valued("customer")
    return await database.values(
        select(customer).where(
            customer.is_not(None),
            ~exists_in(teams, teams.c.stripe_customer_id == customer),
            ~exists_in(teams, teams.c.id == customer),
            ~exists_in(teams, teams.c.former_customers != EMPTY_LIST, teams.c.former_customers.has_key(customer)),
        )
    )


async def with_stripe_retries_off(database: Database) -> list[str]:
    """Teams with an invoice for which we may have turned Stripe's retries off, except in cases that have closed."""
    still_in_its_case = invoices.c.chased | one_of(invoices.c.not_chased, ["enterprise", "team_erased"])
    policy_turns_them_off = cases.c.policy["stripe_retries"].astext == "take_over"
    return await database.values(
        _WITH_AN_UNSETTLED_INVOICE.join(cases, cases.c.id == invoices.c.case_id)
        .where(still_in_its_case, invoices.c.stripe_retries.is_not(None) | policy_turns_them_off)
        .distinct()
        .order_by(invoices.c.team_id)
    )


async def named(connection: Connection, team_ids: list[str], customer_ids: list[str | None]) -> list[Any]:
    """Return the id and row of these teams, and of the teams that own these customers' unnamed subscriptions."""
    has_the_unnamed_ones = _NOT_ERASED & teams.c.stripe_subscription_ids.is_(None)
    wanted = one_of(teams.c.id, team_ids) | (one_of(teams.c.stripe_customer_id, customer_ids) & has_the_unnamed_ones)
    async with session_on(connection) as session:
        return list(await session.exec(select(teams.c.id, func.to_jsonb(teams.table_valued())).where(wanted)))


async def with_subscriptions(connection: Connection, team_ids: list[str]) -> set[str]:
    has_one = exists_in(subscriptions, subscriptions.c.customer_id == teams.c.stripe_customer_id)
    async with session_on(connection) as session:
        return set(await session.exec(_IDS.where(one_of(teams.c.id, team_ids), has_one)))
