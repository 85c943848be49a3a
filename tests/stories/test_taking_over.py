"""Stripe's retries stay on for the account, and we turn them off invoice by invoice."""

from unittest.mock import ANY

import pytest

from billing.payments.stripe_retries import hand_back
from billing.rules.debt.policy_choice import arm_of

TAKE_OVER = 'stripe_retries = "take_over"\ngrace_days = 5\ncharge_days = [1, 2]\nreminders = [1]\n'
TRIAL = """
[policies.stripe]
stripe_retries = "stand_back"
[experiment]
name = "trial"
policies = ["default", "stripe"]
"""
UPDATE = r"POST /v1/invoices/[^/]+$"


@pytest.fixture
def overrides():
    return {"policy": TAKE_OVER}


@pytest.fixture(autouse=True)
def smart_retries(world):
    world.stripe.own_retries = True


async def handed_back(world, **how):
    return {each.invoice.team_id: each.why_not async for each in hand_back(world.billing, **how)}


async def test_we_retry_what_we_chase_and_stripe_keeps_the_rest(world):
    ours = await world.team_with_declined_renewal()
    enterprise = await world.team_with_declined_renewal("big", plan="enterprise")
    one_off = world.stripe.draft(ours.customer["id"], "usd")
    world.stripe.add_line(one_off, 500)
    world.stripe.try_automatically(world.stripe.finalize(one_off))
    await world.day_by_day_to(5)
    assert [each["auto_advance"] for each in (ours.invoice, enterprise.invoice, one_off)] == [False, True, True]
    assert (ours.charge_days, enterprise.charge_days) == ([0, 0, 1, 2, 3, 4], [0, 3])
    assert (len(world.faults.matching(UPDATE)), await ours.loose_ends()) == (1, [])
    assert "We will try again" in ours.letters[0].text


async def test_an_outage_delays_the_takeover_and_a_refusal_leaves_the_invoice_to_stripe(world):
    world.faults.add(UPDATE, 500, times=2)
    delayed = await world.team_with_declined_renewal()
    await world.advance_to(0)
    world.faults.add(UPDATE, 400)
    refused = await world.team_with_declined_renewal("refused")
    await world.day_by_day_to(2)
    assert (delayed.invoice["auto_advance"], delayed.charge_days) == (False, [0, 1, 2])
    assert (refused.charge_days, refused.notices) == ([0], ["first_failure"])
    assert await refused.loose_ends() == ["stripe_retries"]


async def test_the_way_back_returns_only_debt_that_stripe_may_charge(world):
    locked_out = await world.team_with_declined_renewal("locked-out", "stolen_card")
    left_behind = await world.team("left-behind", "works")
    left_behind.renew(120_000, days=365)
    left_behind.bank_answers("stolen_card")
    left_behind.renew(300, "subscription_update")
    await world.advance_to(6)
    unused = locked_out.renew(days=1)
    await world.advance_to(7)
    paused, plain = [await world.team_with_declined_renewal(name) for name in ("paused", "plain")]
    await paused.as_support("pause", until="2026-10-20")
    # As after a restore: only Stripe remembers.
    await world.sql(
        "UPDATE debts d SET stripe_retries = NULL FROM invoices i WHERE i.id = invoice_id AND team_id = 'plain'"
    )

    writes = len(world.faults.matching(UPDATE))
    assert (await handed_back(world, dry_run=True))["plain"] is None
    assert len(world.faults.matching(UPDATE)) == writes
    assert (await handed_back(world)).keys() == {"locked-out", "paused", "plain"}
    await world.advance_to(9)
    assert [each["auto_advance"] for each in (locked_out.invoices[0], plain.invoice)] == [True, True]
    assert [each["auto_advance"] for each in (unused, left_behind.invoice, paused.invoice)] == [False] * 3
    assert (plain.charge_days, plain.invoice["metadata"]) == ([7], {})
    assert (await handed_back(world)) == {"locked-out": "the invoice is for unused time", "paused": ANY}

    await world.restart(MODE="shadow")
    writes = len(world.faults.matching("POST /v1"))
    assert (await handed_back(world)).keys() == {"locked-out", "paused"}
    await world.team_with_declined_renewal("in-shadow")
    assert (len(world.faults.matching("POST /v1")), await paused.loose_ends()) == (writes, ["stripe_retries"])

    await world.restart(MODE="live")
    await world.settle()
    assert plain.invoice["auto_advance"] is False


