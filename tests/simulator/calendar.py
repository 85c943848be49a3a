"""Turning the clock from one moment to the next at which Stripe, a run or a person acts."""

import heapq
import signal
from contextlib import contextmanager
from datetime import timedelta
from itertools import count

from tests.simulator.judge import Broken

SECOND = timedelta(seconds=1)
MOST_MOMENTS = 100_000
MOST_CPU_SECONDS = 20
"""For one moment. Beyond it, something spins."""


class Calendar:
    def __init__(self, world):
        self.world, self.stripe, self.http = world, world.stripe, world.http
        self._plans, self._numbers = [], count()
        self.postponed_until = self.now

    @property
    def now(self):
        return self.world.clock.now()

    def plan(self, wait, do):
        """At a whole second, so that the clock's ticks leave no trace in what Stripe sees."""
        heapq.heappush(self._plans, ((self.now + wait).replace(microsecond=0) + SECOND, next(self._numbers), do))

    def postpone_plans(self, wait):
        self.postponed_until = self.now + wait
        self._plans = [(at + wait, number, do) for at, number, do in self._plans]

    async def _until(self, end, stripes_next):
        for _ in range(MOST_MOMENTS):
            timer = self.world.runs.next_wake() if self.world.worker_runs else None
            at = min(filter(None, (stripes_next(), timer, self._plans and self._plans[0][0])), default=end)
            if at >= end:
                return
            await self.world.skip_to(at.replace(microsecond=0) + SECOND * bool(at.microsecond))
            with bounded():
                await self._moment(stripe_acts=bool(stripes_next()))
        raise Broken("comes_to_rest", None, f"The calendar has more than {MOST_MOMENTS} moments.")

    async def _moment(self, stripe_acts):
        if stripe_acts:
            self.stripe.do_what_is_due()
        if self._plans and self._plans[0][0] <= self.now:
            await heapq.heappop(self._plans)[2]()
        try:
            await self.world.settle()
        except AssertionError as restless:
            raise Broken("comes_to_rest", None, str(restless)) from None


@contextmanager
def bounded():
    def give_up(*_):
        raise Broken("nothing_spins", None, f"One moment has taken {MOST_CPU_SECONDS} seconds of CPU.")

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
