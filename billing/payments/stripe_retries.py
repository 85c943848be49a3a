"""Turns Stripe's own retries off for an invoice, and back on."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from billing.ledger import teams
from billing.ledger.unloadable import Unloadable
from billing.ports import Rejected, Shadowed
from billing.rules.charging import stripe_retries
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.service import Billing, change_after_reading


async def switch_retries(
    billing: Billing,
    invoice: Invoice,
    wanted: Callable[[Account], list[stripe_retries.Switch]] = stripe_retries.switches,
) -> Rejected | None:
    """Turn Stripe's retries on or off for this invoice, as the rules require. Return the refusal, if there is one."""
    async with change_after_reading(billing, invoice.team_id, [invoice]) as fresh:
        invoice, subscription = fresh.account.known_invoice(invoice.id), fresh.readings[invoice.id].subscription
        if (switch := next((s for s in wanted(fresh.account) if s.invoice is invoice), None)) is None:
            return None
        if switch.on and not (subscription and subscription.live):
            # We don't track an erased team's subscription. Stripe would have turned retries off when it ended anyway.
            invoice.debt.stripe_retries = None
            return Rejected("Its subscription has ended.")
    try:
        will_retry = await billing.gateway.set_stripe_retries(invoice.id, on=switch.on)
    except Shadowed:
        raise
    except Rejected as rejection:
        await _record_refusal(billing, invoice, rejection)
        return rejection
    async with billing.change_invoice(invoice) as (account, invoice):
        stripe_retries.record_switch(account, invoice, on=switch.on, will_retry=will_retry)
    return None


async def _record_refusal(billing: Billing, invoice: Invoice, rejection: Rejected) -> None:
    """Read the invoice first, because Stripe also refuses the change if the invoice has just been settled."""
    async with change_after_reading(billing, invoice.team_id, [invoice]) as fresh:
        if (invoice := fresh.account.known_invoice(invoice.id)).status == "open":
            invoice.debt.stripe_retries, state = "refused", "on" if invoice.auto_advance else "off"
            text = f"Stripe's own retries stay {state} for invoice {invoice.label}. {rejection}"
            fresh.account.note("takeover_refused", text, invoice, reason=rejection.quote)


class HandedBack(NamedTuple):
    invoice: Invoice
    why_not: str | None


async def hand_back(billing: Billing, *, dry_run: bool = False) -> AsyncIterator[HandedBack]:
    """Turn Stripe's retries back on for good where we turned them off, except for debt whose case has closed."""
    if not dry_run:
        billing.membership.require_real_database()
    for team_id in await teams.with_stripe_retries_off(billing.database):
        # A team that cannot be loaded appears in Loose ends, and must not hold up the others.
        with suppress(Unloadable):
            for each in await hand_back_team(billing, team_id, dry_run=dry_run):
                yield each


async def hand_back_team(billing: Billing, team_id: str, *, dry_run: bool = False) -> list[HandedBack]:
    results = []
    for invoice, why_not in await _mark_handed_back(billing, team_id, dry_run):
        refusal = None if why_not or dry_run else await switch_retries(billing, invoice, _to_turn_on)
        results.append(HandedBack(invoice, refusal.for_operators.rstrip(".") if refusal else why_not))
    return results


def _to_turn_on(account: Account) -> list[stripe_retries.Switch]:
    """Return the switches that live mode would turn on, since shadow mode plans none."""
    return [each for each in stripe_retries.switches(replace(account, shadow=False)) if each.on]


async def _mark_handed_back(billing: Billing, team_id: str, dry_run: bool) -> list[HandedBack]:
    account = await billing.snapshot(team_id)
    ours = [each for each in account.invoices if account.chases(each) or stripe_retries.is_released(account, each)]
    results = []
    async with change_after_reading(billing, team_id, ours) as fresh:
        for invoice in filter(stripe_retries.turned_off_by_us, fresh.account.invoices):
            released = invoice.model_copy()
            released.debt.stripe_retries = "handed_back"
            results.append(HandedBack(invoice, stripe_retries.why_stay_off(fresh.account, released)))
            if not dry_run:
                invoice.debt.stripe_retries = "handed_back"
    return results
