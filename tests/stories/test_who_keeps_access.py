"""Worked calendars of who keeps access, and of the final actions that follow.

A team subscribes and pays on day 0, and its card then fails. Months have 30 days and years 360. The policy is the
recommended one, unless a test starts with `without_a_policy`. More are in `tests/rules/test_calendars.py`.
"""

import pytest

from tests.stories.test_endings import RECOMMENDED
from tests.stories.test_final_actions import threatened
from tests.stories.test_net_terms import on_net_30

DECLINES = "insufficient_funds"


@pytest.fixture
def overrides():
    return {"policy": RECOMMENDED}


async def without_a_policy(world):
    await world.restart(policy="")


async def access(team):
    """Each day on which the team lost its access or got it back, and its state from then."""
    found, allowed = {}, True
    for entry in await team.timeline("access_changed"):
        state = entry["detail"]["state"]
        if state in ("restricted", "cancelled") or not allowed:
            allowed = state in ("active", "past_due")
            found[team.world.day_at(entry["at"])] = "access" if allowed else state
    return found


async def days_of(team, kind):
    return [team.world.day_at(entry["at"]) for entry in await team.timeline(kind)]


def never_threatened(team):
    return not any("restrict" in letter.text for letter in team.letters)


async def with_another(team, amount, interval="month", *, fails, **more):
    """A second subscription on a card of its own, which pays today."""
    world, card = team.world, team.new_card()
    other = team.subscribe(amount, interval, default_payment_method=card["id"], **more)
    await world.settle()
    world.stripe.banks[card["id"]].answer = DECLINES if fails else "works"
    return other


async def two_subscriptions(world, plan, add_on, fails, interval="month", policy=None):
    """With no backup cards, or the card that works would pay for both."""
    await world.restart(policy=RECOMMENDED.replace("backup_methods = true", "") if policy is None else policy)
    team = await world.subscriber(amount=plan)
    team.customer["invoice_settings"]["default_payment_method"] = None
    other = await with_another(team, add_on, interval, fails=fails != "plan")
    if fails == "add-on":
        team.bank_answers()
    return team, other


async def pay(world, invoice):
    world.stripe.pay_out_of_band(invoice)
    await world.settle()


async def test_a_monthly_plan_that_is_never_paid(world):
    team = await world.subscriber()
    await world.live_to(149)
    assert (await access(team), team.statuses) == ({51: "restricted", 81: "cancelled"}, ["paid", "open", "void"])
    await world.live_to(150)
    assert team.statuses == ["paid", "uncollectible", "void"]


async def test_140_an_unpaid_add_on_is_cancelled_alone(world):
    team, add_on = await two_subscriptions(world, 4900, 2000, fails="add-on")
    await world.live_to(82)
    assert (await access(team), never_threatened(team)) == ({}, True)
    assert (add_on["status"], await days_of(team, "subscription_ended")) == ("canceled", [81])


async def test_seats_that_fail_on_a_paid_year_never_threaten_it(world):
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(1)
    world.stripe.add_item(team.subscription, 70_000, "year", proration="always_invoice")
    await world.live_to(122)
    assert (await access(team), never_threatened(team)) == ({}, True)
    assert (await days_of(team, "left_to_a_person"), await team.loose_ends()) == ([121], ["needs_review"])


async def test_a_bank_debit_that_is_on_its_way_prevents_the_cancellation(world):
    team = await world.subscriber()
    await world.live_to(79)
    account = world.stripe.add_method(team.customer, kind="sepa_debit")
    await team.as_owner("payment-method", payment_method_id=account["id"])
    await world.live_to(84)
    assert (await access(team), team.subscription["status"]) == ({51: "restricted", 83: "access"}, "active")


async def test_140_an_add_on_never_threatens_a_plan_that_is_paid_late_by_transfer(world):
    await without_a_policy(world)
    team = await on_net_30(world, interval="month")
    team.subscribe(2000)
    await world.settle()
    team.bank_answers(DECLINES)
    for month in range(6):
        await world.live_to(30 * month + 55)
        await pay(world, next(each for each in team.bills if each["due_date"] and each["status"] == "open"))
    assert (await access(team), never_threatened(team)) == ({}, True)


