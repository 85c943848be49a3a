"""Invoices, and what happens when one is paid."""

from contextlib import suppress
from copy import deepcopy
from typing import Any, Literal, NoReturn

from sandbox.stripe.account import (
    DEBITS,
    ENDED,
    NEEDS_3DS,
    SENT_BY_THE_CUSTOMER,
    VOUCHERS,
    WORKS,
    Account,
    interval_of,
    is_metered,
)
from sandbox.stripe.objects import Json, Shelf, StripeError, listing

DAY = 86_400
OWN_RETRIES = 4
VOUCHER_LASTS = 3 * DAY
CHALLENGE = "use_stripe_sdk"


def subscription_line(
    subscription: Json,
    item: Json | None = None,
    *,
    proration: bool = False,
    invoice_item: str | None = None,
    credited: Json | None = None,
) -> Json:
    """The `parent` of a line for a subscription's price. A proration's credit names the line that it `credited`."""
    credited_items = credited and {"invoice": credited["invoice"], "invoice_line_items": [credited["id"]]}
    details = {
        "subscription": subscription["id"],
        "subscription_item": (item or subscription["items"]["data"][0])["id"],
        "invoice_item": invoice_item,
        "proration": proration,
        "proration_details": {"credited_items": credited_items},
    }
    return {"type": "subscription_item_details", "subscription_item_details": details, "invoice_item_details": None}


def one_off_line(invoice_item: str, subscription_id: str | None = None) -> Json:
    """The `parent` of a line for an invoice item."""
    details = {
        "subscription": subscription_id,
        "invoice_item": invoice_item,
        "proration": False,
        "proration_details": {"credited_items": None},
    }
    return {"type": "invoice_item_details", "invoice_item_details": details, "subscription_item_details": None}


