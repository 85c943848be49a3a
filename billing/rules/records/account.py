"""What the rules know about one team, at one moment."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime

from pydantic import JsonValue

from billing.rules.records import (
    Attempt,
    CardSetup,
    CardWarning,
    Case,
    Invoice,
    Leased,
    Message,
    Payment,
    Subscription,
    Team,
)
from billing.rules.records.debt import OWED_STATES
from billing.rules.records.facts import Method
from billing.rules.records.message import EmailCopy
from billing.rules.records.movement import Movement
from billing.rules.records.policy import DAY, DEFAULT, Policies, Policy
from billing.rules.records.timeline import SYSTEM, Entry, Kind
from billing.rules.refusal import Refused


def _oldest_first(invoices: Iterable[Invoice]) -> list[Invoice]:
    return sorted(invoices, key=lambda i: (i.debt.owed_at, i.issued_at or i.debt.owed_at, i.id))


@dataclass(kw_only=True)
class Summary:
    """The records that decide access and the banner: the team, its latest case, and what it owes.

    A summary is loaded for every page that the application serves, so it is kept small. A rule that needs more takes an
    `Account`.
    """

    now: datetime
    policies: Policies
    team: Team
    shadow: bool = False
    unconfirmed_restore: bool = False
    """Whether the database is waiting for `dunning restored`. Set only on reads, so it changes no stored case."""
    sequence_floor: int = 0
    subscriptions: list[Subscription] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    invoices: list[Invoice] = field(default_factory=list)
    warnings: list[CardWarning] = field(default_factory=list)

    @property
    def sequence(self) -> int:
        return max(self.team.sequence, self.sequence_floor)

    @property
    def lacks_its_policy(self) -> bool:
        return (self.team.policy or DEFAULT).lower() not in self.policies

    @property
    def policy(self) -> Policy:
        """The open case's policy, or else the team's own."""
        return self.case.policy if self.case else self.policies[self.policy_name]

    @property
    def latest_policy(self) -> Policy:
        """The latest case's policy, which still applies to debt that is outstanding after that case closed."""
        return self.latest_case.policy if self.latest_case else self.policy

    @property
    def policy_name(self) -> str:
        """The policy that the team names, if the file still has it, or else the default."""
        return name if (name := (self.team.policy or DEFAULT).lower()) in self.policies else DEFAULT

    @property
    def has_a_free_plan(self) -> bool:
        """Read the current policy file, and not the case's copy, because it says what the merchant offers today."""
        return self.policies[self.policy_name].free_plan

    @property
    def latest_case(self) -> Case | None:
        return self.cases[-1] if self.cases else None

    @property
    def case(self) -> Case | None:
        """The open case."""
        return self.cases[-1] if self.cases and self.cases[-1].closed_at is None else None

    @property
    def chased(self) -> list[Invoice]:
        """What the team owes in the open case, oldest first."""
        return _oldest_first(filter(self.chases, self.invoices)) if self.case else []

    @property
    def failed(self) -> list[Invoice]:
        """The chased invoices whose payment failed. The others are overdue on net terms."""
        return [invoice for invoice in self.chased if invoice.automatic]

    @property
    def failed_or_unused(self) -> list[Invoice]:
        """The invoices in `failed`, and those that failed in the open case and were unused, even if now void."""
        in_the_case = (each for each in self.invoices if self.case and each.debt.case_id == self.case.id)
        unused = (each for each in in_the_case if each.debt.unused and each.automatic and each.status != "paid")
        return _oldest_first([*unused, *self.failed])

    def chases(self, invoice: Invoice) -> bool:
        return self.unpaid_in_case(invoice) and not invoice.debt.unused

    def unpaid_in_case(self, invoice: Invoice) -> bool:
        """Whether the invoice is unpaid in the open case. Unlike `chases`, this includes unused invoices."""
        return invoice.debt.state == "in_case" and invoice.unpaid and not invoice.debt.action

    @property
    def blocking(self) -> list[Invoice]:
        """The chased invoices that cost access if they stay unpaid."""
        return [invoice for invoice in self.chased if invoice.debt.blocking]

    @property
    def owed(self) -> list[Invoice]:
        """The invoices that the team owes, oldest first, even if their case or subscription has ended."""
        return [invoice for invoice in self.unpaid if not invoice.debt.unused]

    @property
    def unpaid(self) -> list[Invoice]:
        """The invoices that the team owes, plus its unused invoices."""
        owed = (each for each in self.invoices if each.debt.state in OWED_STATES)
        return _oldest_first(each for each in owed if each.unpaid and not each.debt.action)

    @property
    def outstanding(self) -> list[Invoice]:
        """The invoices of live subscriptions that we still ask the team to pay after their case closed."""
        return [each for each in self.owed if not (self.chases(each) or each.debt.dormant or self.has_ended(each))]

    @property
    def paused(self) -> bool:
        return self.team.paused_until is not None and self.team.paused_until > self.now

    @property
    def cash_holds_until(self) -> datetime | None:
        """When the hold for money in the cash balance ends, or None if no such hold is in effect."""
        until = self.team.cash.held_until if self.team.cash else None
        return until if until and until > self.now else None

    @property
    def charges_are_held(self) -> bool:
        """Whether automatic charges are on hold."""
        return self.team.suspended or self.paused or self.cash_holds_until is not None

    def has_ended(self, invoice: Invoice) -> bool:
        """Whether the invoice's subscription has ended."""
        subscription = self.subscription(invoice.subscription_id)
        return invoice.debt.not_chased == "subscription_ended" or (subscription is not None and subscription.ended)

    def would_have_ended(self, invoice: Invoice) -> bool:
        """Whether live mode would have cancelled the invoice's subscription."""
        return self.shadow and self.case is not None and invoice.subscription_id in self.case.cancels

    def is_final(self, invoice: Invoice) -> bool:
        """Whether Stripe created the invoice when its subscription ended, to bill the remaining usage."""
        ended_at = subscription.ended_at if (subscription := self.subscription(invoice.subscription_id)) else None
        begins_a_period = invoice.lines is not None and invoice.lines.period is not None
        return bool(ended_at and invoice.issued_at and invoice.issued_at >= ended_at and not begins_a_period)

    @property
    def unsubscribed(self) -> bool:
        """Whether the team had a subscription, and none gives it access any more."""
        return any(s.ended or s.paused for s in self.subscriptions) and not self.subscribed

    @property
    def subscribed(self) -> bool:
        """A paused subscription counts while its invoice is chased, and until its paid period ends."""
        return any(
            not each.paused
            or (each.paid_until or self.now) > self.now
            or any(invoice.subscription_id == each.id for invoice in self.chased)
            for each in self.subscriptions
            if each.live
        )

    def warning(self, warning_id: str | None) -> CardWarning | None:
        return next((warning for warning in self.warnings if warning.id == warning_id), None)

    def subscription(self, subscription_id: str | None) -> Subscription | None:
        return next((each for each in self.subscriptions if each.id == subscription_id), None)


