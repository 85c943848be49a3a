"""Invoices on net terms, and the bank transfers that pay them."""

from collections import Counter, defaultdict
from typing import Any

from sandbox.stripe.collecting import Collector
from sandbox.stripe.invoices import DAY
from sandbox.stripe.objects import Json

MATCHED_UNTIL = 30 * DAY
"""Stripe matches no transfer to an invoice that is more overdue than this."""


class Transfers(Collector):
    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.cash: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def cash_balance(self, customer_id: str) -> Json:
        available = dict(self.cash[customer_id]) or None
        return {"object": "cash_balance", "customer": customer_id, "available": available, "livemode": False}

    def send_invoice(self, customer: Json, amount: int, days_until_due: int = 30, currency: str = "usd") -> Json:
        """A one-off."""
        now = int(self.calendar().timestamp())
        invoice = self.draft(
            customer["id"], currency, collection_method="send_invoice", due_date=now + days_until_due * DAY
        )
        self.add_line(invoice, amount, period={"start": now, "end": now}, description="Extra")
        self._collect(invoice)
        return invoice

    def wire(self, customer: Json, amount: int, currency: str = "usd") -> None:
        """A transfer pays each open invoice that it covers in full, oldest first. The rest stays in the balance."""
        cash, now = self.cash[customer["id"]], self.calendar().timestamp()
        cash[currency] += amount
        for invoice in self.invoices_of(customer):
            matched = invoice["status"] == "open" and invoice["auto_advance"] and invoice["currency"] == currency
            in_time = invoice["due_date"] and now <= invoice["due_date"] + MATCHED_UNTIL
            idle = matched and self.intent_of(invoice)["status"] != "processing"
            if idle and in_time and cash[currency] >= invoice["amount_remaining"]:
                self.apply_cash(invoice)
        if cash[currency]:
            self.announce("cash_balance.funds_available", self.cash_balance(customer["id"]))

    def return_cash(self, customer: Json) -> None:
        """Send back all that waits in the balance. No event says that it is empty."""
        self.cash[customer["id"]].clear()

    def apply_cash(self, invoice: Json) -> None:
        """As much as there is, which a person may also do in the Dashboard."""
        cash, currency = self.cash[invoice["customer"]], invoice["currency"]
        paid = min(cash[currency], invoice["amount_remaining"])
        cash[currency] -= paid
        self.reduce(invoice, paid=paid)

    def _collect(self, invoice: Json) -> None:
        """One on net terms is only sent. Its subscription is past due from the due date."""
        if invoice["collection_method"] != "send_invoice" or invoice["amount_due"] <= 0:
            return super()._collect(invoice)
        if invoice["status"] == "draft":
            self.finalize(invoice)
        if not invoice["amount_due"]:
            self._settle(invoice, "paid")
        if subscription := self.subscription_of(invoice):
            if subscription["status"] == "incomplete":
                self.update_subscription(subscription, status="active")
            self._agenda.add(
                invoice["due_date"],
                lambda: self.update_subscription(subscription, status="past_due"),
                only_if=lambda: invoice["status"] == "open" and subscription["status"] == "active",
            )
        return None
