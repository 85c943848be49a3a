"""How the arms of an experiment compare. No policy acts in shadow mode, so only live cases count."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from billing.ledger.reports import experiments
from billing.reports.figures import Cases, Money
from billing.reports.intervals import Comparison, compare
from billing.reports.policies import in_brief
from billing.reports.recovery import money_of
from billing.rules.records.policy import DAY, Policies, Policy
from billing.rules.refusal import Refused
from billing.service import Billing


@dataclass
class Arm:
    cases: Cases = field(default_factory=Cases)
    """Only each team's first case counts, because a team's later cases tend to end the same way."""
    money: dict[str, Money] = field(default_factory=dict)
    """The totals of all the arm's cases, by currency."""


@dataclass(frozen=True)
class Results:
    name: str
    running: bool
    names: list[str]
    """Every experiment, the latest first."""
    grace_days: int
    """The longest grace period of any arm. In every arm, a case counts once it is this old."""
    arms: dict[str, Arm]
    comparison: Comparison


async def results(billing: Billing, name: str | None = None) -> Results | None:
    """Return the named experiment's results, or else the running or latest one's. Return None if there is none."""
    graces = defaultdict[str, dict[str, int]](dict)
    if running := billing.policies.experiment:
        graces[running.name] = {arm: billing.policies[arm].grace_days for arm in running.policies}
    for row in await experiments.arms(billing.database):
        known = graces[row.experiment]
        known[row.policy_name] = max(row.grace_days, known.get(row.policy_name, 0))
    if not (name := name or next(iter(graces), None)):
        return None
    if name not in graces:
        raise Refused("invalid", "No experiment has this name.")

    grace_days, arms = max(graces[name].values()), defaultdict(Arm, {arm: Arm() for arm in sorted(graces[name])})
    groups, debts = await asyncio.gather(
        experiments.case_counts(billing.database, name, began_by=billing.clock.now() - grace_days * DAY),
        experiments.money(billing.database, name),
    )
    for row in groups:
        arms[row.policy_name].cases.add(old_enough=row.old_enough, recovered=row.recovered, cases=row.cases)
    for row in debts:
        arms[row.policy_name].money[row.currency] = money_of(row)
    comparison = compare({arm: each.cases for arm, each in arms.items()})
    return Results(name, bool(running and running.name == name), list(graces), grace_days, dict(arms), comparison)


async def what_each_arm_does(billing: Billing, results: Results) -> dict[str, str]:
    """The policy file may have changed since an experiment ended, so its arms are read from its cases."""
    policies = billing.policies
    if not (policies.experiment and policies.experiment.name == results.name):
        stored = await experiments.stored_policies(billing.database, results.name, results.arms)
        policies = Policies({arm: Policy.model_validate(policy) for arm, policy in stored.items()})
    arms, now = [arm for arm in results.arms if arm in policies], billing.clock.now()
    return await asyncio.to_thread(lambda: {arm: in_brief(arm, policies, now) for arm in arms})
