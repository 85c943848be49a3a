"""What operators do. The API, the console, the command line and Temporal's signals all come here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from billing.payments.charge import charge
from billing.payments.pay_now import Ask, collect
from billing.ports import Rejected
from billing.rules import attempts, operator_actions, retries
from billing.rules.account import Account
from billing.rules.attempts import Declined, Outcome, Processing, RequiresAction
from billing.rules.declines import decline_rule
from billing.rules.operator_actions import DatedOrder, Order
from billing.rules.recording import record_invoice
from billing.rules.records import Invoice
from billing.rules.refusal import Refused, nothing_owed, payment_processing, shadow_mode
from billing.rules.retries import Charge, Skip
from billing.service import Billing, change_after_reading


async def extend_grace(billing: Billing, team_id: str, order: DatedOrder) -> None:
    async with billing.change(team_id) as account:
        operator_actions.extend_grace(account, order)


async def pause(billing: Billing, team_id: str, order: DatedOrder) -> None:
    async with billing.change(team_id) as account:
        operator_actions.pause(account, order)


async def resume(billing: Billing, team_id: str, order: Order) -> None:
    async with billing.change(team_id) as account:
        operator_actions.resume(account, order)


async def resend_notice(billing: Billing, team_id: str, order: Order) -> None:
    async with billing.change(team_id) as account:
        operator_actions.resend_notice(account, order)


async def retry_now(billing: Billing, team_id: str, order: Order) -> Outcome:
    _require_live(billing)
    async with billing.change(team_id) as account:
        operator_actions.open_case(account)
        operator_actions.note(account, order, "retry_asked", "Asked for a retry now.")
    outcome = await collect(billing, account.chased, Ask("operator", order.actor, account.now))
    if outcome is None:
        raise nothing_owed()
    return outcome


async def mark_paid(billing: Billing, team_id: str, invoice_id: str, order: Order) -> None:
    """Tell Stripe that the money came some other way. From there on it is a payment like any other."""

    def decide(account: Account, invoice: Invoice) -> Charge:
        retries.require_no_payment_under_way(account, invoice)
        operator_actions.note(
            account, order, "mark_paid_asked", f"Asked to mark invoice {invoice.label} as paid.", invoice
        )
        return Charge("operator", None)

    invoice = await _invoice(billing, team_id, invoice_id)
    match await charge(billing, invoice, decide, order.actor, resend=False):
        case Skip(why):
            raise Refused("nothing_owed", f"Nothing was marked: {why}.")
        case Processing():
            raise payment_processing()


async def waive(billing: Billing, team_id: str, invoice_id: str, order: Order) -> None:
    async with change_after_reading(billing, team_id, [await _invoice(billing, team_id, invoice_id)]) as fresh:
        account, invoice = fresh.account, fresh.account.known_invoice(invoice_id)
        if invoice.status == "void":
            return
        if not invoice.unpaid:
            raise Refused("nothing_owed", f"The invoice is {invoice.status}.")
        attempts.give_up(account, invoice)
        retries.require_no_payment_under_way(account, invoice)
        operator_actions.note(account, order, "waive_asked", f"Asked to waive invoice {invoice.label}.", invoice)
    try:
        voided = await billing.gateway.void(invoice_id)
    except Rejected as rejection:
        raise Refused("refused_by_stripe", f"{rejection} A partly paid invoice needs a credit note.") from None
    async with billing.change(team_id, also=[invoice_id]) as account:
        record_invoice(account, voided, fresh=True)


async def _invoice(billing: Billing, team_id: str, invoice_id: str) -> Invoice:
    _require_live(billing)
    return (await billing.snapshot(team_id, also=[invoice_id])).known_invoice(invoice_id)


def _require_live(billing: Billing) -> None:
    if billing.shadow:
        raise shadow_mode()


def in_words(outcome: Outcome | None) -> tuple[bool, str]:
    """Whether an action did what was hoped, and what to tell the operator."""
    match outcome:
        case Declined(decline):
            return False, f"Declined: “{decline_rule(decline).words}”"
        case RequiresAction():
            return False, "The cardholder has to confirm this payment."
        case Processing():
            return True, "The payment is processing."
    return True, "Paid." if outcome else "Done."


@dataclass(frozen=True)
class Action:
    perform: Callable[..., Awaitable[Outcome | None]]
    order: type[Order] = Order
    on_invoice: bool = False

    async def __call__(self, billing: Billing, team_id: str, given: Any, invoice_id: str = "") -> Outcome | None:
        subject = (team_id, invoice_id) if self.on_invoice else (team_id,)
        return await self.perform(billing, *subject, self.order.model_validate(given))


ACTIONS = {
    "extend_grace": Action(extend_grace, DatedOrder),
    "pause": Action(pause, DatedOrder),
    "resume": Action(resume),
    "retry_now": Action(retry_now),
    "resend_notice": Action(resend_notice),
    "mark_paid": Action(mark_paid, on_invoice=True),
    "waive": Action(waive, on_invoice=True),
}
"""By name, for the interfaces that are handed a name and some text."""
