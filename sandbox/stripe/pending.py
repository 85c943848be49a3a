"""What waits to be invoiced: prorations, invoice items, usage and new periods."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from sandbox.stripe.account import ENDED
from sandbox.stripe.invoices import one_off_line, subscription_line
from sandbox.stripe.objects import Json
from sandbox.stripe.schedules import Schedules


@dataclass(eq=False)
class Billable:
    """One future line of an invoice."""

    kind: Literal["proration", "one_off", "period"]
    description: str
    amount: int
    start: int
    end: int
    item: Json | None = None
    """The subscription item that it is for."""
    credits: "Billable | None" = None
    subscription: Json | None = None
    invoice_item: Json | None = None
    """How the API lists a proration or a one-off."""
    line: Json | None = None
    """Set once it is invoiced."""


class Pending(Schedules):
    key_may_list_invoice_items = True
    """A restricted key needs a permission of its own for that."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self._pending: defaultdict[str, list[Billable]] = defaultdict(list)
        """By customer."""

    def add_invoice_item(self, holder: Json, amount: int) -> Json:
        """It goes on the next invoice of the subscription or the customer that is given."""
        billable = Billable("one_off", "Extra", amount, self.now(), self.now())
        self._add_pending(holder, billable)
        assert billable.invoice_item
        return billable.invoice_item

    def _add_pending(self, holder: Json, billable: Billable) -> None:
        customer_id, parent = str(holder.get("customer", holder["id"])), None
        if holder["object"] == "subscription":
            billable.subscription = holder
            details = {"subscription": holder["id"], "subscription_item": billable.item and billable.item["id"]}
            parent = {"type": "subscription_details", "subscription_details": details}
        if billable.kind != "period":
            billable.invoice_item = self.make(
                "invoiceitem", "ii", customer=customer_id, amount=billable.amount, invoice=None, parent=parent,
                currency=holder.get("currency") or "usd", description=billable.description, date=self.now(),
                proration=billable.kind == "proration", period={"start": billable.start, "end": billable.end},
            )  # fmt: skip
        self._pending[customer_id].append(billable)

    def _pending_for(self, subscription: Json) -> list[Billable]:
        """Its own, and the customer's items that belong to no running subscription."""

        def is_loose(each: Billable) -> bool:
            unclaimed = each.subscription is None or each.subscription["status"] in ENDED
            return unclaimed and (each.invoice_item or {}).get("currency") == subscription["currency"]

        waiting = self._pending[subscription["customer"]]
        return [each for each in waiting if each.subscription is subscription or is_loose(each)]

    def _drop_prorations(self, subscription: Json) -> None:
        for each in self._pending_for(subscription):
            if each.kind == "proration" and each.invoice_item:
                self._pending[subscription["customer"]].remove(each)
                each.invoice_item["deleted"] = True

    def _invoice_pending(self, subscription: Json, reason: str, start: int, end: int) -> Json:
        """A draft of all that is pending, with prorations first. Its own period is the time that has just passed."""
        invoice = self._draft_for(subscription, reason, period_start=start, period_end=end)
        for each in sorted(self._pending_for(subscription), key=lambda each: each.kind != "proration"):
            parent, period = _parent(subscription, each), {"start": each.start, "end": each.end}
            each.line = self.add_line(invoice, each.amount, parent, period=period, description=each.description)
            if each.invoice_item:
                each.invoice_item["invoice"] = invoice["id"]
            self._pending[subscription["customer"]].remove(each)
        if not invoice["lines"]["data"]:
            # A metered item that was not used.
            self.add_line(invoice, 0, subscription_line(subscription), period={"start": start, "end": end})
        return invoice


def _parent(subscription: Json, billable: Billable) -> Json:
    if billable.invoice_item is None:
        return subscription_line(subscription, billable.item)
    id_ = billable.invoice_item["id"]
    if billable.kind == "one_off":
        return one_off_line(id_, billable.subscription["id"] if billable.subscription else None)
    credited = billable.credits.line if billable.credits else None
    return subscription_line(subscription, billable.item, proration=True, invoice_item=id_, credited=credited)
