"""What a pay link says and charges once things have moved on: an ending, a newer case, a payment, another sum."""

import re
from html import unescape

import pytest

from sandbox.demo import RECOMMENDED
from tests.world import PAY, STRIPE

EXPIRING = "expiry_warning_days = 14"


class Shown:
    """The page as it was drawn. Its buttons can be pressed later, as in a tab that was left open."""

    def __init__(self, world, link, answer):
        self.world, self.link, self.status = world, link, answer.status_code
        self.html = answer.text.partition("<main>")[2].partition("</main>")[0]
        self.heading, self.text = _words(re.search("<h1>.*</h1>", self.html)[0]), _words(self.html)
        self.buttons = [(_words(form), form) for form in re.findall("<form.*?</form>", self.html, re.S)]

    @property
    def labels(self):
        return [label for label, _ in self.buttons]

    async def press(self, label, place=0):
        """Returns the page that it leads back to, or the Checkout Session that it leads on to."""
        form = [form for each, form in self.buttons if each == label][place]
        fields = {name: unescape(value) for name, value in re.findall(r'name="(\w+)" value="([^"]*)"', form)}
        action = re.search(r'action="[^"]*/(\w+)"', form)[1]
        to = (await self.world.http.post(f"{self.link}/{action}", data=fields)).headers["location"]
        if to.startswith("../"):
            return await visit(self.world, self.link, to.partition("?")[2])
        return self.world.stripe.by_id[to.rpartition("/")[2]]


def _words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


async def visit(world, link, query="", **request):
    return Shown(world, link, await world.http.get(f"{link}?{query}", **request))


async def come_back(world, session, first="browser", **given):
    way_back = world.stripe.complete_checkout(session, **given)
    if first == "webhook":
        await world.settle()
    await world.http.get(way_back)
    await world.settle()


async def with_an_ended_add_on(world):
    """It owes $49 on its subscription, and $7 on an add-on that it used to the end of the period."""
    await world.restart(policy="collect_unused = true")
    team = await world.team_with_declined_renewal()
    team.renew(of=(add_on := world.stripe.subscribe(team.customer, 700)))
    await world.settle()
    world.stripe.cancel(add_on)
    await world.settle()
    return team


@pytest.mark.parametrize("voids", [True, False])
async def test_89_90_a_cancelled_trial_owes_nothing_before_or_after_it_subscribes_again(world, voids):
    await world.restart(policy=RECOMMENDED.read_text().replace("void_unused = true", f"void_unused = {voids}".lower()))
    team = await world.team(card=None, amount=1_200_000, interval="year")
    team.end_trial()
    await world.settle()
    link = team.letters[0].pay_url
    during = await visit(world, link)
    assert (during.heading, during.labels) == ("Your trial has ended", ["Add a card and pay"])
    assert "We will then charge $12,000.00" in during.text and "could not collect" not in during.text
    opened_in_time = await during.press("Add a card and pay")

    await world.advance_to(4)
    assert (await team.state(), team.invoice["status"]) == ("cancelled", "void" if voids else "open")
    await come_back(world, opened_in_time)
    for page in (await visit(world, link), await during.press("Add a card and pay")):
        assert (page.heading, page.labels, "Nothing is owed" in page.text) == ("Your trial has ended", [], True)
        assert world.billing.wording.merchant.billing_page(team.id) in page.html

    team.renew(of=world.stripe.subscribe(team.customer, 1_200_000, default_payment_method=team.new_card()["id"]))
    await world.settle()
    assert (await team.owes(), (await team.as_owner("pay")).json()["code"]) == (0, "nothing_owed")
    assert ((await visit(world, link)).labels, team.paid) == ([], [1_200_000])


async def test_103_a_trial_with_a_card_has_its_own_words_under_any_policy(world):
    team = await world.team()
    team.end_trial()
    await world.settle()
    page = await visit(world, team.letters[0].pay_url)
    assert (page.heading, page.labels) == ("Your trial has ended", ["Pay now", "Use another card"])
    assert "To carry on, please pay $49.00. Your bank reported insufficient funds." in page.text


