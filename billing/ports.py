"""What billing needs from outside. `providers` supplies it."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Protocol

from pydantic import JsonValue

from billing.rules.charging.attempts import Outcome
from billing.rules.records import Attempt, Invoice, Message
from billing.rules.records.facts import (
    Contact,
    CustomerFact,
    DeliveryReport,
    DeliveryStatus,
    Event,
    InvoiceFact,
    Method,
    PaymentFact,
    Reading,
    Renewal,
    SubscriptionFact,
    Unbilled,
)


class Unavailable(Exception):
    """The provider did nothing, and may be asked again later. The message names nobody, so it is safe to log."""

    quote: str | None = None
    """The provider's own message and request id. It can name a person, so only operators may see it."""

    @property
    def for_operators(self) -> str:
        return f"{self} {self.quote}" if self.quote else str(self)


class Unanswered(Unavailable):
    """The request may have been carried out."""

    def __init__(self, message: str, *, resendable: bool = True) -> None:
        super().__init__(message)
        self.resendable = resendable
        """False when the provider would only replay its error under the same key."""


class Rejected(Unavailable):
    """The provider understood the request, and will not carry it out."""


class Forbidden(Unavailable):
    """The key is good, and lacks a permission."""


class MailOutage(Unavailable):
    """It is the mail provider that a step waits for."""


class Shadowed(Rejected):
    """Shadow mode kept a write from leaving the process."""


class BadWebhook(Exception):
    """A webhook's signature or body is wrong."""


@dataclass(frozen=True)
class Owned:
    """Something in Stripe, with the customer that it belongs to."""

    customer_id: str | None


@dataclass(frozen=True)
class SavedMethod(Owned):
    method: Method


@dataclass(frozen=True)
class UnpaidInvoice(Owned):
    invoice: InvoiceFact
    stripe_will_retry: bool


@dataclass(frozen=True)
class Subscriber(Owned):
    subscription: SubscriptionFact
    name: str | None
    contact: Contact


@dataclass(frozen=True)
class Setup:
    id: str
    secret: str
    """Checkout's URL, or a SetupIntent's client secret."""
    intent_id: str | None = None
    """A Checkout Session's SetupIntent."""


@dataclass(frozen=True)
class Verifying:
    """The customer has finished the form, and the bank account has yet to be verified."""

    url: str | None
    """Where the customer enters the microdeposits, if that is what it takes."""


@dataclass(frozen=True)
class NotSaved:
    """The customer has finished the form, and the method turned out to be unusable."""


Holder = Literal["customer", "subscription", "invoice"]
"""What can have a default payment method."""


OnUnreadable = Callable[[str, Exception], None]
"""Is told the id of an object that a list leaves out, and why. Without one, the list ends with that error."""


class PaymentGateway(Protocol):
    timeout: timedelta
    """No call takes longer."""

    async def read(self, invoice: Invoice) -> Reading: ...
    async def subscriptions(self, customer_id: str) -> list[SubscriptionFact]: ...
    async def account_id(self) -> str | None:
        """None if the key may not ask."""

    async def customer(self, customer_id: str) -> CustomerFact: ...
    async def payments(self, customer_id: str, since: datetime, charge_ids: Sequence[str] = ()) -> list[PaymentFact]:
        """The paid invoices that were made since then, and those of these charges however old they are."""

    async def cash_balance(self, customer_id: str) -> dict[str, int]:
        """What bank transfers have left there, by currency."""

    async def saved_cards(self, customer_id: str) -> list[Method]:
        """Newest first."""

    async def set_stripe_retries(self, invoice_id: str, *, on: bool) -> bool:
        """Returns whether Stripe now plans a retry."""

    async def renewals_of(self, customer_id: str) -> list[Renewal]: ...

    def renewals_between(self, since: datetime, before: datetime) -> AsyncIterator[Renewal]: ...

    async def customer_of(self, charge_id: str) -> str | None: ...
    async def invoice_paid_by(self, charge_id: str) -> InvoiceFact | None: ...
    async def pay(self, attempt: Attempt) -> Outcome: ...
    async def void(self, invoice_id: str, *, lost: bool = False) -> InvoiceFact:
        """One that is `lost` is marked so, for the audit, which has only Stripe to go by."""

    async def write_off(self, invoice_id: str) -> InvoiceFact: ...
    async def unbilled(self, subscription_id: str) -> Unbilled: ...
    async def cancel(self, subscription_id: str, *, invoice_now: bool, unpaid: bool = True) -> SubscriptionFact: ...

    async def draft_replacement(self, customer_id: str, invoice: Invoice, allowing: str | None) -> str: ...
    async def issue_replacement(self, draft_id: str, invoice: Invoice) -> InvoiceFact: ...

    async def start_checkout(
        self, customer_id: str, currency: str, locale: str, done_url: str, back_url: str
    ) -> Setup: ...
    async def start_setup_intent(self, customer_id: str) -> Setup: ...
    async def checkout_result(self, session_id: str) -> SavedMethod | Verifying | NotSaved | None: ...
    async def saved_method(self, method_id: str) -> SavedMethod: ...
    async def make_default(self, method_id: str, holder: Holder, holder_id: str) -> None: ...
    async def allow(self, method_type: str, holder: Holder, holder_id: str) -> None: ...

    async def event(self, event_id: str) -> Event | None: ...
    def events_between(self, since: datetime, before: datetime | None) -> AsyncIterator[tuple[datetime, Event]]:
        """Each with its time by Stripe's clock, in no order."""

    def unpaid_invoices(
        self, written_off_since: datetime, unreadable: OnUnreadable | None = None
    ) -> AsyncIterator[UnpaidInvoice]: ...
    def subscribers(
        self, status: str | None = None, unreadable: OnUnreadable | None = None
    ) -> AsyncIterator[Subscriber]: ...
    async def subscribers_of(self, customer_id: str) -> list[Subscriber]:
        """One for each of its subscriptions that is not cancelled."""


class Mailer(Protocol):
    async def send(self, message: Message) -> str | None:
        """Returns the provider's id. Raises `Rejected` only if it is the address that is refused."""

    async def look_up(self, message: Message) -> DeliveryStatus | None:
        """What became of a message, if the provider can say and no webhook of its own would have."""

    def reports(self, body: bytes, headers: Mapping[str, str]) -> list[DeliveryReport]:
        """Verify and read one of the provider's webhooks, or raise `BadWebhook`."""

    async def check(self) -> str | None:
        """Raises if the key cannot send. Returns what the provider could not tell us, if anything."""


class Chat(Protocol):
    async def post(self, heading: str, lines: Sequence[str], link: str) -> None:
        """The lines are shown as plain text, whatever they hold."""


class Application(Protocol):
    async def tell(self, webhook_id: str, body: dict[str, JsonValue]) -> None: ...
