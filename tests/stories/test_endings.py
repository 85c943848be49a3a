"""Every debt has an ending, and we ask only for money that pays for service.

A subscriber's first renewal fails on day 30, costs access on day 51, and is followed by another on day 60.
"""

from itertools import pairwise
from pathlib import Path

import pytest

from billing.sync.reconcile import reconcile
from sandbox.stripe.objects import StripeError
from tests.stories.test_loose_ends import dismiss
from tests.stories.test_the_queue import ask
from tests.world import PAY, READ

RECOMMENDED = (Path(__file__).parents[2] / "examples/policy.toml").read_text()
BRIEF = "grace_days = 3\ncancel_after_days = 30\nvoid_unused = true\nwrite_off_after_days = 40"
ENDS = r"POST /v1/invoices/.*/(void|mark_uncollectible)"


async def test_89_90_a_trial_that_we_end_owes_nothing_then_or_later(world):
    await world.restart(policy=RECOMMENDED)
    team = await world.trial_without_a_card(1_200_000, "year")
    await world.live_to(18)
    assert (await team.state(), await team.owes(), team.statuses) == ("cancelled", 0, ["paid", "void"])

    team.card = team.new_card()
    team.subscribe(1_200_000, "year")
    await world.live_to(19)
    answer = await team.as_owner("pay")
    assert (answer.json()["code"], team.paid, await team.state()) == ("nothing_owed", [1_200_000], "active")
    assert await team.loose_ends() == []


async def test_92_the_month_that_was_spent_restricted_is_unused(world):
    await world.restart(policy="cancel_after_days = 30")
    team = await world.subscriber()
    await world.live_to(82)
    assert (await team.state(), await team.owes(), team.statuses) == ("cancelled", 4900, ["paid", "open", "open"])
    assert await team.loose_ends() == ["left_behind", "unused"]

    world.stripe.pay_out_of_band(team.bills[2])
    await world.settle()
    assert await team.loose_ends() == ["left_behind", "paid_unused"]


async def test_the_moment_between_a_suspension_and_a_restriction_is_no_use_of_a_month(world):
    team = await world.subscriber()
    await team.register(members=[])
    await world.live_to(40)
    await team.register(suspended=True)
    await world.live_to(70)
    await team.register(suspended=False)
    await world.live_to(91)
    assert (await team.state(), await team.owes(), team.statuses) == ("restricted", 9800, ["paid", *["open"] * 3])


async def test_93_by_default_a_team_that_never_pays_is_left_in_peace_and_listed_once(world):
    team = await world.subscriber(amount=20_000)
    await world.live_to(112)
    charges, letters = len(world.faults.matching(PAY)), len(team.letters)
    await world.live_to(231)
    await reconcile(world.billing)
    assert (len(world.faults.matching(PAY)), len(team.letters), world.faults.matching(ENDS)) == (charges, letters, [])
    assert (await team.state(), await team.loose_ends()) == ("restricted", ["long_restricted"])


async def test_93_as_recommended_all_is_over_by_day_120_and_nobody_is_needed(world):
    await world.restart(policy=RECOMMENDED)
    team = await world.subscriber(amount=20_000)
    for day in (31, 52, 80, 81, 82, 149):
        await world.live_to(day)
        await reconcile(world.billing)
        assert (await team.loose_ends(), await team.state() in ("past_due", "active")) == ([], day == 31)
    assert (team.statuses, await team.owes()) == (["paid", "open", "void"], 20_000)
    await world.live_to(151)
    await reconcile(world.billing)
    assert (team.statuses, await team.state()) == (["paid", "uncollectible", "void"], "cancelled")
    assert (await team.owes(), await team.loose_ends()) == (0, [])
    assert await world.sql("SELECT id FROM teams WHERE next_step_at IS NOT NULL") == []


async def test_nothing_is_voided_for_a_host_that_never_acts_on_access(world):
    await world.restart(policy=BRIEF, HOST_WEBHOOK_URL="", HOST_WEBHOOK_SECRET="")
    team = await world.subscriber()
    await world.live_to(64)
    assert (team.subscription["status"], team.statuses) == ("canceled", ["paid", "open", "open"])


