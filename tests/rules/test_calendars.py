"""Worked calendars of who keeps access, and of the final actions that follow, on an account in memory.

A team subscribes and pays on day 0, and its card then fails. Months have 30 days and years 360. The policy is the
recommended one, unless a test starts with `without_a_policy`. Calendars that also need mail, a charge that succeeds or
an operator are in `tests/stories/test_who_keeps_access.py`.
"""

import pytest

from tests.stories.test_endings import RECOMMENDED
from tests.stories.test_who_keeps_access import DECLINES, access, pay, two_subscriptions, without_a_policy
from tests.world.memory import MemoryWorld


@pytest.fixture
async def world(tmp_path):
    return await MemoryWorld.start(tmp_path, {"policy": RECOMMENDED})


async def with_a_monthly_item(world, yearly, monthly):
    team = await world.team(card="works")
    team.subscription["status"] = "incomplete_expired"
    team.subscription = team.subscribe(yearly, "year", items=[(monthly, "month")])
    await world.settle()
    return team


async def test_paying_the_present_month_restores_access(world):
    await without_a_policy(world)
    team = await world.subscriber()
    await world.live_to(201)
    await pay(world, team.bills[-1])
    assert (await access(team), await team.owes()) == ({51: "restricted", 201: "access"}, 4900)


async def test_a_weekly_plan_owes_the_three_weeks_of_grace(world):
    team = await world.subscriber(amount=1000, interval="week")
    await world.live_to(59)
    assert (await access(team), await team.owes()) == ({28: "restricted", 58: "cancelled"}, 3000)
    assert team.statuses == ["paid"] + ["open"] * 3 + ["void"] * 5


async def test_140_with_no_policy_an_add_ons_debt_goes_to_a_person(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="add-on", policy="")
    await world.live_to(360)
    assert (await access(team), await team.loose_ends()) == ({}, ["left_behind"])


async def test_an_add_on_that_is_written_off_but_never_cancelled_goes_to_a_person(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="add-on", policy="write_off_after_days = 120")
    await world.live_to(55)
    assert await team.loose_ends() == ["left_behind"]


async def test_no_write_off_hides_an_add_on_that_keeps_running_unpaid(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="add-on", policy="write_off_after_days = 30")
    await world.live_to(75)
    assert ("uncollectible" in team.statuses, await team.loose_ends()) == (False, ["left_behind"])


async def test_debt_stays_in_loose_ends_until_a_stricter_policy_has_cancelled_its_subscription(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="add-on", policy="write_off_after_days = 30")
    await world.live_to(55)
    await world.restart(policy="cancel_after_days = 7")
    await world.live_to(65)
    assert ("uncollectible" in team.statuses, await team.loose_ends()) == (False, ["left_behind"])


async def test_minor_debt_goes_to_a_person_even_if_later_failures_keep_its_case_open(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="add-on", policy="grace_days = 45")
    await world.live_to(74)
    assert await team.loose_ends() == []
    await world.live_to(76)
    assert (await team.outcomes(), await team.loose_ends()) == ([], ["left_behind"])


async def test_an_unpaid_plan_costs_access_beside_a_paid_add_on(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="plan")
    await world.live_to(82)
    assert await access(team) == {51: "restricted", 81: "access"}


async def test_one_of_two_equal_subscriptions_fails(world):
    team, _ = await two_subscriptions(world, 4900, 4900, fails="plan")
    await world.live_to(82)
    assert await access(team) == {51: "restricted", 81: "access"}


async def test_a_paid_yearly_add_on_covers_a_plan_until_half_of_it_is_owed(world):
    team, _ = await two_subscriptions(world, 4900, 24_000, fails="plan", interval="year", policy="")
    await world.live_to(112)
    assert await access(team) == {111: "restricted"}


async def test_no_restriction_is_threatened_if_a_cancellation_will_first_make_the_debt_minor(world):
    team, _ = await two_subscriptions(
        world, 4900, 24_000, fails="plan", interval="year", policy="cancel_after_days = 20"
    )
    await world.live_to(15)
    card = team.new_card()
    team.subscribe(4900, default_payment_method=card["id"])
    world.stripe.banks[card["id"]].answer = DECLINES
    await world.live_to(65)
    assert (len(world.account.blocking), await team.deadline()) == (3, None)
    await world.live_to(100)
    assert await access(team) == {}


async def test_an_upgrade_that_doubles_a_paid_year_costs_access(world):
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(1)
    world.stripe.change_plan(team.subscription, 1_191_644, proration="always_invoice")
    await world.live_to(47)
    assert await access(team) == {46: "restricted"}


async def test_a_year_that_restarts_early_keeps_access_on_its_credit(world):
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(10)
    world.stripe.change_plan(team.subscription, 610_000, proration="always_invoice", new_period=True)
    await world.live_to(369)
    assert (await access(team), await team.loose_ends()) == ({}, ["cancel_needs_review"])


async def test_a_year_that_restarts_late_does_not(world):
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(345)
    world.stripe.change_plan(team.subscription, 590_000, proration="always_invoice", new_period=True)
    await world.live_to(391)
    assert await access(team) == {390: "restricted"}


