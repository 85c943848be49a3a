"""Invoices that are sent to be paid."""

import re
from typing import get_args

import pytest

from billing.loose_ends.promises import check_promises
from billing.payments.charge import charge
from billing.rules.charging.retries import Charge
from billing.rules.forecast import forecast
from billing.rules.records import Cause
from billing.rules.records.facts import Method
from billing.sync.reconcile import reconcile
from tests.world import MAIL, PAY

REMINDS = 'overdue_reminders = [1, 7, 14, 30]\nstripe_retries = "take_over"\nbackup_methods = true\n'
ENDS = "cancel_after_days = 7\nvoid_unused = true\nwrite_off_after_days = 30\n"
RESTRICTS = REMINDS + ENDS + "restrict_overdue_after_days = 20\n"
OWED = 1_600_000


@pytest.fixture
def overrides():
    return {"policy": REMINDS + ENDS}


async def on_net_30(world, team_id="acme", interval="year", **more):
    """Its first invoice is due on day 30, and it has a card that would pay."""
    team = await world.team(team_id, "works", **more)
    team.subscription["status"] = "incomplete_expired"
    team.subscription = team.subscribe(OWED, interval, days_until_due=30)
    team.invoices.append(team.bills[-1])
    await world.settle()
    return team


async def notices(team):
    """Each notice's stage, by day."""
    sent = await team.world.sql("SELECT at, stage FROM messages WHERE team_id = %(id)s ORDER BY at", id=team.id)
    return [(team.world.day_of(each.at), each.stage) for each in sent]


def writes(world):
    return [call.line for call in world.faults.matching(r"(POST|DELETE) /v1/")]


async def test_99_an_overdue_invoice_is_reminded_of_and_then_shown_to_a_person(world):
    team = await on_net_30(world)
    await world.live_to(29)
    assert (await team.state(), await team.owes()) == ("active", 0)
    await world.live_to(30)
    assert (await team.state(), await team.owes(), await team.deadline()) == ("past_due", OWED, None)
    await world.live_to(66)
    assert await team.loose_ends() == []
    await world.live_to(200)
    assert await notices(team) == [(day, "overdue") for day in (31, 37, 44, 60)]
    assert (await team.state(), await team.owes(), await team.loose_ends()) == ("active", OWED, ["overdue"])
    assert (writes(world), (await team.get("invoices"))["data"][0]["failed_at"]) == ([], None)
    report = (await world.host_api.get("/v1/reports/recovery")).json()
    assert report["currencies"] == []


async def test_it_is_left_alone_until_the_policy_asks_and_old_debt_is_only_listed(world):
    await world.restart(policy="")
    old = await on_net_30(world, "old")
    await world.live_to(60)
    recent = await on_net_30(world, "recent")
    await world.live_to(99)
    coming = await on_net_30(world, "coming")
    await reconcile(world.billing)
    assert ([await each.state() for each in (old, recent)], world.mailbox.letters) == (["active"] * 2, [])

    await world.restart(policy=RESTRICTS)
    assert len((await reconcile(world.billing)).repairs) == 3
    await world.live_to(105)
    assert (await reconcile(world.billing)).repairs == []
    assert (await notices(old), await old.loose_ends(), await old.state()) == ([], ["overdue"], "active")
    assert (await notices(recent), world.day_of(await recent.deadline())) == ([(99, "overdue"), (104, "overdue")], 119)
    await world.live_to(131)
    assert await notices(coming) == [(130, "overdue")]


async def test_it_costs_access_if_the_policy_says_so_and_a_transfer_brings_it_back(world):
    await world.restart(policy=RESTRICTS)
    team = await on_net_30(world)
    await world.live_to(55)
    assert [stage for _, stage in await notices(team)] == ["overdue"] * 3 + ["day_19", "restricted"]
    await check_promises(world.billing)
    assert (await team.state(), await world.count("breaches")) == ("restricted", 0)
    world.stripe.wire(team.customer, OWED)
    await world.settle()
    assert (await team.state(), await team.outcomes(), writes(world)) == ("active", ["recovered"], [])


async def test_nothing_is_cancelled_voided_or_written_off_over_it(world):
    await world.restart(policy=RESTRICTS)
    team = await on_net_30(world, interval="month")
    await world.live_to(200)
    assert (await team.state(), writes(world), set(team.statuses)) == ("restricted", [], {"open"})
    assert "long_restricted" in await team.loose_ends()


