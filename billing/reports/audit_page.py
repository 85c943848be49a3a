"""Formatting an audit. The terminal and the HTML page show the same tables, and the page adds charts."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

from billing.reports.audit import SOON, Audit
from billing.reports.figures import BUCKETS, Split
from billing.reports.reasons import by_reason
from billing.rules.formats import money

PARTS = ("recovered", "waived", "lost", "open")
SPANS = ((0, 0), (1, 1), (2, 3), (4, 7), (8, 14), (15, 21), (22, 30))
Rows = list[list[str]]


def opening(audit: Audit) -> str:
    period = f"From {audit.since:%Y-%m-%d} to {audit.until:%Y-%m-%d}"
    if not audit.currencies:
        return f"{period}, no subscription's payment failed."

    sentences: list[str] = []
    for each in sorted(audit.currencies, key=lambda each: -each.failed):
        failed, recovered, _, lost, _ = _amounts(each)
        what = f"Another {failed} failed" if sentences else f"{period}, {failed} of subscription payments failed"
        sentences.append(f"{what}. Of that, {recovered} came in later, and {lost} was lost.")
    return " ".join(sentences)


def notes(audit: Audit) -> dict[str, str]:
    """Return the explanatory note for each table, keyed by the table's title."""
    days = f"{audit.grace_days} days"
    return {
        "Where the failed money went": (
            "Recovered was paid later, less refunds and disputes. Waived was voided or credited by a person. "
            f"Open is unpaid, and failed in the last {days}. Lost is the rest. The rate is the share of failed money "
            f"that was recovered. It leaves out cases that began in the last {days}, which have not had their time, "
            "so it can differ from what the columns give."
        ),
        "Cases": "A case is one customer's run of failed payments. It is recovered once they have been paid.",
        "Why it failed": f"By each case's first failure. A case is too recent to count for its first {days}.",
        "Open invoices, by days overdue": (
            "All that is open today, of any age, on net terms or not. An invoice that is charged automatically was due "
            "when it was issued."
        ),
        "Subscribed cards": "The cards that live subscriptions are charged to.",
    }


def tables(audit: Audit) -> dict[str, Rows]:
    cards, cases = audit.cards, audit.cases
    of_today = {
        "Open invoices, by days overdue": _ageing(audit),
        "Subscribed cards": [
            ["In use", f"{cards.subscribed:,}"],
            [f"Expire within {SOON.days} days", f"{cards.expiring:,}"],
            ["Already expired", f"{cards.expired:,}"],
        ],
    }
    if not audit.currencies:
        return {"Failed payments": [["No subscription's payment failed in this period."]]} | of_today
    parts = ["Failed", *map(str.title, PARTS)]
    return {
        "Where the failed money went": [
            ["Currency", *parts, "Rate"],
            *([each.currency.upper(), *_amounts(each), _percent(each.rate)] for each in audit.currencies),
        ],
        "Cases": [
            [f"Began {audit.grace_days} days ago or more", f"{cases.counted:,}"],
            ["Of those, recovered", f"{cases.recovered:,} ({_percent(cases.rate)})"],
            ["Too recent to count", f"{cases.too_young:,}"],
        ],
        "Why it failed": [
            ["Reason", "Cases", "Recovered", "Rate", "Too recent"],
            *(
                [reason, f"{each.counted:,}", f"{each.recovered:,}", _percent(each.rate), f"{each.too_young:,}"]
                for reason, each in by_reason(audit.by_decline).items()
            ),
        ],
        "How soon it was recovered": [["When", "Cases"], *([when, f"{n:,}"] for when, n in _how_soon(audit).items())],
        "Month by month": [["Month", *parts], *([each.month, *_amounts(each)] for each in audit.months)],
    } | of_today


def render(audit: Audit) -> str:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = jinja.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    words = {"opening": opening(audit), "tables": tables(audit), "notes": notes(audit)}
    return page.render(audit=audit, how_soon=_how_soon(audit), parts=PARTS, money=money, **words)


def _ageing(audit: Audit) -> Rows:
    if not audit.ageing.currencies:
        return [["No invoice is open."]]
    columns = {each.name: each.label for each in BUCKETS} | {"total": "Total"}
    rows = (
        [each.currency.upper(), *(money(getattr(each, name), each.currency) for name in columns)]
        for each in audit.ageing.currencies
    )
    return [["Currency", *columns.values()], *rows]


def _how_soon(audit: Audit) -> dict[str, int]:
    spans = {
        f"Day {first}" if first == last else f"Days {first}–{last}": sum(
            audit.by_day.get(day, 0) for day in range(first, last + 1)
        )
        for first, last in SPANS
    }
    return spans | {"Later": sum(audit.by_day.values()) - sum(spans.values())}


def _amounts(split: Split) -> list[str]:
    return [money(getattr(split, part), split.currency) for part in ("failed", *PARTS)]


def _percent(rate: float | None) -> str:
    return "–" if rate is None else f"{rate:.0%}"
