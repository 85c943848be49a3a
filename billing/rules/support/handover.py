"""A subscription changes hands between two teams of one customer. Its debt goes with it, and its history stays."""

from billing.rules.charging import retries
from billing.rules.debt.unused import lockouts
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.records.debt import Handover
from billing.rules.records.timeline import HOST
from billing.rules.refusal import payment_under_way


def hand_over(giver: Account, taker: Account, invoice: Invoice) -> None:
    """Not during a charge, which the taker would know nothing of, and so could make again."""
    if giver.in_flight(invoice) or invoice.unfinished:
        raise payment_under_way()
    retries.require_not_cancelling(giver)
    giver.invoices.remove(invoice)
    taker.invoices.append(invoice)
    invoice.debt.handover = Handover(at=giver.now, lockouts=tuple(lockouts(giver, invoice, giver.now)))
    invoice.team_id, invoice.debt.case_id = taker.team.id, None
    if invoice.debt.state == "in_case":
        invoice.debt.state = "case_closed"
    if not invoice.unpaid:
        return
    giver.note("invoice_moved", f"Invoice {invoice.label} went to another team with its subscription.", actor=HOST)
    taker.note("invoice_moved", f"Invoice {invoice.label} came with its subscription.", invoice, actor=HOST)
    if invoice.debt.owed_at:
        invoice.restart_schedule()


def take_back(account: Account) -> None:
    """The debt of a subscription that the team gave up, and owns again before any other has had it."""
    for invoice in account.invoices:
        if invoice.debt.not_chased == "subscription_moved" and invoice.unpaid and account.owns(invoice.subscription_id):
            invoice.restart_schedule()
