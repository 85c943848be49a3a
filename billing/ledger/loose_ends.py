"""Everything that needs a person's attention, gathered from the places that record it.

The rules store most loose ends on their team. The others depend on the time, on reconciliation or on the service
itself, so they are worked out here when they are read.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    FromClause,
    Integer,
    Subquery,
    Text,
    bindparam,
    case,
    cast,
    column,
    func,
    literal_column,
    null,
    select,
    true,
    union_all,
)
from sqlalchemy.dialects.postgresql import ARRAY, aggregate_order_by, array
from sqlalchemy.types import TypeEngine

from billing.ledger.columns import JSON, TIME
from billing.ledger.database import Database
from billing.ledger.expressions import (
    EMPTY_LIST,
    Condition,
    Query,
    constant,
    exists_in,
    in_whole_units,
    look_up,
    one_of,
    total,
)
from billing.ledger.ownership import owner
from billing.ledger.sources import (
    breaches,
    cases,
    dismissals,
    events,
    findings,
    invoices,
    marks,
    posted_loose_ends,
    processes,
    teams,
    unloadable_teams,
)
from billing.ledger.unloadable import is_loadable
from billing.rules.loose_ends import KINDS, kind_named
from billing.rules.loose_ends.kind import Task


class Times(NamedTuple):
    """The parameters of every statement that reads loose ends."""

    now: datetime
    restricted_before: datetime
    """A team that was restricted before this time counts as long restricted."""
    stalled_before: datetime
    """A step that was due before this is late."""


class Wanted(NamedTuple):
    """Which loose ends to read. A field that is None leaves nothing out."""

    task: Task | None = None
    kind: str | None = None
    currency: str | None = None
    at_most: float | None = None
    """The largest amount, in whole units of the line's own currency."""


_NOW, _RESTRICTED_BEFORE, _STALLED_BEFORE = (bindparam(name, type_=TIME) for name in Times._fields)


_COLUMNS: dict[str, TypeEngine[Any]] = {
    "id": Text(),
    "kind": Text(),
    "team_id": Text(),
    "customer_id": Text(),
    "text": Text(),
    "invoice_ids": JSON,
    "amount": BigInteger(),
    "currency": Text(),
    "since": TIME,
}
"""The fields of `LooseEndView`. Postgres only applies a filter inside each part of a union if their types agree."""


def _loose_end(kind: str | ColumnElement[Any], about: Any, text: str | ColumnElement[Any], **details: Any) -> Query:
    """Select one source's loose ends. Unless an id is given, it is made of the kind and what the loose end is about."""
    kind, text = (constant(value) if isinstance(value, str) else value for value in (kind, text))
    values = {"id": kind + constant(":") + about, "kind": kind, "text": text}
    values |= {"invoice_ids": EMPTY_LIST, "amount": constant(0)} | details
    return select(*(cast(values.get(name, null()), type_).label(name) for name, type_ in _COLUMNS.items()))


def _stored_on(team: FromClause) -> FromClause:
    """The loose ends that the rules have stored on a team, as rows."""
    columns = (column(name, type_) for name, type_ in _COLUMNS.items())
    return func.jsonb_to_recordset(team.c.loose_ends).table_valued(*columns).render_derived(with_types=True)


def _found_by_the_rules() -> Query:
    stored = _stored_on(teams)
    return (
        _loose_end(
            stored.c.kind,
            None,
            stored.c.text,
            id=stored.c.id,
            team_id=teams.c.id,
            customer_id=teams.c.stripe_customer_id,
            invoice_ids=func.coalesce(stored.c.invoice_ids, EMPTY_LIST),
            amount=func.coalesce(stored.c.amount, constant(0)),
            currency=stored.c.currency,
            since=stored.c.since,
        )
        .select_from(teams.join(stored, true()))
        .where(teams.c.loose_ends != EMPTY_LIST, is_loadable(teams.c.id))
    )


