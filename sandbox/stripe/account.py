"""A Stripe account: customers, payment methods, subscriptions and Checkout."""

import secrets
from dataclasses import dataclass
from typing import Any

from sandbox.stripe.objects import Json, Objects, StripeError

WORKS, NEEDS_3DS = "works", "authentication_required"


@dataclass
class Bank:
    """How the bank behind one payment method answers: `WORKS`, or a decline code."""

    answer: str = WORKS
    advice_code: str | None = None
    network_advice_code: str | None = None


class Account(Objects):
    url = ""
    """Where the sandbox is served."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.banks: dict[str, Bank] = {}

    def add_customer(self, name: str | None = None, email: str | None = None, **more: Any) -> Json:
        defaults: Json = {"invoice_settings": {"default_payment_method": None}, "default_source": None}
        return self.make("customer", "cus", name=name, email=email, preferred_locales=[], **defaults | more)

    def add_method(self, customer: Json | None, answer: str = WORKS, kind: str = "card", **details: Any) -> Json:
        card = {"brand": "visa", "exp_month": 8, "exp_year": 2031, "country": "US"} if kind == "card" else {}
        details = {"fingerprint": secrets.token_hex(8), "last4": "4242" if answer == WORKS else "0341"} | card | details
        method = self.make("payment_method", "pm", type=kind, customer=customer and customer["id"], **{kind: details})
        self.banks[method["id"]] = Bank(answer)
        return method

    def update_card(self, method: Json, answer: str = WORKS, *, by_network: bool = True, **details: Any) -> None:
        """Change a saved card in place: its `exp_year`, or its `fingerprint` for a new number."""
        method["card"] = method["card"] | details
        self.banks[method["id"]] = Bank(answer)
        self.announce("payment_method.automatically_updated" if by_network else "payment_method.updated", method)

    def update_customer(self, customer: Json, **changes: Any) -> None:
        customer |= changes
        self.announce("customer.updated", customer)

    def attached(self, method_id: str, customer_id: str) -> Json:
        if (method := self.find("payment_method", method_id))["customer"] != customer_id:
            raise StripeError(400, "The payment method must be attached to the customer.")
        return method

    def set_default(self, holder: Json, method_id: str | None) -> Json:
        """On a customer, a subscription or an invoice."""
        kind: str = holder["object"]
        if method_id:
            self.attached(method_id, holder["id" if kind == "customer" else "customer"])
        if holder.get("status") in ("canceled", "paid", "void"):
            raise StripeError(400, f"A {holder['status']} {kind} cannot be updated.")
        holder.get("invoice_settings", holder)["default_payment_method"] = method_id
        self.announce("customer.subscription.updated" if kind == "subscription" else f"{kind}.updated", holder)
        return holder

    def delete_customer(self, customer: Json) -> None:
        for subscription in self.of_kind["subscription"]:
            if subscription["customer"] == customer["id"] and subscription["status"] != "canceled":
                self.cancel(subscription)
        self.announce("customer.deleted", customer)
        customer["deleted"] = True

    def subscribe(self, customer: Json, amount: int = 4900, currency: str = "usd", **more: Any) -> Json:
        fields: Json = {
            "customer": customer["id"],
            "status": "active",
            "currency": currency,
            "items": {"object": "list", "data": [{"price": {"unit_amount": amount}}]},
            "collection_method": "charge_automatically",
            "cancel_at_period_end": False,
        }
        unset = ("default_payment_method", "default_source", "latest_invoice", "pending_update", "cancellation_details")
        subscription = self.make("subscription", "sub", **dict.fromkeys(unset) | fields | more)
        self.announce("customer.subscription.created", subscription)
        return subscription

    def update_subscription(self, subscription: Json, **changes: Any) -> None:
        if subscription["status"] != "canceled" and any(subscription[key] != value for key, value in changes.items()):
            subscription |= changes
            self.announce("customer.subscription.updated", subscription)

    def cancel(self, subscription: Json, comment: str | None = None) -> Json:
        if subscription["status"] == "canceled":
            raise StripeError(404, f"No such subscription: '{subscription['id']}'", code="resource_missing")
        subscription |= {
            "status": "canceled",
            "cancellation_details": {"comment": comment, "reason": "cancellation_requested"},
        }
        self.announce("customer.subscription.deleted", subscription)
        return subscription

    def start_setup(self, customer_id: str) -> Json:
        self.find("customer", customer_id)
        intent = self.make(
            "setup_intent", "seti", customer=customer_id, status="requires_payment_method", payment_method=None
        )
        intent["client_secret"] = f"{intent['id']}_secret_{secrets.token_hex(8)}"
        return intent

    def confirm_setup(self, intent: Json, answer: str = WORKS) -> Json:
        """It attaches the method, and does not make it the default."""
        method = self.add_method(self.find("customer", intent["customer"]), answer)
        intent |= {"status": "succeeded", "payment_method": method["id"]}
        return method

    def start_checkout(self, customer_id: str, success_url: str, cancel_url: str) -> Json:
        session = self.make(
            "checkout.session", "cs", mode="setup", status="open", customer=customer_id,
            setup_intent=self.start_setup(customer_id)["id"], success_url=success_url, cancel_url=cancel_url,
        )  # fmt: skip
        session["url"] = f"{self.url}/checkout/{session['id']}"
        return session

    def complete_checkout(self, session: Json, answer: str = WORKS) -> str:
        """Returns where the browser is sent."""
        if session["status"] == "open":
            self.confirm_setup(self.by_id[session["setup_intent"]], answer)
            session |= {"status": "complete", "url": None}
            self.announce("checkout.session.completed", session)
        return str(session["success_url"]).replace("{CHECKOUT_SESSION_ID}", session["id"])
