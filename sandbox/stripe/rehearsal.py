"""The endpoints that only `dunning rehearse` calls."""

from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime

from sandbox.stripe.account import NEEDS_3DS, WORKS
from sandbox.stripe.agenda import MOST_AT_ONCE
from sandbox.stripe.collecting import HOUR
from sandbox.stripe.endpoints import ENDPOINTS, endpoint
from sandbox.stripe.invoices import DAY
from sandbox.stripe.invoicing import LENGTHS, Stripe
from sandbox.stripe.objects import Json

_TEST_METHODS: dict[str, Json] = {
    "pm_card_visa": {"answer": WORKS},
    "pm_card_chargeCustomerFail": {"answer": "generic_decline"},
    "pm_card_authenticationRequired": {"answer": NEEDS_3DS},
    "pm_card_radarBlock": {"answer": "generic_decline"},
    "pm_card_createDispute": {"last4": "0259"},
    "pm_usBankAccount_success": {"kind": "us_bank_account"},
    "pm_usBankAccount_dispute": {"kind": "us_bank_account", "last4": "5559"},
}
_OUTCOME_REASONS = {"pm_card_radarBlock": "highest_risk_level"}
_DISPUTED = ("0259", "5559")
_RETRY_EVERY = 3 * DAY
_PAY = "POST /v1/invoices/{id}/pay"
_pay_params, _pay = ENDPOINTS[_PAY]
_UPDATE_SUBSCRIPTION = "POST /v1/subscriptions/{id}"
_subscription_params, _update_subscription = ENDPOINTS[_UPDATE_SUBSCRIPTION]
_UPDATE_SCHEDULE = "POST /v1/subscription_schedules/{id}"
_schedule_params, _update_schedule = ENDPOINTS[_UPDATE_SCHEDULE]


def _pay_and_dispute(stripe: Stripe, id_: str, params: Json) -> Json:
    """Every payment by a test method that ends in one of `_DISPUTED` succeeds at once, and is disputed."""
    invoice, method = _pay(stripe, id_, params), stripe.by_id.get(params.get("payment_method", ""))
    if method and method[method["type"]].get("last4") in _DISPUTED:
        stripe.dispute(invoice if invoice["status"] == "paid" else stripe.clear(invoice))
    return invoice


ENDPOINTS[_PAY] = (_pay_params, _pay_and_dispute)


def _on_the_clock_of(stripe: Stripe, customer_id: str) -> AbstractContextManager[None]:
    clock_id = stripe.find("customer", customer_id).get("test_clock")
    return stripe.on_test_clock(stripe.by_id[clock_id]) if clock_id else nullcontext()


def _change_subscription(stripe: Stripe, id_: str, params: Json) -> Json:
    """The service itself never changes a plan or sets `cancel_at`."""
    if not params.keys() & {"items", "cancel_at"}:
        return _update_subscription(stripe, id_, params)
    subscription = stripe.find("subscription", id_)
    with _on_the_clock_of(stripe, subscription["customer"]):
        if "items" in params:
            stripe.change_plan(subscription, stripe.find("price", params["items"][0]["price"])["unit_amount"])
        if "cancel_at" in params:
            stripe.set_cancel_at(subscription, datetime.fromtimestamp(params["cancel_at"], UTC))
    return subscription


def _change_schedule(stripe: Stripe, id_: str, params: Json) -> Json:
    with _on_the_clock_of(stripe, stripe.find("subscription_schedule", id_)["customer"]):
        return _update_schedule(stripe, id_, params)


ENDPOINTS[_UPDATE_SUBSCRIPTION] = (_subscription_params, _change_subscription)
ENDPOINTS[_UPDATE_SCHEDULE] = (_schedule_params, _change_schedule)