@dataclass(kw_only=True)
class Account(Summary):
    """All of a team's records that can still affect a decision, as loaded by `billing.ledger.accounts`.

    Rules change the records in place and append to the lists. The ledger saves what changed.
    """

    attempts: list[Attempt] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    setups: list[CardSetup] = field(default_factory=list)
    tried_elsewhere: dict[str, list[datetime]] = field(default_factory=dict)
    """For each of the team's real cards, when other teams last tried it without success."""
    disputed_elsewhere: list[Method] = field(default_factory=list)
    """The methods whose payment for another team of the same customer is disputed."""
    shares_its_customer: bool = False
    named_by_others: frozenset[str] = frozenset()
    """If the team names no subscriptions, the customer's subscriptions that other teams have named."""
    doubtful_starts: tuple[datetime, ...] = ()
    """The recent times at which the service started on a database that may have been restored from a backup."""
    restored_at: datetime | None = None
    """When the database was last known to have been restored, or to have lost data in a failover."""
    enforcing: bool = False
    """Whether the application enforces our access decisions."""
    correlation_id: str | None = None

    payments: list[Payment] = field(default_factory=list)
    movements: list[Movement] = field(default_factory=list)
    timeline: list[Entry] = field(default_factory=list)
    email_copies: list[EmailCopy] = field(default_factory=list)
    notices_sent: list[dict[str, JsonValue]] = field(default_factory=list)
    """The webhook data for each notice that was completed in this change."""

    def owns(self, subscription_id: str | None) -> bool:
        """Whether the team owns one of its customer's subscriptions.

        An invoice without a subscription belongs to the team that names no subscriptions.
        """
        named = self.team.stripe_subscription_ids
        return subscription_id not in self.named_by_others if named is None else subscription_id in named

    def delay_after_restore(self, loss_of_access: datetime) -> datetime:
        """Delay a loss of access until a day after a restore, because the restore may have lost a pause.

        The delay applies only once. Otherwise a service that is stopped every night would never restrict anybody.
        """
        return next((at + DAY for at in self.doubtful_starts if at + DAY > loss_of_access), loss_of_access)

    def copy(self) -> "Account":
        """Copy each record one level deep. That is enough, because rules replace field values and never mutate them."""
        lists = {name: [*map(copy, value)] for name, value in vars(self).items() if isinstance(value, list)}
        return replace(self, team=copy(self.team), **lists)  # type: ignore[arg-type]

    def has_noted(self, *kinds: Kind) -> bool:
        """Whether this change has added a timeline entry of any of these kinds."""
        return any(entry.kind in kinds for entry in self.timeline)

    def invoice(self, invoice_id: str) -> Invoice | None:
        return next((invoice for invoice in self.invoices if invoice.id == invoice_id), None)

    def known_invoice(self, invoice_id: str) -> Invoice:
        if invoice := self.invoice(invoice_id):
            return invoice
        raise Refused("unknown_invoice", "The team has no invoice with this id.")

    def attempt(self, attempt_id: str) -> Attempt:
        return next(attempt for attempt in self.attempts if attempt.id == attempt_id)

    def setup(self, setup_id: str) -> CardSetup | None:
        return next((setup for setup in self.setups if setup.id == setup_id), None)

    def counted_attempts(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if self._counts(attempt)]

    def _counts(self, attempt: Attempt) -> bool:
        """Whether the attempt may have reached Stripe. In live mode, a shadow attempt counts only in its own case."""
        if attempt.outcome == "shadow":
            return self.shadow or attempt.case_id == self.team.case_id
        return attempt.outcome != "not_made"

    def attempts_on(self, *invoices: Invoice) -> list[Attempt]:
        """The counted attempts on these invoices, and on the invoices that they replace, oldest first."""
        ids = {each for invoice in invoices for each in (invoice.id, *invoice.replaces)}
        return [attempt for attempt in self.attempts if attempt.invoice_id in ids and self._counts(attempt)]

    def in_flight(self, invoice: Invoice) -> Attempt | None:
        ids = (invoice.id, *invoice.replaces)
        return next((a for a in self.attempts if a.outcome is None and a.invoice_id in ids), None)

    def unfinished(self) -> list[Leased]:
        """The records whose work is in progress or was interrupted."""
        records = (self.team, *self.attempts, *self.invoices, *self.setups, *([self.case] if self.case else ()))
        return [record for record in records if record.unfinished]

    def ask_for_review(self) -> None:
        self.team.review_at = self.now

    def note(
        self,
        kind: Kind,
        text: str,
        about: Invoice | Message | CardWarning | None = None,
        *,
        actor: str = SYSTEM,
        reason: str | None = None,
        recipient: str | None = None,
        **detail: JsonValue,
    ) -> None:
        """Add a timeline entry. The text is stored in Temporal's history, so it must not name anybody."""
        record = about.debt if isinstance(about, Invoice) else about or self.team
        case_id = None if isinstance(record, CardWarning) else record.case_id
        self.timeline.append(
            Entry(
                team_id=self.team.id,
                case_id=case_id,
                invoice_id=about.id if isinstance(about, Invoice) else None,
                at=self.now,
                kind=kind,
                text=text,
                actor=actor,
                reason=reason,
                recipient=recipient,
                detail=detail,
                shadow=self.shadow,
                correlation_id=self.correlation_id,
            )
        )
