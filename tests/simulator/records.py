"""What one team has been billed, has paid and has had, read from Stripe's records and from when it was locked out."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property

DAY, FOR_EVER = timedelta(days=1), timedelta(days=9999)
SLACK = timedelta(minutes=1)
LIVE = ("trialing", "active", "past_due")
FAILURES = ("invoice.payment_failed", "invoice.payment_action_required")


def time_of(seconds):
    return datetime.fromtimestamp(seconds, UTC)


def original(stripe, invoice):
    """The invoice that a replacement stands for, however many there were between."""
    replaced = invoice["metadata"].get("dunning_replaces")
    return original(stripe, stripe.by_id[replaced]) if replaced else invoice


def on_terms(invoice_or_subscription):
    return invoice_or_subscription["collection_method"] == "send_invoice"


def is_past_its_renewal(subscription, now):
    """The simulator stops Stripe at its end. The renewal that it leaves out would have failed, and been chased."""
    return any(time_of(each["current_period_end"]) < now for each in subscription["items"]["data"])


def is_owed(invoice):
    """Stripe may mark an invoice uncollectible by itself, and then nobody has forgiven it."""
    if invoice["status"] == "uncollectible":
        return invoice["status_details"]["uncollectible"]["reason"] != "user_forgiven"
    return invoice["status"] == "open"


@dataclass
class Span:
    start: datetime
    end: datetime

    @property
    def days(self):
        return max((self.end - self.start) / DAY, 0)

    def covers(self, at):
        return self.start <= at < self.end

    def within(self, other):
        return Span(max(self.start, other.start), min(self.end, other.end))


@dataclass
class Line:
    kind: str
    """ "period", "proration", "credit" for unused time, or "usage", which includes one-off items."""
    amount: int
    time: Span
    item: str | None
    credits: str | None
    """The invoice for whose time it gives credit."""


def _line(invoice, line):
    time, details = Span(*map(time_of, (line["period"]["start"], line["period"]["end"]))), line["parent"]
    details = details["subscription_item_details"]
    if details is None or (not details["proration"] and line["period"]["end"] <= invoice["created"]):
        return Line("usage", line["amount"], time, None, None)
    kind = "period" if not details["proration"] else "credit" if line["amount"] < 0 else "proration"
    credited = details["proration_details"]["credited_items"]
    return Line(kind, line["amount"], time, details["subscription_item"], credited and credited["invoice"])


@dataclass
class Records:
    stripe: object
    now: datetime
    invoices: list
    """The team's, oldest first."""
    failed_at: dict
    """When each invoice first failed."""
    decided: Collection
    """The invoices that a person has waived, written off or marked as paid."""
    lockouts: Callable
    """Gives the spans in which whoever had a subscription was locked out."""

    # One invoice

    def original(self, invoice):
        return original(self.stripe, invoice)

    def subscription(self, invoice):
        return self.stripe.subscription_of(self.original(invoice))

    def lines(self, invoice, *kinds):
        first = self.original(invoice)
        return [line for line in (_line(first, each) for each in first["lines"]["data"]) if line.kind in kinds]

    def owed_at(self, invoice):
        """When it failed or, on net terms, fell due."""
        if not on_terms(first := self.original(invoice)):
            return self.failed_at.get(first["id"])
        due = time_of(first["due_date"])
        return due if first["status"] != "draft" and due <= self.now else None

    def ended_at(self, invoice):
        """When its subscription ended."""
        ended_at = (self.subscription(invoice) or {}).get("ended_at")
        return ended_at and time_of(ended_at)

    def ends_a_trial(self, invoice):
        trial_end = (self.subscription(invoice) or {}).get("trial_end")
        return bool(trial_end) and any(each.time.start == time_of(trial_end) for each in self.lines(invoice, "period"))

    def is_processing(self, invoice):
        return self.stripe.intent_of(invoice)["status"] == "processing"

    def received(self, invoice):
        """From the customer or its balance, less refunds and disputes."""
        if invoice["status"] in ("draft", "void"):
            return 0
        charge = self.stripe.by_id.get(self.stripe.intent_of(invoice)["latest_charge"])
        taken_back = charge["amount" if charge["disputed"] else "amount_refunded"] if charge else 0
        from_balance = min(invoice["ending_balance"] - invoice["starting_balance"], invoice["total"])
        return invoice["amount_paid"] + max(from_balance, 0) - taken_back

    def was_credited(self, invoice):
        """Whether Stripe gave credit for its time."""
        credits = (line.credits for each in self.of(self.subscription(invoice)) for line in self.lines(each, "credit"))
        return self.original(invoice)["id"] in credits

    def served(self, invoice, line):
        """The part of a line's time before its subscription ended, or a plan change began a new period."""
        same_item = (
            other.time.start
            for each in self.of(self.subscription(invoice))
            for other in self.lines(each, "period")
            if other.item == line.item and other.time.start > line.time.start
        )
        return Span(line.time.start, min(line.time.end, self.ended_at(invoice) or line.time.end, *same_item))

    def days_of_access(self, invoice, time):
        """So far, in this span of its subscription."""
        time = Span(time.start, min(time.end, self.now, self.ended_at(invoice) or self.now))
        return time.days - sum(each.within(time).days for each in self.lockouts(self.subscription(invoice)))

    def was_spent_locked_out(self, invoice):
        """Its time is over, and the team had no access in any of it."""
        times = [each.time for each in self.lines(invoice, "period", "proration")]
        over = self.ended_at(invoice) or all(each.end <= self.now for each in times)
        return bool(times and over) and all(self.days_of_access(invoice, each) < 1e-6 for each in times)

    # The team

    @cached_property
    def _by_subscription(self):
        issued = {}
        for invoice in self.invoices:
            if invoice["status"] != "draft" and (subscription := self.subscription(invoice)):
                issued.setdefault(subscription["id"], []).append(invoice)
        return issued

    def of(self, subscription):
        """Its invoices."""
        return self._by_subscription.get(subscription and subscription["id"], [])

    def renewals(self, subscription):
        own = (each for each in self.of(subscription) if self.original(each) is each)
        return [each for each in own if self.lines(each, "period") or each["billing_reason"] == "subscription_cycle"]

    @cached_property
    def live(self):
        return [each for each in map(self.stripe.by_id.get, self._by_subscription) if each["status"] in LIVE]

    @cached_property
    def debts(self):
        """The unpaid invoices that have failed or are overdue, except those of signups that were never completed."""
        unpaid = (each for each in self.invoices if is_owed(each) and each["id"] not in self.decided)
        begun = (each for each in unpaid if "incomplete" not in (self.subscription(each) or {}).get("status", ""))
        return [each for each in begun if self.owed_at(each)]

    def debts_of(self, subscription):
        return [each for each in self.debts if self.subscription(each) is subscription]

    @cached_property
    def live_debts(self):
        return [each for subscription in self.live for each in self.debts_of(subscription)]
