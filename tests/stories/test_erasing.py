"""An erased team is gone for every interface, and nothing personal about it stays or returns."""

import pytest

from billing.installation.membership import declare_restored
from billing.sync import watchdog
from billing.sync.reconcile import reconcile
from tests.world import PAY

TABLES = (
    "teams",
    "cases",
    "invoices",
    "debts",
    "attempts",
    "messages",
    "timeline",
    "dismissals",
    "card_setups",
    "outbox",
)


@pytest.mark.parametrize("action", ["retry", "invoices/{}/waive", "invoices/{}/mark-paid", "resend-notice"])
async def test_76_an_action_on_an_erased_team_changes_nothing(world, action):
    team = await world.team()
    team.renew(usage=700)
    await world.settle()
    world.stripe.cancel(team.subscription)
    await world.settle()
    team.bank_answers()
    await world.host_api.delete(f"/v1/teams/{team.id}")
    answer = await team.as_support(action.format(team.invoice["id"]))
    await world.advance_to(1)
    assert (answer.status_code, team.invoice["status"], world.faults.matching("POST /v1")) == (404, "open", [])


async def test_76_no_name_or_card_stays_or_returns(world):
    world.mailbox.usual_fate = "bounced"
    team = await world.team_with_declined_renewal(name="Quokka Ltd")
    (line,) = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    order = {"actor": "support", "reason": "Quokka's director rang."}
    assert (await world.host_api.post(f"/v1/loose-ends/{line['id']}/dismiss", json=order)).status_code == 204
    await world.host_api.delete(f"/v1/teams/{team.id}")

    await declare_restored(world.billing.database, world.clock.real())
    await world.billing.membership.confirm(within=0)
    await watchdog.after_a_restore(world.billing, lambda: reconcile(world.billing))
    await world.advance_to(2)
    stored = " ".join([row[0] for table in TABLES for row in await world.sql(f"SELECT t::text FROM {table} t")])
    for personal in ("Quokka", "owner@", "last4", team.card["card"]["fingerprint"], "Lumen Team"):
        assert personal not in stored


@pytest.mark.parametrize("left_by", ["an ended subscription", "a former customer"])
async def test_debt_that_the_team_had_listed_is_still_listed_once_it_is_erased(world, left_by):
    team = await world.team()
    team.renew(usage=700)
    await world.settle()
    if left_by == "a former customer":
        await team.register(stripe_customer_id=world.stripe.add_customer("Acme", "new@acme.example")["id"])
    world.stripe.cancel(team.subscription)
    await world.settle()
    await world.host_api.delete(f"/v1/teams/{team.id}")
    await reconcile(world.billing)
    lines = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    assert [(each["kind"], each["amount"]) for each in lines] == [("erased", team.invoice["amount_remaining"])]


async def test_an_invoice_that_stripe_refused_to_waive_is_listed_once_its_team_is_erased(world):
    team = await world.team_with_declined_renewal()
    world.faults.add("POST /v1/", 400)
    await team.as_support(f"invoices/{team.invoice['id']}/waive")
    await world.host_api.delete(f"/v1/teams/{team.id}")
    world.faults.clear()
    await reconcile(world.billing)
    lines = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    assert (team.statuses, [(each["kind"], each["amount"]) for each in lines]) == (["open"], [("erased", 4900)])


async def test_a_replacement_that_was_never_charged_is_listed_once_its_team_is_erased(world):
    team = await world.team_with_declined_renewal()
    world.stripe.intent_of(team.invoice)["status"] = "canceled"
    world.faults.add(PAY, 429)
    await team.as_owner("pay")
    world.faults.clear()
    await world.host_api.delete(f"/v1/teams/{team.id}")
    await reconcile(world.billing)
    lines = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    assert (team.statuses, [(each["kind"], each["amount"]) for each in lines]) == (["void", "open"], [("erased", 4900)])


async def test_a_new_default_that_pays_an_erased_teams_invoice_changes_nothing_in_stripe(world):
    team = await world.team_with_declined_renewal()
    await world.host_api.delete(f"/v1/teams/{team.id}")
    await world.settle()
    world.faults.calls.clear()
    card = team.new_card()
    world.stripe.set_default(team.customer, card["id"])
    world.stripe.pay(team.invoice, card["id"])
    await world.advance_to(2)
    assert (team.paid, world.faults.matching("POST /v1")) == ([4900], [])
    assert await world.sql("SELECT id FROM teams WHERE next_step IS NOT NULL") == []
