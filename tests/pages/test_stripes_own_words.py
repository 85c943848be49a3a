"""Stripe's message can name a person. Operators read it, and customers and logs do not."""

import traceback

import pytest
from structlog.testing import capture_logs

from billing.ports import Rejected
from providers import wiring
from sandbox.stripe.api import API_KEY
from tests.pages.test_console import act

ADDRESS = "finance@elsewhere.example"


async def test_a_message_that_quotes_an_address_reaches_only_operators(world, page, console, look, caplog):
    team = await world.team_with_declined_renewal()
    world.stripe.fault_message = f"The account of <b>{ADDRESS}</b> is under review."
    world.faults.add("/v1/(invoices|setup_intents|checkout)", 403)
    quoted = f"(403). Stripe said: “{world.stripe.fault_message}” Request: req_"

    with capture_logs() as logged:
        assert quoted in (await team.as_support("retry")).json()["detail"]
        await console("/teams/acme")
        assert quoted in await act(page, "Retry now")
        await look("console-stripes-own-words")

        answers = [await team.as_owner(path) for path in ("pay", "setup-intent")]
        assert [answer.json()["code"] for answer in answers] == ["stripe_unavailable"] * 2
        await world.http.post(f"{team.letters[0].pay_url}/card")
        await page.goto(team.letters[0].pay_url)
        assert world.faults.matching("POST /v1/checkout/sessions")
        seen = [await page.content(), str(await team.banner()), *(answer.text for answer in answers)]

    assert logged
    assert [each for each in (*seen, str(logged), caplog.text) if ADDRESS in each or "req_" in each] == []


async def test_a_quote_names_the_parameter_hides_keys_is_short_and_stays_out_of_tracebacks(world):
    async with wiring.open_stripe(world.settings, wires=world.wires) as client:
        with pytest.raises(Rejected) as unknown:
            await client.get("invoices", colour="red")
        world.stripe.fault_message = f"{ADDRESS}\n{API_KEY}, rk_live_**ab12, SG.abc****wxyz, whsec_1. " + "More. " * 999
        world.faults.add("GET /v1/invoices", 400)
        with pytest.raises(Rejected) as long:
            await client.get("invoices")

    assert "“Received unknown parameter: colour” Parameter: colour. Request: req_" in unknown.value.for_operators
    assert long.value.quote.startswith(f"Stripe said: “{ADDRESS} [key], [key], [key], [key]. More.")
    assert len(long.value.quote) < 500
    assert ADDRESS not in "".join(traceback.format_exception(long.value)) + repr(long.value)
