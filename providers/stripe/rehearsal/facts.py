"""Facts from Stripe's documents that final actions rely on. The rehearsal fails if a test account contradicts one."""

from typing import Any

from billing.ports import Unavailable
from providers.stripe.gateway import StripeGateway
from providers.stripe.rehearsal.customer import DAY, PRICE, WORKS, TestCustomer
from providers.stripe.rehearsal.probes import Probe
from providers.stripe.shapes import Json, expanded, id_of

_EXTRA = 1000
_OVER_A_MONTH = 32 * DAY


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise Unavailable(f"We expected {what} to be {expected}, but found {found}.")


async def _price(customer: TestCustomer, amount: int, interval: str) -> str:
    price = await customer.call(
        customer.v1.prices.create_async,
        currency="usd",
        unit_amount=amount,
        product_data={"name": "dunning rehearsal"},
        recurring={"interval": interval},
    )
    return str(price["id"])


async def _subscribe(customer: TestCustomer, *intervals: str) -> Json:
    """Create a paid subscription in flexible billing mode, with one item for each interval."""
    return await customer.call(
        customer.v1.subscriptions.create_async,
        customer=customer.id,
        items=[{"price": await _price(customer, PRICE, interval)} for interval in intervals],
        default_payment_method=await customer.attach(WORKS),
        billing_mode={"type": "flexible"},
    )


async def _reread(customer: TestCustomer, subscription: Json, **params: Any) -> Json:
    return await customer.call(customer.v1.subscriptions.retrieve_async, subscription["id"], **params)


async def _with_pending_items(customer: TestCustomer) -> Json:
    """Create a subscription with three pending items: the two prorations of an upgrade, and one extra charge."""
    subscription = await _subscribe(customer, "month")
    upgrade = {"id": subscription["items"]["data"][0]["id"], "price": await _price(customer, 2 * PRICE, "month")}
    await customer.call(customer.v1.subscriptions.update_async, subscription["id"], items=[upgrade])
    await customer.call(
        customer.v1.invoice_items.create_async,
        customer=customer.id,
        subscription=subscription["id"],
        amount=_EXTRA,
        currency="usd",
    )
    return subscription


async def _pending_items(customer: TestCustomer) -> list[Json]:
    return [item async for item in customer.client.each("invoiceitems", customer=customer.id, pending=True)]


async def _later_invoices(customer: TestCustomer, subscription: Json) -> list[Json]:
    """Return the customer's invoices, apart from the one that began this subscription."""
    listed = customer.client.each("invoices", customer=customer.id)
    return [invoice async for invoice in listed if invoice["id"] != subscription["latest_invoice"]]


async def _listing_pending_items(customer: TestCustomer) -> str:
    subscription = await _with_pending_items(customer)
    items = await _pending_items(customer)
    _expect("the number of pending items", len(items), 3)
    _expect("the number of prorations", sum(item["proration"] for item in items), 2)
    owners = {expanded(expanded(item["parent"]).get("subscription_details")).get("subscription") for item in items}
    _expect("the subscription of each item", owners, {subscription["id"]})
    return "Two prorations and an extra charge are listed, and each names its subscription."


async def _cancelling_without_invoice_now(customer: TestCustomer) -> str:
    subscription = await _with_pending_items(customer)
    await customer.call(customer.v1.subscriptions.cancel_async, subscription["id"])
    _expect("the number of new invoices", len(await _later_invoices(customer, subscription)), 0)
    _expect("the amounts still pending", [item["amount"] for item in await _pending_items(customer)], [_EXTRA])
    return "No invoice was made, and the prorations are gone. The extra charge is still pending."


async def _cancelling_with_invoice_now(customer: TestCustomer) -> str:
    subscription = await _with_pending_items(customer)
    pending = sum(item["amount"] for item in await _pending_items(customer))
    await customer.call(customer.v1.subscriptions.cancel_async, subscription["id"], invoice_now=True)
    subtotals = [invoice["subtotal"] for invoice in await _later_invoices(customer, subscription)]
    _expect("the subtotals of the new invoices", subtotals, [pending])
    return "The prorations and the extra charge are on a last invoice."


def _periods_of_items(subscription: Json) -> dict[str, tuple[int, int]]:
    items = subscription["items"]["data"]
    return {item["id"]: (item["current_period_start"], item["current_period_end"]) for item in items}


