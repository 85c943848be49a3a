"""What Stripe and the mail providers tell us, in our own words."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

InvoiceStatus = Literal["draft", "open", "uncollectible", "paid", "void"]
MethodKind = Literal["card", "bank debit", "voucher", "payment method"]
Interval = Literal["day", "week", "month", "year"]
DeliveryStatus = Literal["failed", "delivered", "opened", "bounced", "complained"]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Method(Value):
    """A card, a bank account, or another way to pay."""

    id: str
    kind: MethodKind = "card"
    fingerprint: str | None = None
    real_card: str | None = None
    """The fingerprint, if a card network counts its attempts. Stripe's few test cards are every customer's."""
    brand: str | None = None
    last4: str | None = None
    wallet: str | None = None
    """The name of the wallet that holds the card, such as Apple Pay."""
    country: str | None = None
    expires: str | None = None
    """A card's last month, as 2031-08."""
    type: str | None = None
    """Stripe's name for its kind, such as `sepa_debit`."""
    source: bool | None = None
    """Whether it is a legacy source. None where Stripe did not say."""
    excluded: bool = False
    """Among an invoice's defaults: whether it is of a type that the invoice does not allow."""
    becomes_default: bool = False
    """Among an invoice's methods: whether Stripe makes it the subscription's default, if it pays that invoice."""

    def same_as(self, other: "Method") -> bool:
        """A card that was entered twice is one card, which is how the networks count."""
        same_number = self.fingerprint is not None and self.fingerprint == other.fingerprint
        return self.id == other.id or same_number or self._is_copy_of(other)

    def _is_copy_of(self, other: "Method") -> bool:
        """A wallet's copy of a card can have a fingerprint of its own, with the same brand and digits."""
        alike = self.last4 is not None and (self.brand, self.last4) == (other.brand, other.last4)
        return alike and self.wallet != other.wallet and self.id != other.id

    def changed_since(self, earlier: "Method") -> bool:
        """Whether it has a new number or expiry. The networks' updaters change a saved card in place."""
        pairs = [(self.expires, earlier.expires)]
        if not self._is_copy_of(earlier):
            pairs.append((self.fingerprint, earlier.fingerprint))
        return any(now and then and now != then for now, then in pairs)

    def expired_by(self, at: datetime) -> bool:
        return self.expires is not None and self.expires < f"{at:%Y-%m}"


class Span(Value):
    start: datetime
    end: datetime


class Credit(Value):
    """What a plan change gave back for time that an earlier invoice billed."""

    amount: int
    time: Span
    invoice_id: str | None = None
    """Stripe does not always say which."""


class Item(Value):
    """What an invoice bills for one subscription item over one stretch of time."""

    id: str | None
    time: Span
    amount: int
    begins_a_period: bool
    """False for a proration."""


class Lines(Value):
    """What all the lines of an invoice bill for, before discounts and tax."""

    time: Span | None = None
    """From the earliest to the latest moment that it bills as time: a period, or a proration."""
    period: Span | None = None
    """The period of its subscription that it begins, if it begins one."""
    time_amount: int = 0
    usage_amount: int = 0
    """Of metered lines and one-off items."""
    credits: tuple[Credit, ...] = ()
    items: tuple[Item, ...] = ()


class CustomField(Value):
    """What a merchant prints on an invoice for the customer's books, such as a purchase order's number."""

    name: str
    value: str


class InvoiceFields(BaseModel):
    """The part of an invoice that Stripe owns."""

    id: str
    number: str | None = None
    status: InvoiceStatus
    currency: str
    subtotal: int
    total: int
    amount_paid: int = 0
    amount_remaining: int
    period_start: datetime | None = None
    period_end: datetime | None = None
    lines: Lines | None = None
    """None until every line is known. An event brings only the first page of them."""
    paid_by_balance: int = 0
    """What the customer's balance paid, which is no part of `amount_paid`."""
    issued_at: datetime | None = None
    due_at: datetime | None = None
    paid_at: datetime | None = None
    pdf_url: str | None = None
    subscription_id: str | None = None
    billing_reason: str | None = None
    description: str | None = None
    """What it is for: the words of its largest line."""
    automatic: bool = True
    custom_fields: tuple[CustomField, ...] | None = None
    finalization_error: str | None = None
    """Stripe's words, which may quote an address."""

    @property
    def label(self) -> str:
        return self.number or self.id

    @property
    def on_terms(self) -> bool:
        """Whether it is sent to be paid by its due date, and not charged."""
        return not self.automatic


class InvoiceFact(InvoiceFields):
    about: Literal["invoice"] = "invoice"
    customer_id: str | None = None
    stands_for: str | None = None
    """The invoice that we issued this one to replace."""
    failed: bool = False
    retried_by_stripe: bool = False


class SubscriptionFields(BaseModel):
    id: str
    status: str
    default_method_id: str | None = None
    pending_invoice_id: str | None = None
    """The invoice of an upgrade that Stripe applies only once it is paid."""
    billed_every: Interval | None = None
    ended_at: datetime | None = None
    trial_end: datetime | None = None
    """Of a trial that began it. Free time that a paying customer is given later is no trial."""

    @property
    def ended(self) -> bool:
        return self.status == "canceled"

    @property
    def paused(self) -> bool:
        return self.status == "paused"

    @property
    def live(self) -> bool:
        return self.status not in ("incomplete", "incomplete_expired", "canceled")


