"""How Stripe collects by itself: first tries, its own retries, and debits that take days."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from sandbox.stripe.account import DEBITS, NEEDS_3DS, Bank
from sandbox.stripe.agenda import Agenda
from sandbox.stripe.invoices import DAY, Invoices
from sandbox.stripe.objects import Json, StripeError

HOUR = 3600
DEBIT_TAKES, SIGNUP_EXPIRES_AFTER = 4 * DAY, 23 * HOUR
DEBIT_RETRIES = 2
_HARD_DECLINES = {
    "incorrect_number", "lost_card", "pickup_card", "stolen_card", "revocation_of_authorization",
    "revocation_of_all_authorizations", NEEDS_3DS, "highest_risk_level", "transaction_not_allowed",
}  # fmt: skip


def _is_hard(bank: Bank, method: Json) -> bool:
    """Whether this refusal ends Stripe's own tries of the method."""
    if method["type"] in DEBITS:
        return bank.answer != "insufficient_funds"
    hard_code = not _HARD_DECLINES.isdisjoint((bank.answer, bank.outcome_reason))
    return hard_code or bank.advice_code == "do_not_try_again" or method[method["type"]].get("country") == "IN"


class Collector(Invoices):
    """Invoices of subscriptions that are driven by hand are left as `Invoices` has them."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self._agenda = Agenda()
        self._agendas_of_test_clocks: defaultdict[str, Agenda] = defaultdict(Agenda)
        self._self_billing: set[str] = set()
        """The ids of subscriptions that bill by themselves, and of their customers."""
        self._refusals: defaultdict[tuple[str, str], list[tuple[Json, bool]]] = defaultdict(list)
        """By invoice and method: the method's details at each refusal, and whether it was hard."""

    def next_due(self) -> datetime | None:
        """When Stripe will next do something unasked."""
        at = self._agenda.next_due()
        return None if at is None else datetime.fromtimestamp(at, UTC)

    def do_what_is_due(self) -> None:
        """What it makes bears the clock's time, so stop the clock at each `next_due`."""
        self._agenda.do_until(self.now())

    @contextmanager
    def on_test_clock(self, test_clock: Json) -> Iterator[None]:
        """Use a test clock's time and its own agenda, so that advancing it leaves other customers alone."""
        usual = self.clock, self.calendar, self._agenda
        self.clock = self.calendar = lambda: datetime.fromtimestamp(test_clock["frozen_time"], UTC)
        self._agenda = self._agendas_of_test_clocks[test_clock["id"]]
        try:
            yield
        finally:
            self.clock, self.calendar, self._agenda = usual

    def _is_self_billed(self, invoice: Json) -> bool:
        """A one-off invoice goes by its customer."""
        subscription = self.subscription_of(invoice)
        return (subscription["id"] if subscription else invoice["customer"]) in self._self_billing

    def _collect(self, invoice: Json) -> None:
        if invoice["status"] == "draft":
            self.finalize(invoice)
        self.try_automatically(invoice)

    def _collect_at(self, at: int, invoice: Json) -> None:
        self._agenda.add(
            at,
            lambda: self._collect(invoice),
            only_if=lambda: invoice["auto_advance"] and invoice["status"] in ("draft", "open"),
        )

    def _collect_signup(self, subscription: Json, invoice: Json) -> None:
        def expire() -> None:
            with suppress(StripeError):  # A partly paid invoice cannot be voided.
                self.void(invoice)
            self.update_subscription(subscription, status="incomplete_expired")

        self._collect(invoice)
        self._agenda.add(
            self.now() + SIGNUP_EXPIRES_AFTER, expire, only_if=lambda: subscription["status"] == "incomplete"
        )

    def _stop_collecting(self, subscription: Json) -> None:
        for invoice in self.of_kind["invoice"].of(subscription["customer"]):
            unsettled = invoice["status"] in ("draft", "open")
            if unsettled and invoice["auto_advance"] and self.subscription_of(invoice) is subscription:
                invoice |= {"auto_advance": False, "next_payment_attempt": None}
                self.announce("invoice.updated", invoice)

    def try_automatically(self, invoice: Json) -> Json:
        if not self._is_self_billed(invoice) or self._may_charge(invoice):
            return super().try_automatically(invoice)
        # Stripe counts a retry that it skips.
        invoice["attempt_count"] += 1
        self._plan_retry(invoice)
        self.announce("invoice.updated", invoice)
        self._give_up_if_out_of_retries(invoice)
        return invoice

    def _may_charge(self, invoice: Json) -> bool:
        if (method_id := self.default_method(invoice)) is None:
            return True
        method = self.by_id[method_id]
        refusals = self._refusals.get((invoice["id"], method_id), ())
        were_hard = [hard for details, hard in refusals if details == method[method["type"]]]
        return not any(were_hard) and not (method["type"] in DEBITS and len(were_hard) > DEBIT_RETRIES)

    def _plan_retry(self, invoice: Json) -> None:
        super()._plan_retry(invoice)
        if not self._is_self_billed(invoice):
            return
        if invoice["billing_reason"] == "subscription_create":
            invoice["next_payment_attempt"] = None
        if at := invoice["next_payment_attempt"]:
            self._agenda.add(at, lambda: self._retry(invoice), only_if=lambda: invoice["next_payment_attempt"] == at)

    def _retry(self, invoice: Json) -> None:
        if self.own_retries and self.intent_of(invoice)["status"] != "processing":
            self.try_automatically(invoice)
        else:
            invoice["next_payment_attempt"] = None

    def pay(self, invoice: Json, method_id: str | None = None, **how: Any) -> Json:
        super().pay(invoice, method_id, **how)
        if self._is_self_billed(invoice) and self.intent_of(invoice)["status"] == "processing":
            self._await_debit(invoice)
        return invoice

    def _await_debit(self, invoice: Json) -> None:
        def hear_from_the_bank() -> None:
            if invoice["status"] == "open":
                self._plan_retry(invoice)  # Beforehand, so that a failure's event names the next attempt.
            with suppress(StripeError):
                self.clear(invoice)
            self._give_up_if_out_of_retries(invoice)

        charge = self.by_id[self.intent_of(invoice)["latest_charge"]]
        invoice["next_payment_attempt"] = None
        self._agenda.add(self.now() + DEBIT_TAKES, hear_from_the_bank, only_if=lambda: charge["status"] == "pending")
        if (subscription := self.subscription_of(invoice)) and subscription["status"] == "incomplete":
            self.update_subscription(subscription, status="active")

    def clear(self, invoice: Json, authenticated: bool = False) -> Json:
        method = self.by_id[self.intent_of(invoice)["payment_method"]]
        try:
            return super().clear(invoice, authenticated)
        except StripeError:
            refusal = dict(method[method["type"]]), _is_hard(self.banks[method["id"]], method)
            self._refusals[invoice["id"], method["id"]].append(refusal)
            raise

    def _finalized_at(self, invoice: Json) -> int:
        return self.now() if self._is_self_billed(invoice) else super()._finalized_at(invoice)

    def _status_once_settled(self, subscription: Json, latest: Json) -> str:
        if self._is_self_billed(latest):
            if subscription["status"] == "trialing":
                return "trialing"
            if subscription["status"] == "incomplete" and latest["status"] == "void":
                return "incomplete_expired"
        return super()._status_once_settled(subscription, latest)

    def _falls_past_due(self, subscription: Json, failed: Json) -> bool:
        is_older = self._is_self_billed(failed) and subscription["latest_invoice"] != failed["id"]
        return not is_older and super()._falls_past_due(subscription, failed)
