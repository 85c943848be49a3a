"""Made-up teams, for the calendars that `dunning policy` prints and for previews of the emails."""

from datetime import datetime

from billing.rules import cases
from billing.rules.from_stripe.recording import record_invoice, record_reading, record_subscription
from billing.rules.records import Member, Team
from billing.rules.records.account import Account
from billing.rules.records.facts import (
    CustomField,
    Decline,
    Failure,
    InvoiceFact,
    Lines,
    Method,
    MethodKind,
    Reading,
    Span,
    SubscriptionFact,
)
from billing.rules.records.policy import DAY, DEFAULT, Policies, Policy

_SOFT = Decline(code="insufficient_funds")


def example(
    policy: Policy, now: datetime, decline: Decline = _SOFT, kind: MethodKind = "card", time_zone: str = "UTC"
) -> Account:
    """Return a team whose renewal has just been declined."""
    account, renewal = _acme(policy, now, time_zone), _renewal(policy, now)
    card = Method(id="pm_example", kind=kind, brand="Visa" if kind == "card" else None, last4="4242")
    record_invoice(account, renewal)
    cases.update(account)
    record_reading(account, Reading(renewal, methods=(card,), failure=Failure(decline)), now)
    account.cases[0].policy = policy
    account.subscriptions[0].trial_end = now if policy.for_trials else None
    if policy.backup_methods:
        account.invoices[0].debt.backups = (Method(id="pm_backup", brand="Mastercard", last4="4444"),)
    return account


def example_on_terms(policy: Policy, now: datetime, time_zone: str = "UTC") -> Account:
    """Return a team whose invoice on net terms has just fallen due. The policy must have `overdue_reminders`."""
    account, order = _acme(policy, now, time_zone), CustomField(name="PO number", value="PO-4471")
    terms = {"automatic": False, "failed": False, "due_at": now, "custom_fields": (order,)}
    renewal = _renewal(policy, now).model_copy(update=terms)
    record_subscription(account, SubscriptionFact(id="sub_example", status="past_due"))
    record_invoice(account, renewal)
    cases.update(account)
    record_reading(account, Reading(renewal), now)
    return account


def _acme(policy: Policy, now: datetime, time_zone: str) -> Account:
    owner = Member(id="owner", email="owner@acme.example", role="owner")
    team = Team(id="acme", name="Acme", stripe_customer_id="cus_example", members=(owner,), time_zone=time_zone)
    policies = Policies({DEFAULT: policy.model_copy(update={"when": None})})
    return Account(now=now, policies=policies, team=team, enforcing=True)


def _renewal(policy: Policy, now: datetime) -> InvoiceFact:
    period = Span(start=now, end=now + (365 if policy.when and policy.when.interval == "year" else 30) * DAY)
    return InvoiceFact(
        lines=Lines(time=period, period=period, time_amount=4900),
        period_start=period.start,
        period_end=period.end,
        issued_at=now,
        id="in_example",
        number="ACME-0007",
        status="open",
        currency="usd",
        subtotal=4900,
        total=4900,
        amount_remaining=4900,
        subscription_id="sub_example",
        billing_reason="subscription_cycle",
        description="Team plan",
        failed=True,
    )
