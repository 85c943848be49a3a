"""The one function that says what happens next, and when."""

from datetime import datetime, timedelta

from billing.rules import enforcement
from billing.rules.cases import closing, holds
from billing.rules.charging import retries, takeover
from billing.rules.debt import cash, debts, final_actions, overdue, unused
from billing.rules.notices import calendar
from billing.rules.records import Case, Outage, Provider, Step, StepKind, daytime
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY
from billing.rules.support import cancel_orders, endings, orders

Reviews = list[tuple[datetime | None, str]]
"""Each reason for a review, and its time if it has one."""

FIRST_BACKOFF = timedelta(seconds=2)
LONGEST_BACKOFF = timedelta(hours=2)


def next_step(account: Account) -> Step | None:
    """Of the steps that are due, the first in the order of `_wanted`. If none is, the earliest."""
    return _first(account, [_postponed(account, step) for step in _wanted(account)])


def next_in_course(account: Account) -> Step | None:
    """As `next_step`, once all work under way is done and no provider is down."""
    return _first(account, _course(account, _changes(account)))


def _first(account: Account, steps: list[Step]) -> Step | None:
    return min(steps, key=lambda step: max(step.due_at, account.now), default=None)


def _wanted(account: Account) -> list[Step]:
    return _course(account, _chores(account) + _changes(account))


def _course(account: Account, reviews: Reviews) -> list[Step]:
    restriction, notice = _restriction(account), _notice(account)
    turns = [_retry(account, restriction), notice]
    # In a backlog the next day's retry is always due already, and the customer would never be told.
    retried_at = account.case.retried_at if account.case else None
    if notice and retried_at and notice.due_at <= min(retried_at, account.now - DAY):
        turns.reverse()
    review = min(((at, what) for at, what in reviews if at), default=None)
    return [step for step in (review and _step(account, "review", *review), *turns, restriction) if step]


def is_due(account: Account, kind: StepKind) -> bool:
    step = next_step(account)
    return step is not None and step.kind == kind and step.due_at <= account.now


