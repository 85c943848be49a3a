"""Updating an open case: its grace period, its deadline, and the lifting of its restriction."""

from datetime import datetime, timedelta

from billing.rules.cases import holds, reassessing, reassuring
from billing.rules.charging import retries
from billing.rules.charging.declines import NO_METHOD
from billing.rules.debt import cancellations, cash, deadlines, debts
from billing.rules.formats import stamp
from billing.rules.records import Case, Deadline, Invoice
from billing.rules.records.account import Account
from billing.rules.records.people import recipients
from billing.rules.records.policy import DAY

TIME_TO_FINISH = timedelta(minutes=15)
"""A notice of the remaining debt waits this long, because the payer may be confirming the next invoice."""


def update(account: Account, case: Case) -> None:
    unreachable = not recipients(account.team)
    if unreachable and not case.unreachable:
        account.note("team_unreachable", "Nobody who may pay can be reached.")
    case.unreachable = unreachable

    if blocking := account.blocking:
        if case.blocking_since is None:
            case.blocking_since = account.now
            reassessing.give_full_grace(account, blocking)
        # The deadline that we name must still hold after any subscription that ends before it.
        ending = cancellations.ending_before_restriction(account, case)
        lasting = [each for each in blocking if each.subscription_id not in ending] or blocking
        earned = max(debts.earliest_deadline(account, case, lasting), cancellations.shared_deadline(account, case))
        if earned > case.grace_ends_at:
            move_end(account, case, earned)
    else:
        case.blocking_since = None
        _lift_restriction(account, case)
    cancellations.leave_unclear_ones_to_a_person(account, case)
    threatened = blocking and not cancellations.take_the_place_of_restriction(account, case)
    case.blocked_at = (case.blocked_at or account.now) if threatened else None

    if case.decline_code is None and (first := next(iter(account.failed), None)) and first.read_at:
        declines = [attempt.decline for attempt in account.attempts_on(first) if attempt.decline]
        case.decline_code = (declines[0] if declines else NO_METHOD).code or "unknown"

    holds.update(account, case)
    _update_deadline(account, case)
    reassuring.owe_all_clear_if_threat_ended(account, case)


def record_cash(account: Account, available: dict[str, int]) -> None:
    """Record the cash balance. A transfer that starts a hold also lifts a restriction."""
    if cash.record(account, available) and (case := account.case) and case.restricted_at:
        move_end(account, case, account.now + cash.HOLD)


def _update_deadline(account: Account, case: Case) -> None:
    """Store the current deadline, and tell the application if it moved by more than a step's usual delay."""
    if case.restricted_at is None:
        case.deadline = deadlines.derive(account, case)
    told, deadline = case.told_deadline, deadlines.deadline(account)
    sliding = case.deadline and not case.deadline.firm and deadline == account.now + DAY
    slack = DAY / 2 if sliding else retries.SLACK
    if account.has_noted("case_opened", "grace_extended"):
        case.told_deadline = deadline
    elif abs(deadline - told) > slack if deadline and told else deadline != told:
        case.told_deadline = deadline
        text = f"The deadline is now {stamp(deadline)}." if deadline else "Nothing blocks, so there is no deadline."
        account.note("deadline_moved", text)


def move_end(account: Account, case: Case, to: datetime) -> None:
    case.grace_ends_at, case.deadline = to, Deadline(at=to, firm=True) if case.restricted_at else None
    if to > account.now:
        _lift_restriction(account, case)


def _lift_restriction(account: Account, case: Case) -> None:
    if case.restricted_at is None:
        return
    # Completed cancellations are kept, and the team must still be told about them.
    case.cancels = tuple(cancellations.ended_by_policy(account, case))
    case.restricted_at = case.paid_but_still_restricted_at = None
    # Retries start again tomorrow. One that came now would take more than the button that restored access named.
    case.retried_at = account.now
    if cancellations.ended_with_debt(account, case) and case.owed_notice and case.owed_notice.occasion == "cancelled":
        return
    case.owed_notice = None
    if not account.unsubscribed:
        reassuring.owe_all_clear(account, case)
    if account.chased and reassessing.caused_this_change(account):
        # The new rule may have granted new grace, whose charge and notice would otherwise be due at once.
        reassessing.pause_for_a_day(account)


def record_money_received(account: Account, invoice: Invoice) -> None:
    """Queue a notice of the remaining debt if the team is still restricted, or another payment needs confirming.

    The notice is dropped if this payment lifts the restriction or closes the case.
    """
    if (case := account.case) is None:
        return
    if case.restricted_at:
        case.paid_but_still_restricted_at = account.now
    confirmed = any(attempt.outcome == "requires_action" for attempt in account.attempts_on(invoice))
    if case.restricted_at or (confirmed and account.blocking):
        case.owe_notice("part_paid", account.now + TIME_TO_FINISH)
