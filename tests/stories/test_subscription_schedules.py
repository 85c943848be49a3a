"""A subscription's schedule must not bring back the card that a customer has replaced."""

from copy import deepcopy

import pytest
from structlog.testing import capture_logs


@pytest.fixture
async def team(world):
    return await world.team_with_declined_renewal()


async def replace_card(team):
    """Returns the new card's id, and the schedules that the log warns of."""
    card = team.new_card()["id"]
    with capture_logs() as logged:
        assert (await team.as_owner("payment-method", payment_method_id=card)).json() == {"outcome": "paid"}
    return card, [each["schedule"] for each in logged if each["event"] == "schedule_not_updated"]


async def test_the_new_card_is_still_the_default_in_the_next_phase(world, team):
    failed = team.subscription["default_payment_method"]
    schedule = world.stripe.add_schedule(team.subscription, [{"days": 2}, {"days": 30}], failed)
    card, warned = await replace_card(team)
    await world.advance_to(3)
    world.stripe.do_what_is_due()
    assert schedule["current_phase"]["start_date"] == schedule["phases"][1]["start_date"]
    assert (team.subscription["default_payment_method"], warned) == (card, [])


@pytest.mark.parametrize("phase_with_the_card", [0, 1])
async def test_phases_are_never_rewritten_and_a_later_one_with_the_old_card_is_logged(world, team, phase_with_the_card):
    phases = [{"days": 2}, {"days": 30}]
    phases[phase_with_the_card]["default_payment_method"] = team.subscription["default_payment_method"]
    schedule = world.stripe.add_schedule(team.subscription, phases)
    before = deepcopy(schedule)
    _, warned = await replace_card(team)
    assert (schedule, warned) == (before, [schedule["id"]] if phase_with_the_card else [])


@pytest.mark.parametrize("status", [400, 403])
async def test_a_schedule_that_stripe_will_not_change_does_not_stop_the_payment(world, team, status):
    schedule = world.stripe.add_schedule(team.subscription, [{"days": 30}], team.subscription["default_payment_method"])
    world.faults.add("POST /v1/subscription_schedules", status)
    card, warned = await replace_card(team)
    assert (team.subscription["default_payment_method"], warned) == (card, [schedule["id"]])
