"""The one report of what failed and what became of it. Currencies are never added together."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, fields
from datetime import UTC, date, datetime, time
from typing import Any

from billing.ledger.database import Database
from billing.reports.figures import Cases, CurrencySplit, Money, MonthSplit, Recovery
from billing.rules.records.timeline import SYSTEM
from billing.rules.refusal import Refused
from billing.service import Billing

# `Invoice.given_up`, for an invoice that is void.
_VOIDED_BY_POLICY = f"""i.status = 'void' AND i."order" @> '{{"actor": "{SYSTEM}", "state": "done"}}'"""
# Whether it is in grace depends on the case that chases it now, which may not be the one that counts it.
_IN_GRACE = "i.chased AND (SELECT restricted_at IS NULL FROM cases WHERE id = i.case_id)"
# What `Money` needs of each debt.
MONEY = f"""
LATERAL (SELECT greatest(i.amount_paid + i.paid_offset, 0) AS collected,
                CASE WHEN i.settled_at IS NULL THEN i.amount_remaining ELSE 0 END AS outstanding,
                CASE WHEN {_VOIDED_BY_POLICY} THEN i.amount_remaining ELSE 0 END AS given_up) m,
LATERAL (SELECT greatest(i.failed_amount, collected + outstanding + given_up) AS failed,
                least(i.refunded + i.disputed, collected) AS taken_back,
                CASE WHEN {_IN_GRACE} THEN outstanding ELSE 0 END AS open) n"""
IN_SCOPE = """c.shadow = %(shadow)s AND c.outcome IS DISTINCT FROM 'restarted'
    AND (%(experiment)s::text IS NULL OR (c.experiment = %(experiment)s AND c.policy_name = %(arm)s))"""
# An invoice counts once, in the case in which it first failed. A replacement stands for the one that it replaces.
# One on net terms has not failed, and is left to the ageing report.
A_DEBT = "i.first_case_id = c.id AND i.automatic AND i.not_chased IS DISTINCT FROM 'replaced'"
FAILED_IN_RANGE = "i.owed_at BETWEEN %(first)s AND %(last)s"
# The cases in which some invoice first failed, and when each was recovered, if it was.
CASES_WITH_DEBT = """
    SELECT first_case_id AS case_id, min(owed_at) AS failed_at,
        CASE WHEN bool_or(amount_paid + paid_offset > refunded + disputed)
        AND bool_and(settled_at IS NOT NULL OR standing = 'unused') THEN max(settled_at) END AS paid_at
    FROM invoices_with_debts WHERE first_case_id IS NOT NULL AND automatic AND not_chased IS DISTINCT FROM 'replaced'
    GROUP BY 1"""
# A case that an overdue invoice opened begins, for these figures, with its first failure.
_CASE_BEGAN = "greatest(c.opened_at, d.failed_at)"
_DEBTS_CASE_BEGAN = """greatest(c.opened_at, CASE WHEN i.owed_at > c.opened_at
    THEN (SELECT min(owed_at) FROM invoices_with_debts WHERE first_case_id = c.id AND automatic) END)"""
_A_GRACE_AGO = "%(now)s - c.grace_days * interval '24 hours'"

_DEBTS = f"""
SELECT date_trunc('month', i.owed_at AT TIME ZONE 'UTC') AS month, i.currency,
    {_DEBTS_CASE_BEGAN} <= {_A_GRACE_AGO} AS old_enough,
    i.recovered_by, i.recovered_after, count(*) FILTER (WHERE collected > taken_back) AS paid,
    {", ".join(f"sum({each.name})::bigint AS {each.name}" for each in fields(Money))}
