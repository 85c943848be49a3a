"""Tries each final action in a test account, using the service's own calls."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from billing.ports import Unavailable
from providers.stripe import shapes
from providers.stripe.gateway import StripeGateway
from providers.stripe.rehearsal.customer import HOUR, WORKS, TestCustomer
from providers.stripe.rehearsal.probes import Probe, poll_until
from providers.stripe.shapes import Json

_UNIT_AMOUNT, _UNITS = 100, 7
_SECONDS_TO_COUNT_USAGE = 120


def _gateway(customer: TestCustomer) -> StripeGateway:
    return StripeGateway(customer.client, livemode=False)


async def _require(customer: TestCustomer, invoice: Json, status: str) -> Json:
    """Read the invoice again and check its status, instead of trusting the response to the change."""
    found = await customer.reread(invoice)
    if found["status"] != status:
        raise Unavailable(f"The invoice is {found['status']}, and should be {status}.")
    return found


async def _voiding(customer: TestCustomer) -> str:
    invoice = await customer.fail_a_renewal()
    await _gateway(customer).void(invoice["id"], lost=True)
    if shapes.LOST not in (await _require(customer, invoice, "void"))["metadata"]:
        raise Unavailable(f"The invoice is void, but its metadata lacks {shapes.LOST}.")
    return f"It is void, and marked {shapes.LOST}. Its subscription is {await customer.subscription_status(invoice)}."


async def _writing_off(customer: TestCustomer) -> str:
    invoice = await customer.fail_a_renewal()
    await _gateway(customer).write_off(invoice["id"])
    await _require(customer, invoice, "uncollectible")
    return f"It is uncollectible. Its subscription is {await customer.subscription_status(invoice)}."


async def _paying_what_was_written_off(customer: TestCustomer) -> str:
    invoice, card = await customer.fail_a_renewal(), await customer.attach(WORKS)
    await _gateway(customer).write_off(invoice["id"])
    await customer.call(customer.v1.invoices.pay_async, invoice["id"], payment_method=card)
    await _require(customer, invoice, "paid")
    return "It is paid."


@asynccontextmanager
async def _meter(customer: TestCustomer) -> AsyncIterator[Json]:
    """Yield a new meter, and deactivate it afterwards, because Stripe cannot delete one."""
    meters = customer.v1.billing.meters
    meter = await customer.call(
        meters.create_async,
        display_name="dunning rehearsal",
        event_name=f"rehearsal_{customer.id}",
        default_aggregation={"formula": "sum"},
    )
    try:
        yield meter
    finally:
        await customer.call(meters.deactivate_async, meter["id"])


async def _subscription_with_usage(customer: TestCustomer, meter: Json) -> str:
    call, v1 = customer.call, customer.v1
    price = await call(
        v1.prices.create_async,
        currency="usd",
        unit_amount=_UNIT_AMOUNT,
        product_data={"name": "dunning rehearsal"},
        recurring={"interval": "month", "usage_type": "metered", "meter": meter["id"]},
    )
    items, card = [{"price": price["id"]}], await customer.attach(WORKS)
    made = await call(v1.subscriptions.create_async, customer=customer.id, items=items, default_payment_method=card)
    usage = {"stripe_customer_id": customer.id, "value": str(_UNITS)}
    at = customer.began_at + 60
    await call(v1.billing.meter_events.create_async, event_name=meter["event_name"], payload=usage, timestamp=at)
    await customer.advance_to(HOUR)

    async def counted() -> bool:
        return bool((await call(v1.invoices.create_preview_async, subscription=made["id"]))["subtotal"])

    if not await poll_until(counted, _SECONDS_TO_COUNT_USAGE):
        raise Unavailable(f"Stripe did not count the usage within {_SECONDS_TO_COUNT_USAGE} seconds. Try again.")
    return str(made["id"])


async def _cancelling_with_usage(customer: TestCustomer) -> str:
    async with _meter(customer) as meter:
        await _gateway(customer).cancel(await _subscription_with_usage(customer, meter), invoice_now=True)
        await customer.advance_to(4 * HOUR)
        invoices = await customer.call(customer.v1.invoices.list_async, customer=customer.id)
    if not (last := next((each for each in invoices["data"] if each["subtotal"] == _UNIT_AMOUNT * _UNITS), None)):
        raise Unavailable("The subscription is cancelled, but its usage is on no invoice.")
    return f"The usage is on a last invoice. Three hours later, that is {last['status']}."


PROBES: list[Probe] = [
    ("Voiding a failed renewal", _voiding),
    ("Writing one off", _writing_off),
    ("Paying one that was written off", _paying_what_was_written_off),
    ("Cancelling a subscription that has unbilled usage", _cancelling_with_usage),
]
