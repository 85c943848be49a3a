"""Fetching the events that never arrived, and those that arrived before their team was registered.

The cursor comes from Stripe's own event times, so an error in our clock cannot move it past future events.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from billing.ledger import comparisons, inbox, marks
from billing.ledger.database import Connection
from billing.rules.records.facts import Event
from billing.service import Billing
from billing.teams import from_stripe

STRIPE_KEEPS_EVENTS = timedelta(days=29)
"""Stripe keeps events for 30 days. This leaves a day for reading them."""
OVERLAP = timedelta(minutes=10)
"""Stripe can list an event a little after its time."""
WINDOW = timedelta(days=1)
"""Stripe lists the newest first, so a long gap is read in windows, from the oldest."""

T = TypeVar("T")


@dataclass(frozen=True)
class Gap:
    """The events that are still to be read."""

    since: datetime
    quiet_until: datetime
    """The last complete reconciliation found nothing new between `since` and this time."""
    now: datetime

    @classmethod
    async def find(cls, connection: Connection, now: datetime) -> "Gap":
        installed_at = min(await marks.installed_at(connection), now)
        last = await marks.get(connection, "reconciled")
        if last is None or last > now:
            last = installed_at
        since = await marks.get(connection, "events_read") or max(installed_at, last - OVERLAP)
        return cls(since, last, now)

    @property
    def partly_expired(self) -> bool:
        return self.now - self.quiet_until > STRIPE_KEEPS_EVENTS - OVERLAP

    @property
    def windows(self) -> list[tuple[datetime, datetime | None]]:
        start = max(self.since, self.quiet_until, self.now - STRIPE_KEEPS_EVENTS)
        edges = [start + n * WINDOW for n in range(1, (self.now - start) // WINDOW)]
        return list(zip([self.since, *edges], [*edges, None], strict=True))


async def fetch(billing: Billing, gap: Gap, *, dry_run: bool) -> AsyncIterator[str]:
    """Store the missing events in the inbox, and yield a description of each."""
    cursor = gap.since
    for since, before in gap.windows:
        async for page in batches(billing.gateway.events_between(since, before)):
            for repair in await _store_lost(billing, [event for _, event in page], dry_run):
                yield repair
            cursor = max(cursor, min(max(at for at, _ in page), gap.now) - OVERLAP)
        if not dry_run:
            async with billing.database.transaction() as connection:
                await marks.move(connection, "events_read", cursor)


async def _store_lost(billing: Billing, events: list[Event], dry_run: bool) -> list[str]:
    page = [(each.id, each.customer_id, each.subscription_id) for each in events]
    ours = await comparisons.missing(billing.database, "event", page)
    lost = [(events[n], f" of team {team_id}") for n, team_id in ours]
    # A dispute names no customer, and a subscriber may become a team, so the teams of these events are found later.
    placed = {event.id for event, _ in lost}
    unplaced = {event.id: event for event in events if event.id not in placed and _may_concern_a_team(billing, event)}
    lost += [(unplaced[id_], "") for id_ in await comparisons.unseen_events(billing.database, list(unplaced))]
    if lost and not dry_run:
        async with billing.database.transaction() as connection:
            await inbox.store_again(connection, [event for event, _ in lost], billing.clock.real())
    return [f"Apply the lost event {event.id} ({event.type}){whose}." for event, whose in lost]


def _may_concern_a_team(billing: Billing, event: Event) -> bool:
    is_dispute = event.fact is not None and event.customer_id is None
    return is_dispute or (billing.teams_from_stripe and from_stripe.tells_of_a_subscriber(event.fact))


async def batches(items: AsyncIterator[T], size: int = 100) -> AsyncIterator[list[T]]:
    batch = []
    async for item in items:
        batch.append(item)
        if len(batch) == size:
            yield batch
            batch = []
    if batch:
        yield batch
