"""The api does its part with no worker, and no request holds up the others."""

import asyncio

import pytest

from billing.sync.apply_events import apply_urgent_events
from tests.stories.test_fuzzed_input import sign_in


async def test_77_with_no_worker_a_payment_that_arrives_while_the_team_is_locked_restores_access(world):
    team = await world.team_with_declined_renewal()
    await world.restrict_by_day_21()
    world.worker_runs, stored = False, asyncio.Event()
    applying = asyncio.create_task(apply_urgent_events(world.billing, stored))
    async with world.billing.change(team.id):
        world.stripe.pay_out_of_band(team.invoice)
        await world.settle()
        stored.set()
        await asyncio.sleep(0.5)
        assert await team.state() == "restricted"
    try:
        async with asyncio.timeout(20):
            while await team.state() != "active":
                await asyncio.sleep(0.05)
    finally:
        applying.cancel()
        await asyncio.wait([applying])


@pytest.mark.parametrize("path", ["/pay/any/pay", "/console/sign-in"])
async def test_a_form_far_larger_than_any_of_ours_is_not_parsed(world, path):
    assert (await world.http.post(path, data={"key": "%" * 30_000})).status_code == 413


async def test_the_longest_reason_still_fits_in_a_form(world):
    team = await world.team_with_declined_renewal()
    form = {"csrf": await sign_in(world), "action": "pause", "until": "2026-10-10", "reason": "😀" * 2000}
    await world.http.post("/console/teams/acme", data=form)
    assert len(await team.timeline("paused")) == 1
