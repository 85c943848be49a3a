"""Makes a renewal fail in a test account, and follows it through grace, restriction and recovery."""

import asyncio
import json
import time
from collections.abc import Callable

from billing.payments import cards
from billing.payments.stripe_retries import hand_back_team
from billing.ports import Unavailable
from billing.reports import team
from billing.rules.charging import stripe_retries
from billing.rules.debt.access import state
from billing.rules.formats import stamp
from billing.rules.records.account import Account
from billing.rules.records.facts import Reading
from billing.rules.records.people import BILLING_ADDRESS
from billing.rules.support.registration import Registration
from billing.service import Billing, reread
from billing.teams import register
from cli.output import Failed, out, plain
from providers.stripe import webhooks
from providers.stripe.rehearsal.customer import WORKS, TestCustomer
from sandbox.courier import Courier, Parcel
from sandbox.stack import Stack
from sandbox.stripe.objects import signature

POLICY = 'stripe_retries = "take_over"\ngrace_days = 8\n'
TEAM = "rehearsal"
PATIENCE = 90
"""How many real seconds a step may take beyond its expected time."""
POLL_EVERY = 0.5


class _Follower:
    def __init__(self, billing: Billing, customer: TestCustomer, courier: Courier) -> None:
        self._billing, self._customer, self._courier = billing, customer, courier
        self._last_entry, self._forwarded = 0, set[str]()

    async def until(self, reached: Callable[[Account], object], otherwise: str, seconds: float = 0) -> Account:
        """Forward Stripe's events to the api and print new timeline entries, until `reached` is true."""
        give_up = time.monotonic() + seconds + PATIENCE
        while time.monotonic() < give_up:
            await self._forward_events()
            account = await self._billing.snapshot(TEAM)
            for entry in await team.timeline(self._billing.database, TEAM, 100, self._last_entry):
                self._last_entry = entry.id
                out.print(f"  {stamp(entry.at)}  {plain(entry.text)}")
            if reached(account):
                return account
            await asyncio.sleep(POLL_EVERY)
        raise Failed(otherwise)

    async def _forward_events(self) -> None:
        """Post new events as webhooks, signed with the secret of the rehearsal's own api."""
        listed = [each for types in webhooks.types_by_request() for each in await self._customer.events(types)]
        for given in (each for each in listed if each["id"] not in self._forwarded):
            if (event := webhooks.event(given, livemode=False)) and event.error:
                raise Failed(f"Stripe's {event.type}, of API version {given['api_version']}: {event.error}")
            self._forwarded.add(given["id"])
            self._courier.post(Parcel(given["id"], "/webhooks/stripe", json.dumps(given).encode(), signature))


def _charged_on_schedule(account: Account) -> bool:
    return any(each.cause == "schedule" and each.outcome == "declined" for each in account.attempts)


def _retried_by_stripe(account: Account) -> bool:
    return not stripe_retries.switches(account) and any(invoice.stripe_will_retry for invoice in account.chased)


def _require_not_cancelled_by_stripe(account: Account) -> None:
    if (case := account.cases[-1]).outcome == "cancelled" and not case.cancels:
        raise Failed("Stripe cancelled the subscription. Set it to leave subscriptions past due when retries end.")


def _require_a_scheduled_charge(account: Account) -> None:
    if _charged_on_schedule(account):
        return
    _require_not_cancelled_by_stripe(account)
    if _retried_by_stripe(account):
        raise Failed(
            "No scheduled charge was made, because we could not turn Stripe's own retries off for the invoice. "
            "Check that the key may write Invoices. Or, in this test account's revenue recovery settings, turn off "
            "Smart Retries and any Automation that retries."
        )
    raise Failed(
        "No scheduled charge was made. Check that the key may write Invoices, and that Stripe leaves invoices past "
        "due when retries end."
    )


async def _check_handing_back(billing: Billing, account: Account) -> None:
    """Check that Stripe's retries were turned off and can be turned back on, by reading the invoice again."""

    async def in_stripe() -> Reading:
        return (await reread(billing, account.team.id, account.chased)).readings[account.chased[0].id]

    if (taken := await in_stripe()).auto_advance or not taken.taken_over:
        raise Failed("Stripe's own retries are not off for the invoice. Check that the key may write Invoices.")
    out.print("Stripe kept its own retries off for the invoice. Handing it back…")
    await hand_back_team(billing, account.team.id)
    if not (back := await in_stripe()).auto_advance:
        raise Failed("Stripe did not take the invoice back, so `dunning hand-back` would not work.")
    out.print(f"Stripe took the invoice back, and plans {'a' if back.stripe_will_retry else 'no'} retry.")


async def _open_checkout(billing: Billing, back_url: str) -> None:
    try:
        await cards.start_checkout(billing, TEAM, BILLING_ADDRESS, back_url)
    except Unavailable as error:
        raise Failed(f"Checkout did not open, so nobody could change their card. {error.for_operators}") from None
    out.print("Stripe opened a Checkout Session for a new payment method.")


def _require_notices(account: Account) -> None:
    if not any(message.status == "sent" and message.case_id for message in account.messages):
        raise Failed("No notice was sent. The lines above say why.")


async def follow(system: Stack, customer: TestCustomer, address: str) -> None:
    """Follow one failed renewal, and raise `Failed` unless the payment is recovered."""
    billing = await system.billing()
    registration = Registration(name="Rehearsal", stripe_customer_id=customer.id, billing_email=address)
    await register.register(billing, TEAM, registration)
    # No event is forwarded before this returns, because Stripe refuses changes while a test clock advances.
    await customer.fail_a_renewal()

    follower = _Follower(billing, customer, system.sandbox.courier)
    account = await follower.until(lambda a: a.latest_case, "None of Stripe's events opened a case.")
    grace = (account.policy.grace * 1.1).total_seconds() / billing.clock.speed
    stalled = "The case stalled after the last line above."
    account = await follower.until(
        lambda a: _charged_on_schedule(a) or _retried_by_stripe(a) or a.team.next_step is None, stalled, grace
    )
    _require_a_scheduled_charge(account)
    await _open_checkout(billing, system.url)

    account = await follower.until(lambda a: a.team.next_step is None, stalled, grace)
    _require_not_cancelled_by_stripe(account)
    _require_notices(account)
    if state(account) != "restricted":
        raise Failed(f"The case ended as {account.cases[-1].outcome} before the team was restricted.")
    await _check_handing_back(billing, account)
    out.print("Paying with a card that works…")
    await cards.use_method(billing, TEAM, BILLING_ADDRESS, await customer.attach(WORKS))
    account = await follower.until(lambda a: a.case is None, "The payment did not close the case.")
    if (outcome := account.cases[-1].outcome) != "recovered":
        raise Failed(f"The case ended as {outcome}, and should have ended as recovered.")
