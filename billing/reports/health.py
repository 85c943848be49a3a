"""Whether the service is keeping up."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import get_args

from billing.ledger import mail, marks
from billing.ledger.reports import health
from billing.loose_ends import queue
from billing.rules.loose_ends import KINDS
from billing.rules.loose_ends.in_service import PROMISES
from billing.rules.records import AttemptOutcome, Provider
from billing.rules.update import Channel
from billing.service import Billing

WORKER_SILENCE = timedelta(seconds=90)


@dataclass(frozen=True)
class Health:
    """Ages are in real seconds."""

    step_lag: float
    inbox_age: float
    reconcile_age: float
    check_age: float
    mail_outage: bool
    broken_promises: dict[str, int]
    outbox_age: dict[str, float]
    set_aside: int
    findings: int
    needs: dict[str, int]
    postponed: dict[str, int]
    open_cases: dict[str, int]
    attempts: dict[str, int]
    notices: dict[str, int]


async def measure(billing: Billing) -> Health:
    database = billing.database
    row = await health.times(database)
    no_attempts = {outcome: 0 for outcome in get_args(AttemptOutcome) if outcome != "processing"}
    waiting = await queue.counts(billing)
    broken = {promise.name: waiting.pop(promise.name, 0) for promise in PROMISES}

    def age(since: datetime | None) -> float:
        return max((billing.clock.real() - since).total_seconds(), 0) if since else 0

    return Health(
        step_lag=age(row.step_due and billing.clock.real_time_of(row.step_due)),
        inbox_age=age(row.oldest_event),
        reconcile_age=age(row.reconciled),
        check_age=age(row.checked),
        broken_promises=broken,
        mail_outage=await mail.in_outage(billing.database),
        outbox_age={channel: age(getattr(row, channel)) for channel in get_args(Channel)},
        set_aside=waiting.get("event_set_aside", 0),
        findings=sum(n for kind, n in waiting.items() if kind not in ("event_set_aside", "long_restricted", "stalled")),
        needs=await queue.teams_with(billing, [kind.name for kind in KINDS.values() if kind.has_gauge]),
        postponed=dict.fromkeys(get_args(Provider), 0) | await health.postponed_teams(database),
        open_cases=await health.open_cases(database),
        attempts=no_attempts | await health.our_finished_attempts(database),
        notices=await health.notices(database),
    )


async def worker_seen_lately(billing: Billing) -> bool:
    """A worker reports in only while it can reach both Postgres and Temporal."""
    async with billing.database.connection() as connection:
        seen = await marks.get(connection, "worker_seen")
    return seen is not None and billing.clock.real() - seen < WORKER_SILENCE
