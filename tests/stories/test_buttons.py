"""A button charges the sum that it names, and sets off no other charge."""

from tests.stories.test_links_and_endings import EXPIRING, come_back, visit
from tests.stories.test_net_terms import REMINDS


async def test_128_the_debt_grows_while_the_card_form_is_open(world):
    team = await world.team_with_declined_renewal(amount=10_000)
    session = await (await visit(world, team.letters[0].pay_url)).press("Use another card")
    team.renew(80_000, "subscription_update")
    await world.settle()
    await come_back(world, session)
    await world.advance_to(0.5)
    assert (team.paid, await team.owes()) == ([10_000], 80_000)


async def test_128_a_renewal_fails_while_the_form_for_an_expiring_card_is_open(world):
    await world.restart(policy=EXPIRING)
    team = await world.team()
    team.card_expires_before_a_renewal_in(10)
    await world.day_by_day_to(2)
    page = await visit(world, team.letters[0].pay_url)
    session = await page.press(page.labels[0])
    team.renew()
    await world.settle()
    await come_back(world, session)
    assert team.paid == []
    await world.advance_to(4)
    assert team.paid == [4900], "The schedule uses the new card, as its notice says."


async def test_129_paying_an_overdue_invoice_does_not_charge_a_failed_one(world):
    await world.restart(policy=REMINDS)
    team = await world.team_with_declined_renewal(amount=480_000)
    team.send_invoice(5000)
    await world.advance_to(1.5)
    team.bank_answers()
    page = await visit(world, team.letters[-1].pay_url)
    await page.press(next(label for label in page.labels if label.startswith("Pay $50.00")))
    await world.settle()
    assert team.paid == [5000]


async def test_the_sum_that_restores_access_does_not_set_off_the_retries_that_the_restriction_held_back(world):
    team = await world.team_with_declined_renewal()
    await world.advance_to(14)
    team.renew(7000, "subscription_update")
    await world.advance_to(25)
    page = await visit(world, team.letters[-1].pay_url)
    await come_back(world, await page.press("Pay only $49.00 another way"))
    assert (team.paid, await team.state()) == ([4900], "past_due")
