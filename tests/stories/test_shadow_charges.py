"""Shadow mode counts the charges that live mode would make, although Stripe's own retries are still on."""

import pytest

from billing.sync.reconcile import reconcile
from tests.stories.test_reconciling import before_the_service

TAKE_OVER = 'stripe_retries = "take_over"\n'


async def shadow_charge_days(world, team):
    return [world.day_at(each["at"]) for each in await team.timeline("attempt_shadow")]


@pytest.mark.parametrize(
    ("policy", "days"),
    [(TAKE_OVER, 21), (TAKE_OVER + 'grace_days = 9\ncharge_days = "daily"', 9)],
    ids=["default", "daily"],
)
async def test_159_stripes_retries_do_not_use_up_the_schedule(world, policy, days):
    world.stripe.own_retries = True
    await world.restart(policy=policy, MODE="shadow")
    watched = await world.team_with_declined_renewal("watched")
    await world.day_by_day_to(days)
    would_have = await shadow_charge_days(world, watched)
    assert len(watched.charge_days) > 3, "Stripe has retried meanwhile."

    world.stripe.void(watched.invoice)
    await world.skip_to(world.date(days + 1))
    await world.restart(MODE="live")
    live = await world.team_with_declined_renewal("live")
    await world.day_by_day_to(2 * days + 1)
    assert would_have == [day - days - 1 for day in live.charge_days[1:]]
    assert len(would_have) >= 7


async def test_159_retries_that_stripe_made_before_we_adopted_an_invoice_count_in_either_mode(world):
    charges = {}
    for mode, start in (("shadow", 0), ("live", 7)):
        await world.restart(policy=TAKE_OVER + "grace_days = 6\ncharge_days = [1, 2, 3]", MODE=mode)
        team = await before_the_service(world, mode, 7)
        team.invoice["attempt_count"] = 3
        await reconcile(world.billing, adopt=True)
        await world.advance_to(start + 7)
        charges[mode] = len(await shadow_charge_days(world, team)) + len(team.charges()) - 1
        world.stripe.void(team.invoice)
    assert charges == {"shadow": 2, "live": 2}


async def test_159_no_charge_or_email_is_counted_for_a_policy_that_leaves_retries_to_stripe(world):
    world.stripe.own_retries = True
    await world.restart(policy=f"grace_days = 3\n[policies.ours]\n{TAKE_OVER}", MODE="shadow")
    left, ours = await world.team_with_declined_renewal(), await world.team_with_declined_renewal("ours", policy="ours")
    await world.advance_to(3)
    assert [await shadow_charge_days(world, team) for team in (left, ours)] == [[], [1, 2]]


async def test_159_no_charge_or_email_is_counted_for_a_subscription_that_would_have_been_cancelled(world):
    await world.restart(policy='grace_days = 3\non_expiry = "cancel"', MODE="shadow")
    team = await world.team_with_declined_renewal()
    await world.advance_to(5)
    emails = await team.timeline("notice_sent")
    team.renew()
    await world.advance_to(10)
    assert (await shadow_charge_days(world, team), await team.timeline("notice_sent")) == ([1, 2], emails)
