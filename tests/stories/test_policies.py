"""The schedule as data."""

import asyncio

CANCEL = 'grace_days = 3\non_expiry = "cancel"'


async def test_a_team_follows_its_named_policy_and_an_edit_changes_no_open_case(world):
    await world.restart(policy="[policies.brief]\ngrace_days = 6\ncharge_days = [2]\nreminders = [3, 1]")
    team = await world.team_with_declined_renewal(policy="brief")
    await world.restart(policy="[policies.brief]\ngrace_days = 2")
    await world.advance_to(7)
    assert team.charge_days == [0, 2, 5]
    assert team.notice_days == {0: "first_failure", 3: "day_14", 5: "day_19", 6: "restricted"}

    refusal = await world.host_api.put("/v1/teams/acme", json=team.profile | {"policy": "other"})
    assert (refusal.status_code, refusal.json()["detail"][:7]) == (422, "policy:")


async def test_a_proration_alone_only_restricts(world):
    await world.restart(policy=CANCEL)
    team = await world.team()
    team.renew(reason="subscription_update")
    await world.advance_to(4)
    team.renew()
    await world.advance_to(6)
    assert (await team.state(), team.subscription["status"]) == ("restricted", "past_due")
    assert not any("cancel" in letter.text for letter in team.letters)


async def test_nobody_pays_in_the_moment_before_a_cancellation(world):
    await world.restart(policy=CANCEL)
    team = await world.team_with_declined_renewal()
    world.faults.add("DELETE", stripe_answers := asyncio.Event())
    expiry = asyncio.create_task(world.advance_to(3))
    await world.until(lambda: world.faults.matching("DELETE"))
    team.bank_answers()
    assert (await team.as_owner("pay")).status_code == 409
    stripe_answers.set()
    await expiry
    assert (await team.state(), team.charges("succeeded")) == ("cancelled", [])


async def test_a_payment_while_the_cancellation_is_failing_saves_the_subscription(world):
    await world.restart(policy=CANCEL)
    team = await world.team_with_declined_renewal()
    world.faults.add("DELETE", 500)
    await world.advance_to(3)
    assert await team.state() == "restricted"
    world.courier.lose = 1
    world.stripe.pay_out_of_band(team.invoice)
    world.faults.clear()
    await world.advance_to(4)
    assert (await team.state(), team.subscription["status"], team.notices[-1]) == ("active", "active", "recovered")


async def test_a_cancellation_whose_reply_is_lost_still_sends_the_last_notice(world):
    await world.restart(policy=CANCEL)
    team = await world.team_with_declined_renewal()
    world.faults.add("DELETE", "hang_up", after_work=True, times=1)
    await world.advance_to(4)
    assert (await team.state(), team.letters[-1].subject) == ("cancelled", "Your Lumen subscription has ended")
