"""A pause, an operator's decision and a change in Stripe's Dashboard all count, and count at once."""

import asyncio

import pytest

from billing.payments.pending_actions import carry_out_cancellation
from billing.sync.restoring import confirm_restore
from tests.backups import back_up, restore
from tests.stories.test_endings import RECOMMENDED
from tests.stories.test_final_actions import lines
from tests.stories.test_net_terms import REMINDS, notices, on_net_30
from tests.stories.test_the_queue import open_page, words
from tests.world import PAY, STRIPE


def until(world, day):
    return {"until": world.date(day).isoformat()}


async def test_123_a_pause_holds_a_write_off(world):
    await world.restart(policy=RECOMMENDED)
    team = await world.subscriber()
    await world.live_to(145)
    assert (await team.as_support("pause", **until(world, 170))).status_code == 200
    await world.live_to(169)
    assert (team.statuses[1], await team.loose_ends()) == ("open", [])
    await world.live_to(171)
    assert team.statuses[1] == "uncollectible"


@pytest.mark.parametrize(("resumed_on", "begins"), [(None, 45), (35, 35)])
async def test_an_invoice_that_fails_during_a_pause_starts_when_the_pause_ends(world, resumed_on, begins):
    team = await world.subscriber()
    await team.as_support("pause", **until(world, 45))
    await world.live_to(34)
    assert (await team.deadline(), team.letters) == (world.date(66), [])
    if resumed_on:
        await world.live_to(resumed_on)
        await team.as_support("resume")
    await world.live_to(begins + 21.1)
    first = [day - begins for day in team.notice_days if day != 60]  # The next renewal fails on day 60.
    assert (first, await team.state()) == ([0, 7, 14, 19, 21], "restricted")
    retried = team.charge_days[2:7]
    assert (retried[0] - begins in (1, 2), [day - retried[0] for day in retried]) == (True, [0, 2, 4, 6, 9])


async def test_154_an_extension_moves_overdue_reminders(world):
    await world.restart(policy=REMINDS)
    team = await on_net_30(world)
    await world.live_to(32)
    await team.as_support("grace", **until(world, 55))
    await world.live_to(61)
    assert await notices(team) == [(31, "overdue"), (55, "overdue"), (60, "overdue")]


async def test_124_a_write_off_outlives_a_restore(world, postgres):
    await world.restart(policy=RECOMMENDED)
    team = await world.subscriber()
    await world.live_to(52)
    back_up(world, postgres)
    await team.as_support(f"invoices/{team.bills[1]['id']}/write-off")
    team.bank_answers()
    await world.live_to(53)
    await restore(world, postgres)
    await confirm_restore(world.billing)
    await world.live_to(56)
    assert (await team.state(), await team.owes()) == ("active", 0)
    await world.live_to(95)
    assert (await team.state(), team.statuses[1], team.paid) == ("active", "uncollectible", [4900] * 3)


async def test_124_an_overdue_invoice_that_finance_marks_uncollectible_gets_no_more_reminders(world):
    await world.restart(policy=REMINDS)
    team = await on_net_30(world)
    await world.live_to(32)
    world.stripe.mark_uncollectible(team.invoice)
    await world.live_to(70)
    assert (await notices(team), await team.owes()) == ([(31, "overdue")], 0)
    assert await team.loose_ends() == ["written_off_in_stripe"]


async def test_125_a_waiver_that_stripe_refuses_still_gives_access_back(world):
    team = await world.team_with_declined_renewal()
    world.stripe.reduce(team.invoice, paid=1000)
    await world.restrict_by_day_21()
    await team.as_support(f"invoices/{team.invoice['id']}/waive")
    await world.advance_to(22)
    (line,) = await lines(team)
    assert (await team.state(), await team.owes(), team.notices[-1]) == ("active", 0, "recovered")
    assert (line["kind"], "req_" in line["text"]) == ("order_refused", True)
    assert not any("req_" in entry["text"] for entry in await team.timeline())

    await team.as_support("retry")
    await world.advance_to(42)
    assert (await team.state(), await team.owes()) == ("past_due", 3900), "Withdrawing it starts a new grace period."
    await world.advance_to(44)
    assert await team.state() == "restricted"


async def test_a_retry_for_other_debt_does_not_withdraw_a_refused_waiver(world):
    team = await world.team_with_declined_renewal()
    world.stripe.reduce(team.invoice, paid=1000)
    await team.as_support(f"invoices/{team.invoice['id']}/waive")
    team.renew(2000)
    await world.settle()
    team.bank_answers()
    await team.as_support("retry")
    await world.advance_to(2)
    assert (team.paid, await team.loose_ends()) == ([2000], ["order_refused"])


