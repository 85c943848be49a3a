"""Whether an invoice is charged now, and on which payment method."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from billing.rules.account import Account
from billing.rules.cases import require_not_cancelling
from billing.rules.declines import NO_METHOD, DeclineRule, decline_rule
from billing.rules.facts import Method
from billing.rules.policy import DAY
from billing.rules.records import Attempt, Case, Cause, Invoice
from billing.rules.refusal import Refused, payment_processing, payment_under_way

SLACK = timedelta(hours=1)
"""Each day's retry runs a little late, and never by the same amount. A day is this much shorter."""

NETWORK_CAPS = {30 * DAY: 20, DAY: 10}
"""Failed attempts on one card: Visa's cap for a month, and Mastercard's for a day."""
KEPT_FOR_PEOPLE = 3
"""The schedule stops this far short of a cap, so that an owner can still use the card."""
OWNER_LIMITS = {timedelta(hours=1): 5, DAY: 10}
"""Failed attempts, and new cards, of one team: too few to test stolen cards with."""
DEBIT_RETRIES = 2


@dataclass(frozen=True)
class Charge:
    cause: Cause
    method: Method | None


@dataclass(frozen=True)
class Skip:
    why: str


def scheduled(account: Account, invoice: Invoice) -> Charge | Skip:
    """What the daily retry does about one invoice."""
    case, method = account.case, method_for(account, invoice)
    if case is None or invoice not in account.chased:
        return Skip("the invoice is no longer chased")
    if invoice.processing or invoice.unfinished or account.in_flight(invoice):
        return Skip("a payment is under way")
    if case.held or case.restricted_at:
        return Skip("the case is held" if case.held else "the team is restricted")
    if invoice.status == "uncollectible":
        return Skip("the invoice is marked uncollectible")
    if invoice.irreplaceable:
        return Skip("the invoice can be neither paid nor replaced")
    if method is None:
        return Skip("there is no payment method on file")
    if why := _why_not_this_method(account, method):
        return Skip(why)
    if not _tries(account, invoice, method):
        return Charge("new_card", method)
    if why := _why_not_again(account, case, invoice, method):
        return Skip(why)
    return Charge("schedule", method)


def method_for(account: Account, invoice: Invoice) -> Method | None:
    """A default that has not been tried, or else the one that came last and may still work."""
    for method in invoice.methods:
        if not _tries(account, invoice, method):
            return method

    def promise(method: Method) -> tuple[bool, datetime]:
        tries = _tries(account, invoice, method)
        return decline_rule(tries[-1].decline).remedy != "new_card", tries[0].at

    return max(invoice.methods, key=promise, default=None)


def diagnosis(account: Account, invoice: Invoice) -> DeclineRule:
    """Why the invoice is unpaid, and what its owner can do about it."""
    method = method_for(account, invoice)
    if method is None:
        return decline_rule(NO_METHOD)
    failures = [attempt for attempt in _tries(account, invoice, method) if attempt.failed]
    return decline_rule(failures[-1].decline) if failures else DeclineRule(words="The payment did not go through.")


def will_retry(account: Account, invoice: Invoice) -> bool:
    """Whether the schedule would charge the invoice again on the last day of grace."""
    case = account.case
    last_day = replace(account, now=case.deadline - DAY) if case else None
    return last_day is not None and last_day.now > account.now and isinstance(scheduled(last_day, invoice), Charge)


def _tries(account: Account, invoice: Invoice, method: Method) -> list[Attempt]:
    return [a for a in account.attempts_on(invoice) if a.method and a.method.id == method.id]


def _on_card(account: Account, method: Method) -> list[Attempt]:
    """Attempts on one card, across the team's invoices."""
    return [a for a in account.counted_attempts() if a.method and a.method.same_as(method)]


def _over(limits: dict[timedelta, int], times: list[datetime], now: datetime, spare: int = 0) -> bool:
    return any(sum(now - at <= span for at in times) + spare >= most for span, most in limits.items())


