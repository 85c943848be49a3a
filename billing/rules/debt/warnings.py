"""Whether a team has been warned. A warning is identified by its key, which includes the date that it warns about."""

from datetime import UTC, datetime

from billing.rules.records import Case, Message
from billing.rules.records.account import Account
from billing.rules.records.people import recipients
from billing.rules.records.policy import FINAL_WARNING, Stage


def notice_key(case: Case, stage: Stage) -> str:
    return stage if stage == "first_failure" else f"{stage}@{case.grace_ends_at.astimezone(UTC).date()}"


def warnings(account: Account, case: Case, key: str) -> list[Message]:
    """Return the warnings with this key since the last hold ended, to addresses that can still be reached."""
    reachable = {recipient.address.lower() for recipient in recipients(account.team)}
    blocked_at = case.blocked_at if key.startswith(FINAL_WARNING) else None
    since = max(filter(None, (case.opened_at, case.released_at, blocked_at)))
    return [
        message
        for message in account.messages
        if message.case_id == case.id and message.key.partition("#")[0] == key
        if message.at >= since and message.address.lower() in reachable
    ]


def warned_at(account: Account, case: Case, key: str) -> datetime | None:
    """Return when the warning went out. It counts only once it has gone to every recipient that can be reached."""
    sent = [m for m in warnings(account, case, key) if m.status == "sent" and not m.failed]
    return next((n.at for n in case.notices if any(message.key == n.key for message in sent)), None)
