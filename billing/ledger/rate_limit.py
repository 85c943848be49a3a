"""Keeps all processes together within Stripe's per-second rate limits, both per endpoint and overall."""

import asyncio
import math
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from billing.ledger.database import DOWN, Database

WINDOW = timedelta(seconds=1.03)
"""One second, plus a margin for requests that bunch up on the network."""
LONGEST_LOG = 50
LATE = 0.01
"""How many seconds late a call may be sent before its time in the log is corrected."""
LONGEST_QUEUE = timedelta(seconds=30)
"""A reservation further ahead than this must have been written while Postgres's clock ran ahead."""
ALL = "all"
"""The endpoint name of the log that counts the calls to all endpoints."""

# Each endpoint has a log of when its latest requests were sent. The next may be sent one window after the oldest.
_AHEAD = "greatest(log.times[cardinality(log.times)], log.closed_until) > clock_timestamp() + %(longest)s"
_RESERVE = f"""
INSERT INTO stripe_calls AS log (endpoint, times) VALUES (%(endpoint)s, ARRAY[clock_timestamp()])
ON CONFLICT (endpoint) DO UPDATE SET
closed_until = CASE WHEN NOT {_AHEAD} THEN log.closed_until END,
times = CASE WHEN {_AHEAD} THEN array_fill(clock_timestamp() + %(window)s, ARRAY[%(size)s::int])
ELSE log.times[cardinality(log.times) - %(size)s + 2:] || greatest(
    clock_timestamp(),
    log.times[cardinality(log.times) - %(size)s + 1] + %(window)s,
    log.times[cardinality(log.times)] + %(gap)s,
    log.closed_until) END
RETURNING times[cardinality(times)] AS at, clock_timestamp() AS now"""


@dataclass(frozen=True)
class Turn:
    endpoint: str
    at: datetime
    """When the call may be sent, by Postgres's clock."""
    due: float
    """The same moment, by this process's monotonic clock."""


Slot = tuple[Turn, ...]
"""A call's turn in each log that counts it."""


class Limit(Protocol):
    async def slot(self, endpoint: str) -> Slot | None:
        """Wait until one call may be sent."""

    def sent(self, slot: Slot) -> None:
        """Record that the call has been sent."""

    async def back_off(self, endpoint: str, seconds: float) -> None:
        """Pause calls after Stripe has answered 429, for one endpoint or for `ALL`."""


class LocalLimit(Limit):
    """One limit over all endpoints, within one process, for commands that have no database."""

    def __init__(self, per_second: int) -> None:
        self._gap, self._queue, self._free_at = WINDOW.total_seconds() / per_second, asyncio.Lock(), 0.0

    async def slot(self, endpoint: str) -> None:
        async with self._queue:
            await asyncio.sleep(self._free_at - time.monotonic())
            self._free_at = time.monotonic() + self._gap

    def sent(self, slot: Slot) -> None:
        return None

    async def back_off(self, endpoint: str, seconds: float) -> None:
        self._free_at = max(self._free_at, time.monotonic() + seconds)


class SharedLimit(Limit):
    """Each process reserves at most one slot per endpoint, and queues its other calls in memory.

    An owner's call from the api therefore waits for one call from each worker, not for all of their queued calls.
    """

    def __init__(self, database: Database, per_endpoint: int, in_all: int) -> None:
        self._per_endpoint, self._in_all = per_endpoint, in_all
        self._database, self._corrections = database, set[asyncio.Task[None]]()
        self._queues = defaultdict[str, asyncio.Lock](asyncio.Lock)

    async def slot(self, endpoint: str) -> Slot:
        async with self._queues[endpoint]:
            # In this order, a call that waits for a busy endpoint holds up no call to another.
            return await self._reserve_turn(endpoint, self._per_endpoint), await self._reserve_turn(ALL, self._in_all)

    async def _reserve_turn(self, endpoint: str, per_second: int) -> Turn:
        parts = math.ceil(per_second / LONGEST_LOG)
        # The gap only spreads calls over the second. The window is what enforces the limit.
        limits = {"size": per_second // parts, "window": WINDOW / parts, "gap": WINDOW / per_second * 0.6}
        asked = time.monotonic()
        (row,) = await self._database.rows(_RESERVE, endpoint=endpoint, longest=LONGEST_QUEUE, **limits)
        wait = (row.at - row.now).total_seconds()
        await asyncio.sleep(wait)
        return Turn(endpoint, row.at, asked + wait)

    def sent(self, slot: Slot) -> None:
        """Correct the log if the call was sent late, because it waited for a second turn or the process was busy."""
        for turn in slot:
            if (late := time.monotonic() - turn.due - LATE) > 0:
                self._corrections.add(task := asyncio.create_task(self._correct_log(turn, timedelta(seconds=late))))
                task.add_done_callback(self._corrections.discard)

    async def _correct_log(self, turn: Turn, by: timedelta) -> None:
        sql = "UPDATE stripe_calls SET times = array_replace(times, %(due)s, %(sent)s) WHERE endpoint = %(of)s"
        with suppress(*DOWN):
            await self._database.rows(sql, due=turn.at, sent=turn.at + by, of=turn.endpoint)

    async def back_off(self, endpoint: str, seconds: float) -> None:
        await self._database.rows(
            "UPDATE stripe_calls SET closed_until = clock_timestamp() + %(pause)s WHERE endpoint = %(of)s",
            of=endpoint,
            pause=timedelta(seconds=seconds),
        )
