"""Which notice is due."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from billing.rules.debt import access, cancellations, overdue
from billing.rules.debt.warnings import notice_key, warned_at, warnings
from billing.rules.notices import expiry, mail_health
from billing.rules.records import CardWarning, Case, Notice, Subject, Team, daytime
from billing.rules.records.account import Account
from billing.rules.records.policy import CANCEL_WARNING, DAY, FINAL_WARNING, LONGEST_CHASE, Stage

MOST_SENDS = 3
"""A send with an unknown result is repeated twice, because a duplicate email is better than no warning."""
REPEAT_AFTER = {1: timedelta(minutes=1), 2: timedelta(hours=2)}
"""The wait after the first and second such send. The waits keep a short outage from using up all the sends."""

NAMES: dict[Subject, str] = {
    "first_failure": "first notice",
    "day_7": "reminder",
    "day_14": "second reminder",
    "day_19": "final warning",
    "restricted": "notice of lost access",
    "cancel_warning": "warning of cancellation",
    "subscription_ended": "notice of the cancellation",
    "recovered": "all-clear",
    "card_expiring": "warning of an expiring card",
    "overdue": "reminder of an overdue invoice",
    "undelivered": "email to support",
}


@dataclass(frozen=True)
class Due:
    about: Case | CardWarning | Team
    stage: Subject
    key: str
    at: datetime

    @property
    def case(self) -> Case | None:
        return self.about if isinstance(self.about, Case) else None

    @property
    def is_repeat(self) -> bool:
        return "#" in self.key


def next_notice(account: Account) -> Due | None:
    """The latest notice that is due, or else the next one. Earlier notices are out of date, and are skipped."""
    wanted = filter(None, (_next_support_email(account), _next_case_notice(account) or _next_card_warning(account)))
    # Compare the original due times, so that a notice that falls due does not interrupt one that is being sent.
    if (due := min(wanted, key=lambda each: each.at, default=None)) is None:
        return None
    waits = [
        message.at + REPEAT_AFTER[message.unanswered]
        for message in account.messages
        if (message.key, message.status) == (due.key, "sending") and message.unanswered in REPEAT_AFTER
    ]
    return replace(due, at=max([due.at, *waits]))


def is_on_terms(account: Account, stage: Subject) -> bool:
    """Whether a notice is about invoices on net terms. For a notice about access, check the invoices to pay first."""
    if stage in (FINAL_WARNING, "restricted", "recovered", "subscription_ended"):
        return any(invoice.on_terms for invoice in access.payable(account))
    return stage == "overdue"


def announces_cancellation(account: Account, stage: Subject) -> bool:
    """Whether the notice announces a cancellation. A case's later notices are about its remaining subscriptions."""
    case = account.latest_case
    if stage not in ("restricted", "subscription_ended") or not (case and cancellations.ended_with_debt(account, case)):
        return False
    return account.unsubscribed or (case.owed_notice is not None and case.owed_notice.occasion == "cancelled")


def _next_support_email(account: Account) -> Due | None:
    if not ((doubted_at := account.team.mail_doubted_at) and (at := mail_health.next_letter_at(account))):
        return None
    key = f"undelivered@{doubted_at.timestamp()}" + _repeat_suffix(len(mail_health.support_emails(account)))
    return Due(account.team, "undelivered", key, at)


def _next_card_warning(account: Account) -> Due | None:
    if (warning := expiry.to_send(account)) is None:
        return None
    at = daytime.wait(account.team, warning.send_at or warning.due_at, account.now)
    return Due(warning, "card_expiring", f"card_expiring@{warning.id}" + _repeat_suffix(warning.sends), at)


def _next_case_notice(account: Account) -> Due | None:
    case = account.latest_case
    if case is None or account.team.suspended or account.team.erased_at:
        return None
    if case.closed_at is None and (not account.chased or cancellations.cancelling(account, case)):
        return None
    owed, hold = case.owed_notice, None if case.closed_at else case.hold
    if owed and owed.occasion == "all_clear" and hold in (None, "cash"):
        return _due(case, "recovered", owed.at)
    # A payment that is on its way cannot bring the subscription back, so this notice does not wait for it.
    if owed and owed.occasion == "cancelled" and not account.paused:
        return _due(case, "restricted" if case.restricted_at else "subscription_ended", owed.at)
    # A payment of one invoice does not hold back the reminders of others.
    if hold == "processing":
        return _next_overdue_reminder(account, case)
    if hold or account.paused:
        return None
    if case.closed_at:
        left = access.payable(account) if owed else []
        return _due(case, "overdue" if left[0].on_terms else "first_failure", owed.at) if owed and left else None
    dues = (
        _next_cancel_warning(account, case),
        _next_regular_notice(account, case),
        _next_overdue_reminder(account, case),
    )
    return _first(account, case, dues)


def _first(account: Account, case: Case, dues: Iterable[Due | None]) -> Due | None:
    """The earliest notice or, if several are due, the first in the list. One that is being sent is finished first."""
    begun = {message.key for message in account.messages if message.case_id == case.id}
    return min(filter(None, dues), key=lambda each: (max(each.at, account.now), each.key not in begun), default=None)


def _next_regular_notice(account: Account, case: Case) -> Due | None:
    if case.restricted_at:
        return _under_restriction(case, case.restricted_at)
    if not case.blocked_at:
        return _for_minor_debt(account, case) if account.failed else None
    if any(invoice.automatic for invoice in account.blocking):
        return _in_grace(account, case, case.blocked_at)
    # Only invoices on net terms threaten access, and they have reminders of their own.
    dues = (_final_warning(account, case), _for_minor_debt(account, case) if account.failed else None)
    return _first(account, case, dues)