async def test_the_trial_gives_each_arm_its_own_retries_and_both_the_same_notices(world):
    await world.restart(policy=TAKE_OVER.replace("grace_days = 5", "grace_days = 7") + TRIAL)
    by_arm = {arm_of(world.billing.policies.experiment, f"team-{n}"): f"team-{n}" for n in range(9)}
    ours, stripes = [await world.team(by_arm[arm], name="Acme") for arm in ("default", "stripe")]
    ours.renew(), stripes.renew()
    await world.day_by_day_to(3)
    stripes.invoice["next_payment_attempt"] = None
    await world.day_by_day_to(7)
    assert (ours.charge_days, stripes.charge_days) == ([0, 1, 2, 6], [0, 3])
    assert ours.notice_days == stripes.notice_days == {0: "first_failure", 6: "day_19", 7: "restricted"}
    words = [[letter.text.partition("Invoice INV")[0] for letter in team.letters] for team in (ours, stripes)]
    assert (words[0], await stripes.loose_ends()) == (words[1], [])


async def test_stripe_does_not_retry_an_unused_invoice_that_we_hear_of_only_after_its_period(world):
    team = await world.team_with_declined_renewal()
    await world.advance_to(6)
    parcels = world.hold_webhooks()
    unused = team.renew(days=2)
    await world.downtime_until(9)
    await world.deliver(*parcels)
    assert (len(await team.timeline("invoice_unused")), unused["auto_advance"]) == (1, False)


@pytest.mark.parametrize("hold", ["pause", "suspension", "order"])
async def test_70_a_hold_stops_stripes_charges_too_under_every_policy(world, hold):
    await world.restart(policy="")
    team = await world.team_with_declined_renewal()
    team.bank_answers()
    if hold == "pause":
        await team.as_support("pause", until="2026-10-08")
    elif hold == "suspension":
        await team.register(suspended=True)
    else:
        world.faults.add(f"POST /v1/invoices/{team.invoice['id']}/pay", 429)
        assert (await team.as_support(f"invoices/{team.invoice['id']}/mark-paid")).status_code == 202
    await world.day_by_day_to(7)
    assert (team.invoice["auto_advance"], team.charge_days) == (False, [0])

    world.faults.clear()
    await team.register(suspended=False)
    await world.day_by_day_to(12)
    assert (await team.state(), team.paid) == ("active", [] if hold == "order" else [4900])
    assert team.invoice["auto_advance"] is (hold != "order")


@pytest.mark.parametrize("change", ["erased", "enterprise"])
async def test_71_stripe_retries_again_when_we_stop_chasing(world, change):
    team, ended = [await world.team_with_declined_renewal(name) for name in ("acme", "ended")]
    parcels = world.hold_webhooks()
    world.stripe.cancel(ended.subscription)
    for each in (team, ended):
        await (world.host_api.delete(f"/v1/teams/{each.id}") if change == "erased" else each.register(plan=change))
    await world.deliver(*parcels)
    assert [each.invoice["auto_advance"] for each in (team, ended)] == [True, False]


async def test_71_a_team_that_is_back_on_self_serve_is_chased(world):
    team = await world.team_with_declined_renewal()
    await team.register(plan="enterprise")
    await world.advance_to(2)
    await team.register(plan="self_serve")
    await world.settle()
    assert (await team.state(), await team.owes(), team.invoice["auto_advance"]) == ("past_due", 4900, False)
    assert (await team.deadline()).date() == world.date(7).date()
