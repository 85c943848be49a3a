"""An operator's order is durable, and its answer is true."""

import asyncio

import pytest

from sandbox.stripe.objects import StripeError
from tests.world import PAY, STRIPE

ENDS = {"mark-paid": ("paid", "recovered"), "waive": ("void", "voided")}


def order(team, action):
    return team.as_support(f"invoices/{team.invoice['id']}/{action}")


@pytest.mark.parametrize("broken", ["POST /v1/", STRIPE], ids=["the-write-fails", "stripe-is-down"])
async def test_39_an_order_meets_a_500_from_stripe(world, broken):
    teams = {action: await world.team_with_declined_renewal(action) for action in ENDS}
    world.faults.add(broken, 500)
    for action, team in teams.items():
        team.bank_answers()
        answer = await order(team, action)
        assert (answer.status_code, answer.json()["outcome"], answer.json()["amount_due"]) == (202, "under_way", 0)
        assert (await team.as_owner("pay")).json()["code"] == "nothing_owed"
    await world.stride_to(1.1)
    world.faults.clear()
    await world.advance_to(2)
    for action, team in teams.items():
        assert (team.invoice["status"], *await team.outcomes(), team.charge_days) == (*ENDS[action], [0])
        assert (await order(team, action)).json()["outcome"] == "done"


@pytest.mark.parametrize("heard", [True, False])
async def test_40_the_owner_pays_by_card_just_before_finance_marks_a_wire(world, heard):
    team = await world.team_with_declined_renewal()
    world.courier.lose = not heard
    team.bank_answers()
    world.stripe.pay(team.invoice)
    await world.settle()
    refusal = await order(team, "mark-paid")
    assert (refusal.status_code, refusal.json()["detail"]) == (409, "The customer has already paid it through Stripe.")
    assert (await team.loose_ends(), len(await team.timeline("paid_twice"))) == (["paid_twice"], 1)
    world.courier.lose = 0
    world.stripe.refund(team.invoice)
    await world.settle()
    assert await team.loose_ends() == []


@pytest.mark.parametrize(
    ("bank", "status", "listed"), [("works", "paid", ["paid_twice"]), ("do_not_honor", "void", [])]
)
async def test_an_order_given_during_a_charge_waits_for_its_end(world, bank, status, listed):
    team = await world.team_with_declined_renewal()
    team.bank_answers(bank)
    world.faults.add(PAY, stripe_answers := asyncio.Event())
    paying = asyncio.create_task(team.as_owner("pay"))
    await world.until(lambda: world.faults.matching(PAY))
    assert (await order(team, "waive")).status_code == 202
    assert (await order(team, "mark-paid")).json()["code"] == "attempt_in_flight"
    stripe_answers.set()
    await paying
    await world.settle()
    assert (team.invoice["status"], await team.loose_ends()) == (status, listed)


@pytest.mark.parametrize(
    ("action", "status"), [("write-off", "uncollectible"), ("waive", "void"), ("mark-paid", "paid")]
)
async def test_an_order_that_finds_a_debit_processing_is_carried_out_when_the_debit_fails(world, action, status):
    team = await world.team_with_declined_renewal()
    world.stripe.pay(team.invoice, team.new_card("insufficient_funds", kind="sepa_debit")["id"])
    assert (await order(team, action)).json()["outcome"] == "under_way"
    await world.advance_to(3)
    assert team.invoice["status"] == "open"
    with pytest.raises(StripeError):
        world.stripe.clear(team.invoice)
    await world.settle()
    assert (team.invoice["status"], await team.loose_ends()) == (status, [])


async def test_an_order_that_stripe_refuses_still_stops_charges_until_an_operator_asks_for_one(world):
    await world.restart(policy="grace_days = 3")
    team = await world.team_with_declined_renewal()
    world.stripe.reduce(team.invoice, paid=1000)
    team.bank_answers()
    refusal = await order(team, "waive")
    assert (refusal.json()["code"], "credit note" in refusal.json()["detail"]) == ("refused_by_stripe", True)
    await world.advance_to(5)
    assert (team.charge_days, await team.state(), await team.loose_ends()) == ([0], "active", ["order_refused"])
    assert (await team.as_support("retry")).json() == {"outcome": "paid"}


async def test_a_pause_is_lengthened_without_a_charge(world):
    team = await world.team_with_declined_renewal()
    await team.as_support("pause", until="2026-10-05")
    await world.advance_to(4)
    await team.as_support("pause", until="2026-10-09")
    await world.advance_to(9)
    assert team.charge_days == [0, 8]


@pytest.mark.parametrize("action", ENDS)
async def test_69_an_order_waits_out_shadow_mode_and_is_listed(world, action):
    team = await world.team_with_declined_renewal()
    world.faults.add("POST /v1/", 429)
    assert (await order(team, action)).status_code == 202
    world.faults.clear()
    await world.restart(MODE="shadow")
    world.faults.calls.clear()
    await world.advance_to(0)
    assert (await team.loose_ends(), len(world.faults.calls) < 5) == (["order_waiting"], True)
    await world.restart(MODE="live")
    await world.advance_to(1)
    assert (team.invoice["status"], await team.loose_ends()) == (ENDS[action][0], [])
