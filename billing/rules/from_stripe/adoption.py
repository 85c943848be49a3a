"""Adopting a failed invoice that exists in Stripe but belongs to no case."""

from datetime import datetime

from billing.rules.from_stripe.recording import record_invoice, record_reading
from billing.rules.records import Invoice, NotChased
from billing.rules.records.account import Account
from billing.rules.records.facts import Fact, InvoiceFact, Reading, SubscriptionFact
from billing.rules.records.policy import DAY

SETTLED_QUESTIONS: tuple[NotChased, ...] = ("pending_update", "subscription_ended", "written_off")
"""Reasons not to chase an invoice that need no decision from a person."""


def predates(invoice: InvoiceFact, moment: datetime) -> bool:
    return invoice.issued_at is not None and invoice.issued_at < moment


def concerns_us(invoice: InvoiceFact, now: datetime) -> bool:
    """Return whether this is a failed automatic payment, other than that of an incomplete signup.

    Stripe voids an incomplete signup's invoice within a day, so an older first invoice belongs to a live subscription.
    """
    signing_up = invoice.billing_reason == "subscription_create" and not predates(invoice, now - DAY)
    return invoice.failed and invoice.automatic and not signing_up


def settled_by(fact: Fact, *, registered: bool) -> str | None:
    """Return the id of the invoice or subscription that no longer needs a person's attention after this fact."""
    match fact:
        case InvoiceFact() if fact.status in ("paid", "void") or (fact.status == "uncollectible" and not registered):
            return fact.id
        case SubscriptionFact() if fact.status != "unpaid":
            return fact.id
    return None


def adopt_invoice(account: Account, failure: InvoiceFact, reading: Reading, read_at: datetime) -> Invoice:
    invoice = record_invoice(account, failure)
    # Whoever adopts the invoice knows why it is uncollectible, and wants it chased anyway.
    invoice.uncollectible_reason = reading.uncollectible_reason
    if invoice.debt.not_chased:
        invoice.debt.action = None if invoice.debt.given_up else invoice.debt.action
        invoice.start_again(account.now)
    record_reading(account, reading, read_at)
    return invoice
