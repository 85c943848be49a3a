"""Telling an outage of our mail from addresses that are bad."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from billing.rules.facts import Value
from billing.rules.policy import DAY

LOOK_BACK = 7 * DAY
SILENCE = timedelta(minutes=15)
"""A message with no report for this long is taken to have arrived. SMTP never reports."""
TOGETHER = timedelta(hours=1)
TEAMS_JUDGED = 20
FEWEST_TEAMS = 3
FAILING_SHARE = 0.8


class Outcome(NamedTuple):
    team_id: str
    at: datetime
    key: str
    failed: bool


class MailOutage(Value):
    """The latest one, which all teams share."""

    began_at: datetime
    ended_at: datetime | None = None

    def covers(self, sent_at: datetime) -> bool:
        return self.began_at <= sent_at <= (self.ended_at or sent_at)

    def safe_until(self, now: datetime) -> datetime:
        """A day after its end. Until then, it moves on a day at a time."""
        return self.ended_at + DAY if self.ended_at else self.began_at + ((now - self.began_at) // DAY + 1) * DAY


def failing_since(newest_first: Iterable[Outcome]) -> datetime | None:
    """When the outage began, if the latest notice of nearly every team that was mailed lately reached nobody."""
    latest: dict[str, Outcome] = {}
    for outcome in newest_first:
        if latest.setdefault(outcome.team_id, outcome).key == outcome.key and not outcome.failed:
            latest[outcome.team_id] = outcome
    judged = list(latest.values())[:TEAMS_JUDGED]
    failed = [outcome.at for outcome in judged if outcome.failed]
    return min(failed) - TOGETHER if len(failed) >= max(FEWEST_TEAMS, FAILING_SHARE * len(judged)) else None
