"""What passes between the workflow and its activities, and so into Temporal's history.

Runs sleep across releases: add fields only with a default, and never rename one.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any


@dataclass(frozen=True)
class StepInput:
    team_id: str
    correlation_id: str | None = None


@dataclass(frozen=True)
class Command:
    """A signal or an update that a person typed, as it came. The activity judges it."""

    team_id: str
    name: str
    arguments: list[Any]


@dataclass(frozen=True)
class NextStep:
    activity: str
    summary: str
    due_at: datetime
    wake_at: datetime
    """`due_at` in real time, which differs under the fast clock."""


@dataclass(frozen=True)
class Standing:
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
    standing: Standing | None
    next_step: NextStep | None
    refusal: str | None = None
    """Why a command was not carried out."""
