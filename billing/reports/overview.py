"""How much is at risk, and how well it is recovered. Currencies are never added together."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from billing.ledger.database import Database

_AT_RISK = """
SELECT currency, sum(amount_remaining)::bigint AS amount FROM invoices
WHERE chased GROUP BY 1 ORDER BY 1"""

_RECOVERED = """
SELECT currency, sum(amount_paid)::bigint AS amount FROM invoices
WHERE case_id IS NOT NULL AND not_chased IS NULL AND status = 'paid' AND settled_at >= %(since)s
GROUP BY 1 ORDER BY 1"""

_OPEN = """
SELECT count(*) AS cases, count(*) FILTER (WHERE restricted_at IS NOT NULL) AS restricted
FROM cases WHERE closed_at IS NULL"""

_CLOSED = """
SELECT outcome, recovered_by, decline_code, date_part('day', closed_at - opened_at)::int AS day, count(*) AS cases
FROM cases WHERE closed_at >= %(since)s AND outcome <> 'restarted' GROUP BY 1, 2, 3, 4"""

_MEDIAN = """
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY date_part('epoch', closed_at - opened_at)) AS seconds
FROM cases WHERE closed_at >= %(since)s AND outcome = 'recovered'"""


@dataclass(frozen=True)
class Overview:
    at_risk: dict[str, int]
    recovered: dict[str, int]
    open_cases: int
    restricted: int
    median_time: timedelta | None
    closed: Counter[str] = field(default_factory=Counter)
    """Cases by outcome."""
    by_day: Counter[int] = field(default_factory=Counter)
    by_cause: Counter[str] = field(default_factory=Counter)
    closed_by_decline: Counter[str] = field(default_factory=Counter)
    recovered_by_decline: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> float | None:
        """Recovered cases among closed ones. An open case is neither won nor lost."""
        return self.closed["recovered"] / self.closed.total() if self.closed else None


async def at_risk(database: Database) -> dict[str, int]:
    return dict(await database.rows(_AT_RISK))


async def beginning(database: Database) -> datetime | None:
    (first,) = await database.rows("SELECT min(opened_at) - interval '1 day' AS at FROM cases")
    at: datetime | None = first.at
    return at


async def overview(database: Database, since: datetime) -> Overview:
    risk, recovered, (still_open,), groups, (median,) = await asyncio.gather(
        at_risk(database), *(database.rows(sql, since=since) for sql in (_RECOVERED, _OPEN, _CLOSED, _MEDIAN))
    )
    found = Overview(
        at_risk=risk,
        recovered=dict(recovered),
        open_cases=still_open.cases,
        restricted=still_open.restricted,
        median_time=None if median.seconds is None else timedelta(seconds=median.seconds),
    )
    for group in groups:
        reason = group.decline_code or "unknown"
        found.closed[group.outcome] += group.cases
        found.closed_by_decline[reason] += group.cases
        if group.outcome == "recovered":
            found.by_day[group.day] += group.cases
            found.by_cause[group.recovered_by] += group.cases
            found.recovered_by_decline[reason] += group.cases
    return found
