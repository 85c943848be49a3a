"""What we keep about a team. Each record is one row of the ledger."""

from datetime import datetime
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, Field

from billing.rules.facts import Decline, DeliveryStatus, InvoiceFields, Method, SubscriptionFields, Value
from billing.rules.policy import Policy, Stage
from billing.rules.refusal import payment_under_way
from billing.rules.timeline import SYSTEM

State = Literal["suspended", "cancelled", "restricted", "past_due", "active"]
Plan = Literal["self_serve", "enterprise"]
Cause = Literal["stripe", "schedule", "new_card", "owner", "operator"]
Recovery = Literal["retry", "new_card", "pay_now", "manual", "in_stripe"]
StepKind = Literal["review", "retry", "notice", "restrict"]
Provider = Literal["stripe", "mail", "dunning"]
CaseOutcome = Literal["recovered", "voided", "cancelled", "restarted"]
AttemptOutcome = Literal["paid", "processing", "declined", "requires_action", "not_made", "shadow"]
MessageStatus = Literal["sending", "sent", "refused", "unconfirmed"]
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
]


def new_id() -> str:
    return uuid4().hex


class Step(Value):
    kind: StepKind
    due_at: datetime
    summary: str


class Outage(Value):
    """A step could not be taken, and waits until it is tried again."""

    kind: StepKind
    provider: Provider
    what: str
    since: datetime
    tries: int
    until: datetime


class Member(Value):
    id: str
    email: str
    role: str
    active: bool = True


class Record(BaseModel, validate_by_name=True, serialize_by_alias=True):
    """A field's alias is its column, where a released name has been improved on."""


class Leased(Record):
    """A record that a process works on by calling Stripe, and so outside the team's lock.

    The lease keeps other work away until those calls are surely over. One that has lapsed marks work that was cut
    short, which the run finishes.
    """

    lease_until: datetime | None = None

    @property
    def unfinished(self) -> bool:
        return self.lease_until is not None

    def leased(self, now: datetime) -> bool:
        return self.unfinished and (self.lease_until or now) > now

    def lapsed(self, now: datetime) -> bool:
        return self.unfinished and not self.leased(now)

    def take_lease(self, now: datetime, until: datetime) -> None:
        if self.leased(now):
            raise payment_under_way()
        self.lease_until = until


class Team(Record):
    id: str
    name: str
    stripe_customer_id: str
    plan: Plan = "self_serve"
    suspended: bool = False
    billing_email: str | None = None
    locale: str = "en-US"
    time_zone: str = "UTC"
    policy: str | None = None
    members: tuple[Member, ...] = ()

    bounced: tuple[str, ...] = ()
    cancelled: bool = False
    customer_deleted: bool = False
    default_method_id: str | None = None
    erased_at: datetime | None = None
    case_id: str | None = None
    """The latest case, open or not."""
    state: State = "active"
    """Access as last derived, to tell when it changes."""
    sequence: int = 0
    review_at: datetime | None = None
    """When something last happened that only a fresh read of Stripe can decide."""
    outages: tuple[Outage, ...] = Field((), alias="troubles")
    """Oldest first, and one for each kind of step at most."""
    next_step: Step | None = None
    next_step_at: datetime | None = None


class Subscription(SubscriptionFields):
    """It belongs to its customer, whichever team has that customer now. `team_id` is the team that first did."""

    team_id: str
    customer_id: str


class Invoice(InvoiceFields, Leased):
    team_id: str
    case_id: str | None = None
    failed_at: datetime | None = None
    not_chased: NotChased | None = None
    chased: bool = False
    """Whether it is among `Account.chased`, kept for SQL to read."""
    settled_at: datetime | None = None
    recovered_by: Recovery | None = None

    read_at: datetime | None = None
    methods: tuple[Method, ...] = ()
    processing: bool = False
    unpayable: bool = False
    stripe_attempts: int = 1
    stripe_will_retry: bool = False

    replaces: tuple[str, ...] = ()
    replacement_id: str | None = None
    lease_until: datetime | None = Field(None, alias="replacing_until")
    """While it is being replaced."""
    irreplaceable: bool = False
    """The last try at replacing it was refused, so only a person's request makes another."""

    @property
    def unpaid(self) -> bool:
        return self.status in ("open", "uncollectible")

    @property
    def renewal(self) -> bool:
        return self.billing_reason in ("subscription_cycle", "subscription")


