"""The service's one clock."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from time import monotonic

_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)


def wall() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Clock:
    """Shows `start` at the real time `origin`, and runs `speed` times as fast as real time."""

    speed: float = 1
    origin: datetime = _EPOCH
    start: datetime = _EPOCH
    real: Callable[[], datetime] = wall
    lead: timedelta = timedelta(seconds=30)
    """How far ahead of Temporal's it is believed."""

    def now(self) -> datetime:
        return self.at(self.real())

    def at(self, real_time: datetime) -> datetime:
        elapsed = real_time - self.origin
        return self.start + (elapsed if self.speed == 1 else elapsed * self.speed)

    def real_time_of(self, at: datetime) -> datetime:
        return self.origin + (at - self.start) / self.speed

    def span(self, real: timedelta) -> timedelta:
        """How far this clock moves in a stretch of real time."""
        return real * self.speed

    def beside(self, witness: datetime) -> "Clock":
        """This clock, given the time that Temporal's shows now.

        Behind Temporal's, it would find a step not yet due. Far ahead, it would take one early.
        """
        lag, began = max(witness - self.real(), timedelta(0)), monotonic()

        def real() -> datetime:
            ours, theirs = self.real() + lag, witness + timedelta(seconds=monotonic() - began)
            return theirs if ours - theirs > self.lead else ours

        return replace(self, real=real)
