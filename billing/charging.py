"""The one action that charges, whoever asks."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from billing import replacing
from billing.ports import Rejected, Shadowed, Unanswered, Unavailable
from billing.reading import afresh, refresh
from billing.rules import access, attempts, retries
from billing.rules.account import SYSTEM, Account
from billing.rules.attempts import Declined, Outcome, Paid, Processing, RequiresAction
from billing.rules.declines import NO_METHOD, REFUSED
from billing.rules.facts import Method
from billing.rules.recording import record_invoice, record_reading
from billing.rules.records import Attempt, Cause, Invoice
from billing.rules.refusal import nothing_owed
from billing.rules.retries import Charge, Skip
from billing.service import Billing

Decision = Callable[[Account, Invoice], Charge | Skip | Outcome]
"""Made under the team's lock, on an invoice just read from Stripe."""


async def charge(
    billing: Billing, invoice: Invoice, decide: Decision, actor: str = SYSTEM, *, resend: bool = True
) -> Outcome | Skip:
    """Read the invoice, decide, commit an attempt with its key, and only then ask Stripe to pay.

    An earlier attempt that Stripe shows no sign of is sent again first or, without `resend`, given up.
    """
    async with afresh(billing, invoice.team_id, [invoice]) as fresh:
        account, invoice = fresh.account, fresh.account.known_invoice(invoice.id)
        hosted_url = fresh.readings[invoice.id].hosted_url
        if not invoice.unpaid:
            return _settled(invoice)
        if not resend:
            attempts.give_up(account, invoice)
        attempt = unanswered = attempts.to_resend(account, invoice)
        if unanswered is None:
            decision = decide(account, invoice)
            if not isinstance(decision, Charge):
                return _with_url(decision, hosted_url)
            if not (invoice.unpayable and decision.method) or account.shadow:
                attempt = attempts.begin(account, invoice, decision.cause, decision.method, actor)
        if attempt:
            attempt.lease_until = billing.lease()

    if attempt is None:
        return await charge(billing, await replacing.replace(billing, invoice), decide, actor)
    outcome = await _send(billing, invoice, attempt, resending=unanswered is not None)
    # What was sent again was an earlier request. If it failed, this one is still to be decided.
    if outcome is None or (unanswered and actor != SYSTEM and isinstance(outcome, Declined)):
        return await charge(billing, invoice, decide, actor)
    return _with_url(outcome, hosted_url)


def _settled(invoice: Invoice) -> Paid | Skip:
    return Paid() if invoice.status == "paid" else Skip(f"the invoice is {invoice.status}")


def _with_url(result: Outcome | Skip, hosted_url: str | None) -> Outcome | Skip:
    return replace(result, url=hosted_url) if isinstance(result, RequiresAction) else result


async def _send(billing: Billing, invoice: Invoice, attempt: Attempt, resending: bool) -> Outcome | Skip | None:
    """None if the invoice has turned out to need replacing."""
    try:
        outcome = await billing.gateway.pay(attempt)
    except Shadowed:
        async with billing.change(attempt.team_id) as account:
            attempts.end(account, account.attempt(attempt.id), "shadow")
        return Declined()
    except Rejected as rejection:
        return await _explain_rejection(billing, invoice, attempt, rejection)
    except Unavailable as trouble:
        return await _leave_unanswered(billing, invoice, attempt, trouble, resending)

    async with billing.change(attempt.team_id, also=[invoice.id]) as account:
        attempts.record_outcome(account, account.attempt(attempt.id), outcome)
        if isinstance(outcome, Paid) and outcome.invoice:
            record_invoice(account, outcome.invoice, fresh=True)
    return outcome


async def _explain_rejection(
    billing: Billing, invoice: Invoice, attempt: Attempt, rejection: Rejected
) -> Outcome | Skip | None:
    """Stripe has no code for "already paid", "void" or "unpayable", so the invoice has to tell us."""
    read_at = billing.clock.now()
    try:
        reading = await billing.gateway.read(invoice)
    except Unavailable:
        reading = None
    async with billing.change(attempt.team_id, also=[invoice.id]) as account:
        attempt = account.attempt(attempt.id)
        attempts.end(account, attempt, "not_made")
        if reading:
            invoice = record_reading(account, reading, read_at)
            if not invoice.unpaid:
                return _settled(invoice)
            if invoice.processing:
                return Processing()
            if attempt.method and invoice.unpayable:
                return None
            if attempt.method:
                outcome = Declined(REFUSED)
                attempts.record_outcome(account, attempt, outcome)
                return outcome
    raise rejection


async def _leave_unanswered(
    billing: Billing, invoice: Invoice, attempt: Attempt, trouble: Unavailable, resending: bool
) -> Outcome:
    """An outage uses up no attempt. If money may have moved, the attempt stays in flight until we know."""
    async with billing.change(attempt.team_id) as account:
        attempt = account.attempt(attempt.id)
        if attempt.outcome is None:
            attempt.lease_until = account.now
            if isinstance(trouble, Unanswered):
                attempt.resendable = trouble.resendable
            elif not resending:
                attempts.end(account, attempt, "not_made")
    if isinstance(trouble, Unanswered):
        try:
            attempt = (await refresh(billing, attempt.team_id, [invoice])).account.attempt(attempt.id)
        except Unavailable:
            raise trouble from None
        if attempt.outcome not in (None, "not_made"):
            return attempts.outcome_of(attempt)
    raise trouble


@dataclass(frozen=True)
class Ask:
    """A person asks for a charge."""

    cause: Cause
    actor: str
    seen_at: datetime
    """When they last saw what is owed. It keeps a second click, or a newer invoice, from being charged."""
    method: Method | None = None

    def decide(self, account: Account, invoice: Invoice, seen: Invoice) -> Charge | Skip | Outcome:
        if self.cause != "operator":
            access.require_payer(account, self.actor if self.cause == "owner" else None)
        if invoice.not_chased != seen.not_chased:
            return Skip("the invoice is no longer chased")
        retries.require_no_payment_under_way(account, invoice)
        for attempt in reversed(account.attempts_on(invoice)):
            same = attempt.method == self.method if self.method else attempt.cause == self.cause
            if same and attempt.cause != "stripe" and (attempt.ended_at or attempt.at) > self.seen_at:
                return attempts.outcome_of(attempt)
        method = self.method or retries.method_for(account, invoice)
        if method is None:
            return Declined(NO_METHOD)
        retries.require_within_limits(account, self.cause, method)
        return Charge(self.cause, method)


async def collect(billing: Billing, invoices: list[Invoice], ask: Ask) -> Outcome | None:
    """Charge invoices, oldest first, until one fails. None if nothing turned out to be owed."""
    seen = [invoice for invoice in invoices if invoice.failed_at and invoice.failed_at <= ask.seen_at]
    chargeable = [invoice for invoice in seen if not invoice.processing] or seen
    result: Outcome | None = Processing() if chargeable != seen else None
    for invoice in chargeable:
        match await charge(billing, invoice, partial(ask.decide, seen=invoice), ask.actor):
            case Declined() | RequiresAction() as failure:
                return failure
            case Paid() | Processing() as success if not isinstance(result, Processing):
                result = success
    return result


async def pay_now(billing: Billing, team_id: str, payer: str, seen_at: datetime | None = None) -> Outcome:
    account = await billing.standing(team_id)
    access.require_payer(account, payer)
    outcome = await collect(billing, access.payable(account), Ask("owner", payer, seen_at or account.now))
    if outcome is None:
        raise nothing_owed()
    return outcome
