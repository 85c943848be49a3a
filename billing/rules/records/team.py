"""A team in the application, its subscriptions, and the state of its workflow."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, Field

from billing.rules.records.base import Leased, new_id
from billing.rules.records.debt import ManualReview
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
    """The invoices that the loose end is about, and that its actions apply to."""
    amount: int = 0
    currency: str | None = None


class NewDefault(Value):
    """A payment method that was added in Stripe and has paid, so it should replace the methods that failed."""

    method_id: str
    failed: tuple[str, ...]


class Setback(Value):
    """An owner's attempt to pay or to save a card that failed before it reached a bank."""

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
    """When the hold for this money ends. There is no second hold until the balance has been empty."""
    shared: bool = False
    """Whether other teams have the same customer."""


class Member(Value):
    id: str
    email: str
    role: str
    active: bool = True
    name: str | None = None
    may_pay: bool | None = None
    """Whether the member may pay and gets notices. If this is None, the role decides."""


class ExtraRecipient(Value):
    """Somebody whom an operator added to a team's notices, such as an accountant."""

    id: str = Field(default_factory=new_id)
    email: str


class CardHistory(BaseModel):
    """What has happened to the payment methods of a team's customer."""

    default_method_id: str | None = None
    new_default: NewDefault | None = None
    edited_methods: dict[str, datetime] = Field(default_factory=dict)
    """When the customer last edited each saved method."""
    disputed_methods: dict[str, Method] = Field(default_factory=dict)
    """Keyed by the id of the invoice whose payment is disputed."""
    spared_methods: dict[str, datetime] = Field(default_factory=dict)
    """When we told the customer that we would not charge each method. The promise lasts until they use it again."""
    charges_to_read: tuple[str, ...] = ()
    setback: Setback | None = None


class Team(Leased):
    """A team is leased while several invoices are charged at a person's request, so the workflow charges none."""

    id: str
    name: str
    stripe_customer_id: str
    stripe_subscription_ids: tuple[str, ...] | None = None
    """None means all of the customer's subscriptions that no other team names."""
    plan: Plan = "self_serve"
    suspended: bool = False
    billing_email: str | None = None
    locale: str = "en-US"
    time_zone: str = "UTC"
    policy: str | None = None
    members: tuple[Member, ...] = ()
    extra_recipients: tuple[ExtraRecipient, ...] = ()

    follows_stripe: bool = False
    """Whether the address and language are copied from the Stripe customer. That stops if the application sets them."""
    bounced: tuple[str, ...] = ()
    mail_doubted_at: datetime | None = None
    """When we sent a notice that reached nobody. Cleared once a later message reaches anybody, in any team."""
    cancelled: bool = False
    customer_deleted: bool = False
    former_customers: tuple[str, ...] = ()
    """The Stripe customers that the team used to have."""
    former_subscriptions: dict[str, str] = Field(default_factory=dict)
    """The live subscriptions that stayed with a former customer when the team moved, mapped to that customer's id."""
    cards: CardHistory = Field(default_factory=CardHistory)
    loose_ends: tuple[LooseEnd, ...] = ()
    erased_at: datetime | None = None
    case_id: str | None = None
    """The latest case, open or not."""
    paused_until: datetime | None = None
    cash: Cash | None = None
    state: State = "active"
    """The access state as last computed, stored so that we can detect a change."""
    lockouts: tuple[Lockout, ...] = ()
    """Oldest first."""
    reassessed_at: datetime | None = None
    """When the team's existing debt and lockouts came under a different access rule. Only a migration sets this."""
    sequence: int = 0
    application_told: bool = False
    """Whether we have ever sent a webhook about the team. If so, the application may have cached its access state."""
    retell_at: datetime | None = None
    """When to send the team's access state to the application again after a restore."""
    review_at: datetime | None = None
    """When something last happened that requires a fresh read from Stripe."""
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
        """The fields that decide which subscriptions the team owns, or None if the team was erased."""
        return None if self.erased_at else (self.stripe_customer_id, self.stripe_subscription_ids)


class PendingCancellation(Value):
    """An operator's request to cancel a subscription. It is stored before Stripe is called."""

    team_id: str
    case_id: str | None
    """The case that was chasing the subscription's debt, if one was."""
    unpaid: dict[str, int]
    """The amount paid on each unpaid invoice at the time of the request. A later payment stops the cancellation."""
    paid_until: datetime | None
    """The subscription's `paid_until` at the time of the request. Paying for a later period stops the cancellation."""
    state: Literal["pending", "sent", "done", "refused"] = "pending"
    due_at: datetime
    """When the workflow cancels, if no other process has. Once the state is "sent", payments are refused until then."""
    why_not: str | None = None

    @property
    def under_way(self) -> bool:
        return self.state in ("pending", "sent")

    def may_reach_stripe(self, now: datetime) -> bool:
        """Whether a request to Stripe may still be on its way."""
        return self.state == "sent" and self.due_at > now


class Subscription(SubscriptionFields):
    """A subscription belongs to its customer, and can move between teams. `team_id` is the first team to own it."""

    team_id: str
    customer_id: str
    paid_until: datetime | None = None
    cancellation: PendingCancellation | None = None
    manual_review: ManualReview | None = None
    """Set if the policy has left its cancellation to a person."""
    cancelled_by_stripe: bool = False
    """Whether Stripe itself cancelled it for non-payment, while we were chasing it."""
