"""What we have decided about an invoice that is owed, or that an operator has acted on."""

from datetime import datetime
from typing import Literal, cast, get_args

from pydantic import BaseModel

from billing.rules.records.facts import Method, Span, Value
from billing.rules.records.timeline import SYSTEM

Recovery = Literal["retry", "backup", "new_card", "pay_now", "manual", "in_stripe"]
NotChased = Literal[
    "signup",
    "pending_update",
    "send_invoice",
    "one_off",
    "enterprise",
    "subscription_ended",
    "replaced",
    "too_old",
    "team_erased",
    "customer_changed",
    "subscription_moved",
    "written_off",
]
DebtState = Literal["none", "undecided", "in_case", "case_closed", NotChased]
"""Where the debt is in dunning, or why it is not chased. An "undecided" debt is waiting for a read from Stripe."""
OWED_STATES: tuple[DebtState, ...] = ("in_case", "case_closed", "subscription_ended")
_NOT_CHASED = frozenset(get_args(NotChased))
Standing = Literal["blocking", "minor", "superseded", "unused", "overdue"]
"""Whether an unpaid invoice costs access, or why not. `billing.rules.debt.debts` derives it."""
StripeRetries = Literal["taken", "refused", "handed_back", "stopped"]
"""The state of Stripe's own retries. "taken" means that we turned them off, and "stopped" that somebody else did."""
PendingActionKind = Literal["mark_paid", "waive", "write_off"]


class PendingAction(Value):
    """A decision by an operator or the policy to end a debt without a charge. It is stored before Stripe is called."""

    kind: PendingActionKind
    actor: str
    state: Literal["pending", "done", "refused"] = "pending"
    due_at: datetime
    """When the workflow carries out the action, if no other process has done so."""
    why_not: str | None = None


class ManualReview(Value):
    """A final action that the policy declined to take, and left for a person to decide."""

    why: str
    due_at: datetime
    """When the policy would have acted."""


class Handover(Value):
    """A record of when a team gave the invoice up, along with its subscription."""

    at: datetime
    lockouts: tuple[Span, ...]
    """The lockouts of the invoice's previous teams, which show how much of the billed time came with access."""


class Debt(BaseModel):
    """The dunning state of an invoice. If the invoice is replaced, its replacement keeps the same debt.

    Every invoice in memory has a debt, so that rules need not check for None. It is stored once `exists` is true.
    """

    id: str = ""
    """Empty until it is stored."""
    invoice_id: str = ""
    state: DebtState = "none"
    standing: Standing = "blocking"
    action: PendingAction | None = None
    manual_review: ManualReview | None = None
    dormant: bool = False
    """Whether the policy ignores the debt, because its case closed in shadow mode or before final actions existed."""

    case_id: str | None = None
    first_case_id: str | None = None
    """The case in which the invoice first failed. It may have joined another case since that one closed."""
    handover: Handover | None = None

    owed_at: datetime | None = None
    """When we learned that the invoice had failed or, on net terms, that it was overdue."""
    chased_from: datetime | None = None
    """When the retry schedule and grace period began. If the invoice failed during a pause, None until that ends."""
    write_off_at: datetime | None = None
    """The earliest time to write the debt off. Set when the case closes, if the case's policy writes off debt."""
    planned_write_off_at: datetime | None = None
    """When the policy will write the debt off as things stand, if it will. Stored for the ageing report."""
    failed_amount: int = 0
    """The amount that remained to be paid when the invoice failed."""
    paid_offset: int = 0
    """Add this to the invoice's `amount_paid` to get all that has been paid since it failed."""

    methods: tuple[Method, ...] = ()
    """The default payment methods that could pay the invoice, in Stripe's order of precedence."""
    backups: tuple[Method, ...] = ()
    """The customer's other saved cards that could pay the invoice, if the policy allows backup cards."""
    old_defaults: tuple[str, ...] | None = None
    """The ids of `methods` when the invoice failed. Any other default was set after the failure."""
    ignored_triggers: tuple[str, ...] = ()
    """The ids of new methods and paid invoices that trigger no retry, because a pay button left this debt out."""
    declined_charge_id: str | None = None
    """The latest charge whose decline is on record, and so need not be read again."""
    stripe_retries: StripeRetries | None = None
    irreplaceable: bool = False
    """Whether Stripe refused to replace the invoice. If so, we try again only when a person asks."""

    recovered_by: Recovery | None = None
    recovered_after: str | None = None
    """The retry that paid the invoice, such as `retry_3`, or else the last notice before the payment."""
    paid_twice: bool = False
    """Whether the invoice was paid through Stripe although an operator meant to settle it another way."""

    @property
    def exists(self) -> bool:
        return self.state != "none" or any((self.action, self.stripe_retries, self.handover))

    @property
    def not_chased(self) -> NotChased | None:
        return cast(NotChased, self.state) if self.state in _NOT_CHASED else None

    @property
    def blocking(self) -> bool:
        return self.standing == "blocking"

    @property
    def unused(self) -> bool:
        return self.standing == "unused"

    @property
    def given_up(self) -> bool:
        """Whether the money counts as lost, not waived: the policy voided it, or anybody wrote it off."""
        action = self.action
        return action is not None and action.state == "done" and (action.actor == SYSTEM or action.kind == "write_off")
