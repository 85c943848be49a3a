"""One episode of dunning."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from billing.rules.records.base import Leased, new_id
from billing.rules.records.debt import Recovery
from billing.rules.records.facts import Value
from billing.rules.records.policy import DEFAULT, Policy, Stage

CaseOutcome = Literal["recovered", "voided", "cancelled", "unpaid", "restarted", "on_time", "moved"]
Hold = Literal["suspended", "paused", "cash", "processing"]
"""Why no notice is sent and no access is lost."""
Occasion = Literal["all_clear", "asked", "invoice_failed", "part_paid", "debit_failed", "cancelled"]


class Deadline(Value):
    """When the team loses access. `billing.rules.debt.deadlines` derives it."""

    at: datetime
    firm: bool
    """Whether the team has been warned, or cannot be. Until then this is the earliest that it can happen."""


class OwedNotice(Value):
    """A notice outside the calendar: the all-clear, or the latest one again."""

    occasion: Occasion
    at: datetime


class Notice(Value):
    """A notice that has gone to every recipient it could."""

    stage: Stage
    key: str
    at: datetime


class Case(Leased):
    """Its lease lasts while subscriptions are being cancelled."""

    id: str = Field(default_factory=new_id)
    team_id: str
    policy: Policy
    policy_name: str = DEFAULT
    experiment: str | None = None
    """The experiment that chose the policy, which is then its arm."""
    shadow: bool = False
    opened_at: datetime
    decline_code: str | None = None
    """Why the first payment failed."""
    retried_at: datetime | None = None

    grace_ends_at: datetime
    extended_until: datetime | None = None
    """The latest date that an operator has given."""
    blocking_since: datetime | None = None
    """When the debt began to block. None while it does not."""
    blocked_at: datetime | None = None
    """Since when a restriction has been planned. None also where a cancellation takes its place."""
    restoring: tuple[str, ...] = ()
    """The invoices to pay so that nothing blocks, kept for the banner, which loads no history."""
    deadline: Deadline | None = None
    """As last derived, so that the access check needs no messages. A hold or a late warning puts it after grace."""
    told_deadline: datetime | None = None
    """The deadline that the host last heard."""

    notices: tuple[Notice, ...] = ()
    owed_notice: OwedNotice | None = None
    unreachable: bool = False

    hold: Hold | None = None
    released_at: datetime | None = None
    """When the last hold ended. Only a warning sent since then counts."""

    restricted_at: datetime | None = None
    paid_in_vain_at: datetime | None = None
    """When a payment last left the team restricted."""
    cancelled_at: datetime | None = None
    """When subscriptions were last cancelled after a warning of their own."""
    cancels: tuple[str, ...] = ()
    """The subscriptions that the policy ended, or is about to."""

    closed_at: datetime | None = None
    outcome: CaseOutcome | None = None
    recovered_by: Recovery | None = None

    @property
    def owes_all_clear(self) -> bool:
        return self.owed_notice is not None and self.owed_notice.occasion == "all_clear"

    def owe_notice(self, occasion: Occasion, at: datetime) -> None:
        """One is owed at a time: the all-clear, or else word of a cancellation, or else the soonest."""
        urgent = occasion in ("all_clear", "cancelled")
        if not self.owes_all_clear and (urgent or not self.owed_notice or at < self.owed_notice.at):
            self.owed_notice = OwedNotice(occasion=occasion, at=at)

    def withdraw_all_clear(self) -> None:
        if self.owes_all_clear:
            self.owed_notice = None
