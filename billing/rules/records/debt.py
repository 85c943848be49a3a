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
"""Nothing has failed, or it waits for a read of Stripe, or a case has it or had it, or else why it is not chased."""
_NOT_CHASED = frozenset(get_args(NotChased))
Standing = Literal["blocking", "minor", "superseded", "unused", "overdue"]
"""Whether an unpaid invoice costs access, or why not. `billing.rules.debt.debts` derives it."""
StripeRetries = Literal["taken", "refused", "handed_back", "stopped"]
"""What became of Stripe's own retries. They are "stopped" if somebody else turned them off."""
PendingActionKind = Literal["mark_paid", "waive", "write_off"]


class PendingAction(Value):
    """An operator's or the policy's order to end a debt without a charge. It is stored before Stripe is called."""

    kind: PendingActionKind
    actor: str
    state: Literal["pending", "done", "refused"] = "pending"
    due_at: datetime
    """When the run carries it out, if nobody else has."""
    why_not: str | None = None


class Referral(Value):
    """A final action that the policy refused to take. Only a person takes it now."""

    why: str
    due_at: datetime
    """When the policy would have acted."""


class Handover(Value):
    """The invoice came from another team, with its subscription."""

    at: datetime
    lockouts: tuple[Span, ...]
    """Those of the teams that had it before, which tell how much of its time was had."""


class Debt(BaseModel):
    """It outlives its invoice: a replacement invoice takes over the same debt.

    Every invoice in memory has one, so that rules need not ask. It is stored once `exists` is true.
    """

    id: str = ""
    """Empty until it is stored."""
    invoice_id: str = ""
    state: DebtState = "none"
    standing: Standing = "blocking"
    order: PendingAction | None = None
    referral: Referral | None = None
    dormant: bool = False
    """Its case closed in shadow mode, or before the policy had final actions. The policy leaves it alone."""

    case_id: str | None = None
    first_case_id: str | None = None
    """The case in which it first failed. It may have joined another since that one closed."""
    handover: Handover | None = None

    owed_at: datetime | None = None
    """When we learned that it had failed or, on net terms, that it was overdue."""
    chased_from: datetime | None = None
    """When its schedule and its grace began. None during a pause in which it failed."""
    write_off_at: datetime | None = None
    """Set when its case closes, if that case's policy writes debt off."""
    failed_amount: int = 0
    """What remained to be paid when it failed."""
    paid_offset: int = 0
    """Add this to the invoice's `amount_paid` to get all that has been paid since it failed."""

    methods: tuple[Method, ...] = ()
    """The defaults that could pay it, in Stripe's order of precedence."""
    backups: tuple[Method, ...] = ()
    """The customer's other saved cards that could pay it, if the policy asks for them."""
    old_defaults: tuple[str, ...] | None = None
    """The ids of `methods` when it failed. Any other default was set since."""
    ignored_triggers: tuple[str, ...] = ()
    """The ids of new methods and of paid invoices that must not trigger a retry, because a button left this one out."""
    declined_charge_id: str | None = None
    """The latest charge whose decline is on record, and so need not be read again."""
    takeover: StripeRetries | None = None
    irreplaceable: bool = False
    """Stripe refused to replace its invoice, so we try that again only when a person asks."""

    recovered_by: Recovery | None = None
    recovered_after: str | None = None
    """Which retry paid it, as `retry_3`, or else which notice came last before the payment."""
    paid_twice: bool = False
    """It was paid through Stripe, though an operator meant to settle it another way."""

    @property
    def exists(self) -> bool:
        return self.state != "none" or self.order is not None or self.takeover is not None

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
        """Whether the policy had it voided or written off, or a person wrote it off. That money is lost, not waived."""
        order = self.order
        return order is not None and order.state == "done" and (order.actor == SYSTEM or order.kind == "write_off")
