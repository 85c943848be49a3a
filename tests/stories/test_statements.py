"""Every email, the banner and the page name the same sums and dates, and what they say comes true."""

import re

import pytest

from billing.reports.team import story
from tests.stories.test_links_and_endings import visit
from tests.stories.test_true_notices import SHORT, with_an_unpaid_add_on

ON_TERMS = "overdue_reminders = [1, 7, 14, 30]"


async def page_of(world, team):
    return (await visit(world, team.letters[-1].pay_url)).text


async def press(world, team, label):
    led_to = await (await visit(world, team.letters[-1].pay_url)).press(label)
    if isinstance(led_to, dict):
        await world.http.get(world.stripe.complete_checkout(led_to))
    await world.settle()


def sent(team, amount, days_ago=0, days=30):
    """A subscription's invoice on net terms, which fell due this long ago."""
    stripe = team.sandbox.stripe
    invoice = stripe.bill(team.subscription, amount, days=days)
    invoice |= {"collection_method": "send_invoice", "due_date": stripe.now() - days_ago * 86_400}
    return stripe.finalize(invoice)


@pytest.mark.parametrize("blocks", [False, True])
async def test_146_an_add_on_is_named_and_the_rest_is_said_to_be_safe(world, blocks):
    await world.restart(policy=f'grace_days = 8\non_expiry = "cancel"\nminor_percent = {0 if blocks else 50}')
    team, add_on = await with_an_unpaid_add_on(world)
    banner, page = (await team.banner())["text"], await page_of(world, team)
    await world.advance_to(7.5)
    assert len(team.letters) >= 3
    for text in (banner, page, *(letter.text for letter in team.letters)):
        assert "“Extra storage” will be cancelled" in text and "October 9, 2026" in text
        assert "The rest of your service is not affected." in text and "restricted" not in text
    assert not any(re.search("[Yy]our Lumen subscription will|to keep Lumen", each.subject) for each in team.letters)
    await world.advance_to(8)
    assert (add_on["status"], await team.state()) == ("canceled", "active")


@pytest.mark.parametrize(
    ("policy", "ends_on"), [("", 36), ('on_expiry = "cancel"', 36), ("cancel_after_days = 14", 45)]
)
async def test_147_a_subscription_that_is_set_to_end_is_given_its_true_date(world, policy, ends_on):
    await world.restart(policy=f"grace_days = 10\ncharge_days = []\n{policy}")
    team = await world.subscriber()
    world.stripe.set_cancel_at(team.subscription, world.date(ends_on))
    await world.live_to(ends_on - 1)
    banner, warnings = (await team.banner())["text"], team.letters
    for text in (banner, *(letter.text for letter in warnings)):
        assert f"is set to end on November {ends_on - 30}, 2026" in text and "will be cancelled" not in text
        assert ("restricted" in text) == (ends_on > 40)
    await world.live_to(ends_on)
    (last,) = team.letters[len(warnings) :]
    assert last.subject == "Your Lumen subscription has ended" and "The subscription of Acme has ended." in last.text


async def test_147_a_team_that_changes_its_mind_is_warned_before_it_is_restricted(world):
    await world.restart(policy="grace_days = 6\ncharge_days = []\nreminders = [2]")
    team = await world.subscriber()
    await world.live_to(31)
    world.stripe.set_cancel_at(team.subscription, world.date(35))
    await world.live_to(34.5)
    assert (await team.deadline(), "day_19" in team.notices) == (None, False)
    world.stripe.set_cancel_at(team.subscription, None)
    await world.live_to(36)
    assert (team.notices[-2:], await team.state()) == (["day_19", "restricted"], "restricted")


async def test_147_undoing_a_scheduled_end_does_not_start_the_cancellation_afresh(world):
    await world.restart(policy=f"{SHORT}\ncancel_after_days = 14")
    _, add_on = await with_an_unpaid_add_on(world)
    world.stripe.set_cancel_at(add_on, world.date(10))
    await world.advance_to(8)
    world.stripe.set_cancel_at(add_on, None)
    await world.advance_to(18)
    assert add_on["status"] == "canceled"


