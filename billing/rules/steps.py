"""The one function that says what happens next, and when."""

from datetime import datetime, timedelta

from billing.rules import notices, retries
from billing.rules.account import Account
from billing.rules.policy import DAY
from billing.rules.records import Case, Step, StepKind, Trouble

FIRST_BACKOFF = timedelta(seconds=2)
LONGEST_BACKOFF = timedelta(hours=2)


def next_step(account: Account) -> Step | None:
    """Of the steps that are due, the first in this order. If none is, the earliest."""
    restriction = _restriction(account)
    candidates = (_review(account), _retry(account, restriction), _notice(account), restriction)
    steps = [_postponed(account, step) for step in candidates if step]
    return min(steps, key=lambda step: max(step.due_at, account.now), default=None)


def is_due(account: Account, kind: StepKind) -> bool:
    step = next_step(account)
    return step is not None and step.kind == kind and step.due_at <= account.now


def day_of(case: Case, at: datetime) -> int:
    return max((at - case.opened_at) // DAY, 0)


def _step(account: Account, kind: StepKind, at: datetime, what: str) -> Step:
    case = account.latest_case
    dated = case is not None and (case.closed_at is None or kind == "notice")
    summary = f"Day {day_of(case, max(at, account.now))}: {what}" if case and dated else what.capitalize()
    return Step(kind=kind, due_at=at, summary=summary)


def _review(account: Account) -> Step | None:
    wanted = [(setup.due_at, "save the new card") for setup in account.setups if not setup.done]
    wanted.append((account.team.review_at, "check with Stripe"))
    wanted += [(invoice.replacing_until, "replace an invoice") for invoice in account.invoices]
    if account.case:
        wanted.append((account.case.paused_until, "end of the pause"))
    first = min(((at, what) for at, what in wanted if at), default=None)
    return _step(account, "review", *first) if first else None


def _retry(account: Account, restriction: Step | None) -> Step | None:
    flying = [attempt.lease_until for attempt in account.attempts if attempt.outcome is None]
    if flying and min(flying) <= account.now:
        return _step(account, "retry", min(flying), "settle an unanswered attempt")
    case = account.case
    if case is None or case.held or case.restricted_at:
        return None
    for invoice in account.chased:
        match retries.scheduled(account, invoice):
            case retries.Charge(cause="new_card"):
                return _step(account, "retry", invoice.read_at or case.opened_at, "try the new card")
    at = case.opened_at + (day_of(case, case.retried_at or case.opened_at) + 1) * DAY
    return None if restriction and restriction.due_at <= at else _step(account, "retry", at, "retry")


def _notice(account: Account) -> Step | None:
    due = notices.next_notice(account)
    return _step(account, "notice", due.at, notices.NAMES[due.stage]) if due else None


def _restriction(account: Account) -> Step | None:
    case = account.case
    if case is None or case.quiet:
        return None
    if case.restricted_at:
        at = case.restricted_at if notices.cancelling(account, case) else None
    else:
        at = notices.restriction_at(account, case)
    if at is None:
        return None
    # A payment under way may be about to settle the case.
    busy = [attempt.lease_until for attempt in account.attempts if attempt.outcome is None]
    busy += [invoice.replacing_until for invoice in account.invoices if invoice.replacing_until]
    busy += [setup.due_at for setup in account.setups if setup.due_at and not setup.done]
    return _step(account, "restrict", max([at, *busy]), case.policy.on_expiry)


def _postponed(account: Account, step: Step) -> Step:
    team = account.team
    troubles = (team.trouble, team.mail_trouble) if step.kind == "notice" else (team.trouble,)
    until = max((trouble.until for trouble in troubles if trouble), default=step.due_at)
    if until <= step.due_at:
        return step
    return Step(kind=step.kind, due_at=until, summary=f"{step.summary} (postponed)")


def backed_off(account: Account, earlier: Trouble | None, what: str) -> Trouble:
    """Wait twice as long as last time. The timeline hears of each kind of trouble once."""
    if earlier is None or earlier.what != what:
        account.note("step_postponed", f"Postponed: {what}")
    tries = earlier.tries + 1 if earlier else 1
    wait = min(FIRST_BACKOFF * 2 ** min(tries - 1, 20), LONGEST_BACKOFF)
    return Trouble(what=what, since=earlier.since if earlier else account.now, tries=tries, until=account.now + wait)
