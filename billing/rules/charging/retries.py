"""Whether an invoice is charged now."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from billing.rules.charging import limits, methods, stripe_retries
from billing.rules.charging.declines import decline_rule
from billing.rules.debt import cash
from billing.rules.debt.debts import grace_ends, is_minor_and_past_its_grace
from billing.rules.records import Case, Cause, Invoice, daytime
from billing.rules.records.account import Account
from billing.rules.records.facts import Method
from billing.rules.records.policy import DAY, LONGEST_CHASE
from billing.rules.refusal import Refused, payment_processing, payment_under_way

SLACK = timedelta(minutes=65)
"""Each retry runs a little late, by a varying amount, so a wait counts as over this much early.

It is not a whole hour, because reconciliation finds failures an hour apart. A second's delay would then decide the day
of a charge, and the forecast could not know it.
"""

KEPT_FOR_PEOPLE = 3
"""The schedule stops this far short of a cap, so that an owner can still use the card."""
DEBIT_RETRIES = 2
RETRIES_BY_TYPE = {"nz_bank_account": 1, "cashapp": 0, "amazon_pay": 0}
"""The retry limits for the payment method types where Stripe's limit is lower than ours."""


@dataclass(frozen=True)
class Charge:
    cause: Cause
    method: Method | None
    seen_at: datetime | None = None


@dataclass(frozen=True)
class Skip:
    why: str


def why_never(invoice: Invoice, cause: Cause) -> str | None:
    """Why this cause may never charge the invoice, if so. Only its payer can have one on net terms charged."""
    return "it is on net terms" if invoice.on_terms and cause != "owner" else None


def why_not_now(account: Account, invoice: Invoice) -> str | None:
    """Why the invoice cannot be charged automatically now by any method, or None if it can."""
    if why := why_never(invoice, "schedule") or stripe_retries.why_nobody_may_charge(account, invoice):
        return why
    if account.has_ended(invoice):
        return "its subscription has ended"
    if (sub := account.subscription(invoice.subscription_id)) and sub.cancellation and sub.cancellation.under_way:
        return "its subscription is being cancelled"
    if account.would_have_ended(invoice):
        return "its subscription would have been cancelled"
    if not (account.chases(invoice) or invoice in account.outstanding):
        return "the invoice is no longer chased"
    if invoice.status == "uncollectible":
        return "the invoice is marked uncollectible"
    under_way = account.team.leased(account.now) or invoice.processing or _busy(account, invoice)
    return "a payment is under way" if under_way else None


def scheduled(account: Account, invoice: Invoice) -> Charge | Skip:
    """Decide whether the workflow charges this invoice now."""
    if why := why_not_now(account, invoice):
        return Skip(why)
    if account.shadow:
        account, invoice = stripe_retries.as_after_going_live(account, invoice)
    case, method = account.case, methods.method_for(account, invoice)
    if invoice.debt.irreplaceable and (invoice.unpayable or (method and method.excluded)):
        return Skip("the invoice can be neither paid nor replaced")
    if method is None:
        return Skip("there is no payment method on file")
    if why := why_not_this_method(account, invoice, method):
        return Skip(why)
    if trigger := methods.retry_trigger(account, invoice, method):
        return Charge("new_card" if trigger == "new_default" else "news", method)
    if case is None or not account.chases(invoice):
        return Skip("its case has closed, and the payment method has not changed since")
    if why := _why_not_again(account, case, invoice, method):
        return Skip(why)
    return Charge("schedule", method)


def invoices_to_retry_now(account: Account) -> Iterator[Invoice]:
    """The invoices that have a retry trigger, and so are charged without waiting for a charge day."""
    for invoice in account.failed + account.outstanding:
        if why_not_now(account, invoice):
            continue
        if any(methods.retry_trigger(account, invoice, method) for method in methods.usable(invoice)):
            decision = scheduled(account, invoice)
            if isinstance(decision, Charge) and decision.cause != "schedule":
                yield invoice


def trigger_waits_until(account: Account) -> datetime | None:
    """A method that has just failed for one invoice waits a day for the next, and a closed case has no daily retry."""
    triggered = (m for i in account.outstanding for m in methods.usable(i) if methods.retry_trigger(account, i, m))
    failures = (each.at for method in triggered for each in limits.on_card(account, method) if each.failed)
    latest = max(failures, default=None)
    return latest and latest + DAY


def charge_times(case: Case, invoice: Invoice) -> list[datetime]:
    """When the schedule may charge an unchanged method."""
    began, policy = invoice.debt.chased_from or case.opened_at, case.policy
    if case.restricted_at:
        times = [began + day * DAY for day in policy.days_under_restriction]
        return [at for at in times if case.restricted_at < began and at < case.restricted_at + LONGEST_CHASE]
    ends = grace_ends(case, invoice)
    days = range(1, (ends - began).days) if policy.charge_days == "daily" else policy.charge_days
    return [*(began + day * DAY for day in days), ends - DAY]


