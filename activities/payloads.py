"""The values that pass between the workflow and its activities, which Temporal stores in its history.

Runs sleep across releases: add fields only with a default, and never rename one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any


@dataclass(frozen=True)
class StepInput:
    team_id: str
    correlation_id: str | None = None


@dataclass(frozen=True)
class Command:
    """A signal or an update that a person typed. The activity validates it."""

    team_id: str
    name: str
    arguments: list[Any]

    @classmethod
    def of(cls, team_id: str, name: str, arguments: Sequence[Any]) -> "Command":
        """Keep only flat objects, because a value that cannot be written as JSON would stall the run."""
        flat = [
            {key: value if isinstance(value, str | int) else None for key, value in each.items()}
            if isinstance(each, dict)
            else None
            for each in arguments
        ]
        return cls(team_id, name, flat)


@dataclass(frozen=True)
class NextStep:
    activity: str
    summary: str
    due_at: datetime
    wake_at: datetime
    """`due_at` in real time, which differs under the fast clock."""


@dataclass(frozen=True)
class TeamStatus:
    customer: str
    state: str
    stage: str | None
    deadline: datetime | None
    amount_due: int
    currency: str | None
    outcome: str | None
    in_words: str


@dataclass(frozen=True)
class Report:
    """What an activity did, where the case stands, and what comes next."""

    result: str
    standing: TeamStatus | None
    next_step: NextStep | None
    refusal: str | None = None
    """Why a command was not carried out."""
