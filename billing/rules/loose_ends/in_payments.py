"""Loose ends about payments and disputes, and about pending actions that were not carried out."""

from collections.abc import Iterator

from billing.rules.formats import money
from billing.rules.loose_ends.finding import Found, about_invoice, about_team, finds
from billing.rules.loose_ends.kind import GIVE_UP, Kind
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.support import pending_cancellations
from billing.rules.support.pending_actions import VERBS


@finds(Kind("disputed", "Payment disputed", "Answer it in Stripe.", task="refund"))
def _disputed(account: Account) -> Iterator[Found]:
    for invoice in account.invoices:
        if invoice.disputed and not (_is_debit(invoice) or invoice.dispute_closed):
            disputed = money(invoice.disputed, invoice.currency)
            text = f"The customer disputed {disputed} paid for invoice {invoice.label}."
            yield about_invoice(invoice, text, invoice.disputed)


@finds(
    Kind(
        "debit_returned",
        "Bank debit came back",
        "It cannot be contested. Invoice the customer again, or cancel.",
        task="cancel",
        remedies=("cancel",),
    )
)
def _debit_returned(account: Account) -> Iterator[Found]:
    for invoice in account.invoices:
        subscription = account.subscription(invoice.subscription_id)
        if (
            invoice.disputed
            and _is_debit(invoice)
            and not (subscription and subscription.cancellation and subscription.ended)
        ):
            text = f"The bank took back {money(invoice.disputed, invoice.currency)} paid for invoice {invoice.label}."
            text += " That cannot be contested. Invoice the customer again, or cancel the subscription."
            yield about_invoice(invoice, text, invoice.disputed)


def _is_debit(invoice: Invoice) -> bool:
    return invoice.paid_by is not None and invoice.paid_by.kind == "bank debit"


@finds(
    Kind(
        "paid_unused",
        "Unused time was paid for",
        "Refund it, or give the team the time that it paid for.",
        task="refund",
    )
)
def _paid_unused(account: Account) -> Iterator[Found]:
    for invoice in account.invoices:
        if invoice.debt.unused and invoice.received and not invoice.debt.action:
            text = f"Invoice {invoice.label} was paid, though it bills for time that the team did not have."
            yield about_invoice(invoice, text, invoice.received)


@finds(Kind("paid_twice", "Refund may be owed", "Check whether both payments arrived, and refund one.", task="refund"))
def _paid_twice(account: Account) -> Iterator[Found]:
    for invoice in account.invoices:
        if (action := invoice.debt.action) and _may_need_refund(invoice):
            text = f"Invoice {invoice.label} was paid through Stripe when an operator meant to {VERBS[action.kind]} it."
            yield about_invoice(invoice, f"{text} A refund may be owed.", invoice.received)


def _may_need_refund(invoice: Invoice) -> bool:
    return invoice.debt.paid_twice and invoice.received > 0


@finds(
    Kind(
        "order_refused",
        "Stripe refused an action",
        "Settle the invoice in Stripe, with a credit note if it is partly paid. A retry withdraws the decision.",
        task="in_stripe",
        remedies=("retry", *GIVE_UP),
    )
)
def _order_refused(account: Account) -> Iterator[Found]:
    for invoice in account.invoices:
        if (
            (action := invoice.debt.action)
            and action.state == "refused"
            and invoice.unpaid
            and not _may_need_refund(invoice)
        ):
            text = f"Could not {VERBS[action.kind]} invoice {invoice.label}. We no longer ask the team for it."
            yield about_invoice(invoice, f"{text} {action.why_not}")


@finds(
    Kind(
        "order_waiting",
        "An action is waiting for live mode",
        "Shadow mode changes nothing in Stripe. Settle the invoice there, or go live.",
        task="in_stripe",
    )
)
def _order_waiting(account: Account) -> Iterator[Found]:
    for invoice in account.invoices:
        if (
            (action := invoice.debt.action)
            and action.state == "pending"
            and account.shadow
            and not _may_need_refund(invoice)
        ):
            text = f"We cannot {VERBS[action.kind]} invoice {invoice.label} in shadow mode."
            yield about_invoice(invoice, f"{text} Settle the invoice in Stripe, or go live.")
    for each in account.subscriptions:
        if pending_cancellations.pending(each) and each.live and account.shadow:
            text = f"We cannot cancel subscription {each.id} in shadow mode."
            yield about_team(account, each.id, text)


@finds(
    Kind(
        "not_cancelled",
        "Cancellation not made",
        "The cancellation was delayed, and then not carried out. Cancel again if you still want to.",
        task="cancel",
        remedies=("cancel",),
    )
)
def _not_cancelled(account: Account) -> Iterator[Found]:
    for each in account.subscriptions:
        if each.cancellation and each.cancellation.state == "refused" and each.live:
            yield about_team(account, each.id, f"Subscription {each.id} was not cancelled. {each.cancellation.why_not}")