def _unloadable_teams() -> Query:
    team = unloadable_teams.c
    consequence = "It is not chased, and its access check answers 503."
    text = "Its records cannot be loaded (" + team.why + f"). {consequence}"
    return _loose_end("unloadable", team.team_id, text, team_id=team.team_id, since=team.since)


def _is_long_restricted() -> Condition:
    """A team needs no second loose end if it is unreachable, or if all its debt is in cancellations to be reviewed."""
    review = func.jsonb_build_object(
        *map(constant, ("kind", "cancel_needs_review", "invoice_ids")), func.jsonb_build_array(invoices.c.id)
    )
    has_other_debt = exists_in(
        invoices,
        invoices.c.team_id == teams.c.id,
        invoices.c.chased,
        ~teams.c.loose_ends.contains(func.jsonb_build_array(review)),
    )
    still_restricted = exists_in(teams, teams.c.id == cases.c.team_id, teams.c.state != "active", has_other_debt)
    unreachable_was_dismissed = exists_in(dismissals, dismissals.c.id == "unreachable:" + cases.c.team_id)
    # If the policy cancels subscriptions, wait until its cancellation is a week late.
    cancel_after_days = func.jsonb_path_query_first(cases.c.policy, constant("$.cancel_after_days ? (@ >= 0)"))
    cancellation_late_at = cases.c.restricted_at + (cast(cancel_after_days, Integer) + 7) * timedelta(days=1)
    return (
        cases.c.closed_at.is_(None)
        & (cases.c.restricted_at <= _RESTRICTED_BEFORE)
        & still_restricted
        & (cancellation_late_at > _NOW).is_not(true())
        & (~cases.c.unreachable | unreachable_was_dismissed)
    )


def _long_restricted_cases(*, with_amounts: bool) -> Query:
    text = "If the team is gone, cancel its subscription. Waiving or writing off would let it back in unpaid."
    details: dict[str, Any] = {"team_id": cases.c.team_id, "since": cases.c.restricted_at}
    source: FromClause = cases
    if with_amounts:
        invoice_ids = func.jsonb_agg(aggregate_order_by(invoices.c.id, invoices.c.owed_at, invoices.c.id))
        due_in_first_currency = (
            select(total(invoices.c.amount_remaining).label("amount"), invoices.c.currency, invoice_ids.label("ids"))
            .where(invoices.c.team_id == cases.c.team_id, invoices.c.chased)
            .group_by(invoices.c.currency)
            .order_by(func.min(invoices.c.owed_at))
            .limit(constant(1))
            .lateral()
        )
        source, due = cases.outerjoin(due_in_first_currency, true()), due_in_first_currency.c
        details["invoice_ids"] = func.coalesce(due.ids, EMPTY_LIST)
        details["amount"], details["currency"] = func.coalesce(due.amount, constant(0)), due.currency
    return _loose_end("long_restricted", cases.c.id, text, **details).select_from(source).where(_is_long_restricted())


def _stalled_teams() -> Query:
    outage = teams.c.outages[0]
    outage_began = cast(outage["since"].astext, TIME)
    step_is_late = teams.c.next_step_at < _STALLED_BEFORE
    in_a_long_outage = (
        (teams.c.outages != EMPTY_LIST) & teams.c.next_step_at.is_not(None) & (outage_began < _STALLED_BEFORE)
    )
    return _loose_end(
        "stalled",
        teams.c.id,
        "A step is late. " + func.coalesce(outage["what"].astext, "Check the workers."),
        team_id=teams.c.id,
        customer_id=teams.c.stripe_customer_id,
        since=func.least(teams.c.next_step_at, outage_began),
    ).where(is_loadable(teams.c.id), step_is_late | in_a_long_outage)


def _events_set_aside() -> Query:
    return _loose_end(
        "event_set_aside",
        events.c.id,
        func.concat(constant("An event ("), events.c.type, constant(") could not be applied. "), events.c.error),
        team_id=literal_column(owner("events.customer_id", "events.subscription_id")),
        customer_id=events.c.customer_id,
        since=events.c.received_at,
    ).where(events.c.state == constant("set_aside"))


