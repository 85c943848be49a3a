"""Finds cards that will expire before their renewal. Stripe has no event or list filter for them."""

from billing.ledger import marks, ownership
from billing.logs import log
from billing.ports import Unavailable
from billing.rules.notices import expiry
from billing.rules.records import Team
from billing.rules.records.facts import Renewal
from billing.rules.records.policy import DAY
from billing.service import Billing
from billing.teams import from_stripe


async def find_daily(billing: Billing) -> None:
    """Search once a day, in whichever worker claims the day first. A search that fails is repeated in an hour."""
    if not _furthest_warning(billing):
        return
    now = billing.clock.now()
    async with billing.database.connection() as connection:
        if not await marks.claim(connection, "cards_checked", now, now + DAY):
            return
    try:
        await find(billing)
    except BaseException:
        async with billing.database.connection() as connection:
            await marks.move(connection, "cards_checked", now + DAY / 24)
        raise


def _furthest_warning(billing: Billing) -> int:
    return 0 if billing.shadow else max(policy.expiry_warning_days or 0 for policy in billing.policies.values())


async def find(billing: Billing) -> None:
    """Read the subscriptions that renew soon, if any policy asks for expiry warnings."""
    if days := _furthest_warning(billing):
        now = billing.clock.now()
        async for renewal in billing.gateway.renewals_between(now, now + days * DAY + expiry.LOOK_AHEAD):
            if expiry.is_expiring(renewal):
                await _plan_warning(billing, renewal)


async def _plan_warning(billing: Billing, renewal: Renewal) -> None:
    try:
        await from_stripe.welcome(billing, renewal.customer_id)
    except Unavailable as error:
        # Go on to warn the remaining customers. Tomorrow's search will find this one again.
        log.warning("customer_unreadable", customer=renewal.customer_id, why=str(error))
    if team_id := await ownership.team_of(billing.database, renewal.customer_id, renewal.subscription.id):
        await billing.change_each([team_id], lambda account: expiry.record_renewal(account, renewal))


async def read_again(billing: Billing, team: Team) -> None:
    """Refresh the team's renewals. The card may have been replaced or updated, or the subscription may be ending."""
    renewals = await billing.gateway.renewals_of(team.stripe_customer_id)
    async with billing.change(team.id) as account:
        if account.team.stripe_customer_id == team.stripe_customer_id:
            expiry.record_renewals(account, renewals)
