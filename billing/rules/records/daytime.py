"""Keep reminders and scheduled charges within the team's local daytime, if the team has a time zone."""

from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from billing.rules.records import Team
from billing.rules.records.policy import DAY

MORNING, EVENING = time(9), time(17)
NIGHT = time(20)
"""Nothing is planned after `EVENING`, but a step that runs late may go ahead until this time."""


def _local(team: Team, at: datetime) -> datetime | None:
    """The team's local time, or None for UTC, which is the default and says nothing about where the team is."""
    return None if team.time_zone == "UTC" else at.astimezone(ZoneInfo(team.time_zone))


def _at(day: datetime, hour: time) -> datetime:
    return datetime.combine(day.date(), hour, day.tzinfo).astimezone(UTC)


def is_night(team: Team, at: datetime) -> bool:
    return (local := _local(team, at)) is not None and not MORNING <= local.time() < NIGHT


def after(team: Team, at: datetime) -> datetime:
    """The earliest daytime moment at or after `at`."""
    if (local := _local(team, at)) is None or MORNING <= local.time() <= EVENING:
        return at
    return _at(local if local.time() < MORNING else local + DAY, MORNING)


def before(team: Team, at: datetime) -> datetime:
    """The latest daytime moment at or before `at`. Warnings use this, because a delay would give less notice."""
    if (local := _local(team, at)) is None or MORNING <= local.time() <= EVENING:
        return at
    return _at(local if local.time() > EVENING else local - DAY, EVENING)


def wait(team: Team, due: datetime, now: datetime) -> datetime:
    """When to take a step that is due at `due`. If it is overdue and it is now night, it waits for the morning."""
    planned = after(team, due)
    return after(team, now) if planned <= now and is_night(team, now) else planned