def day_of(case: Case, at: datetime) -> int:
    return max((at - case.opened_at) // DAY, 0)


def _step(account: Account, kind: StepKind, at: datetime, what: str, case: Case | None = None) -> Step:
    case = case or account.case
    summary = f"Day {day_of(case, max(at, account.now))}: {what}" if case else what[0].upper() + what[1:]
    return Step(kind=kind, due_at=at, summary=summary)


def _chores(account: Account) -> Reviews:
    """Work that was cut short, or that only a call to Stripe can do."""
    wanted = [(setup.lease_until, "save the new card") for setup in account.setups if setup.unfinished]
    wanted += [(setup.check_at, "check on a verification") for setup in account.setups if setup.verifying]
    wanted.append((None if account.team.review_at else account.team.retell_at, "tell the host again"))
    wanted.append((account.team.review_at, "check with Stripe"))
    wanted += [(invoice.lease_until, "replace an invoice") for invoice in account.invoices]
    wanted += [(orders.due_at(account, invoice), "carry out an order") for invoice in account.invoices]
    wanted += [(cancel_orders.due_at(account, each), "cancel a subscription") for each in account.subscriptions]
    wanted.append((account.team.lease_until, "check on a payment"))
    wanted.append((cash.next_read_at(account), "check the cash balance"))
    return wanted


def _changes(account: Account) -> Reviews:
    """What time alone brings about."""
    wanted: Reviews = [(each.at, each.summary) for each in takeover.switches(account)]
    wanted += [(each.at, each.summary) for each in endings.planned(account)]
    changes = [(each.paid_until, "end of the paid period") for each in account.subscriptions if each.paused]
    changes += [(invoice.due_at, "an invoice falls due") for invoice in overdue.awaited(account)]
    wanted.append((account.team.paused_until, "end of the pause"))
    changes.append((account.cash_holds_until, "end of the wait for a transfer"))
    referrals = (each.referral for each in account.subscriptions if each.referral)
    changes += [
        (final_actions.not_before(account, each.due_at), "ask a person whether to cancel") for each in referrals
    ]
    if case := account.case:
        changes += [(overdue.reminders_end(account, case, i), "end of the reminders") for i in overdue.chased(account)]
        changes.append((closing.closes_at(account, case), "close the case"))
    changes += [(unused.locked_out_throughout_at(account, each), "end of an unused period") for each in account.chased]
    # These need only a look at the ledger once their time has come.
    return wanted + [(at, what) for at, what in changes if at and at > account.now]


def _retry(account: Account, restriction: Step | None) -> Step | None:
    flying = [attempt.lease_until for attempt in account.attempts if attempt.outcome is None]
    if flying and min(flying) <= account.now:
        return _step(account, "retry", min(flying), "settle an unanswered attempt")
    case = account.case
    if earned := next(retries.earned(account), None):
        return _step(account, "retry", earned.read_at or account.now, "charge at once")
    if case is None or account.charges_are_held or account.team.leased(account.now):
        return None
    at = next_retry_at(account, case)
    # A warning takes a moment to send, and that moment must not decide whether there is one more retry.
    too_late = at and restriction and restriction.due_at <= at + retries.SLACK
    return None if at is None or too_late else _step(account, "retry", at, "retry")


def next_retry_at(account: Account, case: Case) -> datetime | None:
    """Daily in grace, and for as long as a processing payment can hold a case after it.

    Under restriction, only on the charge days of an invoice that has failed since.
    """
    last = case.retried_at or case.opened_at
    if not (account.failed or (account.chased and case.hold == "processing")):
        return None
    if case.restricted_at:
        times = [at for invoice in account.failed for at in retries.charge_times(case, invoice) if at > last]
    else:
        at = case.opened_at + (day_of(case, last) + 1) * DAY
        grace_ends = max([case.grace_ends_at, *(debts.grace_ends(case, invoice) for invoice in account.failed)])
        times = [at] if at <= grace_ends + holds.PROCESSING_HOLD + DAY else []
    return daytime.wait(account.team, min(times), account.now) if times else None


def _notice(account: Account) -> Step | None:
    due = calendar.next_notice(account)
    if due is None or account.team.leased(account.now):
        return None
    return _step(account, "notice", due.at, calendar.NAMES[due.stage], due.case)


def _restriction(account: Account) -> Step | None:
    if (case := account.case) is None or (loss := enforcement.next_loss(account, case)) is None:
        return None
    at, what = loss
    # A payment under way may be about to settle the case.
    busy = [each.lease_until for each in account.unfinished() if each.lease_until and each is not case]
    return _step(account, "restrict", max([at, *busy]), what)


def _postponed(account: Account, step: Step) -> Step:
    """A step waits out its own outage, so a mail outage holds up no charge. Restriction waits out any."""
    waits = [outage.until for outage in account.team.outages if step.kind in (outage.kind, "restrict")]
    if (until := max(waits, default=step.due_at)) <= step.due_at:
        return step
    return Step(kind=step.kind, due_at=until, summary=f"{step.summary} (postponed)")


def postpone(
    account: Account, kind: StepKind, provider: Provider, what: str, quote: str | None, before: tuple[Outage, ...]
) -> None:
    """Wait twice as long as last time, given the outages from before the step. The timeline hears of each once."""
    outages = {outage.kind: outage for outage in before}
    if all(outage.what != what for outage in outages.values()):
        account.note("step_postponed", f"Postponed: {what}", reason=quote)
    since, tries = (outages[kind].since, outages[kind].tries) if kind in outages else (account.now, 0)
    until = account.now + min(FIRST_BACKOFF * 2 ** min(tries, 20), LONGEST_BACKOFF)
    outages[kind] = Outage(
        kind=kind, provider=provider, what=what, quote=quote, since=since, tries=tries + 1, until=until
    )
    account.team.outages = tuple(outages.values())


def forget_outages(account: Account, of: StepKind | None = None) -> None:
    """Those of a step that has now been taken, and of any that is no longer due."""
    if account.team.outages:
        due = {step.kind for step in _wanted(account) if step.due_at <= account.now} - {of}
        account.team.outages = tuple(outage for outage in account.team.outages if outage.kind in due)
