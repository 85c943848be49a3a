"""Charges an invoice. Scheduled retries and requests from people all come through here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from billing.payments.defaults import allow_on_subscription
from billing.payments.replace_invoice import replace_invoice
from billing.ports import Rejected, Shadowed, Unanswered, Unavailable
from billing.rules.charging import attempts
from billing.rules.charging.attempts import Declined, Outcome, Paid, Processing, RequiresAction
from billing.rules.charging.declines import REFUSED
from billing.rules.charging.retries import Charge, Skip, why_never
from billing.rules.from_stripe.recording import record_invoice, record_reading
from billing.rules.records import Attempt, Invoice
from billing.rules.records.account import Account
from billing.rules.records.timeline import SYSTEM
from billing.rules.refusal import Refused
from billing.service import Billing, change_after_reading, reread

Decision = Callable[[Account, Invoice], Charge | Skip | Outcome]
"""Decides whether to charge. It is called under the team's lock, with an invoice that was just read from Stripe."""


_MAX_TRIES = 6
"""A charge starts again after it resends an earlier attempt, allows a type of method or replaces the invoice."""


async def charge(
    billing: Billing, invoice: Invoice, decide: Decision, actor: str = SYSTEM, backups_of: str | None = None
) -> Outcome | Skip:
    """Read the invoice, decide, commit an attempt with its key, and only then ask Stripe to pay.

    If an earlier attempt got no response and Stripe has no record of it, that attempt is sent again first.
    """
    for _ in range(_MAX_TRIES):
        result = await _try_to_charge(billing, invoice, decide, actor, backups_of)
        if not isinstance(result, Invoice):
            return result
        invoice = result
    raise Unavailable(f"Invoice {invoice.id} was still not ready to be charged after {_MAX_TRIES} tries.")


async def _try_to_charge(
    billing: Billing, invoice: Invoice, decide: Decision, actor: str, backups_of: str | None
) -> Outcome | Skip | Invoice:
    """Return the result, or the invoice with which to start again."""
    async with change_after_reading(billing, invoice.team_id, [invoice], backups_of=backups_of) as fresh:
        account, invoice = fresh.account, fresh.account.known_invoice(invoice.id)
        reading = fresh.readings[invoice.id]
        hosted_url, excluded_type = reading.hosted_url, None
        if not invoice.unpaid:
            return _settled(invoice)
        attempt = unanswered = attempts.to_resend(account, invoice)
        if unanswered is None:
            decision = decide(account, invoice)
            if not isinstance(decision, Charge):
                return _with_url(decision, hosted_url)
            if decision.method and (why := why_never(invoice, decision.cause)):
                return Skip(why)
            if decision.method and not reading.allows(decision.method):
                excluded_type = decision.method.type
            if not (excluded_type or (invoice.unpayable and decision.method)) or account.shadow:
                attempt = attempts.begin(account, invoice, decision.cause, decision.method, actor, decision.seen_at)
        if attempt:
            attempt.lease_until = billing.lease()

    if attempt is None:
        return await _make_payable(billing, invoice, excluded_type)
    outcome = await _send(billing, invoice, attempt, resending=unanswered is not None)
    # If we resent an earlier attempt and it failed, the current request still has to be decided.
    if outcome is None or (unanswered and actor != SYSTEM and isinstance(outcome, Declined)):
        return invoice
    return _with_url(outcome, hosted_url)


async def _make_payable(billing: Billing, invoice: Invoice, excluded_type: str | None) -> Invoice:
    """Allow the type of method that the customer chose. Replace an invoice that is locked, or refuses the change."""
    if invoice.on_terms:
        raise Refused("forbidden", "The saved payment method cannot pay this invoice. Pay it on its own page.")
    if excluded_type:
        await allow_on_subscription(billing, invoice, excluded_type)
        if not invoice.unpayable:
            with suppress(Rejected):
                await billing.gateway.allow(excluded_type, "invoice", invoice.id)
                return invoice
    return await replace_invoice(billing, invoice, excluded_type)


def _settled(invoice: Invoice) -> Paid | Skip:
    return Paid() if invoice.status == "paid" else Skip(f"the invoice is {invoice.status}")


def _with_url(result: Outcome | Skip, hosted_url: str | None) -> Outcome | Skip:
    return replace(result, url=hosted_url) if isinstance(result, RequiresAction) else result


async def _send(billing: Billing, invoice: Invoice, attempt: Attempt, resending: bool) -> Outcome | Skip | None:
    """Ask Stripe to pay, and record the outcome. Return None if the invoice turns out to need replacing."""
    try:
        outcome = await billing.gateway.pay(attempt)
    except Shadowed:
        async with billing.change(attempt.team_id) as account:
            attempts.end(account, account.attempt(attempt.id), "shadow")
        return Declined()
    except Rejected as rejection:
        return await _explain_rejection(billing, invoice, attempt, rejection)
    except Unavailable as error:
        return await _leave_unanswered(billing, invoice, attempt, error, resending)

    async with billing.change_invoice(invoice) as (account, invoice):
        attempts.record_outcome(account, account.attempt(attempt.id), outcome)
        if isinstance(outcome, Paid) and outcome.invoice:
            record_invoice(account, outcome.invoice, fresh=True)
    return outcome


async def _explain_rejection(
    billing: Billing, invoice: Invoice, attempt: Attempt, rejection: Rejected
) -> Outcome | Skip | None:
    """Read the invoice to learn why Stripe refused. It has no error code for "already paid", "void" or "unpayable"."""
    read_at = billing.clock.now()
    try:
        reading = await billing.gateway.read(invoice)
    except Unavailable:
        reading = None
    async with billing.change_invoice(invoice) as (account, invoice):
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
                account.note("charge_refused", str(rejection), invoice, reason=rejection.quote)
                return outcome
    raise rejection


async def _leave_unanswered(
    billing: Billing, invoice: Invoice, attempt: Attempt, error: Unavailable, resending: bool
) -> Outcome:
    """An outage does not count as an attempt. If money may have moved, the attempt stays in flight until we know."""
    async with billing.change(attempt.team_id) as account:
        attempt = account.attempt(attempt.id)
        if attempt.outcome is None:
            attempt.lease_until = account.now
            if isinstance(error, Unanswered):
                attempt.resendable = error.resendable
            elif not resending:
                attempts.end(account, attempt, "not_made")
    if isinstance(error, Unanswered):
        try:
            attempt = (await reread(billing, attempt.team_id, [invoice])).account.attempt(attempt.id)
        except Unavailable:
            raise error from None
        if attempt.outcome not in (None, "not_made"):
            return attempts.outcome_of(attempt)
    raise error