@endpoint("POST /v1/test_helpers/test_clocks", "test_helpers.TestClockCreate")
def add_clock(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.make("test_helpers.test_clock", "clock", status="ready", **params)


@endpoint("POST /v1/test_helpers/test_clocks/{id}/advance", "test_helpers.TestClockAdvance")
def advance_clock(stripe: Stripe, id_: str, params: Json) -> Json:
    clock = stripe.find("test_helpers.test_clock", id_)
    since, now = clock["frozen_time"], params["frozen_time"]
    with stripe.on_test_clock(clock):
        for _ in range(MOST_AT_ONCE):
            due = stripe.next_due()
            if due is None or due.timestamp() > now:
                break
            clock["frozen_time"] = int(due.timestamp())
            stripe.do_what_is_due()
    clock |= params
    for customer in _customers_on(stripe, id_):
        for invoice in stripe.invoices_of(customer):
            _let_time_pass(stripe, invoice, since, now)
        for subscription in stripe.of_kind["subscription"].of(customer["id"]):
            # A renewal stays a draft for an hour.
            if subscription["status"] == "trialing" and subscription["trial_end"] + HOUR <= now:
                _end_trial(stripe, subscription)
    return clock | {"status": "advancing"}


def _customers_on(stripe: Stripe, clock_id: str) -> list[Json]:
    return [each for each in stripe.of_kind["customer"] if each.get("test_clock") == clock_id]


def _let_time_pass(stripe: Stripe, invoice: Json, since: int, now: int) -> None:
    """As in an account that leaves everything past due."""
    for _ in range((now - since) // _RETRY_EVERY):
        if invoice["next_payment_attempt"]:
            stripe.try_automatically(invoice)
    overdue = invoice["status"] == "open" and invoice["due_date"] and invoice["due_date"] < now
    if overdue and (subscription := stripe.subscription_of(invoice)):
        stripe.update_subscription(subscription, status="past_due")


def _end_trial(stripe: Stripe, subscription: Json) -> None:
    days = LENGTHS[subscription["items"]["data"][0]["price"]["recurring"]["interval"]] // DAY
    if subscription["collection_method"] == "send_invoice":
        due = subscription["trial_end"] + subscription["days_until_due"] * DAY
        stripe.finalize(stripe.bill(subscription, days=days, collection_method="send_invoice", due_date=due))
        stripe.update_subscription(subscription, status="active")
    else:
        stripe.renew(subscription, days=days)


@endpoint("DELETE /v1/test_helpers/test_clocks/{id}", "test_helpers.TestClockDelete")
def delete_clock(stripe: Stripe, id_: str, _: Json) -> Json:
    for customer in _customers_on(stripe, id_):
        stripe.delete_customer(customer)
    return stripe.find("test_helpers.test_clock", id_) | {"deleted": True}


@endpoint("POST /v1/customers", "CustomerCreate")
def add_customer(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.add_customer(**params)


@endpoint("POST /v1/payment_methods/{id}/attach", "PaymentMethodAttach")
def attach(stripe: Stripe, id_: str, params: Json) -> Json:
    method = stripe.add_method(stripe.find("customer", params["customer"]), **_TEST_METHODS[id_])
    stripe.banks[method["id"]].outcome_reason = _OUTCOME_REASONS.get(id_)
    return method


@endpoint("POST /v1/setup_intents/{id}/confirm", "SetupIntentConfirm")
def confirm_setup(stripe: Stripe, id_: str, params: Json) -> Json:
    intent = stripe.find("setup_intent", id_)
    intent |= {"status": "succeeded", "payment_method": attach(stripe, params["payment_method"], intent)["id"]}
    return intent


@endpoint("POST /v1/credit_notes", "CreditNoteCreate")
def issue_credit_note(stripe: Stripe, _: str, params: Json) -> Json:
    stripe.reduce(stripe.find("invoice", params["invoice"]), credited=params["amount"])
    return stripe.make("credit_note", "cn", status="issued", **params)


@endpoint("POST /v1/credit_notes/{id}/void", "CreditNoteVoidCreditNote")
def void_credit_note(stripe: Stripe, id_: str, _: Json) -> Json:
    note = stripe.find("credit_note", id_)
    stripe.reduce(stripe.find("invoice", note["invoice"]), credited=-note["amount"])
    note["status"] = "void"
    return note


@endpoint("POST /v1/products", "ProductCreate")
def add_product(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.make("product", "prod", **params)


@endpoint("POST /v1/prices", "PriceCreate")
def add_price(stripe: Stripe, _: str, params: Json) -> Json:
    product = add_product(stripe, "", params.pop("product_data"))
    return stripe.make("price", "price", product=product["id"], **params)


@endpoint("POST /v1/billing/meters", "billing.MeterCreate")
def add_meter(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.make("billing.meter", "mtr", status="active", **params)


@endpoint("POST /v1/billing/meters/{id}/deactivate", "billing.MeterDeactivate")
def deactivate_meter(stripe: Stripe, id_: str, _: Json) -> Json:
    meter = stripe.find("billing.meter", id_)
    meter["status"] = "inactive"
    return meter


@endpoint("POST /v1/billing/meter_events", "billing.MeterEventCreate")
def report_usage(stripe: Stripe, _: str, params: Json) -> Json:
    for subscription in stripe.of_kind["subscription"].of(params["payload"]["stripe_customer_id"]):
        price = stripe.find("price", subscription["metadata"]["price"])
        if stripe.find("billing.meter", price["recurring"]["meter"])["event_name"] == params["event_name"]:
            stripe.record_usage(subscription, price["unit_amount"] * int(params["payload"]["value"]))
    return {"object": "billing.meter_event"} | params


@endpoint("POST /v1/invoiceitems", "InvoiceItemCreate")
def add_invoice_item(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.add_invoice_item(stripe.find("subscription", params["subscription"]), params["amount"])


@endpoint("POST /v1/subscription_schedules", "SubscriptionScheduleCreate")
def add_schedule(stripe: Stripe, _: str, params: Json) -> Json:
    subscription = stripe.find("subscription", params["from_subscription"])
    with _on_the_clock_of(stripe, subscription["customer"]):
        days = (subscription["items"]["data"][0]["current_period_end"] - stripe.now()) / DAY
        return stripe.add_schedule(subscription, [{"days": days}])


@endpoint("POST /v1/test_helpers/customers/{id}/fund_cash_balance", "test_helpers.CustomerFundCashBalance")
def fund_cash_balance(stripe: Stripe, id_: str, params: Json) -> Json:
    with _on_the_clock_of(stripe, id_):
        stripe.wire(stripe.find("customer", id_), params["amount"], params["currency"])
    return stripe.make("customer_cash_balance_transaction", "ccsbtxn", customer=id_, type="funded")


def _start_subscription(stripe: Stripe, customer: Json, params: Json) -> Json:
    """One that bills by itself. Only its first price can be metered, and that costs nothing until it is used."""
    first, *others = (stripe.find("price", item["price"]) for item in params["items"])
    metered = first["recurring"].get("usage_type") == "metered"
    subscription = stripe.start_subscription(
        customer,
        0 if metered else first["unit_amount"],
        first["recurring"]["interval"],
        items=[(price["unit_amount"], price["recurring"]["interval"]) for price in others],
        metered=metered,
        default_payment_method=params["default_payment_method"],
    )
    subscription["metadata"] = {"price": first["id"]}
    return subscription


@endpoint("POST /v1/subscriptions", "SubscriptionCreate")
def subscribe(stripe: Stripe, _: str, params: Json) -> Json:
    item, customer = params["items"][0], stripe.find("customer", params["customer"])
    if "price" in item:
        with _on_the_clock_of(stripe, customer["id"]):
            return _start_subscription(stripe, customer, params)
    price = item["price_data"]
    terms = {name: value for name, value in params.items() if name not in ("customer", "items")}
    interval = price["recurring"]["interval"]
    return stripe.subscribe(customer, price["unit_amount"], price["currency"], interval, status="trialing", **terms)
