"""A cache for the two console reports that read every case. With many cases, a worker keeps a copy of each."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from billing.ledger import marks, report_cache
from billing.ledger.reports.debts import Scope
from billing.reports import experiments, recovery
from billing.service import Billing

SPANS = (30, 90, 365)
"""The periods that the overview offers, in days, besides all time."""
MANY_CASES = 10_000
"""With no more cases than this, the reports are computed on each request."""
EVERY, TOO_OLD = timedelta(minutes=5), timedelta(minutes=15)

Figures = TypeVar("Figures")
_RECOVERY, _RESULTS = TypeAdapter(recovery.Report), TypeAdapter[experiments.Results | None](experiments.Results | None)


@dataclass(frozen=True)
class Cached(Generic[Figures]):
    name: str
    shape: TypeAdapter[Figures]
    count: Callable[[], Awaitable[Figures]]


def first_day(billing: Billing, days: int | None) -> date | None:
    return billing.clock.now().date() - timedelta(days=days - 1) if days else None


def overview(billing: Billing, days: int | None) -> Cached[recovery.Report]:
    scope = Scope(first_day(billing, days), shadow=billing.shadow)
    return Cached(repr(scope), _RECOVERY, partial(recovery.report, billing, scope))


def experiment(billing: Billing, name: str | None) -> Cached[experiments.Results | None]:
    return Cached(repr((name, billing.policies.experiment)), _RESULTS, partial(experiments.results, billing, name))


async def read(billing: Billing, report: Cached[Figures], *, fresh: bool) -> tuple[Figures, datetime | None]:
    """Return the figures and when they were cached, or None for the time if they were just computed."""
    now = billing.clock.real()
    copy = None if fresh else await report_cache.find(billing.database, report.name, now - TOO_OLD, now)
    if copy:
        return report.shape.validate_json(copy.figures), billing.clock.at(copy.at)
    return await report.count(), None


async def refresh_if_due(billing: Billing) -> None:
    now = billing.clock.real()
    async with billing.database.connection() as connection:
        ours = await marks.claim(connection, "reports_counted", now, now + EVERY)
    if ours and await report_cache.has_more_cases_than(billing.database, MANY_CASES):
        await count_again(billing)


async def count_again(billing: Billing) -> None:
    reports: list[Cached[Any]] = [*(overview(billing, days) for days in (None, *SPANS)), experiment(billing, None)]
    for report in reports:
        at = billing.clock.real()
        figures = report.shape.dump_json(await report.count()).decode()
        await report_cache.save(billing.database, report.name, at, figures)
    await report_cache.delete_before(billing.database, billing.clock.real() - TOO_OLD)