def will_retry(account: Account, invoice: Invoice) -> bool:
    """Whether Stripe is going to charge the invoice again, or the schedule would on its last charge day."""
    times = charge_times(account.case, invoice) if account.case else []
    if invoice.stripe_will_retry or not times:
        return invoice.stripe_will_retry
    last = daytime.after(account.team, max(times))
    return last > account.now and isinstance(scheduled(replace(account, now=last), invoice), Charge)


def why_not_this_method(account: Account, invoice: Invoice, method: Method) -> str | None:
    if methods.is_disputed(account, method):
        return "a payment by this method was disputed"
    if methods.is_spared(account, invoice, method):
        return "the customer was told that this method would not be charged"
    chased = {id_ for each in account.owed for id_ in (each.id, *each.replaces)}
    paid_at = methods.last_paid_at(account, invoice, method)
    for attempt in reversed(limits.on_card(account, method)):
        if attempt.outcome == "paid":
            break
        if not attempt.failed or attempt.method is None:
            continue
        rule, since = decline_rule(attempt.decline), account.now - attempt.at + SLACK
        if rule.retry == "revoked":
            return "the customer told the bank to stop these payments"
        if (paid_at and paid_at > attempt.at) or method.changed_since(attempt.method):
            continue
        if rule.retry == "never":
            return "the bank said not to try this payment method again"
        if since < rule.wait:
            return "the card network asked us to wait"
        # These rules apply only to the same saved method. Entering the card again corrects and confirms it.
        if attempt.method.id == method.id and attempt.invoice_id in chased:
            if rule.retry != "later":
                return f"the payment must first be {rule.retry.removeprefix('once_')} by the customer"
            if since < DAY:
                return "this payment method has already been tried today"
    by_all_teams = limits.failed_attempt_times(account, method) + account.tried_elsewhere.get(
        method.real_card or "", []
    )
    if limits.free_at(limits.NETWORK_CAPS, by_all_teams, account.now, spare=KEPT_FOR_PEOPLE):
        return "the card is close to the networks' cap on attempts"
    return None


def _why_not_again(account: Account, case: Case, invoice: Invoice, method: Method) -> str | None:
    tries = [a for a in account.attempts_on(invoice) if a.method and a.method.id == method.id]
    ours = [a for a in account.attempts_on(invoice) if a.unasked and a.cause != "backup"]
    by_stripe = max(invoice.stripe_attempts - 1, 0)
    if invoice.unpayable:
        return "Stripe takes no more attempts on this invoice"
    if invoice.debt.stripe_retries == "stopped":
        return "somebody turned its automatic collection off in Stripe"
    if invoice.stripe_will_retry:
        return "Stripe's own retries are on"
    # Otherwise the experiment's arm would measure Stripe's retries and ours together.
    if by_stripe and case.experiment and not case.policy.takes_over:
        return "the experiment leaves its retries to Stripe"
    if method.country == "IN" and method.kind == "card":
        return "a card issued in India needs its holder's approval"
    if method.kind == "bank debit":
        declines = [attempt.decline for attempt in tries if attempt.outcome != "shadow"]
        if not all(decline and decline.code == "insufficient_funds" for decline in declines):
            return "a bank debit is retried only for insufficient funds"
    most = RETRIES_BY_TYPE.get(method.type or "", DEBIT_RETRIES if method.kind == "bank debit" else None)
    if most is not None and max(len(tries) - 1, sum(a.cause != "stripe" for a in tries[1:]) + by_stripe) >= most:
        how_often = ("never retried", "retried once at most", "retried twice at most")[most]
        return f"this kind of {method.kind} is {how_often}"

    days, times = case.policy.charge_days, charge_times(case, invoice)
    if not times:
        return "the team is restricted"
    if not case.restricted_at and is_minor_and_past_its_grace(account, case, invoice):
        return "its grace is over"
    if days != "daily" and sum(a.cause == "schedule" for a in ours) + by_stripe > len(days):
        return "the schedule's attempts are used up"
    # Only the latest charge day counts, so one charge makes up for any that were missed.
    latest = max((at - SLACK for at in times if at - SLACK <= account.now), default=None)
    if latest is None or any(attempt.at >= latest for attempt in ours):
        return "it is not a charge day"
    return "it is night for the team" if daytime.is_night(account.team, account.now) else None


def _busy(account: Account, invoice: Invoice) -> bool:
    """Whether work on the invoice is in progress. A replacement is busy until the old invoice cannot be paid."""
    replaced = (old for old in account.invoices if old.id in invoice.replaces and not old.unpayable)
    return bool(account.in_flight(invoice)) or any(each.unfinished for each in (invoice, *replaced))


def require_not_cancelling(account: Account) -> None:
    sent = any(each.cancellation and each.cancellation.may_reach_stripe(account.now) for each in account.subscriptions)
    if sent or (account.case and account.case.leased(account.now)):
        raise Refused("attempt_in_flight", "The subscription is being cancelled.")


def require_no_payment_under_way(account: Account, invoice: Invoice) -> None:
    if invoice.processing:
        raise payment_processing()
    if invoice.on_terms and cash.to_mention(account):
        raise Refused("payment_processing", "A bank transfer has arrived, and waits to be matched to the invoice.")
    if _busy(account, invoice):
        raise payment_under_way()
    require_not_cancelling(account)
