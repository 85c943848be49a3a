"""The recovery report: failed payments and their outcomes. Currencies are never added together."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, fields
from typing import Any

from billing.ledger.reports import recovery
from billing.ledger.reports.debts import Scope
from billing.reports.figures import Cases, CurrencySplit, Money, MonthSplit, Recovery
from billing.service import Billing


@dataclass(frozen=True)
class ExpiringCards:
    warned: int
    replaced: int
    """How many cards were replaced between the warning and the renewal."""
    updated: int
    """How many cards got a new expiry date instead, from the customer or the card network."""


class Report(Recovery):
    expiring_cards: ExpiringCards
    by_policy: dict[str, Cases]
    by_cause: dict[str, int]
    """The number of recovered invoices, by how they were paid."""
    by_step: dict[str, int]
    """The number of recovered invoices, by the retry that paid them or else the last notice before the payment."""


def money_of(row: Any) -> Money:
    return Money(*(getattr(row, each.name) for each in fields(Money)))


async def report(billing: Billing, scope: Scope) -> Report:
    database, now = billing.database, billing.clock.now()
    debts, groups, cards = await asyncio.gather(
        recovery.money(database, scope, now),
        recovery.case_counts(database, scope, now),
        recovery.expiring_cards(database, scope),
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
        expiring_cards=ExpiringCards(*cards),
        months=[MonthSplit.of(*key, money) for key, money in months.items()],
        by_day=dict(sorted((row.day, row.cases) for row in groups if row.day is not None)),
        by_decline=dict(sorted(by_decline.items(), key=lambda each: (-each[1].counted, each[0]))),
        by_policy=dict(sorted(by_policy.items())),
        by_cause=dict(by_cause.most_common()),
        by_step=dict(by_step.most_common()),
    )
