"""Invoices for time in which the team had no access."""

from datetime import datetime, timedelta

from billing.rules.debt import periods
from billing.rules.debt.periods import Periods
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.records.debt import Handover
from billing.rules.records.facts import Span

NEGLIGIBLE = timedelta(hours=2)
"""Less access than this counts as none, because Stripe charges a renewal an hour into its period."""


def is_unused(account: Account, invoice: Invoice, its: Periods) -> bool:
    """Return whether the invoice bills only for time that the team did not get.

    That means that the team had no access during it, or that it was cut short before the team had half of it.
    """
    if not (invoice.lines and (time := invoice.lines.time)) or invoice.lines.usage_amount:
        return False
    if account.latest_policy.collect_unused or invoice.processing or invoice.unfinished or account.in_flight(invoice):
        return False
    ends = min(max(map(its.cut_short_at, periods.items_of(invoice))), _served_until(account, invoice, time))
    if ends > account.now or its.credit_given_for(invoice):
        return False
    had = _access_in(account, invoice, time.start, ends)
    return had < NEGLIGIBLE or (ends < time.end and 2 * had < time.end - time.start)


def was_locked_out_throughout(account: Account, invoice: Invoice) -> bool:
    at = locked_out_throughout_at(account, invoice)
    return at is not None and at <= account.now


def locked_out_throughout_at(account: Account, invoice: Invoice) -> datetime | None:
    """Return when the invoice's time or subscription ends, if the team is set to have no access in all that time."""
    if not (account.team.lockouts or invoice.debt.handover) or (time := invoice.time) is None:
        return None
    ends = _served_until(account, invoice, time)
    return ends if _access_in(account, invoice, time.start, ends) < min(NEGLIGIBLE, ends - time.start) else None


def needs_review(account: Account, invoice: Invoice) -> bool:
    """Return whether the invoice is owed although the team had none of its time. A person decides what is fair."""
    return not (invoice.debt.unused or account.latest_policy.collect_unused) and was_locked_out_throughout(
        account, invoice
    )


def _served_until(account: Account, invoice: Invoice, time: Span) -> datetime:
    subscription = account.subscription(invoice.subscription_id)
    return min(time.end, subscription.ended_at or time.end) if subscription else time.end


def lockouts(account: Account, invoice: Invoice, until: datetime) -> list[Span]:
    """Return the lockouts of each team while it owned the invoice. One that has not ended runs to `until`."""
    own = [Span(start=each.since, end=each.until or until) for each in account.team.lockouts]
    if (handover := invoice.debt.handover) is None:
        return own
    since = (Span(start=max(each.start, handover.at), end=each.end) for each in own if each.end > handover.at)
    return [*handover.lockouts, *since]


def record_handover(account: Account, invoice: Invoice) -> None:
    """Record the lockouts so far, as the team gives a subscription up. From now on, its next team's lockouts count."""
    if invoice.unpaid and invoice.debt.not_chased != "subscription_moved":
        invoice.debt.handover = Handover(at=account.now, lockouts=tuple(lockouts(account, invoice, account.now)))


def missed_handover(account: Account, invoice: Invoice) -> Handover | None:
    """Return the latest handover of a new invoice's subscription, if the invoice was issued before it.

    Invoices are not recorded for an erased team, so its next team may be the first to hear of one.
    """
    if not (invoice.unpaid and invoice.issued_at):
        return None
    handovers = (each.debt.handover for each in account.invoices if each.subscription_id == invoice.subscription_id)
    since = (each for each in handovers if each and each.at > invoice.issued_at)
    return max(since, key=lambda each: each.at, default=None)


def _access_in(account: Account, invoice: Invoice, start: datetime, end: datetime) -> timedelta:
    locked_out = (min(each.end, end) - max(each.start, start) for each in lockouts(account, invoice, end))
    return max(end - start, timedelta(0)) - sum((each for each in locked_out if each > timedelta(0)), timedelta(0))