def _tried_in_vain(account: Account, method: Method) -> list[datetime]:
    return [a.at for a in _on_card(account, method) if a.outcome != "paid"]


def _why_not_this_method(account: Account, method: Method) -> str | None:
    current = {attempt.id for attempt in account.attempts_on(*account.chased)}
    for attempt in reversed(_on_card(account, method)):
        if attempt.outcome == "paid":
            break
        if not attempt.failed or attempt.method is None:
            continue
        ruling, since = decline_rule(attempt.decline), account.now - attempt.at + SLACK
        if ruling.retry == "never":
            return "the bank said not to try this payment method again"
        if since < ruling.wait:
            return "the card network asked us to wait"
        # A card that has been entered again is corrected and confirmed.
        if attempt.method.id == method.id and attempt.id in current:
            if ruling.retry != "later":
                return f"the payment must first be {ruling.retry.removeprefix('once_')} by the customer"
            if since < DAY:
                return "this payment method has already been tried today"
    by_all_teams = _tried_in_vain(account, method) + account.tried_elsewhere.get(method.real_card or "", [])
    if _over(NETWORK_CAPS, by_all_teams, account.now, spare=KEPT_FOR_PEOPLE):
        return "the card is close to the networks' cap on attempts"
    return None


def _why_not_again(account: Account, case: Case, invoice: Invoice, method: Method) -> str | None:
    tries = _tries(account, invoice, method)
    ours = [a for a in account.attempts_on(invoice) if a.unasked]
    by_stripe = max(invoice.stripe_attempts - 1, 0)
    if invoice.unpayable:
        return "Stripe takes no more attempts on this invoice"
    # Shadow mode reports what would happen after the switch-over, when Stripe's retries are off.
    if invoice.stripe_will_retry and not account.shadow:
        return "Stripe's own retries are on"
    if method.country == "IN" and method.kind == "card":
        return "a card issued in India needs its holder's approval"
    if method.kind == "bank debit":
        declines = [attempt.decline for attempt in tries if attempt.outcome != "shadow"]
        if not all(decline and decline.code == "insufficient_funds" for decline in declines):
            return "a bank debit is retried only for insufficient funds"
        if max(len(tries) - 1, sum(a.cause != "stripe" for a in tries[1:]) + by_stripe) >= DEBIT_RETRIES:
            return "a bank debit is retried twice at most"

    days = case.policy.charge_days
    if days == "daily":
        return None
    if sum(a.cause == "schedule" for a in ours) + by_stripe > len(days):
        return "the schedule's attempts are used up"
    failed_at = invoice.failed_at or case.opened_at
    times = [failed_at + day * DAY for day in days] + [case.deadline - DAY]
    # Only the latest charge day counts, so one charge makes up for any that were missed.
    latest = max((at - SLACK for at in times if at - SLACK <= account.now), default=None)
    if latest is None or any(attempt.at >= latest for attempt in ours):
        return "it is not a charge day"
    return None


def require_no_payment_under_way(account: Account, invoice: Invoice) -> None:
    if invoice.processing:
        raise payment_processing()
    if account.in_flight(invoice) or invoice.unfinished:
        raise payment_under_way()
    require_not_cancelling(account)


def require_within_limits(account: Account, cause: Cause, method: Method) -> None:
    """The limits on attempts that a person asks for. Other teams' failures must not keep this one from paying."""
    if _over(NETWORK_CAPS, _tried_in_vain(account, method), account.now):
        raise Refused("too_many_attempts", "This card has been tried too often. Use another card.")
    if cause != "operator":
        asked = [a for a in account.attempts if a.cause in ("owner", "new_card") and not a.unasked]
        require_within_owner_limits([attempt.at for attempt in asked if attempt.failed], account.now)


def require_within_owner_limits(times: list[datetime], now: datetime) -> None:
    if _over(OWNER_LIMITS, times, now):
        raise Refused("too_many_attempts", "There have been too many attempts. Try again later.")
