"""The activities of a run, as the workflow sees them. `activities.steps` carries them out.

Each reads Stripe, decides again under the team's lock, does nothing if its step is no longer due, and reports the
next step. The activities' names are in Temporal's history, so they never change.
"""

from abc import ABC, abstractmethod

from pydantic import ValidationError
from temporalio import activity

from activities.payloads import Command, Report, StepInput
from billing.rules.records import StepKind
from billing.rules.refusal import Refused
from billing.rules.support.operator_actions import DatedRequest, OperatorRequest
from billing.rules.support.registration import explain

_REQUEST_TYPES: dict[str, type[OperatorRequest]] = {
    "extend_grace": DatedRequest,
    "pause": DatedRequest,
    "resume": OperatorRequest,
}


class Activities(ABC):
    @activity.defn
    async def review(self, given: StepInput) -> Report:
        """Find the next step. Also read Stripe or finish interrupted work, if that is due."""
        return await self._take(given, "review")

    @activity.defn
    async def retry_payment(self, given: StepInput) -> Report:
        """Charge each invoice that the schedule allows today."""
        return await self._take(given, "retry")

    @activity.defn
    async def send_notice(self, given: StepInput) -> Report:
        """Email the notice that is due."""
        return await self._take(given, "notice")

    @activity.defn
    async def restrict_team(self, given: StepInput) -> Report:
        """Take the team's access away."""
        return await self._take(given, "restrict")

    @activity.defn
    async def cancel_subscription(self, given: StepInput) -> Report:
        """Cancel an unpaid subscription if every safety check passes, or one that an operator asked to cancel."""
        return await self._take(given, "cancel")

    @activity.defn
    async def void_invoice(self, given: StepInput) -> Report:
        """Void an invoice for time when the team had no access, if every safety check passes."""
        return await self._take(given, "void")

    @activity.defn
    async def write_off_invoice(self, given: StepInput) -> Report:
        """Mark an old debt uncollectible, if every safety check passes."""
        return await self._take(given, "write_off")

    @activity.defn(name="obey")
    async def apply_operator_command(self, command: Command) -> Report:
        """Carry out an operator's command, as the API would. A refusal is returned, and added to the timeline."""
        return await self._apply_operator_command(command)

    @abstractmethod
    async def _take(self, given: StepInput, kind: StepKind) -> Report: ...

    @abstractmethod
    async def _apply_operator_command(self, command: Command) -> Report: ...


def request_in(command: Command) -> OperatorRequest:
    """Parse the command's request, or raise `Refused` with what is wrong."""
    if command.name not in _REQUEST_TYPES:
        raise Refused("invalid", f"It has no such name. The signals are {', '.join(_REQUEST_TYPES)}.")
    if len(command.arguments) != 1:
        raise Refused("invalid", f"{command.name} takes one JSON object.")
    try:
        return _REQUEST_TYPES[command.name].model_validate(command.arguments[0])
    except ValidationError as error:
        raise Refused("invalid", f"{command.name}: {explain(error.errors())}.") from None
