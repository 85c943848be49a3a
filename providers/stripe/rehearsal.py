"""Making a real renewal fail in a Stripe test account."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from billing.ports import Unavailable
from providers.stripe.client import Client

_DAY = 86_400
_ADVANCE_TRIES = 120


@dataclass(frozen=True)
class TestCustomer:
    id: str
    _client: Client
    _clock_id: str
    _frozen_at: int

    async def attach(self, test_card: str) -> str:
        client = self._client
        return str((await client.call(client.v1.payment_methods.attach_async, test_card, customer=self.id))["id"])

    async def fail_a_renewal(self) -> None:
        """The invoice that ends a trial is a renewal, so a trial spares us a first payment."""
        call, v1, trial_end = self._client.call, self._client.v1, self._frozen_at + _DAY
        product = await call(v1.products.create_async, name="dunning rehearsal")
        price = {"product": product["id"], "currency": "usd", "unit_amount": 4900, "recurring": {"interval": "month"}}
        card = await self.attach("pm_card_chargeCustomerFail")
        await call(
            v1.subscriptions.create_async,
            customer=self.id,
            items=[{"price_data": price}],
            trial_end=trial_end,
            default_payment_method=card,
        )
        # Stripe charges an invoice about an hour after it makes it.
        clocks = v1.test_helpers.test_clocks
        clock = await call(clocks.advance_async, self._clock_id, frozen_time=trial_end + 3 * 3600)
        for _ in range(_ADVANCE_TRIES):
            if clock["status"] != "advancing":
                break
            await asyncio.sleep(0.5)
            clock = await call(clocks.retrieve_async, self._clock_id)
        if clock["status"] != "ready":
            raise Unavailable(f"Stripe's test clock is {clock['status']}. Try again.")


@asynccontextmanager
async def customer_on_a_test_clock(client: Client) -> AsyncIterator[TestCustomer]:
    """Deleting the clock afterwards deletes the customer and its subscription too."""
    clocks, now = client.v1.test_helpers.test_clocks, int(time.time())
    clock = await client.call(clocks.create_async, frozen_time=now, name="dunning rehearsal")
    try:
        customer = await client.call(client.v1.customers.create_async, name="Rehearsal", test_clock=clock["id"])
        yield TestCustomer(customer["id"], client, clock["id"], now)
    finally:
        await client.call(clocks.delete_async, clock["id"])
