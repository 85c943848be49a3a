"""The steps still to come if nobody pays, found by running the real rules on a copy."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product

from billing.rules import cases, enforcement
from billing.rules.cases import chasing
from billing.rules.charging import attempts, backups, retries, takeover
from billing.rules.debt import debts
from billing.rules.from_stripe.recording import record_invoice, record_reading, record_subscription
from billing.rules.next_step import day_of, next_in_course, next_retry_at
from billing.rules.notices import calendar, deliveries, mail_health
from billing.rules.records import Attempt, Invoice, Member, Step, Team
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
from billing.rules.records.people import recipients
from billing.rules.records.policy import DAY, DEFAULT, Policies, Policy
from billing.rules.support import cancel_orders, endings, orders

MOST_TURNS = 2000
"""Each day takes two, and the longest grace with the furthest extension is under 500 days."""


@dataclass(frozen=True)
class Planned:
    at: datetime
    day: int
    what: str

    @property
    def takes_access(self) -> bool:
        return self.what.startswith(("Restrict", "Cancel"))


def forecast(account: Account) -> list[Planned]:
    """Charges, notices and the end. Days on which the retry only reads Stripe are left out."""
    return [step for step, _ in _play(account)]


def next_up(account: Account) -> Planned | None:
    """The first charge, notice, restriction or cancellation that will really happen. In shadow mode, none will."""
    return None if account.shadow else next((step for step, felt in _play(account) if felt), None)


def would_charge(account: Account, at: datetime) -> bool:
    """Whether a retry step at this time would charge anything, if nothing changes before it."""
    then = replace(account, now=max(at, account.now))
    return any(isinstance(decide(then, invoice), retries.Charge) for decide, invoice in _turns(then))


def _turns(account: Account) -> Iterator[tuple[Callable[[Account, Invoice], retries.Charge | retries.Skip], Invoice]]:
    owed = debts.in_order_of_payment(account, account.chased + account.left_behind)
    return product((retries.scheduled, backups.scheduled), owed)


def _play(account: Account) -> Iterator[tuple[Planned, bool]]:
    """Each step, and whether it reaches the team."""
    return _play_on(_with_work_done(account))


def charges_until(account: Account, end: datetime) -> list[Attempt]:
    """Those that would be made unasked by then, if each is declined."""
    played = _with_work_done(account)
    for step, _ in _play_on(played):
        if step.at > end:
            break
    return [each for each in played.attempts[len(account.attempts) :] if each.at <= end]


def _play_on(account: Account) -> Iterator[tuple[Planned, bool]]:
    for _ in range(MOST_TURNS):
        if (step := next_in_course(account)) is None:
            return
        case, news = account.case, []
        if step.due_at > account.now:
            account.now = step.due_at
        else:
            felt = step.kind != "notice" or bool(recipients(account.team))
            news += [(what, felt) for what in _take(account, step)]
        if account.team.paused_until and not account.paused:
            news.append(("End of the pause", False))
        account.team.review_at = None
        cases.update(account)
        if case and case.closed_at:
            news.append(("Close the case", False))
        day = day_of(account.latest_case, account.now) if account.latest_case else 0
        yield from ((Planned(account.now, day, what), felt) for what, felt in news)


def _with_work_done(account: Account) -> Account:
    """A copy in which Stripe has been read, each order is carried out, and each payment under way has failed."""
    account = account.copy()
    account.setups, account.team.review_at = [], None
    for invoice in chasing.undecided(account):
        account.invoices.remove(invoice)
    for record in account.unfinished():
        if isinstance(record, Attempt):
            attempts.end(account, record, "declined")
        else:
            record.lease_until = None
    for invoice in filter(orders.pending, account.invoices):
        invoice.status, invoice.debt.order = "void", None
    for subscription in filter(cancel_orders.pending, account.subscriptions):
        record_subscription(account, SubscriptionFact(id=subscription.id, status="canceled"))
        cancel_orders.conclude(account, subscription)
    if not mail_health.is_failing(account):
        account.team.mail_doubted_at = None
    cases.update(account)
    _switch_stripes_retries(account)
    return account


def _switch_stripes_retries(account: Account) -> None:
    for switch in takeover.switches(account):
        takeover.record_switch(account, switch.invoice, on=switch.on, will_retry=False)


def _take(account: Account, step: Step) -> list[str]:
    """As `billing.steps` would, if Stripe agrees to everything and every charge is declined."""
    case = account.case
    if step.kind == "review":
        _switch_stripes_retries(account)
        return [_end(account, each) for each in endings.due(account)]
    if step.kind == "retry":
        if case and (next_retry_at(account, case) or step.due_at) <= account.now:
            case.retried_at = account.now
        turns = _turns(account)
        return [what for decide, invoice in turns if (what := _decline(account, invoice, decide(account, invoice)))]
    if step.kind == "notice" and (due := calendar.next_notice(account)):
        for message in deliveries.prepare_unsent(account, due):
            deliveries.record_sent(account, message, None)
        deliveries.record_complete(account, due)
        return [f"Send the {calendar.NAMES[due.stage]}"]
    assert case
    before, ending = case.cancels, enforcement.enforce(account, case, {})
    for subscription_id in ending:
        record_subscription(account, SubscriptionFact(id=subscription_id, status="canceled"))
    account.team.cancelled = account.unsubscribed
    return ["Cancel the subscription" if ending or case.cancels != before else "Restrict the team"]


def _end(account: Account, ending: endings.Ending) -> str:
    if not endings.order(account, ending):
        return f"Ask a person whether to {ending.summary}"
    ending.invoice.status = "void" if ending.kind == "waive" else "uncollectible"
    orders.conclude(account, ending.invoice, collected=False)
    return ending.summary[0].upper() + ending.summary[1:]


def _decline(account: Account, invoice: Invoice, charge: retries.Charge | retries.Skip) -> str | None:
    if isinstance(charge, retries.Skip):
        return None
    attempt = attempts.begin(account, invoice, charge.cause, charge.method)
    attempts.end(account, attempt, "declined", _SOFT)
    return f"Charge invoice {invoice.label}" + (" to a backup card" if charge.cause == "backup" else "")


_SOFT = Decline(code="insufficient_funds")


def example(
    policy: Policy, now: datetime, decline: Decline = _SOFT, kind: MethodKind = "card", time_zone: str = "UTC"
) -> Account:
    """A team whose renewal has just been declined, for calendars and previews."""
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
    """A team whose invoice on net terms has just fallen due. The policy must have `overdue_reminders`."""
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
