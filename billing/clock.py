"""The service's one clock."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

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

    def not_before(self, floor: datetime) -> "Clock":
        """A worker whose clock is behind Temporal's would otherwise find its step not yet due."""
        lag = floor - self.real()
        return replace(self, real=lambda: self.real() + lag) if lag > timedelta(0) else self
