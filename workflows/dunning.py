"""One run for each team whose payment has failed. It sleeps until the next step is due, and ends when none is left.

If nobody pays, the default policy gives this calendar:

    Day 0                   send_notice     The payment has failed
    Days 1 to 20            retry_payment   Checks Stripe daily, and charges on days 1, 3, 5, 7, 10, 14 and 20
    Days 7 and 14           send_notice     Reminders
    Day 19                  send_notice     The final warning
    Day 21                  restrict_team
    Day 21                  send_notice     Access is restricted

The recommended policy then goes on:

    Day 44                  send_notice     The subscription will be cancelled
    Day 51                  cancel_subscription, and void_invoice for time that the team never had
    Day 120                 write_off_invoice

A payment, a voided invoice or an extension signals the run, which then runs `review` to find its next step.

Which step comes next is decided in `billing.rules.next_step`, and each activity reports it. So a rule can change
while thousands of runs sleep. A change to this file must keep every committed history replaying.
"""

from asyncio import Future
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, TypeVar

from temporalio import workflow
from temporalio.common import RawValue, RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, is_cancelled_exception

with workflow.unsafe.imports_passed_through():
    from activities.interface import Activities, request_in
    from activities.payloads import Command, NextStep, Report, StepInput
    from workflows import display

ONCE = RetryPolicy(maximum_attempts=1)
UNTIL_DONE = RetryPolicy(maximum_interval=timedelta(seconds=30))

Given = TypeVar("Given")


@workflow.defn
class DunningWorkflow:
    @workflow.init
    def __init__(self, team_id: str) -> None:
        self._team = StepInput(team_id)
        self._woken = False
        self._commands: deque[tuple[Command, Future[Report]]] = deque()
        self._report = Report("Starting.", None, None)

    @workflow.run
    async def run(self, team_id: str) -> str:
        step = await self._review()
        while step or self._woken or self._commands:
            if self._commands:
                step = await self._apply_operator_command(*self._commands.popleft())
            elif workflow.info().is_continue_as_new_suggested():
                workflow.continue_as_new(team_id)
            elif step is None or await self._woken_before(step):
                step = step if self._commands else await self._review()
            else:
                step = await self._take(step)
        return display.ending(self._report)

    async def _take(self, step: NextStep) -> NextStep | None:
        """Run a step. A provider's outage only postpones it, so it fails only if the worker or database is down."""
        match step.activity:
            case "retry_payment":
                activity = Activities.retry_payment
            case "send_notice":
                activity = Activities.send_notice
            case "restrict_team":
                activity = Activities.restrict_team
            case "cancel_subscription":
                activity = Activities.cancel_subscription
            case "void_invoice":
                activity = Activities.void_invoice
            case "write_off_invoice":
                activity = Activities.write_off_invoice
            case _:
                # A newer worker may name an activity that this one lacks. A review is always safe.
                activity = Activities.review
        try:
            return await self._execute(activity, self._team, step.summary, ONCE)
        except ActivityError as error:
            if is_cancelled_exception(error):
                raise
            await workflow.sleep(5, summary="The step failed")
            return await self._review()

    # The change is already committed, so these signals only wake the workflow.
    # Every handler takes any arguments, because one that raised would stall the run.

    @workflow.signal
    def payment_failed(self, *event_id: Any) -> None:
        self._wake(event_id)

    @workflow.signal
    def invoice_paid(self, *event_id: Any) -> None:
        self._wake(event_id)

    @workflow.signal
    def invoice_voided(self, *event_id: Any) -> None:
        self._wake(event_id)

    @workflow.signal
    def grace_extended(self, *event_id: Any) -> None:
        self._wake(event_id)

    @workflow.signal
    def case_changed(self, *event_id: Any) -> None:
        self._wake(event_id)

    # Operators' commands. An update waits for the result, and a signal of the same name does not.

    @workflow.update
    async def extend_grace(self, *arguments: Any) -> str:
        """{"until": "2027-03-01", "actor": "…", "reason": "…"}"""
        return await self._answer("extend_grace", arguments)

    @workflow.update
    async def pause(self, *arguments: Any) -> str:
        """{"until": "2027-03-01", "actor": "…", "reason": "…"}"""
        return await self._answer("pause", arguments)

    @workflow.update
    async def resume(self, *arguments: Any) -> str:
        """{"actor": "…", "reason": "…"}"""
        return await self._answer("resume", arguments)

    @extend_grace.validator
    @pause.validator
    @resume.validator
    def _require_well_formed(self, *arguments: Any) -> None:
        update = workflow.current_update_info()
        request_in(Command.of(self._team.team_id, update.name if update else "", arguments))

    @workflow.signal(name="extend_grace")
    def extend_grace_signal(self, *arguments: Any) -> None:
        self._queue("extend_grace", arguments)

    @workflow.signal(name="pause")
    def pause_signal(self, *arguments: Any) -> None:
        self._queue("pause", arguments)

    @workflow.signal(name="resume")
    def resume_signal(self, *arguments: Any) -> None:
        self._queue("resume", arguments)

    @workflow.signal(dynamic=True)
    def mistyped_signal(self, name: str, _: Sequence[RawValue]) -> None:
        self._queue(name[:100], ())

    @workflow.query
    def status(self) -> dict[str, Any]:
        """Where the case stands, and what comes next."""
        return display.status(self._report)

    # Private methods.

    def _wake(self, arguments: Sequence[Any]) -> None:
        self._woken = True
        self._team = replace(self._team, correlation_id=display.event_id(arguments) or self._team.correlation_id)

    def _queue(self, name: str, arguments: Sequence[Any]) -> Future[Report]:
        self._commands.append((Command.of(self._team.team_id, name, arguments), done := Future[Report]()))
        return done

    async def _answer(self, name: str, arguments: Sequence[Any]) -> str:
        report = await self._queue(name, arguments)
        if report.refusal:
            raise ApplicationError(report.refusal, non_retryable=True)
        return report.result

    async def _apply_operator_command(self, command: Command, done: Future[Report]) -> NextStep | None:
        step = await self._execute(Activities.apply_operator_command, command, f"Operator: {command.name}", UNTIL_DONE)
        done.set_result(self._report)
        # The run must not end before an update has its answer.
        await workflow.wait_condition(lambda: bool(self._commands) or workflow.all_handlers_finished())
        return step

    async def _woken_before(self, step: NextStep) -> bool:
        wait = step.wake_at - workflow.now()
        if wait <= timedelta(0):
            return False
        try:
            await workflow.wait_condition(
                lambda: self._woken or bool(self._commands), timeout=wait, timeout_summary=step.summary
            )
        except TimeoutError:
            return bool(self._commands)
        return True

    async def _review(self) -> NextStep | None:
        return await self._execute(Activities.review, self._team, "Review the case", UNTIL_DONE)

    async def _execute(
        self, activity: Callable[[Activities, Given], Awaitable[Report]], given: Given, summary: str, retry: RetryPolicy
    ) -> NextStep | None:
        # Every activity reads the ledger again, so it covers all the signals that came before it.
        self._woken = False
        self._report = await workflow.execute_activity_method(
            activity,
            given,
            summary=summary,
            retry_policy=retry,
            start_to_close_timeout=timedelta(hours=1),
            heartbeat_timeout=timedelta(seconds=10),
        )
        display.show(self._team.team_id, self._report)
        return self._report.next_step
