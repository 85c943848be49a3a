"""The check before every cancellation, void and write-off that the policy makes.

None of them can be undone, so the policy acts only when the situation is clear, and otherwise a person decides. The
check looks at the invoices themselves, so a mistake in the access rule cannot cost a customer time that they paid for.
"""

from datetime import datetime
from typing import Literal

from billing.rules.debt import credits
from billing.rules.debt.policy_choice import ends_a_trial
from billing.rules.records import Invoice
from billing.rules.records.account import Account, Summary
from billing.rules.records.facts import Unbilled

FinalAction = Literal["cancel", "void", "write_off"]


def why_refused(
    account: Account, action: FinalAction, invoice: Invoice, at: datetime, unbilled: Unbilled | None = None
) -> str | None:
    """Why a person has to decide, or None if the policy may take the action at this time.

    For a cancellation, `invoice` is the subscription's latest failed renewal, and `unbilled` is given once Stripe has
    been read. `cancellations.due_at` makes sure that the team was warned.
    """
    same_subscription = [each for each in account.invoices if each.subscription_id == invoice.subscription_id]
    if account.team.cash:
        return "We found money waiting in the customer's cash balance."
    if any(_is_above_the_limit(account, each) for each in same_subscription):
        return "An unpaid invoice is above `review_above`, or in a currency that it does not list."
    match action:
        case "cancel" if any(_paid_towards_time_after(each, at) for each in same_subscription):
            return "Time that is still running has been paid for or credited."
        case "cancel" if unbilled and not unbilled.listed:
            return "The Stripe key may not list the customer's pending invoice items."
        case "cancel" if unbilled and (unbilled.other_items or (unbilled.metered and unbilled.prorations)):
            return "The subscription has pending invoice items."
        case "void" if _has_usage_payment_or_credit(invoice, same_subscription):
            return "The invoice has usage, a payment or credit, or Stripe gave credit for its time."
        case "void" if _has_unreliable_lockouts(account, invoice):
            return "The service was restored or upgraded after its time began, so the team may have had access."
        case "write_off" if invoice.debt.blocking and account.chases(invoice):
            return "The invoice still costs the team its access."
        case "write_off" if invoice.time and invoice.time.end > at and not account.has_ended(invoice):
            return "The time that it bills for is still running."
    return None


def must_wait(account: Account) -> bool:
    """Return whether a payment or a card setup is under way, which delays a final action."""
    paying = any(each.processing or account.in_flight(each) for each in account.invoices)
    return paying or any(setup.verifying or setup.unfinished for setup in account.setups)


def not_before(account: Summary, at: datetime) -> datetime:
    """Delay a final action's time until any pause or extension has ended, even if the extended case has closed."""
    extended_until = account.latest_case.extended_until if account.latest_case else None
    return max(at, account.team.paused_until or at, extended_until or at)


def _is_above_the_limit(account: Account, invoice: Invoice) -> bool:
    # A case keeps the policy that it opened with, but a limit that is added to the file protects open cases too.
    case = account.latest_case
    limits = (account.policies.get(case.policy_name, case.policy) if case else account.policy).review_above
    if limits is None or not invoice.unpaid or invoice.being_settled or _is_trial_without_a_method(account, invoice):
        return False
    return invoice.amount_remaining > limits.get(invoice.currency, 0)


def _is_trial_without_a_method(account: Account, invoice: Invoice) -> bool:
    had_a_method = invoice.debt.methods or any(attempt.method for attempt in account.attempts_on(invoice))
    return not had_a_method and ends_a_trial(account.subscription(invoice.subscription_id), invoice.period_start)


def _paid_towards_time_after(invoice: Invoice, at: datetime) -> bool:
    """A waiver or a credit note counts as a payment, because somebody meant the customer to have that time."""
    if invoice.status == "draft" or invoice.debt.not_chased == "replaced" or invoice.debt.given_up:
        return False
    if credits.cover_time_after(invoice, at):
        return True
    settled = not invoice.unpaid or invoice.being_settled or invoice.partly_settled
    return settled and invoice.time is not None and invoice.time.end > at


def _has_usage_payment_or_credit(invoice: Invoice, same_subscription: list[Invoice]) -> bool:
    if invoice.lines is None or invoice.lines.usage_amount or invoice.lines.credits:
        return True
    return invoice.partly_settled or credits.given_for(invoice, same_subscription) > 0


def _has_unreliable_lockouts(account: Account, invoice: Invoice) -> bool:
    """A restore can lose the end of a lockout, and one from under an earlier rule may never have been enforced."""
    reliable_from = filter(None, (account.restored_at, account.team.reassessed_at))
    return invoice.time is not None and any(invoice.time.start < at for at in reliable_from)
