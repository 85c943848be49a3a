"""A team of the host, its subscriptions, and the state of its run."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, Field

from billing.rules.records.base import Leased
from billing.rules.records.debt import Referral
from billing.rules.records.facts import Method, SubscriptionFields, Value
from billing.rules.records.step import Outage, Step

State = Literal["suspended", "cancelled", "restricted", "past_due", "active"]
Plan = Literal["self_serve", "enterprise"]
SetbackKind = Literal["unavailable", "refused", "not_saved"]


class LooseEnd(Value):
    """Something about a team that needs a person."""

    id: str
    kind: str
    """One of `billing.rules.loose_ends.KINDS`, or one that a later release has added."""
    text: str
    since: datetime
    invoice_ids: tuple[str, ...] = ()
    """Those that it is about, and that its actions act on."""
    amount: int = 0
    currency: str | None = None


class NewDefault(Value):
    """A method that was given in Stripe has paid, and is to take the place of those that failed."""

    method_id: str
    failed: tuple[str, ...]


class Setback(Value):
    """Something that an owner tried came to nothing before any bank was asked."""

    kind: SetbackKind
    at: datetime


class Lockout(Value):
    """A span in which the team had no access, for whatever reason, and the application enforced that."""

    since: datetime
    until: datetime | None = None


class Cash(Value):
    """Money in the customer's cash balance that Stripe has matched to no invoice."""

    amounts: dict[str, int]
    """By currency."""
    read_at: datetime
    held_until: datetime | None = None
    """The end of the hold that it started. There is no second hold until the balance has been empty."""
    shared: bool = False
    """Whether other teams have the same customer."""


class Member(Value):
    id: str
    email: str
    role: str
    active: bool = True


class CardHistory(BaseModel):
    """What has happened to the payment methods of a team's customer."""

    default_method_id: str | None = None
    new_default: NewDefault | None = None
    edited_methods: dict[str, datetime] = Field(default_factory=dict)
    """When the customer last edited each saved method."""
    disputed_methods: dict[str, Method] = Field(default_factory=dict)
    """By the invoice whose payment is disputed."""
    spared_methods: dict[str, datetime] = Field(default_factory=dict)
    """When the customer was told of each that we would not charge it. That holds until they use it again."""
    charges_to_read: tuple[str, ...] = ()
    setback: Setback | None = None


class Team(Leased):
    """Its lease lasts while several invoices are being charged for a person, and keeps the run from joining in."""

    id: str
    name: str
    stripe_customer_id: str
    stripe_subscription_ids: tuple[str, ...] | None = None
    """With None, it has all of its customer's that no other team names."""
    plan: Plan = "self_serve"
    suspended: bool = False
    billing_email: str | None = None
    locale: str = "en-US"
    time_zone: str = "UTC"
    policy: str | None = None
    members: tuple[Member, ...] = ()

    follows_stripe: bool = False
    """Its address and language are its Stripe customer's, until the host gives its own."""
    bounced: tuple[str, ...] = ()
    mail_doubted_at: datetime | None = None
    """When a notice that reached nobody was sent, until a later message has reached somebody anywhere."""
    cancelled: bool = False
    customer_deleted: bool = False
    former_customers: tuple[str, ...] = ()
    """Those that it has moved away from."""
    former_subscriptions: dict[str, str] = Field(default_factory=dict)
    """Those that were live when the team moved to another customer, and still are. Each with its customer."""
    cards: CardHistory = Field(default_factory=CardHistory)
    loose_ends: tuple[LooseEnd, ...] = ()
    erased_at: datetime | None = None
    case_id: str | None = None
    """The latest case, open or not."""
    paused_until: datetime | None = None
    cash: Cash | None = None
    state: State = "active"
    """Access as last derived, to tell when it changes."""
    lockouts: tuple[Lockout, ...] = ()
    """Oldest first."""
    sequence: int = 0
    host_told: bool = False
    """Whether a webhook has ever been sent about it, so that the host may hold a copy of its access."""
    retell_at: datetime | None = None
    """After a restore: when the host is told its access again."""
    review_at: datetime | None = None
    """When something last happened that only a fresh read of Stripe can decide."""
    outages: tuple[Outage, ...] = ()
    """Oldest first, and one for each kind of step at most."""
    next_step: Step | None = None
    next_step_at: datetime | None = None

    def __copy__(self) -> Self:
        copied = super().__copy__()
        copied.cards = self.cards.model_copy()
        return copied

    @property
    def claim(self) -> tuple[str, tuple[str, ...] | None] | None:
        """All that decides which subscriptions are its own."""
        return None if self.erased_at else (self.stripe_customer_id, self.stripe_subscription_ids)


class PendingCancellation(Value):
    """An operator's order to cancel a subscription. It is stored before Stripe is called."""

    team_id: str
    case_id: str | None
    """The case that was chasing the subscription's debt, if one was."""
    unpaid: dict[str, int]
    """What had been paid of each of its unpaid invoices. A payment since then saves the subscription."""
    paid_until: datetime | None
    """As it was. A period that has been paid for since saves it too."""
    state: Literal["pending", "sent", "done", "refused"] = "pending"
    due_at: datetime
    """When the run carries it out, if nobody else has. Once it is sent, nobody may pay until then."""
    why_not: str | None = None

    @property
    def under_way(self) -> bool:
        return self.state in ("pending", "sent")


class Subscription(SubscriptionFields):
    """It belongs to its customer, whichever team owns it now. `team_id` is the team that first did."""

    team_id: str
    customer_id: str
    paid_until: datetime | None = None
    order: PendingCancellation | None = None
    referral: Referral | None = None
    """Set if the policy has left its cancellation to a person."""
    cancelled_by_stripe: bool = False
    """Whether Stripe itself cancelled it for non-payment, while we were chasing it."""
