"""Pending actions on an invoice: marking it as paid, waiving it, or writing it off.

An action takes effect for the customer as soon as it is committed. Stripe is called afterwards, and reports change only
when Stripe confirms it.
"""

from collections.abc import Collection
from datetime import datetime

from billing.rules import cases
from billing.rules.charging import retries
from billing.rules.debt import access, debts
from billing.rules.records import Invoice, PendingAction, PendingActionKind
from billing.rules.records.account import Account
from billing.rules.records.timeline import SYSTEM, Kind
from billing.rules.refusal import Refused, nothing_owed, payment_processing, payment_under_way
from billing.rules.support import operator_actions
from billing.rules.support.operator_actions import OperatorRequest

VERBS: dict[PendingActionKind, str] = {"mark_paid": "mark as paid", "waive": "waive", "write_off": "write off"}
ASKED: dict[PendingActionKind, Kind] = {
    "mark_paid": "mark_paid_asked",
    "waive": "waive_asked",
    "write_off": "write_off_asked",
}


def request(
    account: Account, invoice: Invoice, kind: PendingActionKind, request: OperatorRequest, due_at: datetime
) -> None:
    if invoice.status == "draft":
        raise Refused("nothing_owed", "The invoice is a draft.")
    if (kind, invoice.status) in (("waive", "paid"), ("write_off", "paid"), ("write_off", "void")):
        raise Refused("nothing_owed", f"The invoice is {invoice.status}.")
    # A partly paid invoice stays open after it is replaced. If we marked it as paid, its replacement would still be
    # charged.
    is_replaced = invoice.debt.not_chased == "replaced" and invoice.replacement_id
    if is_replaced and (invoice.status == "void" or kind == "mark_paid"):
        raise Refused("nothing_owed", f"The invoice was replaced by {invoice.replacement_id}. Name that one.")
    if invoice.processing:
        raise payment_processing()
    if invoice.unfinished:
        raise payment_under_way()
    retries.require_not_cancelling(account)
    if (earlier := invoice.debt.action) and earlier.state == "pending" and earlier.kind != kind:
        raise Refused("attempt_in_flight", f"A request to {VERBS[earlier.kind]} this invoice is under way.")
    if earlier is None or earlier.kind != kind or earlier.state == "refused":
        text = f"Asked to {VERBS[kind]} invoice {invoice.label}."
        operator_actions.note(account, request, ASKED[kind], text, invoice)
        invoice.debt.action = PendingAction(kind=kind, actor=request.actor, due_at=due_at)


def pending(invoice: Invoice) -> PendingAction | None:
    return invoice.debt.action if invoice.debt.action and invoice.debt.action.state == "pending" else None


def due_at(account: Account, invoice: Invoice) -> datetime | None:
    """Return when the workflow should carry out the action. It waits for any payment under way, and for live mode."""
    if (action := pending(invoice)) is None or invoice.processing or account.shadow:
        return None
    in_flight = account.in_flight(invoice)
    return max(action.due_at, in_flight.lease_until) if in_flight else action.due_at


def make_due_now(account: Account, invoice: Invoice) -> None:
    if action := pending(invoice):
        invoice.debt.action = action.model_copy(update={"due_at": min(action.due_at, account.now)})


def end_if_settled(account: Account, invoice: Invoice, *, collected: bool) -> None:
    """End the pending action if Stripe has settled its invoice. `collected` says whether Stripe took the money."""
    if (action := pending(invoice)) is None:
        return
    if invoice.unpaid:
        if action.kind == "write_off" and invoice.status == "uncollectible":
            invoice.debt.action, invoice.debt.state = action.model_copy(update={"state": "done"}), "written_off"
    elif action.kind == "write_off" or (action.actor == SYSTEM and invoice.status != "void"):
        # The aim of the action was only to end the debt, and somebody else has already done that.
        invoice.debt.action = None
    elif collected and invoice.received:
        if not invoice.debt.paid_twice:
            risk = "may have paid twice" if action.kind == "mark_paid" else "has paid what was to be waived"
            account.note(
                "paid_twice", f"Invoice {invoice.label} was paid through Stripe. The customer {risk}.", invoice
            )
        invoice.debt.paid_twice = True
        refuse(account, invoice, "The customer has already paid it through Stripe.")
    elif (action.kind == "mark_paid") == (invoice.status == "paid" and invoice.amount_paid > 0):
        invoice.debt.action = action.model_copy(update={"state": "done"})
    else:
        refuse(account, invoice, f"The invoice is {invoice.status}.")


def refuse(account: Account, invoice: Invoice, why: str, quote: str | None = None) -> None:
    """Mark the action as refused. Stripe's message, `quote`, may name a person, so it stays out of the entry's text."""
    if action := pending(invoice):
        invoice.debt.action = action.model_copy(
            update={"state": "refused", "why_not": f"{why} {quote}" if quote else why}
        )
        text = f"Could not {VERBS[action.kind]} invoice {invoice.label}. {why}"
        account.note("order_refused", text, invoice, reason=quote)


def prepare_retry(account: Account, invoice_ids: Collection[str] = ()) -> list[Invoice]:
    """Return the invoices that an operator's retry charges, after withdrawing refused actions.

    These are the named invoices. If none is named, they are the open case's failed invoices, or else those still
    outstanding after a case closed.
    """
    withdrawn = _withdraw_refused(account, invoice_ids)
    if not account.owed:
        operator_actions.open_case(account)
    named = [each for each in account.owed if each.id in invoice_ids or not invoice_ids]
    if invoice_ids:
        invoices = debts.in_order_of_payment(account, [i for i in named if i.automatic])
    else:
        failed = next((each for kind, each in access.payable_by_kind(account).items() if kind != "overdue"), [])
        invoices = [invoice for invoice in failed if account.chases(invoice) or not account.failed]
    if invoices or withdrawn:
        return invoices
    for invoice in account.invoices:
        if (action := pending(invoice)) and (invoice.id in invoice_ids or not invoice_ids):
            under_way = f"A request to {VERBS[action.kind]} invoice {invoice.label} is under way"
            raise Refused("attempt_in_flight", f"{under_way}, so it is not charged.")
    if any(each.on_terms for each in named):
        raise Refused("forbidden", "An invoice on net terms is charged only when the customer asks.")
    raise nothing_owed()


def _withdraw_refused(account: Account, invoice_ids: Collection[str]) -> list[Invoice]:
    """Withdraw actions that Stripe refused, if the retry can only be meant for their invoices. Grace starts again."""
    means_all = not (invoice_ids or account.owed)
    refused = (each for each in account.invoices if each.debt.action and each.debt.action.state == "refused")
    withdrawn = [each for each in refused if each.unpaid and (means_all or each.id in invoice_ids)]
    for invoice in withdrawn:
        invoice.debt.action = None
        invoice.restart_schedule()
        account.note("order_withdrawn", f"Invoice {invoice.label} is owed again.", invoice)
    cases.update(account)
    return withdrawn
