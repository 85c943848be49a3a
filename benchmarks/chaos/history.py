"""One team's records as they stood at some moment, for the simulator's measures of harm."""

from collections.abc import Collection
from datetime import datetime

from sandbox.stripe.objects import Json
from sandbox.teams import Team
from tests.simulator.records import FAILURES, Records, Span, time_of


def records_at(team: Team, at: datetime, lockouts: list[Span], decided: Collection[str] = ()) -> Records:
    """Each invoice is as Stripe's last event before then showed it."""
    stripe, ids = team.sandbox.stripe, {invoice["id"] for invoice in team.invoices}
    invoices, failed_at = dict[str, Json](), dict[str, datetime]()
    for event in stripe.of_kind["event"]:
        subject = event["data"]["object"]
        if event["created"] > at.timestamp():
            break
        if subject["id"] in ids:
            invoices[subject["id"]] = stripe.by_id[subject["id"]] | subject
            if event["type"] in FAILURES:
                failed_at.setdefault(subject["id"], time_of(event["created"]))
    return Records(stripe, at, list(invoices.values()), failed_at, decided, lambda _: lockouts)
