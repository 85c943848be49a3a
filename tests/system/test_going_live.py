"""docs/going-live.md, from top to bottom."""

import asyncio
import re
from pathlib import Path

from sandbox.demo import RECOMMENDED
from sandbox.stack import stack
from sandbox.teams import Team
from tests.commands import run_command
from tests.system.conftest import eventually, reaches

PAGE = Path(__file__).parents[2].joinpath("docs", "going-live.md").read_text()
EVENTS = re.findall(r"^([a-z_]+\.[\w.]+)$", PAGE, re.MULTILINE)


def dunning(system, *arguments):
    return run_command(system.folder, system.settings, *arguments)


async def test_500_customers_go_through_doctor_import_shadow_and_live():
    async with stack({"MODE": "shadow", "STRIPE_RATE_LIMIT": "100", "POLICY_FILE": str(RECOMMENDED)}) as system:
        stripe, http, ran = system.sandbox.stripe, await system.host_api(), []

        async def run(command, fails=False):
            code, said = await dunning(system, *command.split())
            assert (bool(code), "Traceback" in said) == (fails, False), said
            ran.append(f"dunning {command}")
            return said

        stripe.own_retries = True
        teams = [Team.in_stripe(system.sandbox, http, f"team-{number}") for number in range(500)]
        past_due, ancient, newly_failed = teams[:10], teams[10], teams[11]
        for team in past_due:
            team.renew(created=stripe.now() - 5 * 86_400)
        ancient.renew(created=stripe.now() - 70 * 86_400)
        stripe.of_kind["event"].clear()

        said = await run("doctor", fails=True)
        assert re.search("FAILED.*Start `dunning worker`", said) and re.search("FAILED.*No webhook endpoint", said)
        await asyncio.gather(system.add_api(), system.add_worker())
        endpoint = stripe.make("webhook_endpoint", "we", url=f"{system.url}/webhooks/stripe", status="enabled")
        endpoint["enabled_events"] = EVENTS
        said = await run("doctor")
        assert re.search("check by hand.*Stripe will itself retry 11 open invoices", said)
        for words in (
            "an invoice with its customer",
            "pending invoice items",
            "cash balance",
            "leads to a dunning api",
        ):
            assert re.search(f"ok .*{words}", said), words
        assert "Change no Billing setting yet" in said and re.search("check by hand.*lumen.example is reserved", said)
        for setting in ("the subscription", "the invoice", "3D Secure", "Direct Debit", "Automation", "pause"):
            assert re.search(f"check by hand.*Billing settings.*{setting}", said), setting
            assert re.search(rf"^\|.*{setting}", PAGE, re.MULTILINE | re.IGNORECASE), setting

        rows = [f"{t.id},{t.id},{t.customer['id']},owner@{t.id}.example,owner" for t in teams]
        (system.folder / "teams.csv").write_text("\n".join(["team_id,name,stripe_customer_id,email,role", *rows]))
        assert "Would register 500 teams" in await run("import teams.csv --dry-run")
        assert "500 new" in await run("import teams.csv")
        assert (await run("reconcile --adopt --dry-run")).count("Chase invoice") == 10
        assert ancient.invoice["id"] in await run("reconcile --adopt")
        newly_failed.renew()
        chased = [*past_due, newly_failed]

        async def all_noticed():
            return re.search(r"Emails +11\b", await run("shadow"))

        await eventually(all_noticed)
        assert {call.line.split()[0] for call in system.sandbox.faults.calls} == {"GET"}

        await asyncio.gather(
            *(asyncio.to_thread(process.stop) for process in (system.apis.pop(), system.workers.pop()))
        )
        system.settings["MODE"] = "live"
        await asyncio.gather(system.add_api(), system.add_worker())
        assert "in live mode" in await run("doctor")
        await eventually(lambda: all(team.letters for team in chased))
        assert len(system.sandbox.mailbox.letters) == 11
        assert [await team.state() for team in (*chased, ancient)] == ["past_due"] * 11 + ["active"]
        stripe.pay_out_of_band(newly_failed.invoice)
        await reaches(newly_failed, "active")

        taken = [team for team in past_due if not team.invoice["auto_advance"]]
        assert taken == past_due
        assert f"Would hand back: {len(taken)}." in await run("hand-back --dry-run")
        assert f"Handed back: {len(taken)}." in await run("hand-back")
        assert all(team.invoice["next_payment_attempt"] for team in past_due)

        steps = PAGE.partition("## The switch-over")[2].partition("\n## ")[0]
        assert set(re.findall(r"^ *(dunning [^#\n]+?) *(?:#.*)?$", steps, re.MULTILINE)) - {"dunning migrate"} == set(
            ran
        )


async def test_doctor_tells_of_a_new_account_a_missing_permission_and_a_wrong_key(system):
    assert "there is no invoice yet" in (await dunning(system, "doctor"))[1]

    Team.in_stripe(system.sandbox, system.http, "acme").renew()
    system.sandbox.faults.add("GET /v1/invoices/in_", 403, times=100)
    assert re.search("FAILED.*Could not read an invoice.*permissions", (await dunning(system, "doctor"))[1])
    system.sandbox.faults.clear()

    system.sandbox.faults.add("GET /v1/(invoiceitems|customers/.*/cash_balance)", 403)
    said = (await dunning(system, "doctor"))[1]
    assert re.search("FAILED.*pending invoice items.*Invoice Items", said) and re.search("FAILED.*cash balance", said)
    system.sandbox.faults.clear()

    system.settings["STRIPE_API_KEY"] = "sk_live_x"
    code, said = await dunning(system, "doctor")
    assert (code, bool(re.search("FAILED.*refuses the API key.*DUNNING_STRIPE_API_KEY", said))) == (1, True)
