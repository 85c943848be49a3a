"""Finds a subscription's unbilled usage and pending items, which decide how it is cancelled."""

from billing.ports import Forbidden
from billing.rules.records.facts import Unbilled
from providers.stripe.client import Client
from providers.stripe.shapes import Json, expanded, id_of, subscription_of


async def unbilled(client: Client, subscription_id: str) -> Unbilled:
    subscription = await client.get("subscriptions/{}", subscription_id)
    items = expanded(subscription.get("items"))
    # Only the first page of items comes with a subscription, and a later one may be metered.
    metered = bool(items.get("has_more")) or any(map(_is_metered, items.get("data", ())))
    try:
        listed = client.each("invoiceitems", customer=id_of(subscription["customer"]), pending=True)
        # An item that names no subscription goes on the customer's next invoice, which may be this one's last.
        pending = [item async for item in listed if id_of(subscription_of(item)) in (subscription_id, None)]
    except Forbidden:
        return Unbilled(metered=metered, listed=False)
    prorations = sum(bool(item.get("proration")) for item in pending)
    return Unbilled(metered=metered, prorations=prorations, other_items=len(pending) - prorations)


def _is_metered(item: Json) -> bool:
    return expanded(expanded(item.get("price")).get("recurring")).get("usage_type") == "metered"
