"""One run for each team: sleep until the next step is due, take it, and end when none is left.

Which step comes next is decided in `billing.rules.next_step`, and each activity reports it. So a rule can change
while thousands of runs sleep. A change to this file must keep the histories in tests/histories replaying.
"""

from collections import deque
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from temporalio import workflow
from temporalio.common import RawValue, RetryPolicy
from temporalio.exceptions import ActivityError, is_cancelled_exception

with workflow.unsafe.imports_passed_through():
    from activities.payloads import Command, NextStep, Report, StepInput
    from billing.rules.consequences import WAKING_SIGNALS
    from workflows import display

ONCE = RetryPolicy(maximum_attempts=1)
UNTIL_DONE = RetryPolicy(maximum_interval=timedelta(seconds=30))


@workflow.defn
class DunningWorkflow:
    @workflow.init
    def __init__(self, team_id: str) -> None:
        self._given = StepInput(team_id)
        self._woken = False
        self._commands: deque[Command] = deque()
        self._report = Report("Starting.", None, None)

    @workflow.run
    async def run(self, team_id: str) -> str:
        step = await self._review()
        while step or self._woken or self._commands:
            if self._commands:
                command = self._commands.popleft()
                step = await self._execute("obey", command, f"Signal: {command.name}", UNTIL_DONE)
            elif workflow.info().is_continue_as_new_suggested():
                workflow.continue_as_new(team_id)
            elif step is None or await self._woken_before(step):
                step = step if self._commands else await self._review()
            else:
                step = await self._take(step)  # retry_payment, send_notice or restrict_team
        return display.ending(self._report)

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
        return await self._execute("review", self._given, "Review the case", UNTIL_DONE)

    async def _take(self, step: NextStep) -> NextStep | None:
        """A provider's outage comes back as a postponed step. Only a dead worker or database fails one."""
        try:
            return await self._execute(step.activity, self._given, step.summary, ONCE)
        except ActivityError as error:
            if is_cancelled_exception(error):
                raise
            await workflow.sleep(5, summary="The step failed")
            return await self._review()

    async def _execute(self, activity: str, given: object, summary: str, retry: RetryPolicy) -> NextStep | None:
        # Every activity reads the ledger afresh, so it answers all the signals that came before it.
        self._woken = False
        report: Report = await workflow.execute_activity(
            activity,
            given,
            result_type=Report,
            summary=summary,
            retry_policy=retry,
            start_to_close_timeout=timedelta(hours=1),
            heartbeat_timeout=timedelta(seconds=10),
        )
        self._report = report
        display.show(self._given.team_id, report)
        return report.next_step

    @workflow.signal
    def extend_grace(self, *order: Any) -> None:
        """{"until": "2027-03-01", "actor": "…", "reason": "…"}"""
        self._queue("extend_grace", order)

    @workflow.signal
    def pause(self, *order: Any) -> None:
        """{"until": "2027-03-01", "actor": "…", "reason": "…"}"""
        self._queue("pause", order)

    @workflow.signal
    def resume(self, *order: Any) -> None:
        """{"actor": "…", "reason": "…"}"""
        self._queue("resume", order)

    @workflow.signal(dynamic=True)
    def other_signal(self, name: str, payloads: Sequence[RawValue]) -> None:
        """The relay's signals only wake the run. Any other name is a typo, for `obey` to refuse."""
        if name in WAKING_SIGNALS:
            self._woken = True
            self._given = StepInput(self._given.team_id, display.correlation_id(payloads) or self._given.correlation_id)
        else:
            self._queue(name[:100], ())

    def _queue(self, name: str, arguments: Sequence[Any]) -> None:
        # Handlers take any arguments, because one that raised would stall the run.
        self._commands.append(Command(self._given.team_id, name, list(arguments)))

    @workflow.query
    def status(self) -> dict[str, Any]:
        """Where the case stands, and what comes next."""
        return display.status(self._report)