async def test_an_overdue_renewal_ends_the_year_before_it(world):
    await world.restart(policy="overdue_reminders = [1, 14]\nrestrict_overdue_after_days = 45")
    team = await on_net_30(world)
    await pay(world, team.invoice)
    world.stripe.change_plan(team.subscription, 700_000, proration="none")
    await world.live_to(436)
    assert await access(team) == {435: "restricted"}


async def test_a_disputed_renewal_no_longer_makes_up_for_the_one_before(world):
    await without_a_policy(world)
    team = await world.subscriber()
    await world.live_to(60)
    team.bank_answers()
    world.stripe.pay(team.bills[2])
    team.bank_answers(DECLINES)
    await world.live_to(65)
    world.stripe.dispute(team.bills[2])
    await world.live_to(87)
    assert await access(team) == {51: "restricted", 60: "access", 86: "restricted"}


@pytest.mark.parametrize("order", [list, reversed])
async def test_a_plan_becomes_the_cheaper_one_just_as_its_add_on_fails(world, order):
    team, _ = await two_subscriptions(world, 10_000, 2000, fails="add-on", policy="")
    world.stripe.change_plan(team.subscription, 1500, proration="none")
    await world.live_to(29)
    held = world.hold_webhooks()
    await world.live_to(30)
    world.courier.held = None
    await world.deliver(*order(held))
    await world.live_to(52)
    assert await access(team) == {51: "restricted"}


async def test_paying_every_other_month_does_not_keep_access(world):
    await without_a_policy(world)
    team = await world.subscriber()
    for day in (60, 120, 180):
        if day == 120:
            await world.live_to(119)
            world.stripe.change_plan(team.subscription, 5000, proration="none")
        await world.live_to(day)
        await pay(world, team.bills[-1])
    assert await access(team) == {51: "restricted", 60: "access", 111: "restricted"}


async def test_a_waived_plan_counts_as_paid_beside_an_unpaid_add_on(world):
    team, add_on = await two_subscriptions(world, 4900, 2000, fails="both")
    await world.live_to(32)
    plan = next(each for each in team.bills if (each["total"], each["status"]) == (4900, "open"))
    await team.as_support(f"invoices/{plan['id']}/waive")
    team.bank_answers()
    await world.live_to(82)
    assert (await access(team), add_on["status"]) == ({}, "canceled")
    assert await days_of(team, "subscription_ended") == [81]


async def test_a_large_trial_whose_card_is_declined_is_only_restricted(world):
    team = await world.subscriber(amount=240_000, interval="year", trial_days=14)
    await world.live_to(18)
    assert (await access(team), await team.loose_ends()) == ({17: "restricted"}, ["cancel_needs_review"])
    assert not threatened(team)


async def test_130_a_month_of_lockout_with_a_cent_of_usage_is_never_charged_unasked(world):
    await without_a_policy(world)
    team = await world.subscriber(amount=50_000)
    await world.live_to(45)
    world.stripe.record_usage(team.subscription, 1)
    await world.live_to(95)
    world.stripe.set_default(team.subscription, team.new_card()["id"])
    await world.live_to(96)
    assert (team.paid, await access(team)) == ([50_000] * 3, {51: "restricted", 95: "access"})
    assert "partly_unused" in await team.loose_ends()


async def test_with_a_free_plan_a_cancelled_team_keeps_access(world):
    await world.restart(policy="free_plan = true\n" + RECOMMENDED)
    team = await world.subscriber()
    await world.live_to(82)
    assert await access(team) == {51: "restricted", 81: "access"}
    assert (await team.get("access"))["can_subscribe"]
    assert "then moves to the free plan" in team.letters[-2].text
    assert "now on the free plan" in team.letters[-1].subject


async def test_a_cancelled_add_on_needs_no_person_while_the_plan_waits_for_its_own_cancellation(world):
    team, add_on = await two_subscriptions(world, 4900, 1000, fails="add-on")
    await world.live_to(45)
    team.bank_answers(DECLINES)
    await world.live_to(90)
    assert (add_on["status"], team.subscription["status"], await team.loose_ends()) == ("canceled", "past_due", [])
    await world.live_to(215)
    assert ("open" in team.statuses, await team.loose_ends()) == (False, [])
