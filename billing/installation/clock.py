"""The service's one clock."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from time import monotonic

_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)


def wall() -> datetime:
    return datetime.now(UTC)


def running_from(time: datetime) -> Callable[[], datetime]:
    """Return a clock that follows another machine's, given one reading of its time."""
    began = monotonic()
    return lambda: time + timedelta(seconds=monotonic() - began)


@dataclass(frozen=True)
class Clock:
    """Shows `start` at the real time `origin`, and runs `speed` times as fast as real time."""

    speed: float = 1
    origin: datetime = _EPOCH
    start: datetime = _EPOCH
    real: Callable[[], datetime] = wall
    lead: timedelta = timedelta(seconds=30)
    """How far this clock may be ahead of a reference clock before the reference is used instead."""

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
        """Return this clock, corrected against the current time on Temporal's clock.

        A clock behind Temporal's would find that a step is not yet due. One far ahead would take a step early.
        """
        lag = max(witness - self.real(), timedelta(0))
        return replace(self, real=lambda: self.real() + lag).held_to(running_from(witness))

    def held_to(self, witness: Callable[[], datetime | None]) -> "Clock":
        """Use the witness's time if ours is far ahead of it, because a step that is taken too soon cannot be undone."""

        def real() -> datetime:
            ours, theirs = self.real(), witness()
            return theirs if theirs and ours - theirs > self.lead else ours

        return replace(self, real=real)
