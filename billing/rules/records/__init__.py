"""What we keep about a team. Each record is one row of the ledger, and `account` holds them together."""

from billing.rules.records.attempt import Attempt, AttemptOutcome, Cause
from billing.rules.records.base import IDS, Leased, new_id
from billing.rules.records.card import CardOutcome, CardSetup, CardWarning
from billing.rules.records.case import Case, CaseOutcome, Deadline, Hold, Notice, Occasion, OwedNotice
from billing.rules.records.debt import Debt, InvoiceOrder, NotChased, OrderKind, Recovery, Referral, Standing, Takeover
from billing.rules.records.invoice import Invoice, Payment
from billing.rules.records.message import Email, Message, MessageStatus, Subject
from billing.rules.records.step import Action, Outage, Provider, Step, StepKind
from billing.rules.records.team import (
    CancelOrder,
    Cash,
    Lockout,
    LooseEnd,
    Member,
    NewDefault,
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
    "CancelOrder",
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
    "InvoiceOrder",
    "Leased",
    "Lockout",
    "LooseEnd",
    "Member",
    "Message",
    "MessageStatus",
    "NewDefault",
    "NotChased",
    "Notice",
    "Occasion",
    "OrderKind",
    "Outage",
    "OwedNotice",
    "Payment",
    "Plan",
    "Provider",
    "Recovery",
    "Referral",
    "Setback",
    "SetbackKind",
    "Standing",
    "State",
    "Step",
    "StepKind",
    "Subject",
    "Subscription",
    "Takeover",
    "Team",
    "new_id",
]  # fmt: skip
