"""Which policy a new case gets, and which arm of an experiment a team is in."""

from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.records.facts import SubscriptionFields
from billing.rules.records.policy import DAY, DEFAULT, Bill, Experiment


class Choice(NamedTuple):
    policy_name: str
    experiment: str | None = None


def choose_policy(account: Account, bill: Bill) -> Choice:
    """Choose the team's own policy, else the first whose `when` matches, else its experiment arm, else the default."""
    if account.team.policy:
        return Choice(account.policy_name)
    for name, policy in account.policies.items():
        if policy.when and policy.when.matches(bill):
            return Choice(name)
    if experiment := account.policies.experiment:
        return Choice(arm_of(experiment, account.team.id), experiment.name)
    return Choice(DEFAULT)


def choose_for(account: Account, invoice: Invoice) -> Choice:
    """Choose the policy for an invoice. `when` and experiments do not apply to invoices on net terms."""
    return Choice(account.policy_name) if invoice.on_terms else choose_policy(account, bill_of(account, invoice))


def bill_of(account: Account, invoice: Invoice) -> Bill:
    subscription = account.subscription(invoice.subscription_id)
    return bill_for(account, subscription, invoice.period_start, invoice.currency, invoice.total)


def bill_for(
    account: Account, subscription: SubscriptionFields | None, start: datetime | None, currency: str, amount: int
) -> Bill:
    """Describe the bill for a period that begins at `start`. A team that has paid any invoice is not a trial user."""
    trial = ends_a_trial(subscription, start) and not any(invoice.received for invoice in account.invoices)
    return Bill(trial, subscription.billed_every if subscription else None, currency, amount)


def ends_a_trial(subscription: SubscriptionFields | None, start: datetime | None) -> bool:
    """Return whether a period that begins at `start` is the first after a trial."""
    trial_end = subscription and subscription.trial_end
    return bool(trial_end and start and abs(start - trial_end) < DAY / 2)


def arm_of(experiment: Experiment, team_id: str) -> str:
    """Return the team's arm. It is the same in every process and release, however the file orders the arms."""
    draw = int.from_bytes(sha256(f"{experiment.name}\n{team_id}".encode()).digest())
    return sorted(experiment.policies)[draw % len(experiment.policies)]