@pytest.mark.parametrize("first", ["webhook", "browser"])
async def test_what_was_opened_before_the_end_charges_nothing_after_it(world, first):
    await world.restart(policy="collect_unused = true")
    team = await world.team_with_declined_renewal()
    before = await visit(world, team.letters[0].pay_url)
    session = await before.press("Use another card")
    world.stripe.cancel(team.subscription)
    team.bank_answers()
    await come_back(world, session, first)
    after = await before.press("Pay now")
    assert (after.heading, team.paid) == ("Your subscription has ended", [])
    assert "$49.00 is still unpaid. Paying it does not start the subscription again." in after.text

    await come_back(world, await after.press("Use another card"), first)
    paid = await visit(world, after.link)
    assert (paid.heading, "We have received $49.00" in paid.text) == ("Your subscription has ended", True)
    assert (team.paid, await team.state()) == ([4900], "cancelled")


@pytest.mark.parametrize("way", ["button", "checkout"])
async def test_an_end_whose_webhook_is_late_stops_the_charge_too(world, way):
    await world.restart(policy="collect_unused = true")
    team = await world.team_with_declined_renewal()
    page = await visit(world, team.letters[0].pay_url)
    session = await page.press("Use another card")
    world.hold_webhooks()
    world.stripe.cancel(team.subscription)
    team.bank_answers()
    await (page.press("Pay now") if way == "button" else come_back(world, session))
    assert team.paid == []


@pytest.mark.parametrize("way", ["button", "checkout", "api", "hosts_form"])
async def test_no_other_payment_takes_an_ended_subscriptions_debt_along(world, way):
    team = await with_an_ended_add_on(world)
    page = await visit(world, team.letters[0].pay_url)
    assert ("To pay now $49.00" in page.text, "$56" in page.text, await team.owes()) == (True, False, 4900)
    team.bank_answers()
    if way == "button":
        await page.press("Pay now")
        await page.press("Pay now")
    elif way == "checkout":
        await come_back(world, await page.press("Use another card"))
    elif way == "api":
        await team.as_owner("pay")
        assert (await team.as_owner("pay")).json()["code"] == "nothing_owed"
    else:
        await team.as_owner("payment-method", payment_method_id=team.new_card()["id"])
    await world.advance_to(2)
    page = await visit(world, page.link)
    assert (team.paid, page.heading) == ([4900], "An earlier invoice is unpaid")
    assert ((await page.press("Pay $7.00")).heading, team.paid) == ("Paid. Thank you", [4900, 700])


async def test_a_card_that_is_given_for_ended_debt_pays_that_alone(world):
    team = await with_an_ended_add_on(world)
    await come_back(world, await (await visit(world, team.letters[0].pay_url)).press("Use another card", place=1))
    await world.advance_to(2)
    assert (team.paid, team.subscription["default_payment_method"]) == ([700], team.card["id"])


async def test_95_the_final_usage_is_paid_from_its_notice(world):
    team = await world.team(card="works")
    world.stripe.cancel(team.subscription)
    metered = world.stripe.start_subscription(team.customer, 4900)
    world.stripe.record_usage(metered, 240_000)
    await world.advance_to(5)
    team.bank_answers("insufficient_funds")
    world.stripe.cancel(metered, invoice_now=True)
    await world.advance_to(6)
    page = await visit(world, team.letters[0].pay_url)
    assert (page.heading, "does not start the subscription again" in page.text) == ("Your subscription has ended", True)
    team.bank_answers()
    assert "We have received $2,400.00" in (await page.press("Pay $2,400.00")).text


