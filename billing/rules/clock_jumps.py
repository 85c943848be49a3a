"""Correcting times that were written while a clock ran ahead, which would otherwise delay work until they came."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from billing.rules.outages import LONGEST_BACKOFF
from billing.rules.records import Attempt, CardSetup, Case, Debt, Invoice, Message, Notice, Outage, Team
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY

SLACK = timedelta(minutes=2)
"""How far correct clocks may differ, in real time."""
HOUR = timedelta(hours=1)
LONGEST_LEASE = timedelta(hours=1)
"""The longest that a lease can last, in real time."""

PAST: dict[type[BaseModel], tuple[str, ...]] = {
    Team: ("review_at",),
    Case: (
        *("opened_at", "blocking_since", "blocked_at", "retried_at", "released_at", "restricted_at"),
        *("paid_but_still_restricted_at", "cancelled_at", "closed_at"),
    ),
    Invoice: ("read_at",),
    Debt: ("owed_at", "chased_from"),
    Attempt: ("at", "ended_at"),
    Message: ("at",),
    CardSetup: ("at",),
    Notice: ("at",),
    Outage: ("since",),
}
"""The fields that record when something happened, and so cannot be in the future."""


def pull_back(account: Account, latest: datetime, last_lease: datetime, fresh_lease: datetime) -> None:
    """Treat anything dated after `latest` as having happened now, so that every wait that it starts runs in full."""
    now, team = account.now, account.team

    def corrections(record: BaseModel) -> dict[str, datetime]:
        return {name: now for name in PAST[type(record)] if (getattr(record, name) or now) > latest}

    for case in account.cases:
        # Any other deadline may be a date that an operator chose.
        if case.opened_at > latest and case.grace_ends_at == case.opened_at + case.policy.grace:
            case.grace_ends_at = now + case.policy.grace
        if case.owed_notice and case.owed_notice.at > latest + HOUR:
            case.owed_notice = case.owed_notice.model_copy(update={"at": now})
        case.notices = tuple(each.model_copy(update=corrections(each)) for each in case.notices)
    for attempt in account.attempts:
        if attempt.unfinished and attempt.at > latest:
            # Its age is unknown, so Stripe may have forgotten its idempotency key.
            attempt.resendable = False
    for invoice in account.invoices:
        if invoice.debt.action and invoice.debt.action.due_at > last_lease:
            invoice.debt.action = invoice.debt.action.model_copy(update={"due_at": fresh_lease})
    for subscription in account.subscriptions:
        if subscription.cancellation and subscription.cancellation.due_at > last_lease:
            subscription.cancellation = subscription.cancellation.model_copy(update={"due_at": fresh_lease})
    for setup in account.setups:
        if setup.check_at and setup.check_at > latest + DAY:
            setup.check_at = now
    for leased in account.unfinished():
        if (leased.lease_until or now) > last_lease:
            leased.lease_until = fresh_lease
    team.outages = tuple(
        each.model_copy(update=corrections(each) | {"until": now})
        if each.since > latest or each.until > latest + LONGEST_BACKOFF
        else each
        for each in team.outages
    )
    team.cards.edited_methods = {id_: now if at > latest else at for id_, at in team.cards.edited_methods.items()}
    invoices_and_debts = (each for invoice in account.invoices for each in (invoice, invoice.debt))
    for record in (team, *account.cases, *invoices_and_debts, *account.attempts, *account.messages, *account.setups):
        for name, at in corrections(record).items():
            setattr(record, name, at)
