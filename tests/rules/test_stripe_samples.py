"""Other people's Stripe objects, which are not ours to ship. Point STRIPE_SAMPLES at a folder of them."""

import json
import os
from pathlib import Path

import pytest

from providers.stripe import shapes, webhooks

FOLDER = os.environ.get("STRIPE_SAMPLES")
SAMPLES = (
    {f"{p.parent.name}/{p.name}": json.loads(p.read_text()) for p in Path(FOLDER).glob("*/*.json")} if FOLDER else {}
)


def each(kind):
    return pytest.mark.parametrize("given", [pytest.param(v, id=k) for k, v in SAMPLES.items() if v["object"] == kind])


def check_invoice(fact, given):
    same = ("id", "number", "status", "currency", "subtotal", "total", "amount_remaining", "billing_reason")
    assert {name: getattr(fact, name) for name in same} == {name: given[name] for name in same}
    assert fact.pdf_url == given["invoice_pdf"]
    assert (fact.paid_at and fact.paid_at.timestamp()) == given["status_transitions"]["paid_at"]
    ends = [line["period"]["end"] for line in given["lines"].get("data", ())]
    assert fact.period_end.timestamp() == max(ends, default=given["period_end"])
    assert (fact.subscription_id or "").startswith("sub_") == given["billing_reason"].startswith("subscription")


@pytest.mark.skipif(not FOLDER, reason="STRIPE_SAMPLES is not set")
def test_there_are_samples_of_each_kind_that_we_read():
    kinds = {"event", "invoice", "subscription", "customer", "payment_method", "payment_intent", "checkout.session"}
    assert kinds <= {given["object"] for given in SAMPLES.values()}


@each("event")
def test_events(given):
    event, subject = webhooks.event(given, given["livemode"]), given["data"]["object"]
    if given["type"] not in webhooks.EVENTS:
        assert event is None
        return
    assert (event.id, event.customer_id, event.fact.status) == (given["id"], subject["customer"], subject["status"])
    if subject["object"] == "invoice":
        check_invoice(event.fact, subject)
        assert event.fact.failed == (given["type"] == "invoice.payment_failed")


@each("invoice")
def test_invoices(given):
    check_invoice(shapes.reading(given, {}).invoice, given)


@each("subscription")
def test_subscriptions(given):
    fact = shapes.subscription(given)
    assert (fact.id, fact.status, fact.live) == (given["id"], "active", True)


@each("customer")
def test_customers(given):
    assert (shapes.customer(given).deleted, shapes.customer(given).default_method_id) == (False, None)


@each("payment_method")
def test_payment_methods(given):
    method = shapes.method(given)
    assert (method.brand, method.last4, method.fingerprint) == ("Visa", "4242", given["card"]["fingerprint"])


@each("payment_intent")
def test_payment_intents(given):
    invoice = next(sample for sample in SAMPLES.values() if sample["object"] == "invoice")
    payments = {"data": [{"is_default": True, "payment": {"payment_intent": given}}]}
    reading = shapes.reading(invoice | {"payments": payments}, {})
    assert (reading.processing, reading.unpayable) == (False, False)
    assert bool(reading.failure) == bool(given["last_payment_error"])


@each("checkout.session")
def test_checkout_sessions_of_other_modes_are_not_ours(given):
    assert webhooks.EVENTS["checkout.session.completed"](given) is None