def _broken_promises() -> Query:
    return _loose_end(
        breaches.c.promise,
        breaches.c.subject,
        breaches.c.text,
        team_id=breaches.c.team_id,
        invoice_ids=func.to_jsonb(func.array_remove(array([breaches.c.invoice_id]), null())),
        amount=breaches.c.amount,
        currency=breaches.c.currency,
        since=breaches.c.since,
    ).where(breaches.c.certain)


def _policies_differ() -> Query:
    is_running = processes.c.seen_at > func.now() - timedelta(seconds=10)
    in_use = select(func.coalesce(processes.c.policies, "").label("digest")).where(is_running).distinct().subquery()
    digests = func.string_agg(in_use.c.digest, aggregate_order_by(constant(","), in_use.c.digest))
    text = "Running processes have different policies. Restart them all with the same policy file."
    return _loose_end("policies_differ", func.md5(digests), text).having(func.count() > 1)


def _mail_unchecked() -> Query:
    text = (
        "The mail key may not ask whether a warning arrived, so subscriptions are cancelled without that check. "
        "Set up the delivery webhook, or let the key read."
    )
    return _loose_end("mail_unchecked", "key", text, since=marks.c.at).where(marks.c.name == "mail_look_up_refused")


def _found_by_reconciliation() -> Query:
    """Leaves out the findings that have been dealt with since, and those that the rules also report."""
    kind = findings.c.kind
    is_its_team = (teams.c.id == literal_column(owner("findings.customer_id", "findings.id"))) & (kind != "unowned")
    could_not_be_read = kind.in_([constant("missing"), constant("unreadable")])

    now_has_a_team = teams.c.id.is_not(None) & one_of(kind, ["unregistered", "erased"])
    now_settled = one_of(invoices.c.status, ["paid", "void"])

    holder = teams.alias("holder")
    holder_is_present = exists_in(holder, holder.c.id == invoices.c.team_id, holder.c.erased_at.is_(None))
    now_in_hand = (invoices.c.chased | invoices.c.action.is_not(None)) & holder_is_present & ~could_not_be_read

    stored = _stored_on(holder)
    reported_by_the_rules = exists_in(
        holder.join(stored, true()),
        holder.c.id == invoices.c.team_id,
        is_loadable(holder.c.id),
        stored.c.invoice_ids.has_key(invoices.c.id),
        one_of(stored.c.kind, ["left_behind", "unused", "needs_review", "cancel_needs_review"]),
    )
    return (
        _loose_end(
            kind,
            findings.c.id,
            findings.c.text,
            team_id=func.coalesce(findings.c.team_id, teams.c.id),
            customer_id=findings.c.customer_id,
            invoice_ids=case((kind == "unpaid", EMPTY_LIST), else_=func.jsonb_build_array(findings.c.id)),
            amount=func.coalesce(findings.c.amount, constant(0)),
            currency=findings.c.currency,
            since=findings.c.since,
        )
        .select_from(findings.outerjoin(teams, is_its_team).outerjoin(invoices, invoices.c.id == findings.c.id))
        .where(findings.c.settled_at.is_(None), ~now_has_a_team, (now_settled | now_in_hand).is_not(true()))
        .where(could_not_be_read | ~reported_by_the_rules)
    )


def _is_recorded_in(table: FromClause, items: Subquery) -> Condition:
    return exists_in(table, table.c.id == items.c.id, table.c.since.is_not_distinct_from(items.c.since))


_IS_UNREGISTERED = findings.c.kind == constant("unregistered")
_SEVERAL_UNREGISTERED = constant("unregistered:several")
_CUSTOMERS_NAMED = 10


