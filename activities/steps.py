"""Implements a run's activities, and builds their reports."""

from dataclasses import replace
from datetime import datetime, timedelta
from zlib import crc32

from structlog.contextvars import bound_contextvars
from temporalio import activity

from activities.interface import Activities, request_in
from activities.payloads import Command, NextStep, Report, StepInput, TeamStatus
from billing import steps
from billing.installation.capacity import Bulkhead, BulkheadFull, ImpatientMailer
from billing.reports.standing import hold
from billing.rules import formats
from billing.rules.debt import deadlines
from billing.rules.debt.access import access, state
from billing.rules.forecast import would_charge
from billing.rules.records import Step, StepKind
from billing.rules.records.account import Account
from billing.rules.refusal import Refused
from billing.service import Billing
from billing.support import actions

ACTIVITY: dict[StepKind, str] = {
    "review": "review",
    "retry": "retry_payment",
    "notice": "send_notice",
    "restrict": "restrict_team",
    "cancel": "cancel_subscription",
    "void": "void_invoice",
    "write_off": "write_off_invoice",
}
SPREAD = timedelta(seconds=8)
"""Scheduled retries are spread over this long. Temporal fires all timers of one instant before any run continues."""
_NO_TEAM = Report("No team has this id.", None, None, refusal="No team has this id.")
_COMMANDS_ARE_OFF = "Commands sent through Temporal are off. Use the console, or set DUNNING_TEMPORAL_COMMANDS=true."


class Steps(Activities):
    def __init__(self, billing: Billing, *, takes_commands: bool = False) -> None:
        self._billing, self._mail, self._stripe = billing, Bulkhead(), Bulkhead()
        self._takes_commands = takes_commands

    async def _take(self, given: StepInput, kind: StepKind) -> Report:
        billing = self._for_this_try(given.team_id, given.correlation_id)
        with bound_contextvars(team=given.team_id, correlation_id=given.correlation_id, step=kind):
            try:
                bulkhead = self._mail if kind == "notice" else self._stripe
                return _report(billing, await steps.take(billing, given.team_id, kind, bulkhead))
            except BulkheadFull as full:
                return _later(_report(billing, await billing.snapshot(given.team_id)), billing.clock.real() + full.wait)
            except Refused:
                return _NO_TEAM

    async def _apply_operator_command(self, command: Command) -> Report:
        billing, why_not = self._for_this_try(command.team_id, None), None
        try:
            if not self._takes_commands:
                raise Refused("forbidden", _COMMANDS_ARE_OFF)
            request = request_in(command)
            await actions.ACTIONS[command.name](billing, command.team_id, request)
        except Refused as refusal:
            if refusal.code == "unknown_team":
                return _NO_TEAM
            why_not = str(refusal)
            async with billing.change(command.team_id) as account:
                account.note("signal_refused", f"Refused a signal. {why_not}")
        return replace(_report(billing, await billing.snapshot(command.team_id)), refusal=why_not)

    def _for_this_try(self, team_id: str, correlation_id: str | None) -> Billing:
        clock = self._billing.clock.beside(activity.info().started_time)
        return replace(
            self._billing,
            clock=clock,
            mailer=ImpatientMailer(self._billing.mailer),
            correlation_id=correlation_id,
            run_notes=[],
            run_of=team_id,
        )


def _report(billing: Billing, account: Account) -> Report:
    step = account.team.next_step
    return Report(
        result=" ".join(dict.fromkeys(entry.text for entry in billing.run_notes or ())) or "Nothing to do yet.",
        standing=_team_status(account),
        next_step=_next(billing, account, step) if step else None,
    )


def _later(report: Report, at: datetime) -> Report:
    """Delay only the run's timer. The step stays due in the ledger."""
    step = report.next_step and replace(report.next_step, wake_at=at)
    return replace(report, result="Waiting for earlier steps, whose provider is not answering.", next_step=step)


def _next(billing: Billing, account: Account, step: Step) -> NextStep:
    wake_at = billing.clock.real_time_of(step.due_at)
    if step.kind == "retry" and wake_at > billing.clock.real() + 2 * SPREAD:
        wake_at += SPREAD / billing.clock.speed * (crc32(account.team.id.encode()) / 2**32)
    return NextStep(ACTIVITY[step.kind], _summary(account, step), step.due_at, wake_at)


def _summary(account: Account, step: Step) -> str:
    """The retry step runs every day, but on most days it only reads Stripe, and the summary should say so."""
    if step.kind == "retry" and not would_charge(account, step.due_at):
        return step.summary.replace("retry", "check Stripe, no charge due")
    return step.summary


def _deadline_is_not_enforced(account: Account) -> bool:
    """Whether the deadline would pass without a restriction, as things stand. A pause only moves it."""
    if account.shadow or state(account) in ("suspended", "cancelled"):
        return True
    held = hold(account)
    return bool(held and held.open_ended) and state(account) != "restricted"


def _team_status(account: Account) -> TeamStatus:
    now, case = access(account), account.latest_case
    deadline = None if _deadline_is_not_enforced(account) else now.deadline
    words = [now.state.replace("_", " ").capitalize()]
    if account.owed:
        words.append(f"{formats.total(account.owed)} due")
    if now.deadline:
        words.append(f"deadline {formats.stamp(now.deadline)}{'' if deadline else ' (not in force)'}")
    if account.team.paused_until:
        words.append(f"paused until {formats.stamp(account.team.paused_until)}")
    elif (held := hold(account)) and held.name != now.state:
        words.append(held.name)
    if account.shadow:
        words.append("in shadow mode")
    return TeamStatus(
        customer=account.team.stripe_customer_id,
        state=now.state,
        stage=case.notices[-1].stage if case and case.notices else None,
        deadline=deadline or (deadlines.last_shown(case) if case and case.closed_at else None),
        amount_due=now.amount_due,
        currency=now.currency,
        outcome=(case.outcome or ("restricted" if case.restricted_at and not case.shadow else None)) if case else None,
        in_words=", ".join(words),
    )
