"""The records that we store about a team. Each is a row in the ledger, and `account` groups them by team."""

from billing.rules.records.attempt import Attempt, AttemptOutcome, Cause
from billing.rules.records.base import IDS, Leased, new_id
from billing.rules.records.card import CardOutcome, CardSetup, CardWarning
from billing.rules.records.case import Case, CaseOutcome, Deadline, Hold, Notice, Occasion, OwedNotice
from billing.rules.records.debt import (
    Debt,
    ManualReview,
    NotChased,
    PendingAction,
    PendingActionKind,
    Recovery,
    Standing,
    StripeRetries,
)
from billing.rules.records.invoice import Invoice, Payment
from billing.rules.records.message import Email, Message, MessageStatus, Subject
from billing.rules.records.step import Action, Outage, Provider, Step, StepKind
from billing.rules.records.team import (
    Cash,
    Lockout,
    LooseEnd,
    Member,
    NewDefault,
    PendingCancellation,
    Plan,
    Setback,
    SetbackKind,
    State,
    Subscription,
    Team,
)

__all__ = [
    "IDS",
    "Action",
    "Attempt",
    "AttemptOutcome",
    "CardOutcome",
    "CardSetup",
    "CardWarning",
    "Case",
    "CaseOutcome",
    "Cash",
    "Cause",
    "Deadline",
    "Debt",
    "Email",
    "Hold",
    "Invoice",
    "Leased",
    "Lockout",
    "LooseEnd",
    "ManualReview",
    "Member",
    "Message",
    "MessageStatus",
    "NewDefault",
    "NotChased",
    "Notice",
    "Occasion",
    "Outage",
    "OwedNotice",
    "Payment",
    "PendingAction",
    "PendingActionKind",
    "PendingCancellation",
    "Plan",
    "Provider",
    "Recovery",
    "Setback",
    "SetbackKind",
    "Standing",
    "State",
    "Step",
    "StepKind",
    "StripeRetries",
    "Subject",
    "Subscription",
    "Team",
    "new_id",
]  # fmt: skip
