"""First invoices, pauses, drafts, money taken back and addresses: judged by how they stand in Stripe."""

from contextlib import suppress

import pytest

from billing.sync.apply_events import replay
from billing.sync.reconcile import reconcile
from billing.teams import bulk_import
from sandbox.stripe.objects import StripeError
from tests.world import PAY, Team


@pytest.mark.parametrize("order", [list, reversed])
async def test_33_a_signup_by_debit_bounces_and_stripe_leaves_it_active(world, order):
    team, parcels = await world.team(card="account_closed", kind="us_bank_account"), world.hold_webhooks()
    with suppress(StripeError):
        world.stripe.clear(team.renew(58_800, "subscription_create"))
    world.courier.held = None
    await world.deliver(*order(parcels))
    assert (await team.state(), await team.loose_ends(), team.notices) == ("active", ["debit_voided"], [])
    world.stripe.cancel(team.subscription)
    await world.settle()
    assert await team.loose_ends() == []


async def test_the_first_invoice_of_a_live_subscription_is_chased(world):
    await world.restart(policy="grace_days = 2")
    team = await world.team()
    team.renew(reason="subscription_create")
    await world.advance_to(2)
    assert (await team.state(), team.notices) == ("restricted", ["first_failure", "day_19", "restricted"])


async def test_34_a_trial_with_no_card_ends_and_stripe_pauses_it(world):
    trial, prepaid, stale = (
        await world.team("trial", None),
        await world.team("prepaid", "works"),
        await world.team("stale"),
    )
    world.courier.lose = 1
    prepaid.renew(days=10)
    world.courier.lose = 0
    for team in (trial, prepaid, stale):
        world.stripe.update_subscription(team.subscription, status="paused")
    stale.subscription["status"] = "active"
    await world.advance_to(9)
    assert [await team.state() for team in (trial, prepaid, stale)] == ["cancelled", "active", "active"]
    assert ((await trial.get("access"))["can_subscribe"], await trial.loose_ends()) == (True, ["paused"])
    await world.advance_to(10)
    assert (await prepaid.state(), world.mailbox.letters) == ("cancelled", [])
    world.stripe.update_subscription(trial.subscription, status="active")
    await world.settle()
    assert (await trial.state(), await trial.loose_ends()) == ("active", [])


async def test_a_subscription_that_stripe_pauses_on_failure_is_chased_as_usual(world):
    pays, waived = teams = [await world.team_with_declined_renewal(name) for name in ("pays", "waived")]
    for team in teams:
        world.stripe.update_subscription(team.subscription, status="paused")
    await world.advance_to(2)
    assert [await team.state() for team in teams] == ["past_due"] * 2
    pays.bank_answers()
    world.stripe.void(waived.invoice)
    await world.advance_to(3)
    assert [await team.state() for team in teams] == ["active", "cancelled"]


async def test_35_a_renewal_stays_a_draft(world):
    team = await world.team(card="works")
    draft = world.stripe.fail_to_finalize(world.stripe.bill(team.subscription))
    await world.settle()
    (listed,) = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    assert (listed["kind"], listed["team_id"], await team.state()) == ("not_finalized", "acme", "active")
    assert "location isn't recognized" in listed["text"]
    world.stripe.try_automatically(world.stripe.finalize(draft))
    await world.settle()
    assert await team.loose_ends() == []


async def recovered(world, name="acme", **more):
    team = await world.team_with_declined_renewal(name, **more)
    await team.as_owner("payment-method", payment_method_id=team.new_card(kind="sepa_debit")["id"])
    world.stripe.clear(team.invoice)
    await world.settle()
    return team


async def taken_back(team):
    (payment,) = (await team.get("invoices"))["data"][-1]["payments"]
    return payment["refunded"], payment["disputed"]


