"""Telling an outage of our mail from addresses that are bad."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from billing.rules.facts import Value
from billing.rules.policy import DAY

LOOK_BACK = 7 * DAY
SILENCE = timedelta(minutes=15)
"""A message with no report for this long, in real time, is taken to have arrived. SMTP never reports."""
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


class Failing(NamedTuple):
    since: datetime
    still: bool


def failing(newest_first: Sequence[Outcome], now: datetime, last_ended: datetime | None = None) -> Failing | None:
    """Whether our mail is failing, or has done so since its last outage ended."""
    arrived = {(each.team_id, each.key) for each in newest_first if not each.failed}
    notices = [each for each in newest_first if not (each.failed and (each.team_id, each.key) in arrived)]
    return _for_nearly_all(notices) or _for_a_stretch(notices, now, last_ended)


def _for_nearly_all(notices: list[Outcome]) -> Failing | None:
    judged = list(_latest(notices).values())[:TEAMS_JUDGED]
    failed = [each.at for each in judged if each.failed]
    if len(failed) < max(FEWEST_TEAMS, FAILING_SHARE * len(judged)):
        return None
    return Failing(min(failed) - TOGETHER, still=True)


def _for_a_stretch(notices: list[Outcome], now: datetime, last_ended: datetime | None) -> Failing | None:
    """Nothing arrived for an hour, and it failed at teams where it had not before. A small merchant's outage is so."""
    until, seen = now, 0
    for failed, group in groupby(notices, lambda each: each.failed):
        stretch = list(group)
        earlier = notices[(seen := seen + len(stretch)) :]
        if failed and (last_ended is None or stretch[0].at > last_ended):
            anew = {each.team_id for each in stretch} - {id_ for id_, each in _latest(earlier).items() if each.failed}
            if len(anew) >= FEWEST_TEAMS and until - (earlier[0] if earlier else stretch[-1]).at >= TOGETHER:
                return Failing(_first_failure(stretch[-1], earlier).at - TOGETHER, still=seen == len(stretch))
        until = stretch[-1].at
    return None


def _first_failure(found: Outcome, earlier: list[Outcome]) -> Outcome:
    """One message that slipped through does not mark the start."""
    for later, each in pairwise(earlier):
        if not (later.failed or each.failed):
            break
        found = each if each.failed else found
    return found


def _latest(newest_first: list[Outcome]) -> dict[str, Outcome]:
    latest: dict[str, Outcome] = {}
    for each in newest_first:
        latest.setdefault(each.team_id, each)
    return latest
