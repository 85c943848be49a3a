"""The customer's other saved cards."""

import pytest

from billing.rules.forecast import forecast
from tests.pages.conftest import checkout
from tests.stories.test_what_people_do import until

POLICY = "backup_methods = true\ngrace_days = 7\ncharge_days = [1, 3]\nreminders = [3, 1]\n"


@pytest.fixture
def overrides():
    return {"policy": POLICY + "[policies.plain]\nbackup_methods = false"}


def tried(team):
    """The last digits of each card that was charged, by day."""
    cards = [charge["payment_method_details"]["card"]["last4"] for charge in team.charges()]
    return list(zip(team.charge_days, cards, strict=True))


async def test_after_a_hard_decline_a_card_that_the_notice_named_pays_and_no_default_moves(world):
    team = await world.team(card="lost_card")
    team.new_card(last4="1111")
    team.renew(), team.renew(900, "subscription_update")
    await world.settle()
    assert "we may try another of your saved cards: Visa ending in 1111." in team.letters[0].text
    assert team.paid == []
    await world.advance_to(2)
    assert (tried(team)[2:], await team.outcomes()) == ([(1, "1111"), (1, "1111")], ["recovered"])
    assert "another of your saved cards: Visa ending in 1111. Please check" in team.letters[-1].text
    defaults = {team.subscription["default_payment_method"], world.stripe.default_method(team.invoice)}
    assert defaults | {team.customer["invoice_settings"]["default_payment_method"]} == {team.card["id"]}
    assert (await world.host_api.get("/v1/reports/recovery")).json()["by_cause"] == {"backup": 2}


def save_whatever_pays(team):
    team.subscription["payment_settings"]["save_default_payment_method"] = "on_subscription"


async def test_where_stripe_keeps_the_card_that_pays_both_notices_say_so_and_no_other_default_moves(world):
    team = await world.team(card="lost_card")
    save_whatever_pays(team)
    backup = team.new_card(last4="1111")
    team.renew(), team.renew(900, "subscription_update")
    await world.advance_to(2)
    assert "ending in 1111. The subscription will then renew on the card that pays." in team.letters[0].text
    assert "ending in 1111. The subscription will now renew on that card" in team.letters[-1].text
    assert (sorted(team.paid), await team.outcomes()) == ([900, 4900], ["recovered"])
    assert team.subscription["default_payment_method"] == backup["id"]
    assert team.customer["invoice_settings"]["default_payment_method"] == team.card["id"]


async def test_a_backup_that_would_stay_as_the_default_waits_for_a_notice_that_says_so(world):
    team = await world.team(card="lost_card")
    team.new_card(last4="1111")
    team.renew()
    await world.settle()
    save_whatever_pays(team)
    await world.advance_to(6)
    assert ["will then renew" in letter.text for letter in team.letters[:2]] == [False, True]
    assert tried(team)[1:] == [(5, "1111")]


async def test_after_soft_declines_two_are_tried_once_each_from_day_3(world):
    team = await world.team()
    for last4 in ("3333", "2222"):
        team.new_card("do_not_honor", last4=last4)
    first = team.new_card("do_not_honor", last4="1111")
    team.new_card("do_not_honor", last4="1111", fingerprint=first["card"]["fingerprint"])
    team.new_card(last4="0341", fingerprint=team.card["card"]["fingerprint"])
    team.new_card(last4="0001", exp_year=2025)
    team.new_card(last4="0002", country="IN")
    world.stripe.add_method(team.customer, kind="sepa_debit")
    team.renew()
    await world.settle()
    planned = [each.day for each in forecast(await world.billing.snapshot("acme")) if "backup" in each.what]
    await world.advance_to(8)
    assert tried(team) == [(0, "0341"), (1, "0341"), (3, "0341"), (3, "1111"), (4, "2222"), (6, "0341")]
    assert (planned, await team.state()) == ([3, 4], "restricted")
    assert ["saved cards" in letter.text for letter in team.letters] == [True, False, False, False]


async def test_no_backup_is_charged_against_the_customers_will_or_unannounced(world):
    declines = {"revoked": "revocation_of_authorization", "fraud": "fraudulent"}
    names = (*declines, "plain", "unmailed", "paused", "removed", "disputed", "sepa-only", "written-off", "late")
    teams = {name: await world.team(name, declines.get(name, "lost_card")) for name in names}
    cards = {name: team.new_card() for name, team in teams.items() if name != "late"}
    await teams["plain"].register(policy="plain")
    world.mailbox.fates["owner@unmailed.example"] = "bounced"
    teams["sepa-only"].subscription["payment_settings"]["payment_method_types"] = ["sepa_debit"]
    teams["disputed"].bank_answers()
    world.stripe.dispute(teams["disputed"].renew(100, days=0))
    teams["disputed"].bank_answers("lost_card")
    for team in teams.values():
        team.renew()
    await world.settle()
    await teams["paused"].as_support("pause", until="2026-10-20")
    cards["removed"]["customer"] = None
    world.stripe.mark_uncollectible(teams["written-off"].invoice)
    teams["late"].new_card()
    await world.downtime_until(4)
    assert {name for name, team in teams.items() if 4900 in team.paid} == set()
    await world.downtime_until(5)
    assert {name for name, team in teams.items() if 4900 in team.paid} == {"late"}


