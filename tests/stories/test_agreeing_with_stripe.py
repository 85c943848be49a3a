"""What Stripe's documents say that it does, beyond a card that pays or is declined."""

import pytest

from billing.payments import cards
from providers.stripe import checkout


async def open_checkout(world, team):
    await cards.start_checkout(world.billing, team.id, "owner", f"{world.url}/pay/link")
    return world.stripe.of_kind["checkout.session"][-1]


def types_charged(team):
    return [charge["payment_method_details"]["type"] for charge in team.charges()]


async def test_checkout_takes_any_method_that_can_be_charged_later(world):
    world.stripe.managed_payments_by_default = True
    for kind, charged, state in (("link", "link", "active"), ("ideal", "sepa_debit", "past_due")):
        team = await world.team_with_declined_renewal(kind, currency="eur")
        session = await open_checkout(world, team)
        world.stripe.complete_checkout(session, kind=kind)
        await world.settle()
        assert (session["currency"], types_charged(team), await team.state()) == ("eur", ["card", charged], state)


async def test_a_bank_account_is_debited_only_once_it_is_verified(world):
    for name, succeeds, charged in (("right", True, ["card", "us_bank_account"]), ("wrong", False, ["card"])):
        team = await world.team_with_declined_renewal(name)
        session = await open_checkout(world, team)
        world.stripe.complete_checkout(session, kind="us_bank_account", verifying=True)
        await world.settle()
        url = (await world.billing.gateway.checkout_result(session["id"])).url
        assert ("Enter the right amounts" in (await world.http.get(url)).text, types_charged(team)) == (True, ["card"])
        await world.http.post(url, data={"fail": not succeeds})
        await world.settle()
        assert (types_charged(team), len(await team.timeline("verification_failed"))) == (charged, not succeeds)


@pytest.mark.parametrize(
    ("locale", "tag"),
    [("de-AT", "de"), ("pt_BR", "pt-BR"), ("es-MX", "es-419"), ("es-ES", "es"), ("zh-Hant-HK", "zh-HK"), ("cy", "en")],
)
def test_checkout_gets_one_of_its_own_languages(locale, tag):
    assert checkout.language(locale) == tag


async def test_a_failed_3ds_check_is_not_retried_and_can_be_taken_again(world):
    team = await world.team("acme", "authentication_required")
    team.renew()
    await world.http.post(team.invoice["hosted_invoice_url"], data={"fail": True})
    assert world.stripe.intent_of(team.invoice)["status"] == "requires_payment_method"
    await world.advance_to(3)
    assert team.charge_days == [0]
    await team.as_owner("pay")
    await world.http.post(team.invoice["hosted_invoice_url"])
    await world.settle()
    assert await team.outcomes() == ["recovered"]
