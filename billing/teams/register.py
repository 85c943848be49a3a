"""Registering and erasing teams."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from psycopg.errors import UniqueViolation

from billing.ledger import saving, unowned
from billing.ledger.database import Connection
from billing.rules.records import Team
from billing.rules.records.account import Account
from billing.rules.refusal import Refused, unknown_team
from billing.rules.support import registration
from billing.rules.support.registration import Amendment, Registration
from billing.service import Billing
from billing.teams.handover import follow_subscriptions


async def register(billing: Billing, team_id: str, given: Registration) -> bool:
    """Returns whether the team is new."""
    with _refusing_what_is_taken(billing, given):
        async with billing.database.transaction() as connection:
            if created := await saving.create(connection, [registration.new_team(team_id, given)]):
                await follow_subscriptions(billing, connection, [team_id])
            async with _change(billing, connection, team_id, or_else=_customer_taken(billing, given)) as account:
                is_new = bool(created or account.team.erased_at)
                registration.register(account, given)
    return is_new


async def amend(billing: Billing, team_id: str, given: Amendment) -> Team:
    await billing.summary(team_id)
    with _refusing_what_is_taken(billing, given):
        async with billing.database.transaction() as connection, _change(billing, connection, team_id) as account:
            if account.team.erased_at:
                raise unknown_team()
            registration.register(account, given)
    return account.team


async def erase(billing: Billing, team_id: str) -> None:
    """Stop dunning, and remove names and addresses. Invoices, payments and attempts stay."""
    await billing.summary(team_id)
    async with billing.database.transaction() as connection:
        async with _change(billing, connection, team_id) as account:
            was_erased = account.team.erased_at
            registration.erase(account)
        if not was_erased:
            await unowned.copy_from_erased_team(connection, team_id, billing.clock.real())


@asynccontextmanager
async def _change(
    billing: Billing, connection: Connection, team_id: str, or_else: Refused | None = None
) -> AsyncIterator[Account]:
    async with billing.change_many(connection, [team_id]) as found:
        if (account := found.get(team_id)) is None:
            raise or_else or unknown_team()
        before = account.team.claim
        yield account
    if account.team.claim != before:
        await follow_subscriptions(billing, connection, [team_id])


@contextmanager
def _refusing_what_is_taken(billing: Billing, given: Registration) -> Iterator[None]:
    try:
        yield
    except UniqueViolation as error:
        if error.diag.table_name == "named_subscriptions":
            why = "Another team names one of these stripe_subscription_ids. Take it off that team first."
            raise Refused("subscription_taken", why) from None
        raise _customer_taken(billing, given) from None


def _customer_taken(billing: Billing, given: Registration) -> Refused:
    why = "Another team has this stripe_customer_id. To share it, give this team's stripe_subscription_ids."
    if billing.teams_from_stripe:
        why += f" DUNNING_TEAMS=from_stripe may have made it the team {given.stripe_customer_id}. If so, use that id."
    return Refused("customer_taken", why)