class Invoices(Account):
    """Nothing here happens until it is called for."""

    # What Stripe has not confirmed, or leaves to the merchant. Tests try each reading.
    confirmation_limit: int | None = 10
    """A PaymentIntent is cancelled after this many failures."""
    action_required_also_fails = True
    challenge_comes_first = False
    """Whether 3DS is asked for before any bank is. Stripe then makes no charge, and counts no attempt."""
    own_retries = False
    after_last_retry: Literal["past_due", "cancel", "uncollectible"] = "past_due"
    """The Billing setting for what Stripe does when its own retries run out."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        # The charges that were recorded with 0.1.0 name no customer.
        self.of_kind["charge"] = Shelf(lambda charge: self.by_id[charge["metadata"]["invoice"]]["customer"])

    def draft(self, customer_id: str, currency: str, **more: Any) -> Json:
        self.find("customer", customer_id)
        zero = ("subtotal", "total", "amount_due", "amount_paid", "amount_remaining", "attempt_count")
        unset = ("number", "parent", "due_date", "next_payment_attempt", "default_payment_method", "default_source")
        fields: Json = {
            "customer": customer_id,
            "currency": currency,
            "status": "draft",
            "attempted": False,
            "starting_balance": 0,
            "ending_balance": None,
            "auto_advance": True,
            "billing_reason": "manual",
            "collection_method": "charge_automatically",
            "period_start": self.now(),
            "period_end": self.now(),
            "status_transitions": dict.fromkeys(("finalized_at", "marked_uncollectible_at", "paid_at", "voided_at")),
            "status_details": None,
            "lines": listing([]),
            "payments": listing([]),
            "total_taxes": [],
            "pre_payment_credit_notes_amount": 0,
            "payment_settings": {"payment_method_types": None},
            "metadata": {},
        }
        return self.make("invoice", "in", **dict.fromkeys(zero, 0) | dict.fromkeys(unset) | fields | more)

    def add_line(self, invoice: Json, amount: int, parent: Json | None = None, **more: Any) -> Json:
        self._require(invoice, "draft")
        line = {
            "id": f"il_{self.token()}",
            "object": "line_item",
            "invoice": invoice["id"],
            "amount": amount,
            "currency": invoice["currency"],
            "period": self.period(invoice, 0, 30),
            "parent": parent or one_off_line(f"ii_{self.token()}"),
        } | more
        invoice["lines"]["data"].append(line)
        for field in ("subtotal", "total", "amount_due", "amount_remaining"):
            invoice[field] += amount
        return line

    def add_tax(self, invoice: Json, given: Json) -> None:
        """One of a line's `tax_amounts`, for which Stripe makes a tax rate."""
        rate = self.make("tax_rate", "txr", **given["tax_rate_data"])
        sums = {name: given[name] for name in ("amount", "taxable_amount")}
        invoice["total_taxes"].append(sums | {"tax_rate_details": {"tax_rate": rate["id"]}})
        for field in ("total", "amount_due", "amount_remaining"):
            invoice[field] += 0 if rate["inclusive"] else given["amount"]

    def period(self, invoice: Json, first_day: float, last_day: float) -> Json:
        """Days are counted from when the invoice was made."""
        # The age comes first. On a fast clock, the other order could date a period before the previous invoice's.
        age = self.now() - invoice["created"]
        made = int(self.calendar().timestamp()) - age
        return {"start": made + int(first_day * DAY), "end": made + int(last_day * DAY)}

    def fail_to_finalize(self, invoice: Json) -> Json:
        words = "The customer's location isn't recognized."
        invoice["last_finalization_error"] = {"code": "customer_tax_location_invalid", "message": words}
        self.announce("invoice.finalization_failed", invoice)
        return invoice

    def finalize(self, invoice: Json) -> Json:
        self._require(invoice, "draft")
        self._apply_coupon(invoice)
        self._apply_balance(invoice)
        intent = self.make(
            "payment_intent", "pi", status="requires_payment_method", last_payment_error=None, latest_charge=None,
            payment_method=None, metadata={"failures": 0},
        )  # fmt: skip
        payment = {
            "is_default": True,
            "status": "open",
            "payment": {"type": "payment_intent", "payment_intent": intent["id"]},
        }
        invoice["payments"]["data"].append(payment)
        invoice["status_transitions"]["finalized_at"] = self._finalized_at(invoice)
        invoice["last_finalization_error"] = None
        page = f"{self.url}/invoice/{invoice['id']}"
        number = f"INV-{len(self.of_kind['payment_intent']):04}"
        invoice |= {"status": "open", "number": number, "hosted_invoice_url": page, "invoice_pdf": f"{page}/pdf"}
        self.announce("invoice.finalized", invoice)
        return invoice

    def _finalized_at(self, invoice: Json) -> int:
        """An invoice that is made by hand may be backdated."""
        return int(invoice["created"])

    def _apply_coupon(self, invoice: Json) -> None:
        if subscription := self.subscription_of(invoice):
            off = self.discount_on(invoice["subtotal"], subscription, int(self.calendar().timestamp()))
            for field in ("total", "amount_due"):
                invoice[field] -= off

    def _apply_balance(self, invoice: Json) -> None:
        """The customer's credit pays what it can, and a negative total becomes credit."""
        customer = self.by_id[invoice["customer"]]
        starting = customer["balance"]
        owed = invoice["amount_due"] + starting
        # There is no fraction of a shilling or a króna, so the balance takes what rounding leaves.
        due = max(round(owed, -2) if invoice["currency"] in ("ugx", "isk") else owed, 0)
        ending = owed - due
        invoice |= {"starting_balance": starting, "ending_balance": ending, "amount_due": due, "amount_remaining": due}
        self.credit_balance(customer, starting - ending)

    def _draft_for(self, subscription: Json, reason: str, **more: Any) -> Json:
        parent = {"type": "subscription_details", "subscription_details": {"subscription": subscription["id"]}}
        if subscription["collection_method"] == "send_invoice":
            due = int(self.calendar().timestamp()) + (subscription.get("days_until_due") or 30) * DAY
            more = {"collection_method": "send_invoice", "due_date": due} | more
        invoice = self.draft(
            subscription["customer"], subscription["currency"], billing_reason=reason, parent=parent, **more
        )
        invoice["payment_settings"] = deepcopy(subscription["payment_settings"])
        invoice["payment_settings"].pop("save_default_payment_method", None)
        subscription["latest_invoice"] = invoice["id"]
        return invoice

    def bill(
        self,
        subscription: Json,
        amount: int | None = None,
        reason: str = "subscription_cycle",
        days: float = 30,
        usage: int = 0,
        **more: Any,
    ) -> Json:
        """Draft a subscription's invoice for the coming `days`, with any `usage` of as many days before."""
        invoice = self._draft_for(subscription, reason, **more)
        price = subscription["items"]["data"][0]["price"]["unit_amount"]
        self.add_line(
            invoice,
            price if amount is None else amount,
            subscription_line(subscription, proration=reason == "subscription_update"),
            period=self.period(invoice, 0, days),
            description="1 × Lumen Team",
        )
        if usage:
            parent = subscription_line(subscription, self._metered_item(subscription))
            self.add_line(invoice, usage, parent, period=self.period(invoice, -days, 0))
        if reason != "subscription_update":
            self.renews_in(subscription, days)
        return invoice

    def _metered_item(self, subscription: Json) -> Json:
        items: list[Json] = subscription["items"]["data"]
        if not any(map(is_metered, items)):
            item = self.new_item(0, interval_of(items[0]), metered=True)
            items.append(item | {"current_period_end": items[0]["current_period_end"]})
        return next(filter(is_metered, items))

    def renews_in(self, subscription: Json, days: float) -> None:
        for item in subscription["items"]["data"]:
            item["current_period_end"] = int(self.calendar().timestamp() + days * DAY)

    def end_trial(self, subscription: Json) -> Json:
        """Of a subscription that began with a fortnight's trial. Returns its first real invoice."""
        now = int(self.calendar().timestamp())
        subscription |= {"trial_start": now - 14 * DAY, "start_date": now - 14 * DAY, "trial_end": now}
        return self.renew(subscription)

    def renew(self, subscription: Json, *given: Any, **more: Any) -> Json:
        """Issue a subscription's invoice, as `bill` takes it, and make Stripe's own first try."""
        return self.try_automatically(self.finalize(self.bill(subscription, *given, **more)))

    def try_automatically(self, invoice: Json) -> Json:
        default = self.default_method(invoice)
        invoice["attempt_count"] += bool(invoice["attempted"]) or not (default and self._challenges_first(default))
        invoice["attempted"] = True
        self._plan_retry(invoice)
        if invoice["amount_due"] == 0:
            self._settle(invoice, "paid")
        elif default is None or not self._allows(invoice, self.by_id[default]):
            self._announce_failure(invoice, "invoice.payment_failed")
        else:
            with suppress(StripeError):
                self.pay(invoice, by="stripe")
        self._give_up_if_out_of_retries(invoice)
        return invoice

    def _give_up_if_out_of_retries(self, invoice: Json) -> None:
        ran_out = self.own_retries and invoice["auto_advance"] and invoice["attempt_count"] > OWN_RETRIES
        if not ran_out or invoice["status"] != "open" or self.intent_of(invoice)["status"] == "processing":
            return
        subscription = self.subscription_of(invoice)
        if self.after_last_retry == "uncollectible":
            self.mark_uncollectible(invoice, "max_payment_attempts")
        elif self.after_last_retry == "cancel" and subscription and subscription["status"] not in ENDED:
            self.cancel(subscription, reason="payment_failed")

    def _challenges_first(self, method_id: str) -> bool:
        return self.challenge_comes_first and self.banks[method_id].answer == NEEDS_3DS

    def _plan_retry(self, invoice: Json) -> None:
        automatic = invoice["auto_advance"] and invoice["collection_method"] == "charge_automatically"
        planned = self.own_retries and automatic and invoice["attempt_count"] <= OWN_RETRIES
        invoice["next_payment_attempt"] = self.now() + 3 * DAY if planned else None

    def make_own_retries(self) -> None:
        """Those whose time has come."""
        for invoice in self.of_kind["invoice"]:
            if invoice["next_payment_attempt"] and invoice["next_payment_attempt"] <= self.now():
                self.try_automatically(invoice)

    def set_auto_advance(self, invoice: Json, on: bool) -> Json:
        """Off, Stripe does not retry the invoice."""
        self._require(invoice, "open")
        invoice["auto_advance"] = on
        self._plan_retry(invoice)
        self.announce("invoice.updated", invoice)
        return invoice

    def subscription_of(self, invoice: Json) -> Json | None:
        parent = invoice["parent"]
        return self.by_id[parent["subscription_details"]["subscription"]] if parent else None

    def intent_of(self, invoice: Json) -> Json:
        return self.by_id[invoice["payments"]["data"][0]["payment"]["payment_intent"]]

    def default_method(self, invoice: Json) -> str | None:
        holders = (invoice, self.subscription_of(invoice) or {}, self.by_id[invoice["customer"]]["invoice_settings"])
        return next((method for holder in holders if (method := holder.get("default_payment_method"))), None)

    def _allows(self, invoice: Json, method: Json) -> bool:
        return method["type"] in (invoice["payment_settings"].get("payment_method_types") or [method["type"]])

    def pay(
        self,
        invoice: Json,
        method_id: str | None = None,
        *,
        authenticated: bool = False,
        off_session: bool = True,
        by: str = "customer",
    ) -> Json:
        """The charge records who it was made `by`: "stripe", "api", or "customer" on the invoice's own page."""
        self._require(invoice, "open", "uncollectible")
        intent = self._idle_intent(invoice)
        if intent["status"] == "canceled":
            raise StripeError(400, "This invoice can no longer be paid.")
        if (method_id := method_id or self.default_method(invoice)) is None:
            raise StripeError(400, "There is no `default_payment_method` set on this Customer or Invoice.")
        method = self.attached(method_id, invoice["customer"])
        if not self._allows(invoice, method):
            raise StripeError(400, f"The payment method type {method['type']} is not allowed for this invoice.")
        intent["next_action"] = None
        if method["type"] in VOUCHERS:
            self._issue_voucher(invoice, method)
        if method["type"] in SENT_BY_THE_CUSTOMER:
            self._require_action(invoice, method, SENT_BY_THE_CUSTOMER[method["type"]])
        if self._challenges_first(method_id) and not authenticated:
            self._require_action(invoice, method, CHALLENGE)
        self._start_charge(invoice, method, off_session, by)
        # A bank debit takes days, and is left for `clear`.
        return invoice if method["type"] in DEBITS else self.clear(invoice, authenticated)

    def _start_charge(self, invoice: Json, method: Json, off_session: bool, by: str) -> None:
        intent, method_id = self.intent_of(invoice), method["id"]
        charge = self.make(
            "charge", "ch", status="pending", amount=invoice["amount_remaining"], currency=invoice["currency"],
            customer=invoice["customer"], payment_intent=intent["id"], payment_method=method_id, amount_refunded=0,
            payment_method_details={"type": method["type"], method["type"]: dict(method[method["type"]])},
            disputed=False, outcome=None, metadata={"invoice": invoice["id"], "off_session": off_session, "by": by},
        )  # fmt: skip
        intent |= {
            "status": "processing",
            "latest_charge": charge["id"],
            "payment_method": method_id,
            "last_payment_error": None,
        }

    def _issue_voucher(self, invoice: Json, method: Json) -> NoReturn:
        """There is no charge until it is paid. It is left for `pay_voucher` or `expire_voucher`."""
        expiry = {"expires_after" if method["type"] == "oxxo" else "expires_at": self.now() + VOUCHER_LASTS}
        self._require_action(invoice, method, f"{method['type']}_display_details", **expiry)

    def _take_voucher(self, invoice: Json) -> Json:
        """Returns its method."""
        intent = self.intent_of(invoice)
        if not intent.get("next_action") or CHALLENGE in intent["next_action"]:
            raise StripeError(400, "No voucher is waiting to be paid.")
        intent["next_action"] = None
        return self.by_id[intent["payment_method"]]

    def pay_voucher(self, invoice: Json) -> Json:
        self._start_charge(invoice, self._take_voucher(invoice), off_session=False, by="customer")
        return self.clear(invoice)

    def expire_voucher(self, invoice: Json) -> None:
        self._abandon(invoice, self._take_voucher(invoice), "payment_intent_payment_attempt_expired")

    def _require_action(self, invoice: Json, method: Json, action: str, **details: Any) -> NoReturn:
        intent = self.intent_of(invoice)
        intent |= {"status": "requires_action", "next_action": {"type": action, action: details}}
        intent |= {"payment_method": method["id"], "last_payment_error": None}
        self._announce_failure(invoice, "invoice.payment_action_required")
        if self.action_required_also_fails:
            self.announce("invoice.payment_failed", invoice)
        words = "This payment requires additional user action."
        raise StripeError(402, words, "card_error", code="invoice_payment_intent_requires_action")

    def clear(self, invoice: Json, authenticated: bool = False) -> Json:
        """The bank answers the payment that is processing. A refusal is raised."""
        intent = self.intent_of(invoice)
        charge, bank = self.by_id[intent["latest_charge"]], self.banks[intent["payment_method"]]
        if bank.answer == WORKS or (bank.answer == NEEDS_3DS and authenticated):
            charge["status"] = intent["status"] = "succeeded"
            invoice["payments"]["data"][0] |= {"status": "paid", "amount_paid": invoice["amount_remaining"]}
            self._settle(invoice, "paid")
            self.announce("invoice.payment_succeeded", invoice)
            self._save_default(invoice, intent["payment_method"])
            return invoice

        charge |= {"status": "failed", "outcome": {"reason": bank.outcome_reason or bank.answer}}
        method = self.by_id[intent["payment_method"]]
        if bank.answer == NEEDS_3DS:
            self._require_action(invoice, method, CHALLENGE)

        debit = method["type"] in DEBITS
        codes = {"code": bank.answer} if debit else {"code": "card_declined", "decline_code": bank.answer}
        advice = {"advice_code": bank.advice_code, "network_advice_code": bank.network_advice_code}
        refusal = StripeError(
            402, "Declined.", "card_error", charge=charge["id"], payment_method=deepcopy(method), **codes, **advice
        )
        intent["metadata"]["failures"] += 1
        used_up = intent["metadata"]["failures"] == self.confirmation_limit
        intent |= {"status": "canceled" if used_up else "requires_payment_method", "payment_method": None}
        intent["last_payment_error"] = refusal.body["error"]
        self._announce_failure(invoice, "invoice.payment_failed")
        subscription = self.subscription_of(invoice)
        if subscription and invoice["billing_reason"] == "subscription_create" and debit:
            # A signup by bank debit is active at once, and stays so when the debit fails.
            self.update_subscription(subscription, status="active")
            self.void(invoice)
        raise refusal

    def _save_default(self, invoice: Json, method_id: str) -> None:
        subscription = self.subscription_of(invoice)
        if subscription and subscription["payment_settings"].get("save_default_payment_method") == "on_subscription":
            self.update_subscription(subscription, default_payment_method=method_id)

    def fail_authentication(self, invoice: Json) -> None:
        """The cardholder fails the 3DS check. No bank is asked, so there is no new charge."""
        if (intent := self.intent_of(invoice))["status"] != "requires_action":
            raise StripeError(400, "This payment awaits no authentication.")
        self._abandon(invoice, self.by_id[intent["payment_method"]], "payment_intent_authentication_failure")

    def _abandon(self, invoice: Json, method: Json, code: str) -> None:
        error = {"type": "invalid_request_error", "code": code, "payment_method": deepcopy(method)}
        self.intent_of(invoice).update(
            status="requires_payment_method", payment_method=None, next_action=None, last_payment_error=error
        )
        self._announce_failure(invoice, "invoice.payment_failed")

    def pay_out_of_band(self, invoice: Json) -> Json:
        self._require(invoice, "open", "uncollectible")
        self._idle_intent(invoice)["status"] = "canceled"
        return self._settle(invoice, "paid")

    def void(self, invoice: Json) -> Json:
        self._require(invoice, "open", "uncollectible")
        if invoice["amount_paid"]:
            raise StripeError(400, "An invoice with payments cannot be voided.")
        self._idle_intent(invoice)["status"] = "canceled"
        self.credit_balance(self.by_id[invoice["customer"]], invoice["ending_balance"] - invoice["starting_balance"])
        return self._settle(invoice, "void")

    def mark_uncollectible(self, invoice: Json, reason: str | None = "user_forgiven") -> Json:
        self._require(invoice, "open")
        invoice["status_details"] = {"uncollectible": {"reason": reason}}
        invoice["status_transitions"]["marked_uncollectible_at"] = self.now()
        return self._settle(invoice, "uncollectible")

    def reduce(self, invoice: Json, *, credited: int = 0, paid: int = 0) -> None:
        """A credit note, or a part payment. A negative credit is a credit note that is voided."""
        invoice["amount_due"] -= credited
        invoice["pre_payment_credit_notes_amount"] = invoice.get("pre_payment_credit_notes_amount", 0) + credited
        invoice["amount_paid"] += paid
        invoice["amount_remaining"] -= credited + paid
        if paid:
            intent = self.make("payment_intent", "pi", status="succeeded", last_payment_error=None, latest_charge=None)
            source = {"type": "payment_intent", "payment_intent": intent["id"]}
            payment = {"is_default": False, "status": "paid", "amount_paid": paid, "payment": source}
            invoice["payments"]["data"].append(payment)
        self.announce("invoice.updated", invoice)
        if invoice["amount_remaining"] == 0:
            self._idle_intent(invoice)["status"] = "canceled"
            self._settle(invoice, "paid")

    def refund(self, invoice: Json, amount: int | None = None) -> None:
        charge = self.by_id[self.intent_of(invoice)["latest_charge"]]
        charge["amount_refunded"] += charge["amount"] if amount is None else amount
        self.announce("charge.refunded", charge)

    def dispute(self, invoice: Json, status: str = "needs_response") -> Json:
        """It names no customer, and leaves the invoice paid."""
        charge = self.by_id[self.intent_of(invoice)["latest_charge"]]
        charge["disputed"] = True
        of_charge = {key: charge[key] for key in ("amount", "currency", "payment_intent")}
        dispute = self.make("dispute", "du", status=status, charge=charge["id"], **of_charge)
        self.announce("charge.dispute.created", dispute)
        return dispute

    def close_dispute(self, dispute: Json, status: str, *, by_refund: bool = False) -> None:
        """One that is `prevented` was either blocked, or resolved `by_refund`."""
        money_left = by_refund or status == "lost"
        dispute |= {"status": status, "balance_transactions": [{"amount": -dispute["amount"]}] if money_left else []}
        self.announce("charge.dispute.closed", dispute)

    def _settle(self, invoice: Json, status: str) -> Json:
        invoice |= {"status": status, "next_payment_attempt": None}
        if status != "uncollectible":
            invoice["status_details"] = None
        if status == "paid":
            invoice |= {"amount_paid": invoice["amount_due"], "amount_remaining": 0}
            invoice["status_transitions"]["paid_at"] = self.now()
        elif status == "void":
            invoice["status_transitions"]["voided_at"] = self.now()
        self.announce(
            {"paid": "invoice.paid", "void": "invoice.voided"}.get(status, "invoice.marked_uncollectible"), invoice
        )
        if (subscription := self.subscription_of(invoice)) and subscription["latest_invoice"] == invoice["id"]:
            self.update_subscription(subscription, status=self._status_once_settled(subscription, invoice))
        return invoice

    def _status_once_settled(self, subscription: Json, latest: Json) -> str:
        return "paused" if subscription["status"] == "paused" and latest["status"] != "paid" else "active"

    def _announce_failure(self, invoice: Json, event: str) -> None:
        self.announce(event, invoice)
        if (subscription := self.subscription_of(invoice)) and self._falls_past_due(subscription, invoice):
            self.update_subscription(subscription, status="past_due")

    def _falls_past_due(self, subscription: Json, failed: Json) -> bool:
        return subscription["status"] in ("active", "trialing") and not subscription["pending_update"]

    def _idle_intent(self, invoice: Json) -> Json:
        if (intent := self.intent_of(invoice))["status"] == "processing":
            raise StripeError(400, "A payment of this invoice is processing.")
        return intent

    def _require(self, invoice: Json, *statuses: str) -> None:
        if invoice["status"] not in statuses:
            raise StripeError(400, f"Invoice is already {invoice['status']}")

    def charges(self, customer: Json, status: str | None = None) -> list[Json]:
        """Every charge of one customer, Stripe's own first tries included."""
        return [charge for charge in self.of_kind["charge"].of(customer["id"]) if status in (None, charge["status"])]

    def invoices_of(self, customer: Json) -> list[Json]:
        """Oldest first."""
        return self.of_kind["invoice"].of(customer["id"])
