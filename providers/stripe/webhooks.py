"""Verifies Stripe's webhooks, and extracts the facts that we use."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import stripe
from pydantic_core import from_json

from billing.logs import describe
from billing.ports import BadWebhook
from billing.rules.records.facts import CashFact, ChargeFact, CheckoutFact, Event, Fact, MethodFact
from providers.stripe import shapes
from providers.stripe.shapes import Json

TOLERANCE = 300
_ID = re.compile(r"[\w-]{1,255}", re.ASCII)


def _issued_invoice(given: Json) -> Fact | None:
    return None if given["status"] == "draft" else shapes.invoice(given)


def _card_checkout(given: Json) -> Fact | None:
    return CheckoutFact(id=given["id"]) if given["mode"] == "setup" else None


def _changed_method(given: Json, *, by_customer: bool) -> Fact:
    return MethodFact(id=given["id"], by_customer=by_customer)


def _disputed_charge(given: Json) -> Fact:
    return ChargeFact(id=shapes.id_of(given["charge"]) or "")


EVENTS: dict[str, Callable[[Json], Fact | None]] = {
    "invoice.finalized": shapes.invoice,
    "invoice.updated": _issued_invoice,
    "invoice.payment_failed": partial(shapes.invoice, failed=True),
    "invoice.payment_action_required": partial(shapes.invoice, failed=True),
    "invoice.payment_succeeded": shapes.invoice,
    "invoice.paid": shapes.invoice,
    "invoice.voided": shapes.invoice,
    "invoice.marked_uncollectible": shapes.invoice,
    "invoice.finalization_failed": shapes.invoice,
    "customer.subscription.created": shapes.subscription,
    "customer.subscription.updated": shapes.subscription,
    "customer.subscription.deleted": shapes.subscription,
    "customer.subscription.paused": shapes.subscription,
    "customer.subscription.resumed": shapes.subscription,
    "customer.updated": shapes.customer,
    "customer.deleted": partial(shapes.customer, deleted=True),
    "cash_balance.funds_available": lambda _: CashFact(),
    "checkout.session.completed": _card_checkout,
    "setup_intent.succeeded": lambda given: CheckoutFact(id=given["id"]),
    "setup_intent.setup_failed": lambda given: CheckoutFact(id=given["id"]),
    "payment_method.updated": partial(_changed_method, by_customer=True),
    "payment_method.automatically_updated": partial(_changed_method, by_customer=False),
    "charge.refunded": lambda given: ChargeFact(id=given["id"]),
    "charge.dispute.created": _disputed_charge,
    "charge.dispute.funds_withdrawn": _disputed_charge,
    "charge.dispute.closed": _disputed_charge,
}


def types_by_request() -> list[list[str]]:
    """Split our event types into groups, because Stripe lists at most 20 types in one request."""
    return [list(EVENTS)[start : start + 20] for start in range(0, len(EVENTS), 20)]


def verified_event(body: bytes, signature: str, secrets: Sequence[str], livemode: bool) -> Event | None:
    """Verify a request's signature, and return its event, or None if we do not use it."""
    if not any(_signed_with(secret, body, signature) for secret in secrets):
        raise BadWebhook("The Stripe-Signature header is wrong, or more than five minutes old.")
    try:
        given = from_json(body, allow_inf_nan=False)
    except ValueError:
        raise BadWebhook("The body is not JSON, or is nested too deeply.") from None
    return event(given, livemode)


def _signed_with(secret: str, body: bytes, signature: str) -> bool:
    try:
        # With no tolerance given, the SDK checks no age at all.
        return bool(stripe.WebhookSignature.verify_header(body.decode(), signature, secret, TOLERANCE))
    except (stripe.SignatureVerificationError, ValueError, TypeError):
        return False


def event(given: Any, livemode: bool) -> Event | None:
    match given:
        case {"id": str(id_), "type": str(type_), "livemode": bool(mode)} if _ID.fullmatch(id_):
            if type_ not in EVENTS or mode != livemode or given.get("account"):
                return None
            if isinstance(subject := shapes.expanded(given.get("data")).get("object"), dict):
                return _read(id_, type_, subject | {shapes.BEFORE: given["data"].get("previous_attributes")})
    raise BadWebhook("The body is not a Stripe event.")


def _read(event_id: str, type_: str, subject: Json) -> Event | None:
    """Convert an event. One that we cannot read is kept with its error, so that a person sees it."""
    try:
        if type_.startswith("charge.dispute."):
            return Event(event_id, type_, None, EVENTS[type_](subject))
        customer_id = (
            subject["id"] if type_ in ("customer.updated", "customer.deleted") else shapes.id_of(subject["customer"])
        )
        if customer_id is None and subject.get("customer_account"):
            return Event(event_id, type_, None, None, "It names an account in `customer_account`, and no customer.")
        if customer_id is None or not _ID.fullmatch(customer_id):
            return None
        read = Event(event_id, type_, customer_id, EVENTS[type_](subject))
        if not _ID.fullmatch(read.subscription_id or "none"):
            raise ValueError("not a subscription's id")
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError) as error:
        return Event(event_id, type_, None, None, f"Could not be read: {describe(error)}")
    return read if read.fact else None