async def test_a_monthly_item_fails_beside_a_paid_year(world):
    team = await with_a_monthly_item(world, 600_000, 40_000)
    team.bank_answers(DECLINES)
    await world.live_to(80)
    assert "cancel_needs_review" not in await team.loose_ends()
    await world.live_to(81)
    assert (await access(team), await team.loose_ends()) == ({}, ["cancel_needs_review"])


@pytest.mark.parametrize(("yearly", "monthly"), [(120_000, 10_000), (600_000, 1000)])
async def test_142_a_paid_month_does_not_make_up_for_an_unpaid_year(world, yearly, monthly):
    team = await with_a_monthly_item(world, yearly, monthly)
    await world.live_to(359)
    team.bank_answers(DECLINES)
    await world.live_to(390)
    await pay(world, team.bills[-1])
    await world.live_to(406)
    assert (await access(team), await team.owes()) == ({405: "restricted"}, yearly + monthly)


async def test_usage_counts_less_what_has_been_paid_since(world):
    await without_a_policy(world)
    team = await world.team(card="works")
    team.subscription["status"] = "incomplete_expired"
    team.subscription = team.subscribe(0, metered=True)
    team.bank_answers(DECLINES)
    world.stripe.record_usage(team.subscription, 50_000)
    await world.live_to(31)
    world.stripe.record_usage(team.subscription, 35_000)
    await world.live_to(60)
    await pay(world, team.bills[-1])
    assert await access(team) == {51: "restricted", 60: "access"}


async def test_an_invoice_with_usage_is_owed_in_full_after_the_customer_cancels(world):
    team = await world.subscriber(amount=50_000)
    world.stripe.record_usage(team.subscription, 45_000)
    await world.live_to(35)
    world.stripe.cancel(team.subscription)
    await world.live_to(149)
    assert await team.owes() == 95_000
    await world.live_to(150)
    assert team.statuses == ["paid", "uncollectible"]


async def test_141_what_the_balance_paid_counts_until_its_period_is_over(world):
    await without_a_policy(world)
    team = await world.subscriber(amount=100_000)
    world.stripe.credit_balance(team.customer, 99_000)
    await world.live_to(55)
    world.stripe.change_plan(team.subscription, 4900, proration="none")
    await world.live_to(82)
    assert await access(team) == {81: "restricted"}


async def test_credit_for_unpaid_time_does_not_buy_access(world):
    await without_a_policy(world)
    team = await world.subscriber(amount=10_000)
    await world.live_to(76)
    world.stripe.change_plan(team.subscription, 900, proration="always_invoice")
    await world.live_to(200)
    assert await access(team) == {51: "restricted"}


async def test_a_paid_restart_makes_up_for_the_period_that_it_credits(world):
    team = await world.subscriber()
    await world.live_to(34)
    world.stripe.change_plan(team.subscription, 9900, proration="always_invoice", new_period=True)
    await pay(world, team.bills[-1])
    await world.live_to(63)
    assert await access(team) == {}


async def test_restarting_the_period_for_nothing_does_not_keep_access(world):
    await without_a_policy(world)
    team = await world.subscriber()
    for day in range(44, 130, 14):
        await world.live_to(day)
        world.stripe.change_plan(team.subscription, 0, proration="none", new_period=True)
        await world.live_to(day + 0.01)
        world.stripe.change_plan(team.subscription, 4900, proration="none", new_period=True)
    assert await access(team) == {51: "restricted"}


async def test_a_trial_that_ends_with_no_card_is_cancelled_and_voided(world):
    team = await world.trial_without_a_card(240_000, "year")
    await world.live_to(17)
    assert (await access(team), team.statuses) == ({17: "cancelled"}, ["paid", "void"])


async def test_a_write_off_in_stripe_gives_access_back_and_offers_to_cancel(world):
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(410)
    world.stripe.mark_uncollectible(team.bills[-1])
    await world.live_to(440)
    assert await access(team) == {405: "restricted", 410: "access"}
    assert await team.loose_ends() == ["written_off_in_stripe"]


async def test_at_zero_percent_an_add_ons_debt_counts_too(world):
    team, _ = await two_subscriptions(world, 4900, 2000, fails="add-on", policy="minor_percent = 0")
    await world.live_to(52)
    assert await access(team) == {51: "restricted"}


async def test_a_year_that_the_balance_mostly_paid_is_not_cancelled(world):
    team = await world.subscriber(amount=90_000, interval="year")
    world.stripe.credit_balance(team.customer, 87_500)
    await world.live_to(415)
    assert (await team.loose_ends(), team.subscription["status"]) == (["cancel_needs_review"], "past_due")


async def test_a_large_year_that_fails_under_restriction_goes_to_a_person(world):
    team = await world.subscriber()
    team.bank_answers()
    year = team.subscribe(240_000, "year", trial_days=55)
    team.bank_answers("insufficient_funds")
    await world.live_to(140)
    assert (team.subscription["status"], year["status"]) == ("canceled", "past_due")
    assert [each["status"] for each in team.bills if each["total"] == 240_000] == ["open"]
    assert "cancel_needs_review" in await team.loose_ends()
