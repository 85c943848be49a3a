"""Updating an account after Stripe has carried out an action.

The service calls these functions with Stripe's response. The forecast and the console's confirmations call them with
the response that we expect, so all three reach the same result.
"""

from billing.rules.from_stripe.recording import record_invoice, record_subscription
from billing.rules.records import Invoice, PendingActionKind
from billing.rules.records.account import Account
from billing.rules.records.facts import InvoiceFact, InvoiceFields, SubscriptionFact
from billing.rules.support import pending_actions, pending_cancellations


def invoice_settled(account: Account, answer: InvoiceFact) -> None:
    """Record that an invoice was voided, written off or marked as paid."""
    pending_actions.end_if_settled(account, record_invoice(account, answer, fresh=True), collected=False)


def subscription_cancelled(account: Account, answer: SubscriptionFact) -> None:
    record_subscription(account, answer, fresh=True)
    if subscription := account.subscription(answer.id):
        pending_cancellations.end_if_cancelled(account, subscription)


def expected_invoice(account: Account, invoice: Invoice, kind: PendingActionKind) -> InvoiceFact:
    fields = {name: getattr(invoice, name) for name in InvoiceFields.model_fields}
    if kind == "mark_paid":
        paid = invoice.amount_paid + invoice.amount_remaining
        fields |= {"status": "paid", "amount_paid": paid, "amount_remaining": 0, "paid_at": account.now}
    else:
        fields["status"] = "void" if kind == "waive" else "uncollectible"
    return InvoiceFact(**fields)


def expected_cancellation(account: Account, subscription_id: str) -> SubscriptionFact:
    known = pending_cancellations.known(account, subscription_id)
    return SubscriptionFact(id=known.id, status="canceled", billed_every=known.billed_every, trial_end=known.trial_end)