@pytest.mark.parametrize("change", ["another_fails", "credit_note", "one_is_paid"])
async def test_102_a_button_charges_the_sum_that_it_names_or_nothing(world, change):
    team = await world.team_with_declined_renewal()
    team.renew(1000, of=world.stripe.subscribe(team.customer))
    await world.settle()
    page = await visit(world, team.letters[0].pay_url)
    assert "To pay now $59.00" in page.text
    if change == "another_fails":
        team.renew(2000, of=world.stripe.subscribe(team.customer))
        await world.settle()
    elif change == "credit_note":
        team.invoice["amount_due"] = team.invoice["amount_remaining"] = 400
    else:
        world.stripe.pay_out_of_band(team.invoice)
    team.bank_answers()
    now = await page.press("Pay $59.00")
    assert ("The amount has changed" in now.text, world.faults.matching(PAY)) == (True, [])
    assert "The amount has changed" in (await page.press("Use another card")).text
    await now.press(now.labels[0])
    total = {"another_fails": 7900, "credit_note": 5300, "one_is_paid": 4900}[change]
    assert (sum(team.paid), f"${total / 100:.2f}" in now.text) == (total, True)


async def test_a_link_outlives_its_case_by_a_year_or_for_as_long_as_that_is_the_latest(world):
    teams = again, once = [await world.team_with_declined_renewal(name) for name in ("again", "once")]
    links = [team.letters[0].pay_url for team in teams]
    for team in teams:
        world.stripe.pay_out_of_band(team.invoice)
    await world.advance_to(30)
    again.renew(5900)
    await world.settle()
    again.bank_answers()
    await (await visit(world, links[0])).press("Pay now")
    assert (again.paid, once.paid) == ([5900], [])
    for day, statuses in ((364, [200, 200]), (366, [404, 200])):
        await world.downtime_until(day)
        assert [(await visit(world, link)).status for link in links] == statuses


async def with_an_unpaid_add_on(world, policy):
    await world.restart(policy=policy)
    team = await world.team(card="works", amount=90_000)
    team.renew()
    team.bank_answers("expired_card")
    team.renew(of=world.stripe.subscribe(team.customer, 900))
    await world.settle()
    return team


async def test_what_a_closed_case_left_is_payable_from_its_link(world):
    team = await with_an_unpaid_add_on(world, "")
    await world.advance_to(25)
    page = await visit(world, team.letters[0].pay_url)
    assert (await team.outcomes(), "Your service is not affected" in page.text) == (["unpaid"], True)
    await come_back(world, await page.press("Update card and pay"))
    assert team.paid == [90_000, 900]


async def test_an_add_on_that_ends_alone_is_named_with_its_date(world):
    team = await with_an_unpaid_add_on(world, "cancel_after_days = 30")
    text = (await visit(world, team.letters[0].pay_url)).text
    assert "Lumen Team” will be cancelled on November 21, 2026" in text
    assert ("The rest of your service is not affected" in text, "access" in text) == (True, False)


async def test_a_subscription_that_ends_alone_at_the_deadline_is_named_too(world):
    await world.restart(policy='on_expiry = "cancel"')
    team = await world.team()
    team.renew(of=world.stripe.subscribe(team.customer, 900))
    await world.settle()
    text = (await visit(world, team.letters[0].pay_url)).text
    assert ("Lumen Team” will be cancelled on October 22, 2026" in text, "access" in text) == (True, False)


async def test_subscriptions_that_are_cancelled_together_each_get_all_of_their_grace(world):
    await world.restart(policy='grace_days = 3\non_expiry = "cancel"')
    team = await world.team_with_declined_renewal()
    await world.advance_to(0.5)
    team.renew(of=(later := world.stripe.subscribe(team.customer, 4900)))
    await world.advance_to(3.4)
    assert (await team.state(), later["status"]) == ("past_due", "past_due")
    await world.advance_to(3.6)
    assert (team.subscription["status"], later["status"]) == ("canceled", "canceled")


async def test_106_a_voucher_that_waits_is_not_said_to_need_nothing(world):
    team = await world.team_with_declined_renewal()
    await team.as_owner("payment-method", payment_method_id=team.new_card(kind="boleto")["id"])
    page = await visit(world, team.letters[0].pay_url)
    assert (page.heading, page.labels) == ("Your payment is processing", [])
    assert ("please pay it before it expires" in page.text, "View on Stripe" in page.text) == (True, True)


async def warned(world):
    await world.restart(policy=EXPIRING)
    team = await world.team(card="works")
    team.card_expires_before_a_renewal_in(10)
    await world.downtime_until(1)
    return team, team.letters[0].pay_url


