"""A case is one period of dunning for a team, from a failed or overdue invoice to its outcome."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from billing.rules.records.base import Leased, new_id
from billing.rules.records.debt import Recovery
from billing.rules.records.facts import Value
from billing.rules.records.outlook import Outlook
from billing.rules.records.policy import DEFAULT, Policy, Stage

CaseOutcome = Literal["recovered", "voided", "cancelled", "unpaid", "restarted", "on_time", "moved"]
Hold = Literal["suspended", "paused", "cash", "processing"]
"""Why no reminder is sent and no access is lost."""
Threat = Literal["safe", "threatened", "restricted"]
"""Whether the debt puts the team's access or one of its subscriptions at risk."""
Occasion = Literal["all_clear", "asked", "invoice_failed", "part_paid", "debit_failed", "cancelled"]


class Deadline(Value):
    """When the team loses access. `billing.rules.debt.deadlines` derives it."""

    at: datetime
    firm: bool
    """Whether the team has been warned, or cannot be. If not, `at` is only the earliest that it can lose access."""


class OwedNotice(Value):
    """An unscheduled notice that is waiting to be sent, such as the recovery notice or a repeat of the latest one."""

    occasion: Occasion
    at: datetime


class Notice(Value):
    """A notice that has been sent to every recipient who could be mailed."""

    stage: Stage
    key: str
    at: datetime


class Case(Leased):
    """A case is leased while its subscriptions are being cancelled."""

    id: str = Field(default_factory=new_id)
    team_id: str
    policy: Policy
    policy_name: str = DEFAULT
    experiment: str | None = None
    """The experiment that chose the policy, if any. `policy_name` is then the experiment's arm."""
    shadow: bool = False
    opened_at: datetime
    decline_code: str | None = None
    """Why the first payment failed."""
    retried_at: datetime | None = None

    grace_ends_at: datetime
    extended_until: datetime | None = None
    """The end of the latest extension that an operator has granted."""
    blocking_since: datetime | None = None
    """When the debt began to block access, or None if it does not block."""
    blocked_at: datetime | None = None
    """When a restriction was first planned. None if there is no such plan, or if a cancellation replaces it."""
    outlook: Outlook = Outlook()
    deadline: Deadline | None = None
    """Stored so that the access check need not load messages. A hold or a late warning puts it after grace ends."""
    told_deadline: datetime | None = None
    """The deadline that we last sent to the application."""

    notices: tuple[Notice, ...] = ()
    told: Threat = "safe"
    """What the latest notice told the team."""
    owed_notice: OwedNotice | None = None
    unreachable: bool = False

    hold: Hold | None = None
    released_at: datetime | None = None
    """When the last hold ended. Only a warning sent since then counts."""

    restricted_at: datetime | None = None
    paid_but_still_restricted_at: datetime | None = None
    """When the team last made a payment that was not enough to lift its restriction."""
    cancelled_at: datetime | None = None
    """When subscriptions were last cancelled after a separate cancellation warning."""
    cancels: tuple[str, ...] = ()
    """The subscriptions that the policy ended, or is about to."""

    closed_at: datetime | None = None
    outcome: CaseOutcome | None = None
    recovered_by: Recovery | None = None

    @property
    def owes_all_clear(self) -> bool:
        return self.owed_notice is not None and self.owed_notice.occasion == "all_clear"

    def owe_notice(self, occasion: Occasion, at: datetime) -> None:
        """Queue a notice. Only one can wait: a recovery notice wins, then a cancellation notice, then the earliest."""
        urgent = occasion in ("all_clear", "cancelled")
        if not self.owes_all_clear and (urgent or not self.owed_notice or at < self.owed_notice.at):
            self.owed_notice = OwedNotice(occasion=occasion, at=at)

    def withdraw_resolved_notice(self) -> None:
        if self.owes_all_clear:
            self.owed_notice = None
