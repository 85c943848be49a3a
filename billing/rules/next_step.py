"""Deciding what happens next for a team, and when."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from billing.rules import enforcement, outages
from billing.rules.cases import closing, holds
from billing.rules.charging import backups, retries, stripe_retries
from billing.rules.debt import cash, debts, final_actions, overdue, unused
from billing.rules.notices import calendar
from billing.rules.records import Action, Case, Step, StepKind, daytime
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY
from billing.rules.records.step import KIND_OF
from billing.rules.records.timeline import SYSTEM
from billing.rules.support import pending_actions, pending_cancellations, write_offs


class _Job(NamedTuple):
    """A step that may be needed. If `at` is None, it is not needed."""

    at: datetime | None
    action: Action
    what: str
    subject: str = ""


def next_step(account: Account) -> Step | None:
    """Return the first due step in the order of `_wanted`, or the earliest step if none is due."""
    return _first(account, [outages.delayed(account, step) for step in _wanted(account)])


def next_planned_step(account: Account) -> Step | None:
    """Return what `next_step` would if all unfinished work were done and no provider were down."""
    return _first(account, _steps(account, _planned_jobs(account)))


def is_due(account: Account, kind: StepKind) -> bool:
    step = next_step(account)
    return step is not None and step.kind == kind and step.due_at <= account.now


def forget_outages(account: Account, of: StepKind | None = None) -> None:
    """Clear the outage of the kind of step just taken (`of`), and of any kind that is no longer due."""
    if account.team.outages:
        due = {step.kind for step in _wanted(account) if step.due_at <= account.now} - {of}
        account.team.outages = tuple(outage for outage in account.team.outages if outage.kind in due)


def day_of(case: Case, at: datetime) -> int:
    return max((at - case.opened_at) // DAY, 0)


def _first(account: Account, steps: list[Step]) -> Step | None:
    return min(steps, key=lambda step: max(step.due_at, account.now), default=None)


def _wanted(account: Account) -> list[Step]:
    """List the steps by priority. Reading Stripe comes first, because it may make the other steps unnecessary."""
    unfinished, planned = _unfinished_jobs(account), _planned_jobs(account)
    # A pending action that succeeds leaves no retries to turn off. After a failed step, turn them off first.
    rest = (*planned, *unfinished) if account.team.outages else (*unfinished, *planned)
    return _steps(account, (*_reads(account), *rest))


def _steps(account: Account, jobs: Iterable[_Job]) -> list[Step]:
    """Return the first job of each kind as a step, followed by the next retry, notice and restriction."""
    first: dict[StepKind, tuple[datetime, _Job]] = {}
    for job in jobs:
        kind = KIND_OF.get(job.action, "review")
        if job.at and (kind not in first or max(job.at, account.now) < max(first[kind][0], account.now)):
            first[kind] = job.at, job
    restriction, notice = _restriction(account), _notice(account)
    turns = [_retry(account, restriction), notice]
    # In a backlog the next retry is always due, so an old notice must go first or it would never be sent.
    retried_at = account.case.retried_at if account.case else None
    if notice and retried_at and notice.due_at <= min(retried_at, account.now - DAY):
        turns.reverse()
    steps = [_step(account, job.action, at, job.what, job.subject) for at, job in first.values()]
    return [*sorted(steps, key=lambda step: step.kind != "review"), *filter(None, (*turns, restriction))]


def _step(account: Account, action: Action, at: datetime, what: str, subject: str, case: Case | None = None) -> Step:
    """Build a step. One that has no subject is identified by its time."""
    case = case or account.case
    summary = f"Day {day_of(case, max(at, account.now))}: {what}" if case else what[0].upper() + what[1:]
    return Step(action=action, subject=subject or at.isoformat(), due_at=at, summary=summary)


def _reads(account: Account) -> Iterator[_Job]:
    yield _Job(account.team.review_at, "read_stripe", "check with Stripe")
    yield _Job(cash.next_read_at(account), "read_stripe", "check the cash balance")


def _unfinished_jobs(account: Account) -> Iterator[_Job]:
    """Yield the work that a person or an event asked for, or that was interrupted."""
    team = account.team
    if new := team.cards.new_default:
        yield _Job(account.now, "move_default", "make the method that paid the default", new.method_id)
    for invoice in account.invoices:
        if pending := invoice.debt.action:
            action = write_offs.ACTIONS[pending.kind] if pending.actor == SYSTEM else "settle_invoice"
            what = f"{pending_actions.VERBS[pending.kind]} invoice {invoice.label}"
            yield _Job(pending_actions.due_at(account, invoice), action, what, invoice.id)
        if invoice.lease_until:
            yield _Job(invoice.lease_until, "replace_invoice", "replace an invoice", invoice.id)
    for each in account.subscriptions:
        yield _Job(pending_cancellations.due_at(account, each), "cancel_for_operator", "cancel a subscription", each.id)
    for setup in account.setups:
        if setup.unfinished:
            yield _Job(setup.lease_until, "finish_card_form", "save the new card", setup.id)
        if setup.verifying:
            yield _Job(setup.check_at, "finish_card_form", "check on a verification", setup.id)
    yield _Job(None if team.review_at else team.retell_at, "update", "tell the application again")
    yield _Job(team.lease_until, "update", "check on a payment")


def _planned_jobs(account: Account) -> Iterator[_Job]:
    """Yield the jobs that result from the policy and the passing of time."""
    for switch in stripe_retries.switches(account):
        yield _Job(switch.at, "switch_retries", switch.summary, switch.invoice.id)
    for final_action in write_offs.planned(account):
        yield _Job(
            final_action.at, write_offs.ACTIONS[final_action.kind], final_action.summary, final_action.invoice.id
        )
    yield _Job(account.team.paused_until, "update", "end of the pause")
    yield from (_Job(at, "update", what) for at, what in _dates(account) if at and at > account.now)


def _dates(account: Account) -> Iterator[tuple[datetime | None, str]]:
    """Yield the times at which the rules give a different answer even if nothing else happens."""
    yield account.cash_holds_until, "end of the wait for a transfer"
    yield retries.trigger_waits_until(account), "retry with the updated payment method"
    for subscription in account.subscriptions:
        if subscription.paused:
            yield subscription.paid_until, "end of the paid period"
        if account.case and (ends_at := subscription.ends_at(account.now)):
            yield ends_at + DAY, "check that a subscription has ended"
        if subscription.manual_review:
            yield final_actions.not_before(account, subscription.manual_review.due_at), "ask a person whether to cancel"
    for invoice in overdue.awaited(account):
        yield invoice.due_at, "an invoice falls due"
    if case := account.case:
        yield closing.closes_at(account, case), "close the case"
        for invoice in account.chased:
            yield unused.locked_out_throughout_at(account, invoice), "end of an unused period"
            yield closing.last_chased_at(account, case, invoice), "end of a minor debt's grace"
            if invoice.on_terms:
                yield overdue.reminders_end(account, case, invoice), "end of the reminders"


def _retry(account: Account, restriction: Step | None) -> Step | None:
    in_flight = min((a for a in account.attempts if a.outcome is None), key=lambda a: a.lease_until, default=None)
    if in_flight and in_flight.lease_until <= account.now:
        return _step(account, "retry", in_flight.lease_until, "settle an unanswered attempt", in_flight.id)
    if invoice := next(retries.invoices_to_retry_now(account), None):
        return _step(account, "retry", invoice.read_at or account.now, "charge at once", invoice.id)
    if (case := account.case) is None or account.charges_are_held or account.team.leased(account.now):
        return None
    at = next_retry_at(account, case)
    # Sending a warning takes a moment, and that delay must not decide whether there is one more retry.
    too_late = at and restriction and restriction.due_at <= at + retries.SLACK
    return None if at is None or too_late else _step(account, "retry", at, "retry", "")


def next_retry_at(account: Account, case: Case) -> datetime | None:
    """Return when the next retry step is due.

    It runs daily during grace, and afterwards for as long as a processing payment can hold the case. Under restriction,
    it runs only on the charge days of an invoice that has failed since the restriction.
    """
    if account.now > case.grace_ends_at and backups.has_one_to_try(account):
        # A late final warning may be the first notice to name the card, and the restriction follows within a day.
        return case.grace_ends_at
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
    return _step(account, "notice", due.at, calendar.NAMES[due.stage], due.key, due.case)


def _restriction(account: Account) -> Step | None:
    if (case := account.case) is None or (enforced := enforcement.next_enforcement(account, case)) is None:
        return None
    at, action = enforced
    # A payment under way may be about to settle the case.
    busy = [each.lease_until for each in account.unfinished() if each.lease_until and each is not case]
    return _step(account, action, max([at, *busy]), action, "")
