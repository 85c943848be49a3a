"""A step of a team's workflow, and an outage that postpones a step."""

from datetime import datetime
from typing import Literal

from billing.rules.records.facts import Value

Provider = Literal["stripe", "mail", "dunning"]

Action = Literal[
    # The normal steps of a case
    "retry", "notice", "restrict", "cancel", "void", "write_off", "switch_retries",
    # Work that a person or an event asked for, or that was interrupted
    "read_stripe", "move_default", "settle_invoice", "cancel_for_operator", "replace_invoice", "finish_card_form",
    # Time has passed, and the rules only need to run again
    "update",
]  # fmt: skip
StepKind = Literal["review", "retry", "notice", "restrict", "cancel", "void", "write_off"]
"""Each kind has its own Temporal activity, and its outages are tracked separately."""
KIND_OF: dict[Action, StepKind] = {
    "retry": "retry",
    "notice": "notice",
    "restrict": "restrict",
    "cancel": "cancel",
    "cancel_for_operator": "cancel",
    "void": "void",
    "write_off": "write_off",
}
"""Every other action is a review."""


class Step(Value):
    action: Action = "update"
    subject: str = ""
    """Distinguishes steps that have the same action. For example, an invoice's id or a notice's key."""
    due_at: datetime
    summary: str

    @property
    def kind(self) -> StepKind:
        return KIND_OF.get(self.action, "review")

    def repeats(self, other: "Step") -> bool:
        return (self.action, self.subject) == (other.action, other.subject)


class Outage(Value):
    """A step could not be taken, and waits until it is tried again."""

    kind: StepKind
    provider: Provider
    what: str
    quote: str | None = None
    """The provider's error message, which only operators may see."""
    since: datetime
    tries: int
    until: datetime
