"""The read-only checks that `dunning doctor` makes on a Stripe account."""

from dataclasses import dataclass
from datetime import UTC, datetime

from billing.ports import Forbidden
from billing.rules.records import Invoice
from providers.stripe import shapes
from providers.stripe.client import Client
from providers.stripe.gateway import StripeGateway
from providers.stripe.webhooks import EVENTS, types_by_request


@dataclass(frozen=True)
class Endpoint:
    enabled: bool
    missing_events: list[str]
    delays_invoices: bool
    """Stripe holds an invoice back until `invoice.created` is acknowledged."""


async def check_key(client: Client) -> None:
    for listing in ("invoices", "subscriptions"):
        await client.get(listing, limit=1)
    await client.get("events", limit=1, types=types_by_request()[0])


def as_record(invoice: shapes.Json) -> Invoice:
    """Convert a Stripe invoice that belongs to no team into the record that the gateway takes."""
    fields = shapes.invoice(invoice).model_dump(include=set(Invoice.model_fields))
    return Invoice(**fields, team_id="")


async def read_an_invoice(client: Client, livemode: bool) -> str | None:
    """Read an invoice as the service does, which needs more permissions than listing does, and return its id."""
    latest = await client.get("invoices", limit=100)
    if not (invoices := [each for each in latest["data"] if each["customer"]]):
        return None
    # A subscription's invoice that has been charged has the most to expand.
    invoice = max(invoices, key=lambda each: (bool(shapes.subscription_of(each)), each["attempted"], each["total"] > 0))
    gateway = StripeGateway(client, livemode)
    await gateway.read(as_record(invoice))
    await gateway.payments(invoice["customer"], datetime.fromtimestamp(invoice["created"], UTC))
    return str(invoice["id"])


async def a_customer(client: Client) -> str | None:
    """Return a customer to test reads on. One with a live subscription cannot have been deleted."""
    latest = await client.get("subscriptions", limit=1)
    return next((str(each["customer"]) for each in latest["data"]), None)


async def read_pending_items(client: Client, customer_id: str) -> None:
    await client.get("invoiceitems", customer=customer_id, pending=True, limit=1)


async def read_cash_balance(client: Client, customer_id: str) -> None:
    await client.get("customers/{}/cash_balance", customer_id)


async def reads_money_taken_back(client: Client) -> bool:
    try:
        for listing in ("charges", "disputes"):
            await client.get(listing, limit=1)
    except Forbidden:
        return False
    return True


async def endpoint(client: Client, url: str) -> Endpoint | None:
    """Return the combined settings of all the webhook endpoints that point at this URL."""
    ours = [each async for each in client.each("webhook_endpoints") if each["url"] == url]
    enabled = [each for each in ours if each["status"] == "enabled"]
    events = {event for each in enabled for event in each["enabled_events"]}
    missing = [] if "*" in events else [event for event in EVENTS if event not in events]
    return Endpoint(bool(enabled), missing, bool(events & {"*", "invoice.created"})) if ours else None


async def invoices_that_stripe_will_retry(client: Client) -> int:
    """Count how many of the latest 100 open invoices Stripe plans to retry."""
    latest = await client.get("invoices", status="open", limit=100)
    return sum(1 for each in latest["data"] if each["attempted"] and each["next_payment_attempt"])