@pytest.mark.parametrize("on_expiry", ["cancel", "restrict"])
async def test_147_a_subscription_that_ends_during_a_pause_is_given_no_later_date(world, on_expiry):
    await world.restart(policy=f'on_expiry = "{on_expiry}"')
    team = await world.team_with_declined_renewal()
    world.stripe.set_cancel_at(team.subscription, world.date(25))
    await team.as_support("pause", until=world.date(45).isoformat())
    await world.settle()
    said = (await team.banner())["text"]
    assert "set to end on October 26" in said and "November" not in said and await team.deadline() is None


async def test_149_the_sum_that_keeps_access_does_not_grow_while_it_is_processing(world):
    await world.restart(policy="grace_days = 45\ncharge_days = []")
    team = await world.subscriber()
    await world.live_to(61)
    debit = world.stripe.add_method(team.customer, kind="sepa_debit")
    world.stripe.pay(team.bills[2], debit["id"])
    page = await page_of(world, team)
    assert "A payment is processing." in page and "unless $49.00 is paid" in page


async def test_150_the_last_email_links_to_an_overdue_invoice_too(world):
    await world.restart(policy=f"{ON_TERMS}\nrestrict_overdue_after_days = 20")
    team = await world.team(card="works")
    invoice = sent(team, 4900, days=1)
    await world.advance_to(2)
    world.stripe.cancel(team.subscription)
    await world.settle()
    last = team.letters[-1]
    assert (last.subject, bool(last.pay_url)) == ("Your Lumen subscription has ended", True)
    assert invoice["number"] in last.text and "other invoices" not in last.text


async def test_152_an_all_clear_that_is_waiting_gives_way_to_the_end_of_the_subscription(world):
    team = await world.team_with_declined_renewal()
    world.stripe.void(team.invoice)
    await world.relay()
    world.stripe.cancel(team.subscription)
    await world.settle()
    assert [letter.subject for letter in team.letters[1:]] == ["Your Lumen subscription has ended"]


async def test_a_warning_that_a_new_rule_makes_moot_brings_no_email_even_after_a_pause(world):
    await world.restart(policy="minor_percent = 0")
    team, _ = await with_an_unpaid_add_on(world)
    await team.as_support("pause", until=world.date(3).isoformat())
    await world.advance_to(0.5)
    await world.sql("""UPDATE cases SET policy = policy || '{"minor_percent": 50}'""")
    await world.sql("UPDATE teams SET reassessed_at = %(at)s", at=world.clock.now())
    await world.billing.change_each([team.id], lambda _: None)
    await world.advance_to(4)
    assert team.notices == ["first_failure"]


async def test_149_only_the_sum_that_keeps_access_is_demanded_and_it_has_a_button(world):
    await world.restart(policy=f"{ON_TERMS}\nrestrict_overdue_after_days = 45")
    team = await world.team(card="works", amount=1_600_000)
    sent(team, 1_600_000)
    await world.advance_to(30)
    sent(team, 1_600_000, days=1)
    await world.advance_to(43)
    letter = team.letters[-1]
    for text in (letter.text, await page_of(world, team)):
        assert "$32,000.00 is overdue" in text and "unless $16,000.00 is paid by then" in text
        assert "gives access until December 15, 2026" in text
    await press(world, team, "Pay only $16,000.00")
    await world.advance_to(47)
    assert (team.paid, await team.state()) == ([1_600_000], "past_due")


@pytest.mark.parametrize("label", ["Pay only $49.00", "Pay only $49.00 another way", "Pay $98.00"])
async def test_150_each_sum_in_a_cancellation_warning_has_a_button(world, label):
    await world.restart(policy="grace_days = 21\ncharge_days = []\ncancel_after_days = 20")
    team = await world.subscriber()
    await world.live_to(66)
    warning = team.letters[-1].text
    assert "still has $98.00 to pay" in warning and "unless $49.00 is paid by then" in warning
    team.bank_answers()
    await press(world, team, label)
    assert sum(team.paid[1:]) == (9800 if "98" in label else 4900)
    assert await team.state() in ("active", "past_due")
    await world.live_to(72)
    assert team.subscription["status"] != "canceled"