def _periods_of_lines(invoice: Json) -> dict[str, tuple[int, int]]:
    periods = {}
    for line in invoice["lines"]["data"]:
        item_id = line["parent"]["subscription_item_details"]["subscription_item"]
        periods[item_id] = line["period"]["start"], line["period"]["end"]
    return periods


async def _mixed_intervals(customer: TestCustomer) -> str:
    subscription = await _subscribe(customer, "month", "year")
    periods = _periods_of_items(subscription)
    _expect("the number of different periods", len(set(periods.values())), 2)
    first = await customer.reread({"id": subscription["latest_invoice"]})
    _expect("the first invoice's periods", _periods_of_lines(first), periods)

    await customer.advance_to(_OVER_A_MONTH)
    renewed = await _reread(customer, subscription, expand=["latest_invoice"])
    monthly = min(periods, key=lambda item_id: periods[item_id])
    due = {monthly: _periods_of_items(renewed)[monthly]}
    _expect("the renewal's periods", _periods_of_lines(renewed["latest_invoice"]), due)
    return "Each line has the period of its own item, and a month later only the monthly item was billed."


async def _cancelling_on_a_date(customer: TestCustomer) -> str:
    subscription = await _subscribe(customer, "month")
    end = subscription["items"]["data"][0]["current_period_end"]
    planned = await customer.call(customer.v1.subscriptions.update_async, subscription["id"], cancel_at=end)
    _expect("the status and cancel_at", (planned["status"], planned["cancel_at"]), ("active", end))

    await customer.advance_to(_OVER_A_MONTH)
    ended = await _reread(customer, subscription)
    _expect("the status and ended_at", (ended["status"], ended["ended_at"]), ("canceled", end))
    _expect("the reason", ended["cancellation_details"]["reason"], "cancellation_requested")
    return (
        f"It ended on that date, as cancellation_requested. cancel_at_period_end was {planned['cancel_at_period_end']}."
    )


async def _add_schedule(customer: TestCustomer, subscription: Json) -> None:
    """Add a schedule whose default is the current card, and whose second phase starts at the next renewal."""
    schedules = customer.v1.subscription_schedules
    schedule = await customer.call(schedules.create_async, from_subscription=subscription["id"])
    items = [{"price": subscription["items"]["data"][0]["price"]["id"]}]
    start, end = schedule["current_phase"]["start_date"], schedule["current_phase"]["end_date"]
    await customer.call(
        schedules.update_async,
        schedule["id"],
        default_settings={"default_payment_method": subscription["default_payment_method"]},
        phases=[
            {"items": items, "start_date": start, "end_date": end},
            {"items": items, "start_date": end, "end_date": end + 365 * DAY},
        ],
    )


async def _replacing_a_card_under_a_schedule(customer: TestCustomer) -> str:
    ours, plain = [await _subscribe(customer, "month") for _ in range(2)]
    for subscription in (ours, plain):
        await _add_schedule(customer, subscription)
    card = await customer.attach(WORKS)
    await StripeGateway(customer.client, livemode=False).make_default(card, "subscription", ours["id"])
    await customer.call(customer.v1.subscriptions.update_async, plain["id"], default_payment_method=card)

    await customer.advance_to(_OVER_A_MONTH)
    kept, other = [id_of((await _reread(customer, each))["default_payment_method"]) for each in (ours, plain)]
    _expect("the default in the next phase", kept, card)
    otherwise = "it stayed too" if other == card else "the old card came back"
    return f"The new card is still the default in the next phase. Where only the subscription was changed, {otherwise}."


async def _forgiving_an_invoice(customer: TestCustomer) -> str:
    invoice = await customer.open_invoice()
    await customer.call(customer.v1.invoices.mark_uncollectible_async, invoice["id"])
    details = expanded((await customer.reread(invoice)).get("status_details"))
    _expect("the reason", expanded(details.get("uncollectible")).get("reason"), "user_forgiven")
    return "Its reason is user_forgiven."


FACTS: list[Probe] = [
    ("Listing pending invoice items", _listing_pending_items),
    ("Cancelling without invoice_now", _cancelling_without_invoice_now),
    ("Cancelling with invoice_now", _cancelling_with_invoice_now),
    ("A monthly and a yearly item on one subscription", _mixed_intervals),
    ("A subscription with cancel_at", _cancelling_on_a_date),
    ("Replacing the card of a subscription that has a schedule", _replacing_a_card_under_a_schedule),
    ("An invoice that a person marks uncollectible", _forgiving_an_invoice),
]
