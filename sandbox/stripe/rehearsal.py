"""The endpoints that only `dunning rehearse` calls."""

from sandbox.stripe.account import WORKS
from sandbox.stripe.endpoints import endpoint
from sandbox.stripe.invoicing import Stripe
from sandbox.stripe.objects import Json

_TEST_METHODS = {"pm_card_visa": WORKS, "pm_card_chargeCustomerFail": "generic_decline"}


@endpoint("POST /v1/test_helpers/test_clocks", "test_helpers.TestClockCreate")
def add_clock(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.make("test_helpers.test_clock", "clock", status="ready", **params)


@endpoint("POST /v1/test_helpers/test_clocks/{id}/advance", "test_helpers.TestClockAdvance")
def advance_clock(stripe: Stripe, id_: str, params: Json) -> Json:
    clock = stripe.find("test_helpers.test_clock", id_)
    clock |= params
    for subscription in stripe.of_kind["subscription"]:
        on_clock = stripe.by_id[subscription["customer"]].get("test_clock") == id_
        # A renewal stays a draft for an hour.
        if (
            on_clock
            and subscription["status"] == "trialing"
            and subscription["trial_end"] + 3600 <= clock["frozen_time"]
        ):
            stripe.renew(subscription)
    return clock | {"status": "advancing"}


@endpoint("DELETE /v1/test_helpers/test_clocks/{id}", "test_helpers.TestClockDelete")
def delete_clock(stripe: Stripe, id_: str, _: Json) -> Json:
    for customer in stripe.of_kind["customer"]:
        if customer.get("test_clock") == id_:
            stripe.delete_customer(customer)
    return stripe.find("test_helpers.test_clock", id_) | {"deleted": True}


@endpoint("POST /v1/customers", "CustomerCreate")
def add_customer(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.add_customer(**params)


@endpoint("POST /v1/payment_methods/{id}/attach", "PaymentMethodAttach")
def attach(stripe: Stripe, id_: str, params: Json) -> Json:
    return stripe.add_method(stripe.find("customer", params["customer"]), _TEST_METHODS[id_])


@endpoint("POST /v1/products", "ProductCreate")
def add_product(stripe: Stripe, _: str, params: Json) -> Json:
    return stripe.make("product", "prod", **params)


@endpoint("POST /v1/subscriptions", "SubscriptionCreate")
def subscribe(stripe: Stripe, _: str, params: Json) -> Json:
    price, customer = params["items"][0]["price_data"], stripe.find("customer", params["customer"])
    trial = {key: params[key] for key in ("trial_end", "default_payment_method")}
    return stripe.subscribe(customer, price["unit_amount"], price["currency"], status="trialing", **trial)
