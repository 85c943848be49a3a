"""Which policy a new case gets, and which arm of an experiment a team is in."""

from hashlib import sha256
from typing import NamedTuple

from billing.rules.account import Account
from billing.rules.policy import DEFAULT, Experiment
from billing.rules.records import Invoice


class Choice(NamedTuple):
    policy_name: str
    experiment: str | None = None


def choose_policy(account: Account, invoice: Invoice) -> Choice:
    """For the case that this invoice opens: the team's own policy, or else its arm, or else the default."""
    if account.team.policy:
        return Choice(account.policy_name)
    if experiment := account.policies.experiment:
        return Choice(arm_of(experiment, account.team.id), experiment.name)
    return Choice(DEFAULT)


def arm_of(experiment: Experiment, team_id: str) -> str:
    """The same in every process and release, and in whatever order the file lists the arms."""
    draw = int.from_bytes(sha256(f"{experiment.name}\n{team_id}".encode()).digest())
    return sorted(experiment.policies)[draw % len(experiment.policies)]
