"""Other people's Stripe objects, which are not ours to ship. Point STRIPE_SAMPLES at a folder of them."""

import json
import os
from pathlib import Path

import pytest
import stripe

from billing.ledger.reports.audit_records import Story, Subscription
from billing.ports import Rejected
from billing.reports import audit_debts
from billing.rules.charging.attempts import Declined
from billing.rules.charging.declines import decline_rule
from billing.rules.records import Attempt
from billing.rules.records.facts import Method
from billing.rules.records.policy import DAY
from providers.stripe import shapes, webhooks
from providers.stripe.audit import StripeHistory
from providers.stripe.client import Client
from providers.stripe.gateway import StripeGateway

FOLDER = os.environ.get("STRIPE_SAMPLES")
SAMPLES = (
    {f"{p.parent.name}/{p.name}": json.loads(p.read_text()) for p in Path(FOLDER).glob("*/*.json")} if FOLDER else {}
)


RECORDED = Path(FOLDER or "", "recorded")
MEANINGS = {}


def meaning_of(*names):
    """Register a check of what these recordings mean."""
    return lambda check: MEANINGS.update(dict.fromkeys(names, check))


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_text())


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


class Replay(stripe.HTTPClient):
    """Gives the SDK one recorded answer, and has no record of anything that is asked afterwards."""

    name = "replay"

    def __init__(self, body, status=200, headers=None):
        super().__init__()
        self.answer, self.requests = (json.dumps(body).encode(), status, headers or {}), 0

    async def request_async(self, *_):
        self.requests += 1
        return self.answer if self.requests == 1 else (b'{"error": {"type": "invalid_request_error"}}', 404, {})

    @property
    def client(self):
        return Client("sk_test_replay", "https://stripe.invalid", self, DAY)

    async def pay(self):
        attempt = Attempt.model_construct(invoice_id="in_1", method=Method(id="pm_1", brand="Visa"))
        return await StripeGateway(self.client, livemode=False).pay(attempt)


def announced(type_, data):
    return webhooks.event({"id": "evt_1", "type": type_, "livemode": True, "data": data}, livemode=True).fact


async def audited(invoice, *, began=True):
    """The amounts that the audit counts as failed, if it finds no charge."""
    listed = Replay({"data": [invoice | {"payments": {"data": []}}], "has_more": False})
    invoices, *_ = StripeHistory(listed.client).pages(0, 1)
    subscription = Subscription("sub_1", began, began, None, None, None, None)
    stories = [Story(each, subscription, [], 0) async for page in invoices for each in page]
    return [debt.money.failed for case in audit_debts.cases(stories, 21 * DAY) for debt in case]


@meaning_of("pay/renewal_payment_failed")
async def a_year_that_is_just_beginning_has_failed(given):
    fact = announced("invoice.payment_failed", given)
    assert (fact.failed, fact.retried_by_stripe, fact.subscription_id) == (True, False, "sub_1234")
    assert (fact.amount_remaining, fact.lines.time_amount, fact.lines.usage_amount) == (24900, 24900, 0)
    assert (fact.lines.period.end - fact.lines.period.start).days == 365
    assert fact.lines.period.start <= fact.issued_at < fact.lines.period.end
    assert await audited(given["object"]) == [24900]


@meaning_of("pay/renewal_payment_action_required")
async def a_renewal_of_usage_awaits_3ds_and_is_a_debt_with_no_attempt(given):
    fact = announced("invoice.payment_action_required", given)
    assert (fact.failed, shapes.reading(given["object"], {}).stripe_attempts) == (True, 0)
    assert (fact.lines.usage_amount, fact.lines.time_amount, fact.lines.time) == (9184, 0, None)
    assert await audited(given["object"]) == [9184]


@meaning_of("pay/subscription_incomplete_3ds")
async def a_signup_that_awaits_3ds_has_not_begun_and_is_no_debt(given):
    subscription, invoice = shapes.subscription(given), shapes.invoice(given["latest_invoice"])
    assert (subscription.live, subscription.billed_every, shapes.renewal(given)) == (False, "month", None)
    assert (invoice.billing_reason, invoice.subscription_id) == ("subscription_create", subscription.id)
    assert (invoice.lines.time_amount, (invoice.lines.period.end - invoice.lines.period.start).days) == (2500, 31)
    assert await audited(given["latest_invoice"], began=subscription.live) == []


@meaning_of("pay/card_declined_402", "zulip/invoice_pay_declined_402")
async def the_decline_is_soft_and_its_networks_decline_code_is_not_advice(given):
    outcome = await Replay(**given).pay()
    assert isinstance(outcome, Declined) and outcome.charge_id == given["body"]["error"].get("charge")
    decline = outcome.decline
    assert (decline.code, decline.advice, decline.network_advice) == ("generic_decline", "try_again_later", None)
    assert (decline_rule(decline).retry, decline_rule(decline).remedy) == ("later", "pay")


@meaning_of("pay/no_payment_method_400")
async def with_nothing_to_charge_no_money_has_moved_and_the_request_is_not_repeated(given):
    replay = Replay(**given)
    with pytest.raises(Rejected, match="400 resource_missing"):
        await replay.pay()
    assert replay.requests == 1


@meaning_of("zulip/invoice_open_after_decline")
async def a_declined_invoice_names_the_card_and_can_still_be_paid(given):
    intent = recorded("zulip/invoice_pay_declined_402")["body"]["error"]["payment_intent"]
    payments = {"data": [{"is_default": True, "payment": {"payment_intent": intent}}]}
    reading = shapes.reading(given | {"payments": payments}, {})
    card = reading.failure.method
    assert (card.kind, card.brand, card.last4, card.wallet) == ("card", "Visa", "0341", None)
    assert (reading.failure.charge_id, reading.failure.decline.code) == ("ch_NORMALIZED", "generic_decline")
    assert (reading.processing, reading.unpayable, reading.stripe_will_retry) == (False, False, False)
    assert (reading.invoice.subscription_id, reading.invoice.lines.usage_amount) == (None, 5000)


@meaning_of("zulip/send_invoice_open")
async def an_invoice_on_terms_is_partly_paid_by_the_balance(given):
    fact = shapes.invoice(given)
    assert (fact.automatic, fact.due_at is None) == (False, False)
    assert (fact.total, fact.paid_by_balance, fact.amount_paid, fact.amount_remaining) == (12000, 7200, 0, 4800)


@meaning_of("zulip/event_send_invoice_paid_out_of_band")
async def a_payment_out_of_band_settles_an_item_that_is_no_renewal(given):
    fact = webhooks.event(given, livemode=False).fact
    assert (fact.status, fact.amount_paid, fact.amount_remaining, fact.failed) == ("paid", 984000, 0, False)
    assert (fact.lines.period, fact.lines.usage_amount) == (None, 984000)


def recordings():
    """Those on disk and those that have a meaning, so that one without the other fails."""
    on_disk = (path.relative_to(RECORDED).as_posix().removesuffix(".json") for path in RECORDED.rglob("*.json"))
    return sorted({*on_disk, *MEANINGS}) if FOLDER else []


@pytest.mark.parametrize("name", recordings())
async def test_what_a_recording_means(name):
    assert name in MEANINGS, f"Say what {name} means, with @meaning_of."
    await MEANINGS[name](recorded(name))