class SubscriptionFact(SubscriptionFields):
    about: Literal["subscription"] = "subscription"
    cancelled_for_non_payment: bool = False
    """By Stripe itself, after its last retry."""
    previous_period_start: datetime | None = None
    """The earliest among its items. That period is still current if its renewal is not due yet."""


class Unbilled(Value):
    """What a subscription has yet to bill."""

    metered: bool = False
    prorations: int = 0
    other_items: int = 0
    """How many pending invoice items there are that are not prorations."""
    listed: bool = True
    """False if the key may not list pending invoice items."""

    @property
    def invoice_now(self) -> bool:
        """Whether to bill usage at a cancellation. Stripe would bill prorations with it, for time never served."""
        return self.metered and self.listed and not self.prorations


class Contact(Value):
    email: str | None = None
    locale: str | None = None


class CustomerFact(Value):
    about: Literal["customer"] = "customer"
    deleted: bool = False
    default_method_id: str | None = None
    default_is_new: bool = False
    """Whether the event tells of just that change."""
    contact: Contact | None = None


class CashFact(Value):
    """A bank transfer has left money in the customer's cash balance. Only a fresh read tells how much is there now."""

    about: Literal["cash"] = "cash"


class MethodFact(Value):
    """A saved payment method has changed in place."""

    about: Literal["method"] = "method"
    id: str
    by_customer: bool
    """Otherwise by a card network's updater."""


class ChargeFact(Value):
    """A charge was refunded or disputed. Only a fresh read tells how that stands now."""

    about: Literal["charge"] = "charge"
    id: str
    invoice_id: str | None = None
    """Asked of Stripe where teams share the customer. Empty if the charge paid no invoice."""


class CheckoutFact(Value):
    about: Literal["checkout"] = "checkout"
    id: str


class DeliveryFact(Value):
    about: Literal["delivery"] = "delivery"
    id: str
    """Our id for the message."""
    status: DeliveryStatus


Fact = Annotated[
    InvoiceFact | SubscriptionFact | CustomerFact | CashFact | MethodFact | ChargeFact | CheckoutFact | DeliveryFact,
    Field(discriminator="about"),
]


@dataclass(frozen=True, slots=True)
class Event:
    """A webhook, cut down to the facts we use. One that could not be read has an error instead."""

    id: str
    type: str
    customer_id: str | None
    fact: Fact | None
    error: str | None = None

    @property
    def subscription_id(self) -> str | None:
        if isinstance(self.fact, InvoiceFact):
            return self.fact.subscription_id
        return self.fact.id if isinstance(self.fact, SubscriptionFact) else None


class Decline(Value):
    code: str | None = None
    advice: str | None = None
    network_advice: str | None = None
    network: str | None = None
    """The card's brand, which says how to read `network_advice`."""


@dataclass(frozen=True)
class Failure:
    """The latest try at an invoice, whoever made it, if it failed or awaits the cardholder."""

    decline: Decline
    charge_id: str | None = None
    method: Method | None = None


@dataclass(frozen=True)
class Reading:
    """An invoice and all that bears on charging it, freshly read from Stripe."""

    invoice: InvoiceFact
    subscription: SubscriptionFact | None = None
    customer: CustomerFact | None = None
    methods: tuple[Method, ...] = ()
    """The defaults of the invoice, the subscription and the customer, in Stripe's order of precedence."""
    has_own_method: bool = False
    allowed_types: tuple[str, ...] = ()
    """The only types of method that may pay it, if it names any."""
    saves_default: bool = False
    """Whether Stripe makes the method that pays it the default of its subscription."""
    failure: Failure | None = None
    processing: bool = False
    """Whether a debit is on its way, or a voucher has been issued and has not expired."""
    collected: bool = False
    """Whether Stripe itself took the money, as against being told that it came another way."""
    unpayable: bool = False
    stripe_attempts: int = 1
    stripe_will_retry: bool = False
    auto_advance: bool = False
    taken_over: bool = False
    """Whether it bears the mark that we leave when we turn Stripe's retries off."""
    uncollectible_reason: str | None = None
    hosted_url: str | None = None

    def allows(self, method: Method) -> bool:
        return not self.allowed_types or method.type in (None, *self.allowed_types)

    def applied_to(self, method: Method) -> Method:
        """The method, with what this invoice's settings mean for it."""
        return method.model_copy(update={"excluded": not self.allows(method), "becomes_default": self.saves_default})


@dataclass(frozen=True)
class Renewal:
    """A charge that Stripe is going to make for a subscription."""

    subscription: SubscriptionFact
    customer_id: str | None
    at: datetime
    currency: str
    amount: int
    """At list price, without usage or tax."""
    method: Method | None


@dataclass(frozen=True)
class PaymentFact:
    """A paid invoice, and what has become of its money, freshly read from Stripe."""

    invoice: InvoiceFact
    charge_ids: tuple[str, ...] = ()
    """Empty if no money came through Stripe, or if the key may not read charges."""
    method: Method | None = None
    refunded: int = 0
    disputed: int = 0
    """Enquiries and disputes that were won count for nothing."""
    dispute_closed: bool = False
    """Whether it was disputed, and nothing is left to answer."""


@dataclass(frozen=True)
class DeliveryReport:
    """A mail provider's event. It may be about mail that somebody else sent."""

    event_id: str
    message_id: str | None
    provider_id: str | None
    status: DeliveryStatus