async def test_a_backup_that_failed_earns_a_charge_once_it_is_made_the_default(world):
    team = await world.team(card="lost_card")
    backup = team.new_card("insufficient_funds")
    team.renew()
    await world.advance_to(8)
    world.stripe.banks[backup["id"]].answer = "works"
    world.stripe.set_default(team.customer, backup["id"])
    await world.settle()
    assert (team.charge_days, await team.state()) == ([0, 1, 8], "active")


async def test_80_one_backup_is_tried_a_day_however_many_invoices_there_are(world):
    team = await world.team(card="lost_card")
    for last4 in ("2222", "1111"):
        team.new_card("do_not_honor", last4=last4)
    team.renew(), team.renew(900, "subscription_update")
    await world.advance_to(4)
    assert tried(team)[2:] == [(1, "1111"), (2, "2222")]


async def test_80_no_backup_is_tried_while_a_new_bank_account_is_verified(world):
    team = await world.team(card="lost_card")
    team.new_card(last4="1111")
    team.renew()
    await world.settle()
    session = await checkout(world, team)
    world.stripe.complete_checkout(session, kind="us_bank_account", verifying=True)
    await world.advance_to(3)
    assert team.paid == []
    world.stripe.verify(session, succeeds=False)
    await world.advance_to(4)
    assert tried(team)[1:] == [(4, "1111")]


async def test_80_a_card_that_we_told_a_removed_owner_was_not_charged_is_no_backup(world):
    team = await world.team_with_declined_renewal(card="lost_card")
    session = await checkout(world, team)
    await team.register(members=[{"id": "heir", "email": "heir@acme.example", "role": "owner"}])
    assert "was not charged" in (await world.http.get(world.stripe.complete_checkout(session))).text
    await world.advance_to(8)
    assert (team.charge_days, await team.state()) == ([0], "restricted")


async def test_a_card_that_was_reported_stolen_months_ago_is_no_backup(world):
    team = await world.team_with_declined_renewal(card="stolen_card")
    team.card = team.new_card(last4="1111")
    await team.as_owner("payment-method", payment_method_id=team.card["id"])
    await world.advance_to(90)
    team.bank_answers("expired_card")
    team.renew()
    await world.advance_to(96)
    assert {last4 for day, last4 in tried(team) if day >= 90} == {"1111"}


@pytest.mark.parametrize("read_first", [False, True])
async def test_a_default_that_was_chosen_during_an_outage_is_charged_at_once(world, read_first):
    team, parcels = await world.team(card="lost_card", policy="plain"), world.hold_webhooks()
    team.renew()
    failure = parcels[:]
    world.stripe.set_default(team.customer, team.new_card()["id"])
    world.worker_runs = read_first
    await world.deliver(*failure)
    await world.deliver(*parcels[len(failure) :])
    world.worker_runs = True
    await world.settle()
    assert team.paid == [4900]


async def test_a_card_that_only_the_final_warning_named_is_tried_before_the_restriction(world):
    team = await world.team(card="lost_card")
    team.new_card(last4="1111")
    team.renew()
    await world.relay()
    await world.downtime_until(30)
    await world.advance_to(32)
    assert (tried(team)[1:], await team.outcomes(), await team.timeline("restricted")) == (
        [(31, "1111")],
        ["recovered"],
        [],
    )


async def test_a_case_that_opens_during_a_pause_forecasts_its_backup_card(world):
    team = await world.team_with_declined_renewal()
    (await team.as_support("pause", **until(world, 35))).raise_for_status()
    world.stripe.pay_out_of_band(team.invoice)
    team.new_card(last4="1111")
    await world.advance_to(30)
    team.renew()
    await world.advance_to(31)
    assert len([each for each in forecast(await world.billing.snapshot("acme")) if "backup" in each.what]) == 1


@pytest.mark.parametrize("read_before_the_case_opens", [False, True])
async def test_a_card_that_failed_and_was_replaced_is_no_backup(world, read_before_the_case_opens):
    if read_before_the_case_opens:
        await world.restart(POLICY + "[policies.trial]\nwhen = { trial = true }")
    team = await world.team_with_declined_renewal()
    new_card = team.new_card("lost_card", last4="1111")
    await team.as_owner("payment-method", payment_method_id=new_card["id"])
    await world.advance_to(8)
    assert tried(team) == [(0, "0341"), (0, "1111")]
