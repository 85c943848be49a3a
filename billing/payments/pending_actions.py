"""Carries out pending actions, which settle an invoice or cancel a subscription, at once or later in the run."""

from billing.payments.charge import charge
from billing.ports import Rejected
from billing.rules import transitions
from billing.rules.charging.retries import Charge, Skip
from billing.rules.records import Invoice, PendingAction, Subscription
from billing.rules.records.account import Account
from billing.rules.records.facts import InvoiceFact
from billing.rules.records.timeline import SYSTEM
from billing.rules.support import pending_actions, pending_cancellations
from billing.service import Billing, change_after_reading


async def carry_out(billing: Billing, invoice: Invoice) -> None:
    """The action ends as done or refused, unless Stripe is unavailable or another payment is still under way."""
    try:
        async with change_after_reading(billing, invoice.team_id, [invoice]) as fresh:
            account, invoice = fresh.account, fresh.account.known_invoice(invoice.id)
            pending_actions.end_if_settled(account, invoice, collected=fresh.readings[invoice.id].collected)
            if (action := pending_actions.pending(invoice)) is None or _is_being_paid(account, invoice):
                return
        if action.kind != "mark_paid":
            ended = await _void_or_write_off(billing, invoice, action)
            async with billing.change_invoice(invoice) as (account, _):
                transitions.invoice_settled(account, ended)
        else:
            await charge(billing, invoice, _out_of_band, action.actor)
            await _record_result(billing, invoice)
    except Rejected as rejection:
        await _record_result(billing, invoice, rejection)


async def _void_or_write_off(billing: Billing, invoice: Invoice, action: PendingAction) -> InvoiceFact:
    if action.kind == "write_off":
        return await billing.gateway.write_off(invoice.id)
    return await billing.gateway.void(invoice.id, lost=action.actor == SYSTEM)


def _is_being_paid(account: Account, invoice: Invoice) -> bool:
    return invoice.processing or account.in_flight(invoice) is not None


def _out_of_band(account: Account, invoice: Invoice) -> Charge | Skip:
    return Skip("a payment is under way") if _is_being_paid(account, invoice) else Charge("operator", None)


async def _record_result(billing: Billing, invoice: Invoice, rejection: Rejected | None = None) -> None:
    """Read the invoice to learn how the action ended, since Stripe has no error code for "just paid by card"."""
    try:
        async with change_after_reading(billing, invoice.team_id, [invoice]) as fresh:
            account, invoice = fresh.account, fresh.account.known_invoice(invoice.id)
            pending_actions.end_if_settled(account, invoice, collected=fresh.readings[invoice.id].collected)
            if rejection and not invoice.processing:
                advice = " A partly paid invoice needs a credit note." if invoice.amount_paid else ""
                pending_actions.refuse(account, invoice, f"{rejection}{advice}", rejection.quote)
    except Rejected as unreadable:
        async with billing.change_invoice(invoice) as (account, invoice):
            pending_actions.refuse(account, invoice, str(unreadable), unreadable.quote)


async def carry_out_cancellation(billing: Billing, team_id: str, subscription: Subscription) -> None:
    """The cancellation ends as done or refused, unless Stripe is unavailable."""
    id_, named = subscription.id, subscription.cancellation.unpaid if subscription.cancellation else {}
    before = await billing.snapshot(team_id, *named)
    invoices = [i for i in before.invoices if i.id in named or i in pending_cancellations.unpaid(before, subscription)]
    ended, rejection = None, None
    try:
        unbilled = await billing.gateway.unbilled(id_)
        async with change_after_reading(billing, team_id, invoices, payments_of=before) as fresh:
            if not pending_cancellations.mark_sent_if_allowed(
                fresh.account, pending_cancellations.known(fresh.account, id_), billing.lease(calls=2)
            ):
                return
        ended = await billing.gateway.cancel(id_, invoice_now=unbilled.invoice_now, unpaid=bool(named))
    except Rejected as rejected:
        rejection = rejected
    finally:
        async with billing.change(team_id) as account:
            if ended:
                transitions.subscription_cancelled(account, ended)
            subscription = pending_cancellations.known(account, id_)
            if rejection:
                pending_cancellations.refuse(account, subscription, str(rejection), rejection.quote)
            pending_cancellations.make_due_now(account, subscription)