@pytest.mark.parametrize("heard", [True, False], ids=["by-webhook", "by-reconciliation"])
async def test_36_a_recovery_is_taken_back_a_week_later(world, heard):
    team = await recovered(world, currency="eur")
    await world.advance_to(7)
    world.courier.lose = not heard
    world.stripe.dispute(team.invoice, "lost")
    if not heard:
        await reconcile(world.billing)
    await world.settle()
    assert (await taken_back(team), await team.state()) == ((0, 4900), "active")
    assert await team.loose_ends() == ["debit_returned"]
    told = world.sandbox.told[-1]
    assert (told["type"], told["data"]["invoice_id"], told["data"]["amount"]) == (
        "payment.disputed",
        team.invoice["id"],
        4900,
    )

    world.courier.lose = 0
    world.stripe.banks[team.subscription["default_payment_method"]].answer = "insufficient_funds"
    with suppress(StripeError):
        world.stripe.clear(team.renew())
    await world.advance_to(11)
    assert len(world.faults.matching(PAY)) == 1, "A disputed method is not charged again unasked."


async def test_refunds_count_and_enquiries_and_won_disputes_do_not(world):
    refunded, asked, won = [await recovered(world, name) for name in ("refunded", "asked", "won")]
    world.stripe.refund(refunded.invoice, 1000)
    world.stripe.dispute(asked.invoice, "warning_needs_response")
    dispute = world.stripe.dispute(won.invoice)
    await world.settle()
    world.stripe.close_dispute(dispute, "won")
    await world.settle()
    assert [await taken_back(team) for team in (refunded, asked, won)] == [(1000, 0), (0, 0), (0, 0)]
    assert (await world.host_api.get("/v1/loose-ends")).json()["data"] == []
    assert [
        len(await team.timeline(kind)) for team, kind in ((refunded, "payment_refunded"), (won, "dispute_won"))
    ] == [1, 1]


async def test_a_key_that_may_not_read_charges_stops_no_case_and_loses_no_dispute(world):
    paid = await recovered(world, "paid")
    world.faults.add("GET /v1/(charges|disputes)", 403)
    world.stripe.dispute(paid.invoice)
    with suppress(StripeError):
        paid.renew(default_payment_method=paid.card["id"])
    await world.settle()
    assert (paid.notices[-1], await world.sql("SELECT type FROM events WHERE state = 'set_aside'")) == (
        "first_failure",
        [("charge.dispute.created",)],
    )
    world.faults.clear()
    await replay(world.billing, (await world.sql("SELECT id FROM events WHERE state = 'set_aside'"))[0].id)
    await world.settle()
    assert await paid.loose_ends() == ["debit_returned"]


async def test_37_an_imported_team_follows_its_customer_until_the_host_registers_it(world):
    team = Team.in_stripe(world.sandbox, world.host_api, "acme")
    drafts, _ = await bulk_import.from_stripe(world.billing)
    await bulk_import.import_teams(world.billing, drafts, dry_run=False, progress=lambda _: None)
    path = f"/v1/teams/{team.customer['id']}"
    await world.host_api.patch(path, json={"name": "Acme"})
    world.courier.lose = 1
    world.stripe.update_customer(team.customer, email="new@acme.example", preferred_locales=["en-GB"])
    world.courier.lose = 0
    team.renew()
    await world.settle()
    (letter,) = world.mailbox.letters
    assert (letter.to, "22 October 2026" in letter.text) == ("new@acme.example", True)

    await world.host_api.patch(path, json={"billing_email": "host@acme.example"})
    world.stripe.update_customer(team.customer, email="newer@acme.example")
    await world.downtime_until(7)
    assert world.mailbox.letters[-1].to == "host@acme.example"


async def test_a_new_card_that_fails_for_one_old_debt_is_tried_for_the_other_a_day_later(world):
    team = await world.subscriber()
    team.customer["invoice_settings"]["default_payment_method"] = None
    card = team.new_card()
    add_on = team.subscribe(2000, default_payment_method=card["id"])
    team.bank_answers()
    world.stripe.banks[card["id"]].answer = "insufficient_funds"
    await world.live_to(85)
    before = len(team.charges())
    world.stripe.set_default(add_on, team.new_card("insufficient_funds")["id"])
    await world.live_to(89)
    assert team.charge_days[before:] == [85, 86]
