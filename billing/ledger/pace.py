"""Keeps all processes together within Stripe's rate limit for each endpoint."""

import asyncio
import time
from collections import defaultdict
from datetime import timedelta

from billing.ledger.database import Database

MARGIN = 0.07
"""Requests bunch up on their way. A second's worth is spread over this many seconds more."""
LATE = 0.025

_RESERVE = """
INSERT INTO stripe_slots AS slots VALUES (%(endpoint)s, clock_timestamp() + %(gap)s) ON CONFLICT (endpoint)
DO UPDATE SET free_at = greatest(slots.free_at, clock_timestamp()) + %(gap)s
RETURNING extract(epoch FROM free_at - %(gap)s - clock_timestamp())::float AS wait"""


class Pace:
    """Hands out evenly spaced moments.

    A process holds one reservation an endpoint at most, and queues the rest itself. So an owner's call
    from the api waits for one call of each worker, not for their whole wave.
    """

    def __init__(self, database: Database, per_second: int) -> None:
        self._database = database
        self._gap = timedelta(seconds=(1 + MARGIN) / per_second)
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def wait(self, endpoint: str) -> None:
        async with self._queues[endpoint]:
            # A moment that a busy process has missed is given up, or it would crowd the next ones.
            for _ in range(5):
                asked = time.monotonic()
                wait = await self._reserve(endpoint, self._gap)
                await asyncio.sleep(wait)
                if time.monotonic() - asked - max(wait, 0) < LATE:
                    return

    async def back_off(self, endpoint: str, seconds: float) -> None:
        """Stripe answered 429, so every process holds off."""
        await self._database.rows(
            """UPDATE stripe_slots SET free_at = greatest(free_at, clock_timestamp() + %(pause)s)
               WHERE endpoint = %(endpoint)s""",
            endpoint=endpoint,
            pause=timedelta(seconds=seconds),
        )

    async def _reserve(self, endpoint: str, gap: timedelta) -> float:
        (slot,) = await self._database.rows(_RESERVE, endpoint=endpoint, gap=gap)
        return float(slot.wait)
