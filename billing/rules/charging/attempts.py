"""Record payment attempts. Each begins before the call to Stripe, and ends with Stripe's reply or a later read."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import assert_never

from billing.rules.charging import methods
from billing.rules.charging.declines import AUTHENTICATION, UNFINISHED, decline_rule
from billing.rules.formats import money
from billing.rules.records import Attempt, AttemptOutcome, Cause, Invoice, Recovery
from billing.rules.records.account import Account
from billing.rules.records.facts import Decline, Failure, InvoiceFact, Method, Reading
from billing.rules.records.policy import DAY
from billing.rules.records.timeline import STRIPE, SYSTEM, Kind

KEY_LIFETIME = timedelta(hours=23)
"""Stripe forgets an idempotency key after 24 hours."""


@dataclass(frozen=True)
class Paid:
    invoice: InvoiceFact | None = None


@dataclass(frozen=True)
class Processing:
    pass


@dataclass(frozen=True)
class Declined:
    decline: Decline | None = None
    charge_id: str | None = None


@dataclass(frozen=True)
class RequiresAction:
    charge_id: str | None = None
    url: str | None = None
    awaited: Decline = AUTHENTICATION


Outcome = Paid | Processing | Declined | RequiresAction

_RECOVERY: dict[Cause, Recovery] = {
    "stripe": "in_stripe",
    "schedule": "retry",
    "backup": "backup",
    "operator": "retry",
    "new_card": "new_card",
    "news": "retry",
    "owner": "pay_now",
}


def begin(
    account: Account,
    invoice: Invoice,
    cause: Cause,
    method: Method | None,
    actor: str = SYSTEM,
    seen_at: datetime | None = None,
) -> Attempt:
    attempt = Attempt(
        team_id=invoice.team_id,
        case_id=invoice.debt.case_id,
        invoice_id=invoice.id,
        cause=cause,
        actor=actor,
        method=method,
        seen_at=seen_at,
        amount=invoice.amount_remaining,
        currency=invoice.currency,
        at=account.now,
        lease_until=account.now,
    )
    account.attempts.append(attempt)
    return attempt


def is_on_session(attempt: Attempt) -> bool:
    """Whether the cardholder is present for the charge.

    This uses only the stored attempt, so that a repeated request has the same parameters. A Checkout Session lasts a
    day, so a method that arrives later than that was waiting for verification, and its holder has left.
    """
    if attempt.seen_at is None:
        return False
    return attempt.cause == "owner" or (attempt.cause == "new_card" and attempt.at - attempt.seen_at < DAY)


def end(
    account: Account,
    attempt: Attempt,
    outcome: AttemptOutcome,
    decline: Decline | None = None,
    charge_id: str | None = None,
) -> None:
    if attempt.outcome == outcome:
        return
    attempt.outcome, attempt.ended_at = outcome, account.now
    attempt.decline, attempt.charge_id = decline, charge_id
    invoice = account.invoice(attempt.invoice_id)
    if invoice and charge_id:
        invoice.debt.declined_charge_id = charge_id
    if attempt.method and invoice and outcome == "paid":
        through_us = attempt.cause == "new_card" and not attempt.unasked
        methods.record_paid_by(account, invoice, attempt.method, through_us=through_us)
    if attempt.method and outcome != "not_made":
        account.note(
            *_describe(attempt, attempt.method),
            invoice,
            actor=attempt.actor,
            cause=attempt.cause,
            amount=attempt.amount,
            currency=attempt.currency,
            decline_code=decline.code if decline else None,
        )


def _describe(attempt: Attempt, method: Method) -> tuple[Kind, str]:
    charge = f"{money(attempt.amount, attempt.currency)} by {'a backup ' * (attempt.cause == 'backup')}{method.kind}"
    match attempt.outcome:
        case "paid":
            return "attempt_paid", f"Collected {charge}."
        case "processing":
            return "attempt_processing", f"A payment of {charge} is processing."
        case "requires_action" if attempt.decline == UNFINISHED:
            return "attempt_requires_action", f"A payment of {charge} waits for the customer to complete it."
        case "requires_action":
            return "attempt_requires_action", f"A payment of {charge} needs the cardholder to confirm it."
        case "shadow":
            return "attempt_shadow", f"Would have tried to collect {charge}."
        case _:
            why = (attempt.decline and attempt.decline.code) or "declined"
            return "attempt_declined", f"A payment of {charge} failed: {why.replace('_', ' ')}."


def record_outcome(account: Account, attempt: Attempt, outcome: Outcome) -> None:
    """End an attempt with Stripe's reply, which is newer than any read that was under way."""
    invoice = account.known_invoice(attempt.invoice_id)
    invoice.read_at = account.now
    match outcome:
        case Paid():
            end(account, attempt, "paid")
        case Processing():
            if invoice.unpaid:
                invoice.processing = True
                end(account, attempt, "processing")
        case Declined(decline, charge_id):
            end(account, attempt, "declined", decline, charge_id)
        case RequiresAction(charge_id, awaited=awaited):
            end(account, attempt, "requires_action", awaited, charge_id)
        case _:
            assert_never(outcome)