@pytest.mark.parametrize("way", ["webhook", "browser", "old_card"])
async def test_100_an_expiring_cards_link_pays_an_invoice_and_gives_a_receipt(world, way):
    team, link = await warned(world)
    team.bank_answers("insufficient_funds")
    team.renew(1500, of=world.stripe.subscribe(team.customer, default_payment_method=team.card["id"]))
    await world.settle()
    page = await visit(world, link)
    if way == "old_card":
        team.bank_answers()
        await page.press("Pay now")
    else:
        await come_back(world, await page.press("Use another card"), way)
    page = await visit(world, link)
    assert (page.heading, "We have received $15.00" in page.text, team.paid) == ("Paid. Thank you", True, [1500])
    assert page.labels == (["Replace the card"] if way == "old_card" else [])
    await world.downtime_until(3)
    assert "Nothing was charged" not in (await visit(world, link)).text


@pytest.mark.parametrize("replaced", [True, False])
async def test_101_after_the_renewal_the_link_names_no_past_date(world, replaced):
    team, link = await warned(world)
    if replaced:
        await team.finish_checkout_from(link)
        assert "The next renewal is on October 11, 2026" in (await visit(world, link)).text
    await world.restart(policy="")
    for day in (11, 300):
        await world.downtime_until(day)
        page = await visit(world, link)
        assert (page.status, page.heading, "October" in page.text) == (200, "There is nothing to pay", False)
    await world.downtime_until(380)
    assert (await visit(world, link)).status == 404


async def test_101_a_new_card_that_also_expires_too_soon(world):
    team, link = await warned(world)
    way_back = world.stripe.complete_checkout(await (await visit(world, link)).press("Replace the card"))
    world.stripe.of_kind["payment_method"][-1]["card"] |= {"exp_year": 2026, "exp_month": 9}
    await world.http.get(way_back)
    page = await visit(world, link)
    assert (page.heading, "The new card also expires too soon" in page.text) == ("Please replace your card", True)
    await come_back(world, await page.press("Replace the card"))
    assert ((await visit(world, link)).heading, team.charges()) == ("Your payment method is up to date", [])


async def test_101_stripe_is_down_and_then_a_bank_account_is_verified(world):
    _, link = await warned(world)
    world.faults.add(STRIPE, 503)
    page = await (await visit(world, link)).press("Replace the card")
    assert ("could not reach our payment provider" in page.text, "due" in page.text) == (True, False)
    world.faults.clear()
    await come_back(world, session := await page.press("Replace the card"), kind="us_bank_account", verifying=True)
    page = await visit(world, link)
    assert (page.heading, "small deposit" in page.text) == ("Your bank account is being verified", True)
    world.stripe.verify(session)
    await world.settle()
    assert (await visit(world, link)).heading == "Your payment method is up to date"


async def test_an_expiring_cards_link_says_that_the_subscription_has_ended(world):
    team, link = await warned(world)
    world.stripe.cancel(team.subscription)
    await world.settle()
    page = await visit(world, link)
    assert (page.heading, page.labels) == ("Your subscription has ended", [])


async def test_104_a_dead_link_speaks_the_teams_language_if_that_is_known(world):
    team = await world.team_with_declined_renewal(locale="en-GB")
    link = team.letters[0].pay_url
    await team.register(members=[])
    page = await visit(world, link, headers={"Accept-Language": "de"})
    assert (page.status, "go to your billing page, or ask whoever manages" in page.text) == (404, True)
    await team.register(locale="de-DE")
    for url, browser, language in ((link, "fr", "de"), (link + "x", "fr-CH,fr", "fr"), (link + "x", "xx-YY", "en")):
        assert f'lang="{language}' in (await world.http.get(url, headers={"Accept-Language": browser})).text


async def test_104_a_failed_3ds_prompt_is_mentioned(world):
    team = await world.team_with_declined_renewal(card="authentication_required")
    assert "security check" not in (await visit(world, team.letters[0].pay_url)).text
    world.stripe.fail_authentication(team.invoice)
    page = await visit(world, team.letters[0].pay_url)
    assert ("security check was not passed" in page.text, "Use another card" in page.labels) == (True, True)
