"""Decides the state of the recovery page, which determines its heading, text and buttons."""

from typing import Literal, get_args

from billing.recovery.visits import Visitor
from billing.rules.debt import access, cash, offers
from billing.rules.debt.offers import Offer
from billing.rules.debt.policy_choice import bill_of
from billing.rules.records import CardWarning, Invoice
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY

Progress = Literal["due", "under_way", "unknown", "processing", "verifying", "down"]
"""How far the payment of one offer has come."""
PaymentState = Literal[Progress, "trial", "overdue", "transfer"]
CardState = Literal["expiring", "paid_but_expiring", "card_saving", "card_verifying", "card_in_order"]
State = Literal[
    PaymentState, CardState,
    "ended", "trial_ended", "ended_debt", "recovered", "voided", "cancelled", "nothing_due", "forbidden", "expired",
]  # fmt: skip
ABOUT_A_PAYMENT, ABOUT_A_CARD = get_args(PaymentState), get_args(CardState)


def state_of(visitor: Visitor, *, stripe_is_down: bool) -> State:
    """Return the first state that applies."""
    account, warning = visitor.account, visitor.warning
    offer = next(iter(visitor.offers or offers.offers(account)), None)
    if visitor.offers and offer and offer.on_terms and not warning:
        return _net_terms_state(account, progress(account, offer, stripe_is_down=stripe_is_down))
    if account.unsubscribed and account.team.plan == "self_serve":
        return "trial_ended" if _only_had_a_trial(account) else "ended"
    if (warning or offer) and access.why_not_pay(account, visitor.payer):
        return "forbidden"
    if warning:
        return _card_state(account, warning)
    if offer and not offer.ended:
        state = progress(account, offer, stripe_is_down=stripe_is_down)
        return "trial" if state == "due" and bill_of(account, offer.waiting[0]).trial else state
    if paid_lately(account):
        return "recovered"
    if offer:
        return "ended_debt"
    return "nothing_due" if visitor.link.warning_id else _latest_case_state(account)


def progress(account: Account, offer: Offer, *, stripe_is_down: bool) -> Progress:
    if any(attempt.lapsed(account.now) for attempt in account.attempts):
        return "unknown"
    if stripe_is_down:
        return "down"
    # A lease on the case itself means that a cancellation is under way, not a payment.
    if any(each is not account.case for each in account.unfinished()):
        return "under_way"
    if not offer.waiting:
        return "processing"
    verifying = any(each.verifying and each.for_ended == offer.ended for each in account.setups)
    return "verifying" if verifying and not offer.on_terms else "due"


def _net_terms_state(account: Account, so_far: Progress) -> State:
    if so_far != "due":
        return so_far
    return "transfer" if cash.to_mention(account) else "overdue"


def paid_lately(account: Account) -> list[Invoice]:
    return [
        i
        for i in account.invoices
        if i.debt.owed_at and i.received and i.settled_at and account.now - i.settled_at < DAY
    ]


def _only_had_a_trial(account: Account) -> bool:
    """Whether the subscription that ended last has an invoice that ended a trial."""
    last = max(account.subscriptions, key=lambda each: each.ended_at or account.now)
    return any(each.subscription_id == last.id and bill_of(account, each).trial for each in account.invoices)


def _card_state(account: Account, warning: CardWarning) -> State:
    if warning.outcome:
        if paid_lately(account):
            return "recovered"
        return "nothing_due" if warning.outcome == "needless" else "card_in_order"
    if any(setup.unfinished for setup in account.setups):
        return "card_saving"
    if any(setup.verifying and setup.warning_id == warning.id for setup in account.setups):
        return "card_verifying"
    return "paid_but_expiring" if paid_lately(account) else "expiring"


def _latest_case_state(account: Account) -> State:
    if (case := account.latest_case) is None:
        return "nothing_due"
    if case.outcome == "cancelled":
        return "cancelled"
    paid = any(invoice.received for invoice in account.invoices if invoice.debt.case_id == case.id)
    ordered = {
        invoice.debt.action.kind for invoice in account.invoices if invoice.debt.action and invoice.being_settled
    }
    if paid or "mark_paid" in ordered:
        return "recovered"
    return "voided" if case.outcome == "voided" or "waive" in ordered else "nothing_due"
