"""An invoice, and its payment."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from billing.rules.records.base import Leased
from billing.rules.records.facts import InvoiceFields, Method, Span, Value
from billing.rules.records.policy import TOO_OLD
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
Standing = Literal["blocking", "minor", "superseded", "unused", "overdue"]
"""Whether an unpaid invoice costs access, or why not. `billing.rules.debt.debts` derives it."""
Takeover = Literal["taken", "refused", "handed_back", "stopped"]
"""What became of Stripe's own retries. They are "stopped" if somebody else turned them off."""
OrderKind = Literal["mark_paid", "waive", "write_off"]


class InvoiceOrder(Value):
    """An operator's or the policy's order to end a debt without a charge. It is stored before Stripe is called."""

    kind: OrderKind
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


class InvoiceAsRead(InvoiceFields):
    """With what only a read of Stripe tells. `billing.rules.from_stripe` writes it, and so do Stripe's replies."""

    read_at: datetime | None = None
    methods: tuple[Method, ...] = ()
    backups: tuple[Method, ...] = ()
    """The customer's saved cards that could pay it and are not among `methods`, if the policy asks for them."""
    declined_charge_id: str | None = None
    """The latest charge whose decline is on record, and so need not be read again."""
    processing: bool = False
    unpayable: bool = False
    stripe_attempts: int = 1
    stripe_will_retry: bool = False
    auto_advance: bool = True
    """Whether Stripe may collect it by itself. So it is assumed until a read."""
    uncollectible_reason: str | None = None
    paid_by: Method | None = None
    refunded: int = 0
    disputed: int = 0
    dispute_closed: bool = False


class Invoice(InvoiceAsRead, Leased):
    """What we have noted and decided about it. Its lease lasts while it is being replaced."""

    team_id: str
    handover: Handover | None = None

    owed_at: datetime | None = None
    """When we learned that it had failed or, on net terms, that it was overdue."""
    chased_from: datetime | None = None
    """When its schedule and its grace began. None during a pause in which it failed."""
    failed_amount: int = 0
    """What remained then."""
    paid_offset: int = 0
    """Added to `amount_paid`, it gives what was paid since it failed, here and on any that it replaces."""
    old_defaults: tuple[str, ...] | None = None
    """The ids of `methods` when it failed. Any other default was set since."""
    ignored_triggers: tuple[str, ...] = ()
    """The ids of new methods and of paid invoices that must not trigger a retry, because a button left this one out."""

    case_id: str | None = None
    first_case_id: str | None = None
    """The case in which it first failed. It may have been left behind, and have joined another."""
    not_chased: NotChased | None = None
    chased: bool = False
    """Whether it is among `Account.chased`, kept for SQL to read."""
    standing: Standing = "blocking"
    needed: bool = False
    """Whether the rules can still need it once it is settled, kept for SQL to read."""
    write_off_at: datetime | None = None
    """Set when its case closes, if that case's policy writes debt off."""
    dormant: bool = False
    """It was left behind before an upgrade brought endings, or in shadow mode, and stays as it was."""

    order: InvoiceOrder | None = None
    referral: Referral | None = None
    takeover: Takeover | None = None
    replaces: tuple[str, ...] = ()
    replacement_id: str | None = None
    irreplaceable: bool = False
    """The last try at replacing it was refused, so only a person's request makes another."""

    settled_at: datetime | None = None
    recovered_by: Recovery | None = None
    recovered_after: str | None = None
    """Which retry paid it, as `retry_3`, or else which notice came last before the payment."""
    paid_twice: bool = False
    """Paid through Stripe, though an operator meant to settle it another way."""

    @property
    def unpaid(self) -> bool:
        return self.status in ("open", "uncollectible")

    @property
    def period(self) -> Span | None:
        """The period of its subscription that it begins. A metered one has no line for that, so its own must do."""
        if self.lines and self.lines.period:
            return self.lines.period
        cycle = self.billing_reason in ("subscription_cycle", "subscription", "subscription_create")
        if cycle and self.period_start and self.period_end:
            return Span(start=self.period_start, end=self.period_end)
        return None

    @property
    def time(self) -> Span | None:
        """The time that it bills for. None if it has only usage and one-off items."""
        if self.lines:
            return self.lines.time
        return Span(start=self.period_start, end=self.period_end) if self.period_start and self.period_end else None

    @property
    def renewal(self) -> bool:
        return self.period is not None

    @property
    def given_up(self) -> bool:
        """Whether the policy had it voided or written off, or a person wrote it off. That money is lost, not waived."""
        order = self.order
        return order is not None and order.state == "done" and (order.actor == SYSTEM or order.kind == "write_off")

    @property
    def blocking(self) -> bool:
        return self.standing == "blocking"

    @property
    def unused(self) -> bool:
        return self.standing == "unused"

    @property
    def received(self) -> int:
        """Money received, or marked as received, less refunds and disputes."""
        return max(self.amount_paid - self.refunded - self.disputed, 0)

    @property
    def ordered(self) -> bool:
        """Whether somebody has decided to end the debt. It is then not owed, even if Stripe has refused."""
        return self.order is not None and self.unpaid

    def is_old(self, now: datetime) -> bool:
        return now - ((self.due_at if self.on_terms else self.owed_at) or now) > TOO_OLD

    def start_afresh(self, now: datetime) -> None:
        """As if it had just failed, or fallen due."""
        self.owed_at, self.first_case_id = now, None
        self.failed_amount, self.paid_offset = self.amount_remaining, -self.amount_paid
        self.restart_schedule()

    def restart_schedule(self) -> None:
        """Give it a new schedule and a full grace period, and keep the date on which it failed."""
        self.not_chased = self.case_id = self.chased_from = None
        self.write_off_at, self.referral, self.dormant = None, None, False
        if self.auto_advance:
            self.takeover = None


class Payment(BaseModel):
    invoice_id: str
    team_id: str
    amount: int
    currency: str
    paid_at: datetime
