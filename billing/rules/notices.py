"""Which notice is due, and when a team has been warned."""

from dataclasses import dataclass
from datetime import UTC, datetime

from billing.rules.access import recipients
from billing.rules.account import Account
from billing.rules.policy import DAY, FINAL_WARNING, Stage
from billing.rules.records import Case, Message, Notice

MOST_SENDS = 3
"""A send with an unknown result is repeated twice: a spare email is better than an unwarned team."""

NAMES: dict[Stage, str] = {
    "first_failure": "first notice",
    "day_7": "reminder",
    "day_14": "second reminder",
    "day_19": "final warning",
    "restricted": "last notice",
}


@dataclass(frozen=True)
class Due:
    stage: Stage
    key: str
    at: datetime


def next_notice(account: Account) -> Due | None:
    """The latest notice whose time has come, or else the next one to come. Earlier ones are stale."""
    case = account.latest_case
    if case is None or account.team.suspended or account.team.erased_at:
        return None
    ended = ended_by_policy(account, case)
    if not ended and (case.closed_at or case.notices_held or cancelling(account, case)):
        return None
    if case.restricted_at:
        told = any(n.stage == "restricted" and n.at >= case.restricted_at for n in case.notices)
        at = case.resend_at if told else case.restricted_at
        return _due(case, "restricted", at) if at else None

    schedule: list[tuple[Stage, datetime]] = [("first_failure", case.opened_at)]
    schedule += case.policy.reminder_times(case.deadline).items()
    latest = max((n for n, (_, at) in enumerate(schedule) if at <= account.now), default=0)
    if case.resend_at:
        # Not the last one sent: an extension may have made that untrue.
        return _due(case, schedule[latest][0], case.resend_at)
    for stage, at in schedule[latest:-1]:
        sent = case.notices if stage == "first_failure" else _sent(case, stage)
        if not sent:
            return _due(case, stage, at)
    return _final_warning(account, case, schedule[-1][1])


def _final_warning(account: Account, case: Case, at: datetime) -> Due | None:
    """It is due until somebody who can act on it has it. One that may not have arrived is repeated daily."""
    if warned_at(account, case) or (case.unreachable and _sent(case, FINAL_WARNING)):
        return None
    tried = {message.key for message in _warnings(account, case)}
    again = [notice.at + DAY for notice in case.notices if notice.key in tried]
    return _due(case, FINAL_WARNING, max(at, case.released_at or at, *again))


def _key(case: Case, stage: Stage) -> str:
    return stage if stage == "first_failure" else f"{stage}@{case.deadline.astimezone(UTC).date()}"


def _sent(case: Case, stage: Stage) -> tuple[Notice, ...]:
    return tuple(notice for notice in case.notices if notice.key.startswith(_key(case, stage)))


def _due(case: Case, stage: Stage, at: datetime) -> Due:
    repeats = len(_sent(case, stage))
    return Due(stage, _key(case, stage) + (f"#{repeats + 1}" if repeats else ""), at)


def _warnings(account: Account, case: Case) -> list[Message]:
    """Final warnings of this deadline, since the last hold, to addresses that can still be reached."""
    reachable = {recipient.address.lower() for recipient in recipients(account.team)}
    return [
        message
        for message in account.messages
        if message.case_id == case.id
        and message.key.startswith(_key(case, FINAL_WARNING))
        and message.at >= (case.released_at or case.opened_at)
        and message.address.lower() in reachable
    ]


def _lost(case: Case, message: Message) -> bool:
    """A warning that bounced softly is sent again on the next days. After that, it has to do."""
    early = _sent(case, FINAL_WARNING)[: MOST_SENDS - 1]
    return message.reports == ("failed",) and any(notice.key == message.key for notice in early)


def warned_at(account: Account, case: Case) -> datetime | None:
    """When the final warning went out: not before it has gone to everyone it can."""
    sent = [m for m in _warnings(account, case) if m.status == "sent" and not _lost(case, m)]
    return next((n.at for n in case.notices if any(message.key == n.key for message in sent)), None)


def restriction_at(account: Account, case: Case) -> datetime | None:
    """When the team loses access. None until it has been warned, unless nobody can be."""
    if warned := warned_at(account, case):
        return max(case.deadline, warned + DAY)
    return max(case.deadline, case.released_at or case.deadline) if case.unreachable else None


def announced_deadline(account: Account, case: Case) -> datetime:
    """The time that notices and the page name. A late warning still gives a day."""
    return restriction_at(account, case) or max(case.deadline, account.now + DAY)


def cancelling(account: Account, case: Case) -> list[str]:
    """The subscriptions that the policy has yet to end."""
    return [each.id for each in account.subscriptions if each.id in case.cancels and each.live]


def ended_by_policy(account: Account, case: Case) -> bool:
    return bool(case.cancels) and case.outcome == "cancelled" and not cancelling(account, case)
