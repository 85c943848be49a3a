"""A customer in a Stripe test account, whose invoices and renewals are real."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import stripe

from billing.ports import Unavailable
from providers.stripe.client import Client, SdkCall
from providers.stripe.shapes import Json, id_of, subscription_of

WORKS, DECLINES = "pm_card_visa", "pm_card_chargeCustomerFail"
BANK_ACCOUNT = "us_bank_account"
PRICE = 4900
NOBODY = "rehearsal@example.com"
"""Stripe sends an invoice on net terms only to a customer who has an email address."""
HOUR, DAY = 3600, 86_400
_RENEWAL_WAITS = (3 * HOUR, 75 * HOUR)
"""Stripe charges a renewal after an hour, or after three days if one of the account's webhook endpoints is down."""
_ADVANCE_TRIES = 120


class Refusal(Exception):
    """A decline or an invalid request. It quotes Stripe's message, since a test customer has no private data."""


@dataclass(frozen=True)
class TestCustomer:
    id: str
    client: Client
    _clock_id: str
    began_at: int
    """The time at which its test clock began."""
    _events_since: int
    """The earliest time to list events from. It comes from Stripe's clock, since this machine's may be ahead."""

    @property
    def v1(self) -> Any:
        return self.client.v1

    async def call(self, method: SdkCall, *ids: str, **params: Any) -> Json:
        async def quoting(*given: Any, **named: Any) -> Any:
            try:
                return await method(*given, **named)
            except (stripe.CardError, stripe.InvalidRequestError) as error:
                status = f"{error.http_status} {error.code or 'with no code'}"
                raise Refusal(f"{status}. {self.client.quote(error) or ''}".strip()) from None

        return await self.client.call(quoting, *ids, **params)

    async def attach(self, test_card: str) -> str:
        return str((await self.call(self.v1.payment_methods.attach_async, test_card, customer=self.id))["id"])

    async def save_bank_account(self, test_account: str) -> str:
        """Save a test bank account by confirming a SetupIntent, which gives the mandate that a debit needs."""
        intents, mandate = self.v1.setup_intents, {"customer_acceptance": {"type": "offline"}}
        setup = await self.call(intents.create_async, customer=self.id, allowed_payment_method_types=[BANK_ACCOUNT])
        setup = await self.call(intents.confirm_async, setup["id"], payment_method=test_account, mandate_data=mandate)
        if setup["status"] != "succeeded":
            raise Unavailable(f"The test bank account was not saved: its SetupIntent is {setup['status']}.")
        return str(id_of(setup["payment_method"]))

    async def open_invoice(
        self, amount: int = PRICE, currency: str = "usd", tax_amounts: list[Json] | None = None, **more: Any
    ) -> Json:
        """Create and finalize a one-off invoice that Stripe does not try to collect."""
        invoices, line = self.v1.invoices, {"amount": amount, "description": "Rehearsal", "tax_amounts": tax_amounts}
        draft = await self.call(invoices.create_async, customer=self.id, currency=currency, auto_advance=False, **more)
        await self.call(invoices.add_lines_async, draft["id"], lines=[line])
        return await self.call(invoices.finalize_invoice_async, draft["id"], auto_advance=False)

    async def start_trial(self, interval: str = "month", **more: Any) -> Json:
        """Start a subscription with a one-day trial, which leads to a renewal without needing a first payment."""
        product = await self.call(self.v1.products.create_async, name="dunning rehearsal")
        price = {"product": product["id"], "currency": "usd", "unit_amount": PRICE, "recurring": {"interval": interval}}
        items, trial_end = [{"price_data": price}], self.began_at + DAY
        return await self.call(
            self.v1.subscriptions.create_async, customer=self.id, items=items, trial_end=trial_end, **more
        )

    async def end_trials(self, *subscriptions: Json) -> list[Json]:
        """Advance the clock past the trials, and return each subscription's renewal invoice."""
        for wait in _RENEWAL_WAITS:
            await self.advance_to(DAY + wait)
            renewals = [await self._latest_invoice(each) for each in subscriptions]
            if all(each["status"] != "draft" for each in renewals):
                return renewals
        raise Unavailable("Stripe left the renewal a draft for three days. Check this account's invoice settings.")

    async def _latest_invoice(self, subscription: Json) -> Json:
        found = await self.call(self.v1.subscriptions.retrieve_async, subscription["id"])
        return await self.reread({"id": found["latest_invoice"]})

    async def fail_a_renewal(self, test_card: str = DECLINES, interval: str = "month") -> Json:
        """Make a new subscription's renewal fail, and return its invoice."""
        subscription = await self.start_trial(interval, default_payment_method=await self.attach(test_card))
        return (await self.end_trials(subscription))[0]

    async def reread(self, invoice: Json, **params: Any) -> Json:
        return await self.call(self.v1.invoices.retrieve_async, invoice["id"], **params)

    async def subscription_status(self, invoice: Json) -> str:
        subscription_id = id_of(subscription_of(invoice)) or ""
        return str((await self.call(self.v1.subscriptions.retrieve_async, subscription_id))["status"])

    async def events(self, types: list[str]) -> list[Json]:
        """Return this customer's events, oldest first. Stripe lists the whole account's, so they are filtered here."""
        listed = self.client.each("events", types=types, created={"gte": self._events_since})
        return [event async for event in listed if self._owns(event["data"]["object"])][::-1]

    def _owns(self, subject: Json) -> bool:
        return self.id in (subject.get("id"), id_of(subject.get("customer")))

    async def advance_to(self, seconds: int) -> None:
        """Advance the test clock to this many seconds after it began."""
        call, clocks = self.call, self.v1.test_helpers.test_clocks
        clock = await call(clocks.advance_async, self._clock_id, frozen_time=self.began_at + seconds)
        for _ in range(_ADVANCE_TRIES):
            if clock["status"] != "advancing":
                break
            await asyncio.sleep(0.5)
            clock = await call(clocks.retrieve_async, self._clock_id)
        if clock["status"] != "ready":
            raise Unavailable(f"Stripe's test clock is {clock['status']}. Try again.")


@asynccontextmanager
async def customer_on_a_test_clock(client: Client) -> AsyncIterator[TestCustomer]:
    """Yield a new test customer. Deleting its clock afterwards deletes the customer and its subscriptions too."""
    clocks, now = client.v1.test_helpers.test_clocks, int(time.time())
    clock = await client.call(clocks.create_async, frozen_time=now, name="dunning rehearsal")
    try:
        customer = await client.call(
            client.v1.customers.create_async, test_clock=clock["id"], name="Rehearsal", email=NOBODY
        )
        yield TestCustomer(customer["id"], client, clock["id"], now, clock["created"])
    finally:
        await client.call(clocks.delete_async, clock["id"])