def _next_overdue_reminder(account: Account, case: Case) -> Due | None:
    """The next overdue reminder. One covers all the invoices, and any reminder due up to half a day after it."""
    covering = ("overdue",) if account.failed else ("overdue", FINAL_WARNING, "restricted")
    last = max((notice.at for notice in case.notices if notice.stage in covering), default=None)
    times = [
        at
        for invoice in overdue.chased(account)
        for at in overdue.reminder_times(account, invoice)
        if not invoice.processing
        if not (last and (invoice.debt.owed_at or last) <= last and at < last + DAY / 2)
        if not (case.restricted_at and at > case.restricted_at + LONGEST_CHASE)
    ]
    if case.owed_notice and not (account.failed or case.hold):
        return _due(case, "overdue", case.owed_notice.at)
    if not times:
        return None
    at = max(min(times), case.extended_until or min(times))
    return _due(case, "overdue", daytime.wait(account.team, at, account.now))


def _final_warning(account: Account, case: Case) -> Due | None:
    return _warning(account, case, FINAL_WARNING, notice_key(case, FINAL_WARNING), _final_warning_at(account, case))


def _final_warning_at(account: Account, case: Case) -> datetime:
    return daytime.before(account.team, case.policy.reminder_times(case.grace_ends_at)[FINAL_WARNING])


def _in_grace(account: Account, case: Case, began: datetime) -> Due | None:
    reminders = case.policy.reminder_times(case.grace_ends_at)
    final = _final_warning_at(account, case)
    schedule: list[tuple[Stage, datetime]] = [("first_failure", began), *(reminders | {FINAL_WARNING: final}).items()]
    latest = max((n for n, (_, at) in enumerate(schedule) if at <= account.now), default=0)
    if case.owed_notice:
        # Send the stage that applies now. An extension may have made the last notice untrue.
        return _due(case, schedule[latest][0], case.owed_notice.at)
    if latest == 0 and not _notices_since(case, began):
        return _due(case, "first_failure", began)
    for stage, planned in schedule[max(latest, 1) : -1]:
        at = daytime.wait(account.team, planned, account.now)
        if at < final and not (_sent(case, stage) or _notices_since(case, planned, "recovered")):
            return _due(case, stage, at)
    return _final_warning(account, case)


def _for_minor_debt(account: Account, case: Case) -> Due | None:
    """Debt that costs no access gets the first notice and one reminder."""
    owed_at = max(invoice.debt.chased_from or case.opened_at for invoice in account.failed)
    sent, ends = _notices_since(case, owed_at), owed_at + case.policy.grace
    if case.owed_notice or not sent:
        return _due(case, "first_failure", case.owed_notice.at if case.owed_notice else owed_at)
    at = min(case.policy.reminder_times(ends).values())
    owed = len(sent) == 1 and sent[0].at < at and account.now < ends
    return _due(case, "day_7", daytime.wait(account.team, at, account.now)) if owed else None


def _under_restriction(case: Case, since: datetime) -> Due | None:
    """The restriction notice, which is sent again whenever there is something new to report."""
    again_at = case.owed_notice.at if case.owed_notice else None
    at = again_at if _notices_since(case, since) else since
    return _due(case, "restricted", at) if at else None


def _next_cancel_warning(account: Account, case: Case) -> Due | None:
    """The next cancellation warning. One that is due with the restriction replaces the restriction notice."""
    owed = []
    for each in cancellations.planned(account, case):
        lead = (
            max(each.notice_period, case.policy.reminders[-1] * DAY)
            if each.notice_period < CANCEL_WARNING
            else each.notice_period
        )
        at = max(daytime.before(account.team, each.planned_at - lead), case.restricted_at or case.opened_at)
        awaits_the_restriction = case.blocked_at and not case.restricted_at and abs(at - case.grace_ends_at) < DAY
        if not awaits_the_restriction:
            owed.append(_warning(account, case, "cancel_warning", each.key, at))
    return min(filter(None, owed), key=lambda each: each.at, default=None)


def _warning(account: Account, case: Case, stage: Stage, key: str, at: datetime) -> Due | None:
    """A warning stays due until somebody who can act on it has it. If it may not have arrived, it is repeated daily."""
    sent = [notice for notice in case.notices if notice.key.partition("#")[0] == key]
    if warned_at(account, case, key) or (case.unreachable and sent):
        return None
    tried = {message.key for message in warnings(account, case, key)}
    again = [notice.at + DAY for notice in sent if notice.key in tried]
    return Due(case, stage, key + _repeat_suffix(len(sent)), max(at, case.released_at or at, *again))


def _notices_since(case: Case, at: datetime, stage: Stage | None = None) -> list[Notice]:
    """The notices sent since `at`. Overdue reminders are left out, because they never replace another notice."""
    return [each for each in case.notices if each.at >= at and each.stage != "overdue" and stage in (None, each.stage)]


def _sent(case: Case, stage: Stage) -> tuple[Notice, ...]:
    return tuple(notice for notice in case.notices if notice.key.startswith(notice_key(case, stage)))


def _due(case: Case, stage: Stage, at: datetime) -> Due:
    return Due(case, stage, notice_key(case, stage) + _repeat_suffix(len(_sent(case, stage))), at)


def _repeat_suffix(sent: int) -> str:
    return f"#{sent + 1}" if sent else ""