class Payment(BaseModel):
    invoice_id: str
    team_id: str
    amount: int
    currency: str
    paid_at: datetime


class Notice(Value):
    """A notice that has gone to every recipient it could."""

    stage: Stage
    key: str
    at: datetime


class Case(Leased):
    id: str = Field(default_factory=new_id)
    team_id: str
    policy: Policy
    shadow: bool = False
    opened_at: datetime
    deadline: datetime
    retried_at: datetime | None = None
    notices: tuple[Notice, ...] = ()
    resend_at: datetime | None = None
    """When an operator asked for the latest notice again."""
    paused_until: datetime | None = None
    held: bool = False
    """Paused or suspended: nothing is scheduled."""
    notices_held: bool = Field(False, alias="quiet")
    """Held, or waiting for a processing payment: no notice and no restriction."""
    released_at: datetime | None = None
    """When the last hold on notices ended. Only a warning sent since then counts."""
    unreachable: bool = False
    restricted_at: datetime | None = None
    cancels: tuple[str, ...] = ()
    """The subscriptions that the policy ended, or is about to."""
    lease_until: datetime | None = Field(None, alias="cancelling_until")
    """While those are being cancelled."""
    closed_at: datetime | None = None
    outcome: CaseOutcome | None = None
    decline_code: str | None = None
    """Why the first payment failed."""
    recovered_by: Recovery | None = None


class Attempt(Leased):
    id: str = Field(default_factory=new_id)
    """Also the idempotency key."""
    team_id: str
    case_id: str | None
    invoice_id: str
    cause: Cause
    actor: str
    method: Method | None
    """None when the invoice is marked as paid out of band."""
    amount: int
    currency: str
    at: datetime
    lease_until: datetime
    """Whoever sent the request has stopped waiting by then, or has died."""
    resendable: bool = True
    outcome: AttemptOutcome | None = None
    """None while in flight."""
    ended_at: datetime | None = None
    decline: Decline | None = None
    charge_id: str | None = None

    @property
    def unfinished(self) -> bool:
        return self.outcome is None

    @property
    def unasked(self) -> bool:
        """Whether the service made it by itself. An operator may have any name, so the cause decides first."""
        return self.cause in ("schedule", "new_card") and self.actor == SYSTEM

    @property
    def failed(self) -> bool:
        return self.outcome in ("declined", "requires_action", "shadow")


class Email(Value):
    subject: str
    text: str
    html: str


class Message(BaseModel):
    """One notice to one recipient."""

    id: str = Field(default_factory=new_id)
    team_id: str
    case_id: str
    stage: Stage
    key: str
    recipient: str
    address: str
    status: MessageStatus = "sending"
    at: datetime
    unanswered: int = 0
    """Sends that may have gone out."""
    email: Email | None = None
    """Kept while sending, because a repeat must be the same to the byte."""
    provider_id: str | None = None
    reports: tuple[DeliveryStatus, ...] = ()
    """What the provider has said of its delivery, the most telling last."""
    visited_at: datetime | None = None


class CardSetup(Leased):
    """A Checkout Session or SetupIntent that we made for a team's new card."""

    id: str
    team_id: str
    actor: str
    at: datetime
    lease_until: datetime | None = Field(None, alias="due_at")
    """From when the customer has finished the form, until the new card has been used."""
    done: bool = False

    @property
    def unfinished(self) -> bool:
        return self.lease_until is not None and not self.done