@pytest.mark.parametrize(
    ("action", "outcome"), [("waive", "voided"), ("mark-paid", "recovered"), ("write-off", "unpaid")]
)
async def test_a_decision_gives_access_back_while_stripe_is_down(world, action, outcome):
    team = await world.team_with_declined_renewal()
    await world.restrict_by_day_21()
    world.faults.add(STRIPE, 503)
    await team.as_support(f"invoices/{team.invoice['id']}/{action}")
    await world.stride_to(22)
    assert (await team.state(), await team.banner(), await team.outcomes()) == ("active", None, [])
    world.faults.clear()
    await world.advance_to(23)
    assert (await team.state(), await team.outcomes(), team.notices[-1]) == ("active", [outcome], "recovered")


@pytest.mark.parametrize("action", ["grace", "pause"])
async def test_126_more_time_withdraws_a_cancellation_that_is_waiting(world, action):
    team = await world.team_with_declined_renewal()
    await world.restrict_by_day_21()
    world.faults.add(STRIPE, 503)
    assert (await team.as_support(f"subscriptions/{team.subscription['id']}/cancel")).status_code == 202
    assert "is waiting for Stripe" in words(await open_page(world, "/teams/acme"))
    await team.as_support(action, **until(world, 40))
    world.faults.clear()
    await world.advance_to(25)
    assert team.subscription["status"] == "past_due"
    assert "is waiting for Stripe" not in words(await open_page(world, "/teams/acme"))


async def test_an_extension_still_delays_a_write_off_after_another_case_opens(world):
    await world.restart(policy="write_off_after_days = 30")
    team = await world.team_with_declined_renewal()
    await team.as_support("grace", **until(world, 60))
    world.stripe.cancel(team.subscription)
    await world.advance_to(5)
    team.renew(700, of=world.stripe.subscribe(team.customer, 700))
    await world.advance_to(59)
    assert (team.statuses, await team.state()) == (["open", "open"], "past_due")
    await world.advance_to(61)
    assert team.statuses == ["uncollectible", "open"]


async def test_an_extension_ends_when_its_debt_is_paid(world):
    team = await world.team_with_declined_renewal()
    await team.as_support("grace", **until(world, 90))
    world.stripe.pay_out_of_band(team.bills[0])
    await world.advance_to(30)
    team.renew()
    await world.advance_to(52)
    assert await team.state() == "restricted"


async def test_more_time_withdraws_a_cancellation_whose_process_died_while_sending_it(world):
    team = await world.team_with_declined_renewal()
    world.faults.add(STRIPE, 503)
    await team.as_support(f"subscriptions/{team.subscription['id']}/cancel")
    world.faults.clear()
    world.faults.add("DELETE", asyncio.Event(), times=1)
    (subscription,) = (await world.billing.snapshot("acme")).subscriptions
    sending = asyncio.create_task(carry_out_cancellation(world.billing, "acme", subscription))
    await world.until(lambda: world.faults.matching("DELETE"))
    sending.cancel()
    await world.skip_to(world.date(1))
    assert (await team.as_support("grace", **until(world, 40))).status_code == 200
    await world.advance_to(3)
    assert team.subscription["status"] == "past_due"


@pytest.mark.parametrize("day", [30, 33], ids=["after the failure", "just after one of Stripe's retries"])
async def test_127_turning_automatic_collection_off_does_not_start_our_charges(world, day):
    world.stripe.own_retries = True
    team = await world.subscriber(time_zone="America/Los_Angeles")
    await world.live_to(day)
    world.stripe.set_auto_advance(team.bills[1], False)
    await world.live_to(50)
    assert (world.faults.matching(PAY), await team.loose_ends()) == ([], ["collection_stopped"])


async def test_148_when_stripe_itself_cancels_the_customer_and_the_merchant_are_told(world):
    world.stripe.own_retries, world.stripe.after_last_retry = True, "cancel"
    team = await world.subscriber()
    await world.live_to(44)
    assert (await team.state(), team.letters[-1].subject.endswith("subscription has ended")) == ("cancelled", True)
    assert any("leave the subscription past due" in line["text"] for line in await lines(team))


async def test_the_notice_of_a_cancellation_does_not_wait_for_another_subscriptions_debit(world):
    team = await world.team_with_declined_renewal()
    team.renew(of=world.stripe.subscribe(team.customer, 6000))
    await world.advance_to(1)
    world.stripe.pay(team.invoice, team.new_card(kind="sepa_debit")["id"])
    await world.advance_to(2)
    world.stripe.cancel(team.subscription)
    await world.settle()
    assert "has ended" in team.letters[-1].subject and "A payment is processing" in team.letters[-1].text
