"""A notice's messages, one to each recipient: sent, refused, delivered, bounced and visited."""

from datetime import timedelta
from typing import get_args

from billing.rules import backups, cases
from billing.rules.account import Account
from billing.rules.facts import DeliveryFact, DeliveryStatus, Method
from billing.rules.notices import MOST_SENDS, NAMES, Due
from billing.rules.people import Recipient, recipients
from billing.rules.records import CardWarning, Case, Message, Notice
from billing.rules.timeline import Kind

PROBE_AFTER = timedelta(hours=6)
"""A notice that an outage swallowed is sent again this often, which is also how we learn that it is over."""
MOST_FAILED_WARNINGS = 3


def prepare_unsent(account: Account, due: Due) -> list[Message]:
    """Make sure that each recipient has a message of this notice, and return those that are still to be sent."""
    people = recipients(account.team)
    if due.stage == "recovered":
        told = {m.address.lower() for m in account.messages if m.case_id == due.about.id and m.status != "refused"}
        people = [recipient for recipient in people if recipient.address.lower() in told]
    known = {message.address.lower(): message for message in _messages(account, due.about, due.key)}
    named = () if due.stage == "recovered" else backups.to_name(account)
    messages = [known.get(each.address.lower()) or _add_message(account, due, each, named) for each in people]
    for message in messages:
        if message.status == "sending" and message.unanswered >= MOST_SENDS:
            message.status, message.email, message.at = "unconfirmed", None, account.now
            text = f"The mail provider never said whether it took the {NAMES[message.stage]}."
            _note(account, message, "notice_unconfirmed", text)
    return [message for message in messages if message.status == "sending"]


def _messages(account: Account, about: Case | CardWarning, key: str | None = None) -> list[Message]:
    return [m for m in account.messages if about.id in (m.case_id, m.warning_id) and key in (None, m.key)]


def _add_message(account: Account, due: Due, recipient: Recipient, named: tuple[Method, ...]) -> Message:
    message = Message(
        team_id=account.team.id,
        case_id=due.case.id if due.case else None,
        warning_id=None if due.case else due.about.id,
        stage=due.stage,
        key=due.key,
        recipient=recipient.id,
        address=recipient.address,
        backups=named,
        at=account.now,
    )
    account.messages.append(message)
    return message


def record_sent(account: Account, message: Message, provider_id: str | None) -> None:
    message.provider_id = provider_id or message.provider_id
    if message.status != "sent":
        message.status, message.email = "sent", None
        verb = "Would have sent" if account.shadow else "Sent"
        _note(account, message, "notice_sent", f"{verb} the {NAMES[message.stage]}.")


def record_refused(account: Account, message: Message) -> None:
    message.status, message.email = "refused", None
    _record_failure(account, message)
    _note(account, message, "notice_refused", "The mail provider refused an address.")


def record_complete(account: Account, due: Due) -> None:
    """The notice has gone to everybody that it can."""
    if isinstance(due.about, CardWarning):
        warning = due.about
        warning.send_at, warning.sends, warning.warned_at = None, warning.sends + 1, warning.warned_at or account.now
        _owe_warning_again(account, warning)
    else:
        case = due.about
        case.notices = (*case.notices, Notice(stage=due.stage, key=due.key, at=account.now))
        case.resend_at = case.resend_for = case.all_clear_at = case.news_from = None
        _owe_again(account, case)
        if case.unreachable:
            account.note("notice_skipped", f"There is nobody to send the {NAMES[due.stage]} to.")
    mailed = [m.recipient for m in _messages(account, due.about, due.key) if m.status != "refused"]
    case_id = due.case.id if due.case else None
    account.notices_sent.append(
        {"case_id": case_id, "notice": due.stage, "repeat": due.is_repeat, "recipients": [*mailed]}
    )


def record_delivery(account: Account, fact: DeliveryFact) -> None:
    """Any report proves that the provider took the message, even if its answer was lost."""
    for message in account.messages:
        if message.id != fact.id:
            continue
        if message.status in ("sending", "unconfirmed"):
            record_sent(account, message, None)
        if fact.status not in message.reports:
            message.reports = tuple(sorted((*message.reports, fact.status), key=get_args(DeliveryStatus).index))
            kind, what = _DELIVERY[fact.status]
            _note(account, message, kind, f"The {NAMES[message.stage]} {what}.")
            if message.failed and fact.status in ("failed", "bounced"):
                _record_failure(account, message)


_DELIVERY: dict[DeliveryStatus, tuple[Kind, str]] = {
    "failed": ("notice_failed", "could not be delivered this time"),
    "delivered": ("notice_delivered", "was delivered"),
    "opened": ("notice_opened", "was opened"),
    "bounced": ("notice_bounced", "bounced"),
    "complained": ("notice_complained", "was reported as spam"),
}


def record_visit(account: Account, message_id: str) -> None:
    for message in account.messages:
        if message.id == message_id and message.visited_at is None:
            message.visited_at = account.now
            _note(account, message, "link_visited", f"The link in the {NAMES[message.stage]} was visited.")


def _record_failure(account: Account, message: Message) -> None:
    excuse_failures(account)
    lasting = message.status == "refused" or "bounced" in message.reports
    if not message.excused and (lasting or _keeps_failing(account, message.address.lower())):
        account.team.bounced = tuple(sorted({*account.team.bounced, message.address.lower()}))


def _keeps_failing(account: Account, address: str) -> bool:
    """Whether its latest messages are all warnings that failed. Those go out a day apart."""
    latest = [m for m in account.messages if m.address.lower() == address and not m.excused][-MOST_FAILED_WARNINGS:]
    return sum(m.failed and m.stage in ("day_19", "cancel_warning") for m in latest) == MOST_FAILED_WARNINGS


def excuse_failures(account: Account) -> None:
    """Undo what was concluded from messages that failed in our outage."""
    if (outage := account.mail_outage) is None:
        return
    lost = [m for m in account.messages if m.failed and not m.excused and outage.covers(m.at)]
    for message in lost:
        message.excused = True
        account.team.bounced = tuple(each for each in account.team.bounced if each != message.address.lower())
    if lost and (case := account.latest_case):
        cases.lift_if_unwarned(account, case, outage.began_at)
        _owe_again(account, case)
    for warning in account.warnings if lost else ():
        _owe_warning_again(account, warning)


def _owe_warning_again(account: Account, warning: CardWarning) -> None:
    messages = _messages(account, warning)
    if any(m.excused for m in messages) and all(m.failed for m in messages):
        warning.send_at = warning.send_at or messages[-1].at + PROBE_AFTER


def _owe_again(account: Account, case: Case) -> None:
    """The latest notice, if our outage kept it from everybody."""
    if not case.notices:
        return
    notice = case.notices[-1]
    messages = _messages(account, case, notice.key)
    # It has no messages if every address had just been dropped.
    if not (all(m.failed for m in messages) and any(m.excused for m in messages or account.messages)):
        return
    if notice.stage == "recovered":
        case.all_clear_at = notice.at + PROBE_AFTER if messages else None
    elif recipients(account.team):
        cases.tell_again(case, "asked", notice.at + PROBE_AFTER)


def _note(account: Account, message: Message, kind: Kind, text: str) -> None:
    account.note(kind, text, message, recipient=message.recipient, notice=message.stage, message_id=message.id)
