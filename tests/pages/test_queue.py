"""The queue of all that needs a person, in Chromium."""

import re

from playwright.async_api import expect

from billing.sync.reconcile import reconcile
from tests.world import STRIPE


async def test_loose_ends_are_listed_and_an_event_is_replayed(world, page, console, look):
    team, stranger = await world.team(), await world.team("stranger")
    await world.host_api.delete("/v1/teams/stranger")
    stranger.renew()
    await reconcile(world.billing)
    world.courier.lose = 1
    team.renew()
    event = next(each for each in reversed(world.stripe.of_kind["event"]) if each["type"] == "invoice.payment_failed")
    await world.post_event(event | {"data": {"object": {}}})

    await console("/loose-ends")
    await expect(page.locator("#findings")).to_contain_text(re.compile("INV-0001 failed.*belongs to no team"))
    await look("console-loose-ends")
    await page.get_by_role("button", name="Replay").click()
    await expect(page.locator("#events")).to_contain_text("None.")
    await world.settle()
    assert (await team.state(), bool(world.faults.matching(STRIPE + "events/"))) == ("past_due", True)
