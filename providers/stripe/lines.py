"""Splits an invoice's lines into time and usage. Its `billing_reason` does not say which it bills for."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from billing.rules.records.facts import Credit, Item, Lines, Span

Json = dict[str, Any]
ARREARS = 3600
"""Seconds by which a metered line's period can end after its invoice's own."""


def summary(invoice: Json) -> Lines | None:
    listing = invoice.get("lines") or {}
    if listing.get("has_more") or not listing.get("data"):
        return None
    time, usage, credits = [], [], []
    for line in listing["data"]:
        amount = line.get("amount", 0)
        if not _is_time(line, invoice):
            usage.append(amount)
        elif amount < 0:
            credits.append(Credit(amount=-amount, time=_span([line]), invoice_id=_credited_invoice(line)))
        else:
            time.append(line)
    periods = [line for line in time if not _details(line).get("proration")]
    return Lines(
        time=_span(time) if time else None,
        period=_span(periods) if periods else None,
        time_amount=sum(line.get("amount", 0) for line in time),
        usage_amount=max(sum(usage), 0),
        credits=tuple(credits),
        items=_items(time),
    )


def _items(lines: list[Json]) -> tuple[Item, ...]:
    """Group lines by subscription item and period, adding up prorations because there may be thousands."""
    grouped = defaultdict[tuple[str | None, int, bool], list[Json]](list)
    for line in lines:
        details = _details(line)
        grouped[details.get("subscription_item"), line["period"]["end"], not details.get("proration")].append(line)
    return tuple(
        Item(id=id_, time=_span(same), amount=sum(line.get("amount", 0) for line in same), begins_a_period=begins)
        for (id_, _, begins), same in grouped.items()
    )


def _details(line: Json) -> Json:
    """Return a line's details, which Stripe's Basil version moved from the line itself to its `parent`."""
    parent = line.get("parent") or {}
    return parent.get(parent.get("type", "")) or line


def _is_time(line: Json, invoice: Json) -> bool:
    """Return whether a line bills for subscription time.

    Lines no longer say whether their price is metered, so we rely on the fact that only a metered line bills for a
    period that is over.
    """
    period = line.get("period")
    if not period or period["start"] >= period["end"]:
        return False
    if _details(line).get("proration"):
        return True
    one_off = (line.get("parent") or line).get("type") in ("invoice_item_details", "invoiceitem")
    return not one_off and period["end"] > (invoice.get("period_end") or 0) + ARREARS


def _credited_invoice(line: Json) -> str | None:
    credited = (_details(line).get("proration_details") or {}).get("credited_items") or {}
    return credited.get("invoice")


def _span(lines: list[Json]) -> Span:
    start, end = min(line["period"]["start"] for line in lines), max(line["period"]["end"] for line in lines)
    return Span(start=datetime.fromtimestamp(start, UTC), end=datetime.fromtimestamp(end, UTC))
