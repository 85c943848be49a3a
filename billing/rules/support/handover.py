"""Moving a subscription between two teams of one customer. Its debt moves with it, but its history does not."""

from billing.rules.charging import retries
from billing.rules.debt.unused import record_handover
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.records.timeline import HOST
from billing.rules.refusal import payment_under_way


def hand_over(old_owner: Account, new_owner: Account, invoice: Invoice) -> None:
    """Move an invoice to another team. This is refused during a charge, which the new team could otherwise repeat."""
    if old_owner.in_flight(invoice) or invoice.unfinished:
        raise payment_under_way()
    retries.require_not_cancelling(old_owner)
    old_owner.invoices.remove(invoice)
    new_owner.invoices.append(invoice)
    record_handover(old_owner, invoice)
    invoice.team_id, invoice.debt.case_id = new_owner.team.id, None
    if invoice.debt.state == "in_case":
        invoice.debt.state = "case_closed"
    if not invoice.unpaid:
        return
    old_owner.note("invoice_moved", f"Invoice {invoice.label} went to another team with its subscription.", actor=HOST)
    new_owner.note("invoice_moved", f"Invoice {invoice.label} came with its subscription.", invoice, actor=HOST)
    if invoice.debt.owed_at:
        invoice.restart_schedule()


def take_back(account: Account) -> None:
    """Chase a subscription's debt again if the team got the subscription back before another team took it.

    A subscription of a former customer is not in the account, so it never comes back.
    """
    owned = {each.id for each in account.subscriptions if account.owns(each.id)}
    for invoice in account.invoices:
        if invoice.debt.not_chased == "subscription_moved" and invoice.unpaid and invoice.subscription_id in owned:
            invoice.restart_schedule()
