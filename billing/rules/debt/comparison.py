"""The comparison that decides access.

A team is restricted only if it owes something, and at least `minor_percent` (half, by default) of what it has paid for
its current periods. Both sums are recalculated from the invoices, in each currency.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from billing.rules.debt import overdue, periods
from billing.rules.debt.periods import Periods
from billing.rules.records import Invoice
from billing.rules.records.account import Summary


@dataclass(frozen=True)
class Comparison:
    """What a team owes and has paid in one currency. Both are broken down by invoice id."""

    currency: str
    owes: dict[str, int]
    has_paid: dict[str, int]
    percent: int
    old: set[str]
    """The invoices that count only for their usage and credit, because a later renewal is paid."""
    of_add_ons: set[str]
    """The invoices that do not count, because a subscription that costs more is paid up."""

    @property
    def blocks(self) -> bool:
        owed = sum(self.owes.values())
        return owed > 0 and 100 * owed >= self.percent * sum(self.has_paid.values())


def compare(account: Summary, by_subscription: Mapping[str | None, Periods] | None = None) -> list[Comparison]:
    """Return a comparison for each currency in which the team has debt that could cost access."""
    by_subscription = by_subscription or periods.of_each_subscription(account)
    debts = [each for each in account.owed if could_cost_access(account, each)]
    currencies = dict.fromkeys(each.currency for each in debts)
    return [_compare(account, currency, debts, by_subscription) for currency in currencies]


def blocking_ids(account: Summary, once_ended: Collection[str] = ()) -> list[str]:
    """Return the invoices that cost access, or that would once these subscriptions have ended."""
    subscriptions = [
        each.model_copy(update={"status": "canceled"}) if each.id in once_ended else each
        for each in account.subscriptions
    ]
    return [id_ for each in compare(replace(account, subscriptions=subscriptions)) if each.blocks for id_ in each.owes]


def could_cost_access(account: Summary, invoice: Invoice) -> bool:
    if invoice.debt.dormant or account.has_ended(invoice):
        return False
    return invoice.automatic or overdue.grace(account, invoice) is not None


def _compare(
    account: Summary, currency: str, debts: list[Invoice], by_subscription: Mapping[str | None, Periods]
) -> Comparison:
    percent, old = account.latest_policy.minor_percent, set[str]()
    has_paid, owes, cost = dict[str, int](), dict[str, dict[str, int]](), dict[str, float]()
    for subscription in account.subscriptions:
        its_periods = by_subscription[subscription.id]
        if subscription.live and its_periods.invoices and its_periods.invoices[-1].currency == currency:
            has_paid |= {each.id: paid for each in its_periods.invoices if (paid := its_periods.paid_for_now(each))}
            its_debts = [each for each in debts if each.subscription_id == subscription.id]
            counted = {each.id: each.amount_remaining for each in its_debts} | (
                reduced := _reduce_one_old_invoice(its_periods, its_debts)
            )
            owes[subscription.id] = {id_: amount for id_, amount in counted.items() if amount}
            cost[subscription.id] = 0 if subscription.paused else its_periods.cost_per_day()
            old |= reduced.keys()

    highest_paid_up_cost = max((cost[id_] for id_, owed in owes.items() if not owed), default=0)
    # With `minor_percent = 0` every debt counts, including that of an add-on.
    add_ons = {id_ for id_ in owes if cost[id_] < highest_paid_up_cost} if percent else set()
    counted_debts = [owed for id_, owed in owes.items() if id_ not in add_ons]
    return Comparison(
        currency=currency,
        owes={invoice_id: amount for owed in counted_debts for invoice_id, amount in owed.items()},
        has_paid=has_paid,
        percent=percent,
        old=old,
        of_add_ons={invoice_id for id_ in add_ons for invoice_id in owes[id_]},
    )


def _reduce_one_old_invoice(its_periods: Periods, debts: list[Invoice]) -> dict[str, int]:
    """Pick the one old invoice whose reduction helps the team most, and return the amount that still counts.

    Only one is reduced, because otherwise a team could skip months.
    """

    def still_counts(invoice: Invoice) -> int:
        value_to_the_team = periods.usage_of(invoice) + its_periods.credit_given_for(invoice)
        return max(min(value_to_the_team, invoice.amount_remaining) - its_periods.received_since(invoice), 0)

    best = max(
        filter(its_periods.is_old, debts), key=lambda each: each.amount_remaining - still_counts(each), default=None
    )
    return {best.id: still_counts(best)} if best else {}
