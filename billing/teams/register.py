"""Registering and erasing teams."""

from collections.abc import Mapping

from psycopg.errors import UniqueViolation

from billing.ledger import accounts, teams
from billing.ledger.database import Connection
from billing.rules import registration
from billing.rules.records import Team
from billing.rules.refusal import Refused, unknown_team
from billing.rules.registration import Amendment, Registration
from billing.service import Billing


async def register(billing: Billing, team_id: str, given: Registration) -> bool:
    """Returns whether the team is new."""
    try:
        async with billing.database.transaction() as connection:
            return bool(await register_many(billing, connection, {team_id: given}))
    except UniqueViolation:
        raise _customer_taken() from None


async def amend(billing: Billing, team_id: str, given: Amendment) -> Team:
    try:
        async with billing.change(team_id) as account:
            if account.team.erased_at:
                raise unknown_team()
            registration.register(account, given)
    except UniqueViolation:
        raise _customer_taken() from None
    return account.team


def _customer_taken() -> Refused:
    return Refused("customer_taken", "Another team has this stripe_customer_id.")


async def register_many(billing: Billing, connection: Connection, given: Mapping[str, Registration]) -> set[str]:
    """Register teams in the caller's transaction, and return the ids of the new ones."""
    created = await accounts.create(connection, [registration.new_team(*each) for each in given.items()])
    async with billing.change_many(connection, list(given)) as found:
        if len(found) < len(given):
            raise _customer_taken()
        for team_id, account in found.items():
            if account.team.erased_at:
                created.add(team_id)
            registration.register(account, given[team_id])
    return created


async def erase(billing: Billing, team_id: str) -> None:
    """Stop dunning, and remove names and addresses. Invoices, payments and attempts stay."""
    await billing.access_snapshot(team_id)
    async with billing.database.transaction() as connection:
        async with billing.change_many(connection, [team_id]) as found:
            registration.erase(found[team_id])
        await teams.erase_history(connection, team_id)