async def test_a_one_off_or_an_enterprise_invoice_costs_no_access(world):
    await world.restart(policy=RESTRICTS + "[policies.contract]")
    silent, named = await on_net_30(world, "silent", plan="enterprise"), await on_net_30(world, "named")
    await named.register(plan="enterprise", policy="contract")
    buyer = await world.team("buyer", "works")
    due = int(world.date(30).timestamp())
    invoice = world.stripe.draft(buyer.customer["id"], "usd", collection_method="send_invoice", due_date=due)
    world.stripe.add_line(invoice, 50_000)
    world.stripe.finalize(invoice)
    await world.live_to(62)
    assert [len(await notices(each)) for each in (silent, named, buyer)] == [0, 4, 4]
    assert [await each.state() for each in (silent, named, buyer)] == ["active", "past_due", "past_due"]


async def test_one_reminder_covers_two_invoices_and_the_last_outlives_its_subscription(world):
    team = await on_net_30(world)
    await world.advance_to(0)
    world.stripe.cancel(team.subscribe(900, "year", days_until_due=30), invoice_now=True)
    team.subscribe(700, "year", days_until_due=30)
    await world.live_to(16)
    world.stripe.record_usage(team.subscription, 5000)
    world.stripe.cancel(team.subscription, invoice_now=True)
    await world.live_to(48)
    assert [day for day, _ in await notices(team)] == [31, 37, 44, 47]


@pytest.mark.parametrize("who", ["operator", "new_card", "portal", "second_click"])
async def test_only_its_payer_can_have_it_charged(world, who):
    team = await on_net_30(world)
    await world.live_to(31)
    add_on = world.stripe.subscribe(team.customer, 900, default_payment_method=team.new_card("expired_card")["id"])
    if who != "operator":
        team.renew(of=add_on)
    await world.settle()
    if who == "operator":
        assert "net terms" in (await team.as_support("retry")).json()["detail"]
    elif who == "portal":
        world.stripe.set_default(add_on, team.new_card()["id"])
        world.stripe.set_default(team.subscription, team.new_card()["id"])
    else:
        await team.as_owner("payment-method", payment_method_id=team.new_card()["id"])
        if who == "second_click":
            await team.as_owner("pay")
    await world.live_to(40)
    assert (OWED in team.paid, await team.owes()) == (False, OWED)
    assert (await team.as_owner("pay")).json()["outcome"] == "paid"
    assert (team.paid[-1], await team.state()) == (OWED, "active")


async def test_a_failed_card_beside_it_gets_its_own_notices_and_its_own_grace(world):
    team = await on_net_30(world)
    await world.live_to(31)
    team.bank_answers("insufficient_funds")
    team.renew(of=world.stripe.subscribe(team.customer, 200_000, default_payment_method=team.card["id"]))
    await world.live_to(53)
    assert await notices(team) == [
        (31, "overdue"), (31, "first_failure"), (37, "overdue"), (38, "day_7"), (44, "overdue"), (45, "day_14"),
        (50, "day_19"), (52, "cancel_warning"),
    ]  # fmt: skip
    assert {call.line for call in world.faults.matching(PAY)} == {f"POST /v1/invoices/{team.invoice['id']}/pay"}