async def test_voiding_an_unused_month_lifts_no_restriction(world):
    await world.restart(policy="grace_days = 3\nvoid_unused = true")
    team = await world.subscriber()
    await world.live_to(91)
    assert (team.statuses, await team.state()) == (["paid", "open", "void", "open"], "restricted")


async def test_a_debt_that_was_paid_unheard_is_not_written_off(world):
    await world.restart(policy=BRIEF)
    team = await world.subscriber()
    await world.live_to(69)
    world.hold_webhooks()
    world.stripe.pay_out_of_band(team.bills[1])
    await world.live_to(71)
    assert (team.statuses[1], world.faults.matching("mark_uncollectible")) == ("paid", [])
    assert (await team.timeline("write_off_asked"), await team.loose_ends()) == ([], [])


@pytest.mark.parametrize("call", [READ, ENDS], ids=["read", "write"])
async def test_an_ending_outlasts_an_outage(world, call):
    await world.restart(policy=BRIEF)
    team = await world.subscriber()
    await world.live_to(69)
    world.faults.add(call, 500, times=6)
    await world.live_to(71)
    assert (team.statuses[1], await team.owes(), await team.loose_ends()) == ("uncollectible", 0, [])


async def test_shadow_mode_reports_each_ending_and_makes_none(world):
    await world.restart(policy=BRIEF, MODE="shadow")
    team = await world.subscriber()
    await world.live_to(75)
    skipped = [entry["kind"] for entry in await team.timeline() if entry["kind"].endswith("_skipped")]
    assert {"cancel_skipped", "void_skipped", "write_off_skipped"} <= set(skipped)
    assert world.faults.matching("(POST|DELETE) /v1") == []


async def test_a_write_off_that_fell_due_in_shadow_mode_is_made_after_going_live(world):
    await world.restart(policy='write_off_after_days = 30\nstripe_retries = "stand_back"')
    team = await world.team(card="works")
    team.renew()
    team.bank_answers("insufficient_funds")
    minor = team.renew(900, "subscription_update")
    await world.advance_to(29)
    await world.restart(MODE="shadow")
    await world.advance_to(32)
    assert (minor["status"], await team.state()) == ("open", "active")
    await world.restart(MODE="live")
    await world.advance_to(34)
    assert minor["status"] == "uncollectible"


async def test_94_usage_that_is_not_billed_yet_is_invoiced_when_we_cancel(world):
    await world.restart(policy='grace_days = 3\non_expiry = "cancel"')
    team = await world.subscriber()
    await world.live_to(31)
    world.stripe.record_usage(team.subscription, 1500)
    await world.live_to(40)
    assert (team.subscription["status"], team.bills[-1]["total"], await team.owes()) == ("canceled", 1500, 1500)


async def test_95_a_final_invoice_gets_two_notices_and_no_charge(world):
    await world.restart(policy=RECOMMENDED)
    team = await world.subscriber()
    await world.live_to(10)
    world.stripe.record_usage(team.subscription, 240_000)
    world.stripe.cancel(team.subscription, invoice_now=True)
    await world.live_to(60)
    assert [("$2,400.00" in each.text, bool(each.pay_url)) for each in team.letters] == [(True, True)] * 2
    assert (world.faults.matching("POST /v1"), await team.state(), await team.owes()) == ([], "cancelled", 240_000)


@pytest.mark.parametrize("day", [32, 55], ids=["in-grace", "restricted"])
async def test_96_a_debit_that_fails_after_processing_is_announced(world, day):
    team = await world.subscriber()
    await world.live_to(day)
    debit = team.new_card("account_closed", kind="sepa_debit")
    (await team.as_owner("payment-method", payment_method_id=debit["id"])).raise_for_status()
    letters = len(team.letters)
    await world.live_to(day + 4.2)
    assert (team.charges()[-1]["status"], len(team.letters)) == ("failed", letters + 1)


async def test_a_debit_that_comes_back_is_not_called_a_dispute(world):
    team = await world.subscriber()
    await world.live_to(31)
    await team.as_owner("payment-method", payment_method_id=team.new_card(kind="sepa_debit")["id"])
    await world.live_to(40)
    world.stripe.dispute(team.bills[1], "lost")
    await world.settle()
    assert await team.loose_ends() == ["debit_returned"]