FROM cases c JOIN invoices_with_debts i ON {A_DEBT}, {MONEY}
WHERE {IN_SCOPE} AND {FAILED_IN_RANGE} GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2"""

_CASES = f"""
SELECT decline, policy_name, day, old_enough, recovered, count(*) AS cases
FROM (
    SELECT coalesce(c.decline_code, 'unknown') AS decline, c.policy_name,
        {_CASE_BEGAN} <= {_A_GRACE_AGO} AS old_enough,
        d.paid_at IS NOT NULL AS recovered, date_part('day', d.paid_at - {_CASE_BEGAN})::int AS day
    FROM cases c JOIN ({CASES_WITH_DEBT}) d ON d.case_id = c.id
    WHERE {IN_SCOPE} AND {_CASE_BEGAN} BETWEEN %(first)s AND %(last)s
) each_case GROUP BY GROUPING SETS ((decline, old_enough, recovered), (policy_name, old_enough, recovered), (day))"""


_CARDS = """
SELECT count(*) AS warned, count(*) FILTER (WHERE outcome = 'replaced') AS replaced,
    count(*) FILTER (WHERE outcome = 'updated') AS updated
FROM card_warnings WHERE warned_at BETWEEN %(first)s AND %(last)s AND NOT %(shadow)s"""


@dataclass(frozen=True)
class ExpiringCards:
    warned: int
    replaced: int
    """After the warning, and before the renewal."""
    updated: int
    """Given a new expiry date instead, by the customer or by the card's network."""


class Report(Recovery):
    expiring_cards: ExpiringCards
    by_policy: dict[str, Cases]
    by_cause: dict[str, int]
    """Invoices that were paid, by how."""
    by_step: dict[str, int]
    """The same, by which retry paid them, or else which notice came last before."""


@dataclass(frozen=True)
class Scope:
    """The invoices whose chase began on these days, in UTC. Cases of shadow mode are kept apart."""

    first: date | None = None
    last: date | None = None
    shadow: bool = False
    experiment: str | None = None
    arm: str | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.last < self.first:
            raise Refused("invalid", "The last day is before the first.")

    @property
    def parameters(self) -> dict[str, Any]:
        first, last = (self.first or date.min, time.min), (self.last or date.max, time.max)
        return vars(self) | {"first": datetime.combine(*first, UTC), "last": datetime.combine(*last, UTC)}


def money_of(row: Any) -> Money:
    return Money(*(getattr(row, each.name) for each in fields(Money)))


async def report(billing: Billing, scope: Scope) -> Report:
    given = scope.parameters | {"now": billing.clock.now()}
    debts, groups, cards = await asyncio.gather(
        *(billing.database.rows(sql, **given) for sql in (_DEBTS, _CASES, _CARDS))
    )

    whole, counted = defaultdict[str, Money](Money), defaultdict[str, Money](Money)
    months = defaultdict[tuple[str, str], Money](Money)
    for row in debts:
        whole[row.currency] += (money := money_of(row))
        counted[row.currency] += money if row.old_enough else Money()
        months[f"{row.month:%Y-%m}", row.currency] += money

    cases, by_decline, by_policy = Cases(), defaultdict[str, Cases](Cases), defaultdict[str, Cases](Cases)
    for row in groups:
        tallies = (
            [cases, by_decline[row.decline]] if row.decline else [by_policy[row.policy_name]] if row.policy_name else []
        )
        for tally in tallies:
            tally.add(old_enough=row.old_enough, recovered=row.recovered, cases=row.cases)

    by_cause, by_step = Counter[str](), Counter[str]()
    for row in debts:
        if row.recovered_by and row.paid:
            by_cause[row.recovered_by] += row.paid
            by_step[row.recovered_after or "unknown"] += row.paid
    return Report(
        currencies=[CurrencySplit.of(currency, whole[currency], counted[currency]) for currency in sorted(whole)],
        cases=cases,
        expiring_cards=ExpiringCards(*cards[0]),
        months=[MonthSplit.of(*key, money) for key, money in months.items()],
        by_day=dict(sorted((row.day, row.cases) for row in groups if row.day is not None)),
        by_decline=dict(sorted(by_decline.items(), key=lambda each: (-each[1].counted, each[0]))),
        by_policy=dict(sorted(by_policy.items())),
        by_cause=dict(by_cause.most_common()),
        by_step=dict(by_step.most_common()),
    )


async def at_risk(database: Database) -> dict[str, int]:
    """What has failed, and is unpaid in open cases now."""
    sql = (
        "SELECT currency, sum(amount_remaining)::bigint FROM invoices_with_debts WHERE chased AND automatic GROUP BY 1"
    )
    return dict(await database.rows(sql))