@pytest.mark.parametrize("heard", [True, False], ids=["by-webhook", "before-the-warning"])
async def test_a_short_transfer_holds_reminders_and_restriction_for_14_days(world, heard):
    await world.restart(policy=RESTRICTS)
    team, token = await on_net_30(world), await on_net_30(world, "token")
    await world.live_to(47 if heard else 45)
    world.courier.lose = not heard
    world.stripe.wire(team.customer, OWED - 2500)
    world.stripe.wire(token.customer, OWED // 2 - 1)
    await world.live_to(60)
    assert (await team.state(), await team.loose_ends(), len(await notices(team))) == ("past_due", ["cash_waiting"], 3)
    assert (await token.state(), await token.loose_ends()) == ("restricted", ["cash_waiting"])
    await world.live_to(64)
    assert (await team.state(), (await notices(team))[3][1]) == ("restricted", "day_19")


async def test_a_transfer_too_late_for_stripe_to_match_lets_the_team_back_in(world):
    await world.restart(policy=RESTRICTS)
    team = await on_net_30(world)
    await world.live_to(70)
    world.stripe.wire(team.customer, OWED)
    await world.live_to(75)
    assert (await team.state(), await team.loose_ends()) == ("past_due", ["cash_waiting"])
    await team.as_support("pause", until=str(world.date(76).date()))
    assert world.day_of(await team.deadline()) == 85
    await team.as_support("resume")
    assert ((await team.as_owner("pay")).json()["code"], team.charges()) == ("payment_processing", [])
    world.stripe.apply_cash(team.invoice)
    await world.live_to(76)
    assert (await team.state(), await team.loose_ends(), (await notices(team))[-1][1]) == ("active", [], "recovered")


@pytest.mark.parametrize("cause", sorted(set(get_args(Cause)) - {"owner"}))
async def test_the_one_action_that_charges_refuses_it_whatever_was_decided(world, cause):
    team = await on_net_30(world)
    await world.live_to(31)
    (invoice,) = (await world.billing.snapshot(team.id)).chased
    await charge(world.billing, invoice, lambda _, read: Charge(cause, Method(id=team.card["id"])))
    assert team.charges() == []


async def test_a_team_is_let_back_in_when_the_policy_stops_restricting(world):
    await world.restart(policy=RESTRICTS)
    team = await on_net_30(world)
    await world.live_to(70)
    await world.restart(policy=REMINDS)
    assert (await team.get("access"))["allowed"]


async def test_an_invoice_that_credit_pays_is_never_overdue_however_late_we_hear_of_it(world):
    team = await on_net_30(world, interval="month")
    world.stripe.pay_out_of_band(team.invoice)
    await world.settle()
    held = world.hold_webhooks()
    world.stripe.change_plan(team.subscription, 100, proration="always_invoice", new_period=True)
    await world.advance_to(31)
    await world.deliver(*held)
    assert (team.bills[-1]["total"] < 0, await team.timeline("case_opened")) == (True, [])


async def test_a_final_warning_that_falls_due_while_a_reminder_is_sent_does_not_cost_the_next_reminder(world):
    async def take_four_hours_to_send():
        if re.search(MAIL, world.faults.calls[-1].line):
            await world.skip_to(world.date(48 + 4 / 24))

    await world.restart(policy="overdue_reminders = [18, 30]\nrestrict_overdue_after_days = 20\n")
    team = await on_net_30(world)
    await world.downtime_until(30)
    world.faults.on_call = take_four_hours_to_send
    await world.live_to(61)
    assert await notices(team) == [(48, "overdue"), (48, "day_19"), (50, "restricted"), (60, "overdue")]


async def test_the_forecast_has_the_notice_about_a_small_debt_that_blocks_once_an_invoice_is_overdue(world):
    await world.restart(policy="grace_days = 4\noverdue_reminders = [3]\nrestrict_overdue_after_days = 20\n")
    team = await on_net_30(world)
    world.stripe.pay_out_of_band(team.invoice)
    team.bank_answers("insufficient_funds")
    team.renew(of=world.stripe.subscribe(team.customer, 900))
    world.stripe.change_plan(team.subscription, 3 * OWED, proration="always_invoice")
    await world.live_to(10)
    foreseen = next(each for each in forecast(await world.billing.snapshot("acme")) if each.result == "notice")
    await world.live_to(31)
    assert (world.day_of(foreseen.at), (await notices(team))[-1]) == (30, (30, "first_failure"))


async def test_a_debit_for_another_invoice_does_not_hold_back_a_reminder(world):
    await world.restart(policy=RESTRICTS)
    team = await on_net_30(world)
    await world.live_to(28)
    team.bank_answers("insufficient_funds")
    renewal = team.renew(of=world.stripe.subscribe(team.customer, OWED))
    await world.advance_to(29)
    world.stripe.pay(renewal, team.new_card(kind="sepa_debit")["id"])
    await world.advance_to(38)
    assert await notices(team) == [(28, "first_failure"), (31, "overdue"), (37, "overdue")]
    assert "$16,000.00 is overdue" in team.letters[-1].text
    assert "This may happen later if we are still waiting for your bank." in team.letters[-1].text


async def test_an_overdue_invoice_is_not_reminded_of_while_its_own_debit_is_processing(world):
    team = await on_net_30(world)
    await world.live_to(32)
    world.stripe.pay(team.invoice, team.new_card(kind="sepa_debit")["id"])
    await world.advance_to(45)
    assert await notices(team) == [(31, "overdue")]


async def test_the_deadline_allows_for_a_cancellation_that_comes_before_it(world):
    await world.restart(policy=RESTRICTS + "grace_days = 7")
    team = await world.subscriber()
    team.subscribe(2000, days_until_due=27)
    await world.live_to(31)
    named = await team.deadline()
    await world.live_to(49)
    assert (team.subscription["status"], await team.state()) == ("canceled", "past_due")
    assert (world.day_of(named), await team.deadline()) == (50, named)


async def test_turning_reminders_on_chases_nothing_that_a_former_customer_left(world):
    await world.restart(policy=ENDS)
    team = await on_net_30(world)
    await team.register(stripe_customer_id=world.stripe.add_customer("Acme", "owner@acme.example")["id"])
    await world.advance_to(31)
    await world.restart(policy=REMINDS + ENDS)
    await team.register(name="Acme Limited")
    await world.advance_to(33)
    assert (await notices(team), await team.owes()) == ([], 0)
    assert "former_customer" in await team.loose_ends()