async def test_97_a_long_grace_has_no_long_silence(world):
    await world.restart(policy=RECOMMENDED)
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(406)
    days = sorted({*team.charge_days[1:], *team.notice_days})
    assert max(later - earlier for earlier, later in pairwise(days)) <= 10
    assert (days[0], days[-1], len(team.charges("failed"))) == (360, 405, 8)


async def test_102_a_line_charges_its_own_invoices_and_says_how_much(world):
    await world.restart(policy="grace_days = 3")
    team = await world.subscriber(amount=11_100)
    for price in (12_200, 13_300):
        world.stripe.change_plan(team.subscription, price, proration="always_invoice")
    await world.live_to(5)
    team.renew(of=world.stripe.subscribe(team.customer, 500))
    await world.settle()
    (line,) = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    assert (line["kind"], line["amount"]) == ("left_behind", 2200)

    team.bank_answers()
    page, confirm = await ask(world, "retry", line["id"])
    assert "Retry $22.00?" in page
    await confirm()
    assert team.paid == [11_100, 1100, 1100]


async def test_a_cancellation_that_needs_review_does_not_hide_the_debt_of_another_subscription(world):
    await world.restart(policy="grace_days = 2\ncancel_after_days = 7\nreview_above = { usd = 1000 }")
    team = await world.team_with_declined_renewal()
    await world.advance_to(40)
    assert await team.loose_ends() == ["cancel_needs_review"]
    team.renew(700, "subscription_update", of=world.stripe.subscribe(team.customer, 700))
    await world.advance_to(41)
    assert await team.loose_ends() == ["cancel_needs_review", "long_restricted"]


async def test_a_cancellation_that_needs_review_does_not_hide_an_unused_invoice_of_another_subscription(world):
    policy = "grace_days = 2\ncancel_after_days = 45\nwrite_off_after_days = 60\nreview_above = { usd = 1000 }"
    await world.restart(policy=policy)
    team = await world.team_with_declined_renewal()
    await world.advance_to(50)
    await team.get("access")
    team.renew(700, of=world.stripe.subscribe(team.customer, 700))
    await world.advance_to(85)
    assert await team.loose_ends() == ["cancel_needs_review", "unused"]


async def test_a_team_that_nobody_can_reach_has_one_line_until_that_is_dismissed(world):
    await world.restart(policy="grace_days = 2\ncancel_after_days = 7")
    team = await world.team_with_declined_renewal(members=[])
    await world.advance_to(40)
    assert (await team.state(), await team.loose_ends()) == ("restricted", ["unreachable"])
    await dismiss(world, "unreachable")
    assert await team.loose_ends() == ["long_restricted"]


async def test_a_debit_that_fails_after_its_team_has_moved_goes_to_a_person(world):
    await world.restart(policy="write_off_after_days = 30")
    team = await world.team_with_declined_renewal()
    debit = team.new_card("insufficient_funds", kind="sepa_debit")
    await team.as_owner("payment-method", payment_method_id=debit["id"])
    await team.register(stripe_customer_id=world.stripe.add_customer()["id"])
    with pytest.raises(StripeError):
        world.stripe.clear(team.invoice)
    await world.advance_to(1)
    await reconcile(world.billing)
    await world.advance_to(31)
    assert (team.invoice["status"], "former_customer" in await team.loose_ends()) == ("open", True)


@pytest.mark.parametrize(
    ("policy", "fails_on", "checked_on"), [("cancel_after_days = 10", 26, 32), ('on_expiry = "cancel"', 20, 22)]
)
async def test_a_subscription_that_fails_after_the_warning_is_not_cancelled_on_it(world, policy, fails_on, checked_on):
    await world.restart(policy=policy)
    team = await world.team_with_declined_renewal()
    second = world.stripe.subscribe(team.customer, 4900)
    await world.advance_to(fails_on)
    team.renew(of=second)
    await world.advance_to(checked_on)
    assert second["status"] != "canceled"
    await world.advance_to(35)
    assert team.subscription["status"] == "canceled"
