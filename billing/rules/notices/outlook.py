"""Works out an open case's `Outlook`, by applying the rules to copies of the account."""

from collections.abc import Iterator
from datetime import datetime

from billing.rules.charging import retries
from billing.rules.debt import cancellations, comparison, deadlines, debts
from billing.rules.records import Case
from billing.rules.records.account import Account
from billing.rules.records.outlook import Outlook, PlannedCancellation
from billing.rules.records.policy import DAY

MOST_TRIED = 6
"""How many invoices are tried in the search for the smallest payment that keeps access."""


def store(account: Account) -> None:
    """While somebody is paying several invoices, this waits for the last one, because it is costly to work out."""
    if (case := account.case) is None or account.team.leased(account.now):
        return
    ids, until = smallest_payment(account, case)
    planned = tuple(_cancellations(account, case))
    case.outlook = Outlook(
        keeps_access=ids,
        keeps_access_until=until,
        restricts=_restricts(account, case, ids, [each for each in planned if each.at is None]),
        cancellations=planned,
        will_retry=any(retries.will_retry(account, newest) for newest in account.failed[-1:]),
    )


def smallest_payment(account: Account, case: Case) -> tuple[tuple[str, ...], datetime | None]:
    """Return the first invoices, in order of payment, that keep or restore access, and for how long they do.

    A payment is enough if nothing blocks afterwards, or if what still blocks has at least a day more of grace.
    """
    ids = tuple(each.id for each in debts.in_order_of_payment(account, account.blocking))
    if len(ids) < 2:
        return ids, None
    trial, too_soon = account.copy(), max(account.now, deadlines.deadline(account) or case.grace_ends_at) + DAY
    for count, id_ in enumerate(ids[: min(len(ids) - 1, MOST_TRIED)], start=1):
        invoice = trial.known_invoice(id_)
        invoice.status, invoice.amount_paid = "paid", invoice.amount_paid + invoice.amount_remaining
        if not (blocking := [trial.known_invoice(each) for each in comparison.blocking_ids(trial)]):
            return ids[:count], None
        if (until := debts.earliest_deadline(trial, case, blocking)) > too_soon:
            return ids[:count], until
    return ids, None


def _cancellations(account: Account, case: Case) -> Iterator[PlannedCancellation]:
    """Nothing is cancelled without a warning, so a team that cannot be reached has none."""
    if case.unreachable or case.policy.time_to_cancellation is None:
        return
    latest = {id_: renewals[-1].id for id_, renewals in cancellations.unpaid_renewals(account).items()}
    for id_ in () if case.restricted_at else cancellations.at_the_deadline(account, case):
        yield PlannedCancellation(subscription_id=id_, prevented_by=latest[id_])
    for each in cancellations.planned(account, case):
        at, notice_period = cancellations.earliest_time(account, case, each)
        for id_ in each.subscription_ids:
            yield PlannedCancellation(subscription_id=id_, prevented_by=latest[id_], at=at, notice_period=notice_period)


def _restricts(account: Account, case: Case, keeps_access: tuple[str, ...], then: list[PlannedCancellation]) -> bool:
    """`then` has the cancellations at the deadline, which may leave no debt to restrict the team for."""
    if case.restricted_at or not case.blocked_at:
        return False
    if not {each.prevented_by for each in then}.issuperset(keeps_access):
        return True
    return bool(comparison.blocking_ids(account, once_ended={each.subscription_id for each in then}))