def _customers_without_a_team() -> Query:
    """One loose end for all their failed invoices, because an application that stops registering leaves hundreds.

    Its `since` is that of the latest invoice. Dismissing it covers the invoices up to then, and no later ones.
    """
    each = _found_by_reconciliation().where(_IS_UNREGISTERED).subquery()
    dismissed_together = exists_in(
        dismissals, dismissals.c.id == _SEVERAL_UNREGISTERED, dismissals.c.since >= each.c.since
    )
    is_alone, customers = func.count() == constant(1), func.count(each.c.customer_id.distinct())
    in_one_currency = func.min(each.c.currency) == func.max(each.c.currency)
    customer_ids = func.array_agg(each.c.customer_id.distinct(), type_=ARRAY(Text))
    not_named = customers - constant(_CUSTOMERS_NAMED)
    about_several = func.concat(
        func.count(),
        constant(" failed invoices are of customers who belong to no team: "),
        func.array_to_string(customer_ids[constant(1) : constant(_CUSTOMERS_NAMED)], constant(", ")),
        case((not_named > constant(0), func.concat(constant(", and "), not_named, constant(" more")))),
        constant(". Register their teams, or chase them by hand. Ageing lists the invoices."),
    )
    invoice_id = each.c.invoice_ids[0]
    return (
        _loose_end(
            "unregistered",
            None,
            case((is_alone, func.min(each.c.text)), else_=about_several),
            id=case((is_alone, func.min(each.c.id)), else_=_SEVERAL_UNREGISTERED),
            customer_id=case((customers == constant(1), func.min(each.c.customer_id))),
            invoice_ids=func.jsonb_agg(aggregate_order_by(invoice_id, each.c.id)),
            amount=case((in_one_currency, total(each.c.amount)), else_=constant(0)),
            currency=case((in_one_currency, func.min(each.c.currency))),
            since=func.max(each.c.since),
        )
        .where(~_is_recorded_in(dismissals, each), ~dismissed_together)
        .having(func.count() > constant(0))
    )


def _ids_of_unregistered_findings() -> Query:
    """The ids under which these findings may have been dismissed: each one's own, and the one that they share."""
    ids = func.unnest(array([findings.c.kind + constant(":") + findings.c.id, _SEVERAL_UNREGISTERED]))
    return select(ids).where(_IS_UNREGISTERED)


def _everything(*, with_amounts: bool) -> Subquery:
    """Postgres would add up the amounts even for a query that does not read them, so they can be left out."""
    return union_all(
        _found_by_the_rules(),
        _unloadable_teams(),
        _long_restricted_cases(with_amounts=with_amounts),
        _stalled_teams(),
        _events_set_aside(),
        _broken_promises(),
        _policies_differ(),
        _mail_unchecked(),
        _found_by_reconciliation().where(~_IS_UNREGISTERED),
        _customers_without_a_team(),
    ).subquery()


def _not_dismissed(items: Subquery) -> Subquery:
    return select(items).where(~_is_recorded_in(dismissals, items)).subquery()


_WITHOUT_AMOUNTS = _everything(with_amounts=False)
OPEN_OR_DISMISSED = union_all(select(_WITHOUT_AMOUNTS.c.id), _ids_of_unregistered_findings()).subquery()
"""Only their ids."""
OPEN_WITHOUT_AMOUNTS = _not_dismissed(_WITHOUT_AMOUNTS)
_OPEN = _not_dismissed(_everything(with_amounts=True))


def _largest_first(items: Subquery) -> tuple[ColumnElement[Any], ...]:
    return in_whole_units(items.c.amount, items.c.currency).desc(), items.c.since


def _with_teams(items: Subquery) -> Query:
    return (
        select(items, teams.c.name, func.coalesce(teams.c.bounced, EMPTY_LIST).label("bounced"))
        .outerjoin_from(items, teams, teams.c.id == items.c.team_id)
        .order_by(*_largest_first(items), items.c.id)
    )


def _task_of(items: Subquery) -> ColumnElement[Any]:
    tasks = constant({name: kind.task for name, kind in KINDS.items()})
    return func.coalesce(tasks[items.c.kind].astext, constant(kind_named("").task))