async def test_150_the_last_email_links_to_the_debt_that_it_names(world):
    await world.restart(policy='charge_days = []\non_expiry = "cancel"')
    team = await world.team_with_declined_renewal()
    await world.restrict_by_day_21()
    assert "$49.00 is still owed" in team.letters[-1].text
    team.bank_answers()
    await press(world, team, "Pay $49.00")
    assert team.paid == [4900]


async def test_151_the_banner_does_not_make_access_depend_on_invoices_that_are_too_old_to_chase(world):
    await world.restart(policy=f"{ON_TERMS}\nrestrict_overdue_after_days = 7")
    team = await world.team(card="works")
    sent(team, 300_000, days_ago=70)
    sent(team, 450_000)
    await world.advance_to(1)
    text = (await team.banner())["text"]
    assert "$7,500.00 is overdue" in text and "unless $4,500.00 is paid by then" in text


async def test_what_a_transfer_leaves_to_pay_is_the_overdue_total_less_the_transfer(world):
    await world.restart(policy=ON_TERMS)
    team = await world.team(card="works")
    sent(team, 300_000, days_ago=70)
    sent(team, 450_000)
    await world.advance_to(1)
    world.stripe.wire(team.customer, 440_000)
    await world.settle()
    for text in (await page_of(world, team), (await team.banner())["text"]):
        assert "$7,500.00 is overdue" in text and "That leaves $3,100.00 to pay" in text


async def test_151_the_overdue_total_includes_invoices_that_are_too_old_to_chase(world):
    await world.restart(policy=ON_TERMS)
    team = await world.team(card="works")
    sent(team, 300_000, days_ago=70)
    newer = sent(team, 450_000)
    await world.advance_to(1)
    for text in (team.letters[-1].text, await page_of(world, team)):
        assert "$7,500.00 is overdue for Acme. That includes $3,000.00 on older invoices" in text
    assert "$7,500.00 is overdue" in (await team.banner())["text"]
    world.stripe.pay_out_of_band(newer)
    await world.settle()
    assert "$3,000.00 is also due" in team.letters[-1].text and "Nothing else" not in team.letters[-1].text


async def test_the_overdue_total_leaves_out_an_old_invoice_for_time_that_the_team_never_had(world):
    await world.restart(policy=f"{ON_TERMS}\nrestrict_overdue_after_days = 7")
    team = await world.team(card="works")
    sent(team, 300_000, days=10)
    await world.advance_to(10)
    sent(team, 100_000, days=10)
    await world.advance_to(21)
    await world.restart(policy="")
    await world.advance_to(75)
    await world.restart(policy=ON_TERMS)
    sent(team, 450_000)
    await world.advance_to(77)
    for text in (team.letters[-1].text, await page_of(world, team)):
        assert "$7,500.00 is overdue for Acme. That includes $3,000.00 on older invoices" in text


@pytest.mark.parametrize("how", ["void", "credit", "write-off", "enterprise"])
async def test_152_whoever_was_warned_is_told_when_the_debt_goes_away(world, how):
    team = await world.team_with_declined_renewal()
    await world.advance_to(0.5)
    if how == "void":
        world.stripe.void(team.invoice)
    elif how == "credit":
        world.stripe.reduce(team.invoice, credited=4900)
    elif how == "write-off":
        await team.as_support(f"invoices/{team.invoice['id']}/write-off")
    else:
        await team.register(plan="enterprise")
    await world.advance_to(0.6)
    _, last = team.letters
    assert "Our earlier warning about Acme no longer applies." in last.text and "Thank you" not in last.text


async def test_152_whoever_was_warned_is_told_when_the_debt_becomes_minor(world):
    team = await world.team_with_declined_renewal()
    await world.advance_to(0.5)
    world.stripe.reduce(team.invoice, paid=4000)
    await world.advance_to(0.6)
    _, last = team.letters
    assert "still has $9.00 to pay" in last.text and "Your service is not affected." in last.text


@pytest.mark.parametrize("how", ["add-on ends", "transfer"])
async def test_152_a_restricted_team_is_told_when_something_else_lets_it_back_in(world, how):
    await world.restart(policy=f"{SHORT}\nminor_percent = 0")
    team, add_on = await with_an_unpaid_add_on(world)
    await world.advance_to(4)
    assert await team.state() == "restricted"
    before = len(team.letters)
    if how == "transfer":
        world.stripe.wire(team.customer, 6000)
    else:
        world.stripe.cancel(add_on)
    await world.advance_to(4.1)
    (letter,) = team.letters[before:]
    assert "Acme has full access again." in letter.text and (await team.get("access"))["allowed"]


