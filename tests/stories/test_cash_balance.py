"""A transfer that Stripe has matched to no invoice is shown to a person, and holds the case."""

from tests.stories.test_endings import RECOMMENDED
from tests.stories.test_links_and_endings import visit
from tests.stories.test_net_terms import OWED, RESTRICTS, on_net_30
from tests.world import PAY


async def test_122_a_transfer_for_a_failed_payment_stops_charges_and_the_cancellation(world):
    await world.restart(policy=RECOMMENDED)
    team = await world.subscriber(amount=60_000, interval="year")
    await world.live_to(365)
    world.stripe.wire(team.customer, 60_000)
    await world.live_to(378)
    charges, letters = len(team.charges()), len(team.letters)
    assert (await team.loose_ends(), team.charge_days[-1], max(team.notice_days)) == (["cash_waiting"], 365, 360)
    page = await visit(world, team.letters[0].pay_url)
    assert "We have received your transfer of $600.00" in page.text and page.labels

    await world.live_to(420)
    assert (len(team.charges()), len(team.letters) > letters) == (charges, True)
    assert (team.subscription["status"], await team.loose_ends()) == (
        "past_due",
        ["cancel_needs_review", "cash_waiting"],
    )

    world.stripe.apply_cash(team.bills[1])
    await world.live_to(422)
    assert (await team.state(), await team.loose_ends()) == ("active", [])


async def test_143_a_late_transfer_for_the_older_of_two_invoices_lifts_the_restriction_once(world):
    await world.restart(policy=RESTRICTS)
    team = await on_net_30(world, interval="month")
    world.stripe.change_plan(team.subscription, OWED + 500, proration="none")
    await world.live_to(65)
    assert (await team.state(), await team.owes()) == ("restricted", 2 * OWED + 500)
    world.stripe.wire(team.customer, OWED)
    await world.live_to(78)
    assert (await team.state(), "cash_waiting" in await team.loose_ends()) == ("past_due", True)
    await world.live_to(82)
    world.stripe.wire(team.customer, 100)
    await world.live_to(83)
    assert (await team.state(), world.faults.matching(PAY)) == ("restricted", [])


async def test_what_is_left_of_one_transfer_does_not_keep_the_next_from_lifting_a_restriction(world):
    await world.restart(policy="grace_days = 4")
    team = await world.team_with_declined_renewal()
    world.stripe.wire(team.customer, 3000)
    await world.settle()
    world.stripe.apply_cash(team.send_invoice(2900))
    await world.advance_to(17)
    assert await team.state() == "restricted"
    world.stripe.wire(team.customer, 4800)
    await world.settle()
    assert await team.state() == "past_due"


async def test_153_money_that_is_returned_is_no_longer_mentioned_within_a_day(world):
    team = await world.team_with_declined_renewal()
    world.stripe.wire(team.customer, 3000)
    await world.advance_to(2)
    assert "That leaves $19.00 to pay" in (await visit(world, team.letters[0].pay_url)).text
    world.stripe.return_cash(team.customer)
    await world.advance_to(4)
    assert "transfer" not in (await visit(world, team.letters[0].pay_url)).text
    assert await team.loose_ends() == []


async def test_153_a_team_is_not_told_of_a_transfer_on_a_shared_customer(world):
    team = await world.team()
    await team.register(stripe_subscription_ids=[team.subscription["id"]])
    team.renew()
    await world.settle()
    world.stripe.wire(team.customer, 4900)
    await world.advance_to(1)
    page = await visit(world, team.letters[0].pay_url)
    assert ("transfer" in page.text, bool(page.labels), await team.loose_ends()) == (False, True, ["cash_waiting"])


async def test_money_that_comes_after_the_case_has_closed_is_shown_too(world):
    team = await world.team_with_declined_renewal()
    team.bank_answers()
    await world.advance_to(2)
    world.stripe.wire(team.customer, 4900)
    await world.settle()
    assert (await team.state(), await team.loose_ends()) == ("active", ["cash_waiting"])
