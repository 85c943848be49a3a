"""The periods in which a team had no access. They show how much of an invoice's time the team could use."""

from datetime import timedelta

from billing.rules.debt import access
from billing.rules.records import Lockout
from billing.rules.records.account import Account

ENFORCEMENT_LASTS = timedelta(days=7)
"""The application counts as enforcing access for this long after we last saw it do so."""

MOST_LOCKOUTS = 100
"""How many of a team's most recent lockouts are kept."""

NO_TIME = timedelta(minutes=10)
"""Lockouts less than this far apart are merged, such as a suspension and the restriction that follows it."""


def update(account: Account) -> None:
    """A team that is erased while it is locked out does not get its access back, so its lockout goes on."""
    team = account.team
    if team.erased_at:
        return
    latest = team.lockouts[-1] if team.lockouts else None
    running = latest if latest and latest.until is None else None
    if access.allowed(account) or not account.enforcing:
        if running:
            team.lockouts = (*team.lockouts[:-1], Lockout(since=running.since, until=account.now))
    elif latest and latest.until and account.now - latest.until < NO_TIME:
        team.lockouts = (*team.lockouts[:-1], Lockout(since=latest.since))
    elif not running:
        team.lockouts = (*team.lockouts[1 - MOST_LOCKOUTS :], Lockout(since=account.now))