# SQLAlchemy takes longer to recognize a new statement of this size than Postgres takes to run it. So the statements
# that pages need are built once.
_IS_OF_THE_TEAM = _OPEN.c.team_id == bindparam("team_id")
_PAGE = select(_OPEN).where(_OPEN.c.id > bindparam("after")).order_by(_OPEN.c.id).limit(bindparam("most"))
_PAGE_OF_TEAM = _PAGE.where(_IS_OF_THE_TEAM)
_OF_TEAM = _with_teams(_OPEN).where(_IS_OF_THE_TEAM)
_KIND = OPEN_WITHOUT_AMOUNTS.c.kind
_COUNT_BY_KIND = select(_KIND, func.count()).group_by(_KIND).order_by(func.count().desc(), _KIND)


async def page(database: Database, times: Times, most: int, after: str, team_id: str | None) -> list[Any]:
    """Return a page of open loose ends, ordered by id."""
    query = _PAGE if team_id is None else _PAGE_OF_TEAM
    return await database.fetch(query, most=most, after=after, team_id=team_id, **times._asdict())


async def find(database: Database, times: Times, ids: Collection[str]) -> list[Any]:
    return await database.fetch(_with_teams(_OPEN).where(one_of(_OPEN.c.id, ids)), **times._asdict())


async def of_team(database: Database, times: Times, team_id: str) -> list[Any]:
    return await database.fetch(_OF_TEAM, team_id=team_id, **times._asdict())


def _is_wanted(wanted: Wanted) -> list[Condition]:
    equal = ((_task_of(_OPEN), wanted.task), (_OPEN.c.kind, wanted.kind), (_OPEN.c.currency, wanted.currency))
    conditions = [expression == value for expression, value in equal if value is not None]
    if wanted.at_most is not None:
        conditions.append(in_whole_units(_OPEN.c.amount, _OPEN.c.currency) <= wanted.at_most)
    return conditions


async def kinds_and_currencies(database: Database, times: Times, task: Task) -> list[Any]:
    """Return each pair of a kind and a currency that the task's loose ends have."""
    query = select(_OPEN.c.kind, _OPEN.c.currency).distinct().where(_task_of(_OPEN) == task)
    return await database.fetch(query, **times._asdict())


async def largest(database: Database, times: Times, most: int, wanted: Wanted, skip: int) -> list[Any]:
    """Return the largest wanted loose ends of each task. `in_task` is how many of that task are wanted in total."""
    its_task = _task_of(_OPEN)
    ranked = select(
        _OPEN,
        func.count().over(partition_by=its_task).label("in_task"),
        func.row_number().over(partition_by=its_task, order_by=(*_largest_first(_OPEN), _OPEN.c.id)).label("place"),
    )
    items = ranked.where(*_is_wanted(wanted)).subquery()
    query = _with_teams(items).where(items.c.place > skip, items.c.place <= skip + most)
    return await database.fetch(query, **times._asdict())


async def unposted(database: Database, times: Times) -> list[Any]:
    """Return the loose ends that have not been posted to Slack, largest first, each with its team's `name`."""
    name = look_up(teams.c.name, teams.c.id == _OPEN.c.team_id).label("name")
    query = select(_OPEN, name).where(~_is_recorded_in(posted_loose_ends, _OPEN)).order_by(*_largest_first(_OPEN))
    return await database.fetch(query, **times._asdict())


async def count_by_kind(database: Database, times: Times) -> dict[str, int]:
    """Count the open loose ends by kind, most common first."""
    return dict(await database.fetch(_COUNT_BY_KIND, **times._asdict()))


async def count_teams_by_kind(database: Database, times: Times, kinds: list[str]) -> dict[str, int]:
    item = OPEN_WITHOUT_AMOUNTS.c
    query = select(item.kind, func.count(item.team_id.distinct())).where(one_of(item.kind, kinds)).group_by(item.kind)
    return dict(await database.fetch(query, **times._asdict()))