async def test_153_a_transfer_is_mentioned_only_while_it_waits_and_there_is_always_a_way_to_pay(world):
    team = await world.team_with_declined_renewal()
    world.stripe.wire(team.customer, 4900)
    await world.settle()
    assert "your transfer of $49.00" in (page := await page_of(world, team)) and "Pay now" in page
    world.stripe.return_cash(team.customer)
    await world.advance_to(1.1)
    assert "transfer" not in await page_of(world, team) + (await team.banner())["text"]


async def test_153_a_team_is_never_told_of_a_transfer_on_a_customer_that_it_shares(world):
    team = await world.team_with_declined_renewal()
    other = {"name": "Other", "stripe_customer_id": team.customer["id"], "stripe_subscription_ids": []}
    (await world.host_api.put("/v1/teams/other", json=other)).raise_for_status()
    world.stripe.wire(team.customer, 4900)
    await world.settle()
    assert "transfer" not in (page := await page_of(world, team)) + (await team.banner())["text"] and "Pay now" in page


async def test_154_an_extension_holds_back_overdue_reminders_that_threaten_nothing(world):
    await world.restart(policy=ON_TERMS)
    team = await world.team(card="works")
    sent(team, 4900)
    await world.advance_to(2)
    (await team.as_support("grace", until=world.date(20).isoformat())).raise_for_status()
    await world.advance_to(20)
    assert team.notice_days == {1: "overdue", 20: "overdue"}


async def test_155_a_second_failure_is_mailed_with_the_new_total(world):
    team = await world.team_with_declined_renewal()
    await world.advance_to(0.5)
    team.renew(2000, "subscription_update")
    await world.advance_to(0.6)
    assert "Another payment did not go through, so Acme now has $69.00 to pay." in team.letters[1].text


async def test_155_nothing_is_promised_about_later_emails_charges_or_cards(world):
    await world.restart(policy=f"{SHORT}\ncancel_after_days = 7\nminor_percent = 0")
    team, _ = await with_an_unpaid_add_on(world)
    link = team.letters[0].pay_url
    await world.advance_to(12)
    said = [*(letter.text for letter in team.letters), (await world.http.get(link)).text]
    assert len(said) > 4
    assert not any(re.search("last reminder|not charge you|othing more to do", text) for text in said)


@pytest.mark.parametrize("overrides", [{"EMAIL_PROVIDER": "sendgrid"}, {"EMAIL_PROVIDER": "resend"}])
@pytest.mark.full_world
async def test_158_a_notice_says_that_it_is_automatic(world):
    team = await world.team_with_declined_renewal()
    assert team.letters[0].headers == {"Auto-Submitted": "auto-generated"}


async def test_161_a_team_that_an_operator_cancelled_and_waived_has_one_true_account(world):
    team = await world.team_with_declined_renewal()
    await team.as_support(f"subscriptions/{team.subscription['id']}/cancel")
    await team.as_support(f"invoices/{team.invoice['id']}/waive")
    await world.settle()
    told = await story(world.billing, team.id)
    assert told.explanation["Lost access"] == ["Its subscription was cancelled on October 1, 2026, by an operator."]
    assert "Unpaid" not in told.explanation and told.explanation["Had failed"][0].endswith("It has since been voided.")


async def test_161_nothing_is_due_after_a_write_off(world):
    team = await world.team_with_declined_renewal()
    await team.as_support(f"invoices/{team.invoice['id']}/write-off")
    told = await story(world.billing, team.id)
    assert ("owes nothing" in told.why, told.due) == (True, {})


async def test_161_no_line_says_that_the_reminders_are_over_while_one_is_still_to_come(world):
    await world.restart(policy=ON_TERMS)
    team = await world.team(card="works")
    sent(team, 4900)
    await world.advance_to(30)
    sent(team, 4900)
    await world.advance_to(38)
    told = await story(world.billing, team.id)
    assert "reminder" in told.next.what
    (line,) = told.queued
    assert line.text.endswith("and is past the policy's last reminder.")