def outcome_of(attempt: Attempt) -> Outcome:
    match attempt.outcome:
        case "paid":
            return Paid()
        case "processing" | None:
            return Processing()
        case "requires_action":
            return RequiresAction(attempt.charge_id, awaited=attempt.decline or AUTHENTICATION)
        case _:
            return Declined(attempt.decline, attempt.charge_id)


def reconcile_attempts(account: Account, invoice: Invoice, reading: Reading, read_at: datetime) -> None:
    """Reconcile our attempts with Stripe: resolve one that got no reply, and record a failure that we didn't cause."""
    in_flight = account.in_flight(invoice)
    if in_flight and in_flight.leased(read_at):
        return
    was_processing, invoice.processing = invoice.processing, reading.processing
    if reading.processing:
        if in_flight:
            end(account, in_flight, "processing")
        elif not was_processing:
            account.note("payment_processing", f"A payment of invoice {invoice.label} is processing.", invoice)
        return
    if reading.failure:
        _record_failure(account, invoice, reading.failure)
        if was_processing and (case := account.case) and case.notices and account.chases(invoice):
            # The customer believes that they have paid.
            case.owe_notice("debit_failed", account.now)
    if in_flight and in_flight.outcome is None and not _may_resend(account, invoice, in_flight):
        end(account, in_flight, "not_made")
        if in_flight.cause == "operator" and in_flight.method:
            account.note("retry_not_made", f"Stripe shows no sign of the retry of invoice {invoice.label}.", invoice)


def _record_failure(account: Account, invoice: Invoice, failure: Failure) -> None:
    made = [a for a in account.attempts_on(invoice) if a.method and a.outcome != "shadow"]
    last = made[-1] if made else None
    seen = failure.charge_id is None or any(a.charge_id == failure.charge_id for a in made)
    if last and seen and last.outcome != "processing":
        return
    if last and last.failed and last.charge_id is None:
        last.charge_id = failure.charge_id
        return
    # Stripe may give only the method's id, or not even that.
    known = (each for each in invoice.debt.methods if failure.method is None or each.id == failure.method.id)
    method = failure.method if failure.method and failure.method.fingerprint else next(known, failure.method)
    if last is None or last.outcome not in (None, "processing"):
        last = begin(account, invoice, "stripe", method, actor=STRIPE)
        if not made and invoice.debt.owed_at:
            last.at = invoice.debt.owed_at
    waits = failure.decline == UNFINISHED or decline_rule(failure.decline).remedy == "confirm"
    end(account, last, "requires_action" if waits else "declined", failure.decline, failure.charge_id)


def to_resend(account: Account, invoice: Invoice) -> Attempt | None:
    """The attempt to send again, if any: its lease has expired, and Stripe shows no sign of it."""
    in_flight = account.in_flight(invoice)
    return (
        in_flight if in_flight and in_flight.lapsed(account.now) and _may_resend(account, invoice, in_flight) else None
    )


def _may_resend(account: Account, invoice: Invoice, attempt: Attempt) -> bool:
    if account.charges_are_held or not account.chases(invoice) or invoice.unpayable:
        return False
    if attempt.unasked and invoice.status != "open":
        return False
    return attempt.resendable and account.now - attempt.at < KEY_LIFETIME


def close_with_invoice(account: Account, invoice: Invoice) -> None:
    """End a settled invoice's open attempts. Stripe's event can arrive before its reply to us, or instead of it."""
    for attempt in account.attempts_on(invoice):
        if attempt.outcome in (None, "processing"):
            end(account, attempt, "paid" if invoice.status == "paid" else "not_made")


def awaits_first_voucher(account: Account, invoice: Invoice) -> bool:
    """Whether the first payment is an open voucher. Stripe reports that as a failure, though it can still be paid."""
    by_voucher = bool(invoice.debt.methods) and invoice.debt.methods[0].kind == "voucher"
    return invoice.processing and by_voucher and not (invoice.replaces or account.attempts_on(invoice))


def recovered_by(account: Account, invoice: Invoice) -> Recovery:
    made = account.attempts_on(invoice)
    if not made or made[-1].outcome in ("declined", "shadow"):
        return "in_stripe"
    if made[-1].outcome == "requires_action" and made[-1].cause != "new_card":
        return "pay_now"
    return _RECOVERY[made[-1].cause] if made[-1].method else "manual"


def recovered_after(account: Account, invoice: Invoice) -> str:
    """Name the scheduled retry that paid the invoice, or else the last notice. `recovered_by` must already be set."""
    made = account.attempts_on(invoice)
    if invoice.debt.recovered_by == "retry" and made[-1].cause == "schedule":
        return f"retry_{sum(attempt.cause == 'schedule' for attempt in made)}"
    case = account.latest_case
    notices = [notice.stage for notice in case.notices] if case and case.id == invoice.debt.case_id else []
    return notices[-1] if notices else "no_notice"
