"""Records what this release stores, for every later release to open. Run it once, after the version is set:

    make .venv/dev && .venv/bin/pytest tests/upgrade/record.py

It writes tests/upgrade/<version>/, which is then committed and never changed. Each team is named after the state that
it is left in. A new team needs an ending in test_upgrade.py.
"""

import asyncio
import gzip
import json
import re
import subprocess
from contextlib import AsyncExitStack
from importlib.metadata import version
from pathlib import Path

from billing.notices import editing
from billing.notices.own_text import OwnText
from billing.rules.support import tools
from tests.upgrade.snapshot import (
    CARD_EXPIRES,
    EXTRA_RECIPIENT,
    FIRST_DAY,
    OWN_CLOSING,
    FutureWorld,
    dump_stripe,
    history_of,
    token_of,
)
from tests.world import MAIL, Team

SETTINGS = {
    "SECRET_KEY": "made-up-for-the-upgrade-test-and-for-nothing-else",
    "policy": 'grace_days = 4\n[policies.strict]\ngrace_days = 3\non_expiry = "cancel"\n'
    '[policies.keen]\nstripe_retries = "take_over"\nbackup_methods = true\nexpiry_warning_days = 40\n'
    "[policies.terms]\noverdue_reminders = [1]\n"
    '[policies.careful]\ngrace_days = 3\non_expiry = "cancel"\nreview_above = { usd = 100 }\n',
}


class Stories:
    def __init__(self, world):
        self.world, self.teams = world, {}

    async def team(self, name, *given, **more):
        self.teams[name] = team = await self.world.team(name, *given, **more)
        team.card["card"]["exp_year"] = CARD_EXPIRES
        return team

    async def declined(self, name, *given, **more):
        (team := await self.team(name, *given, **more)).renew()
        await self.world.settle()
        return team

    async def workspace(self, name, beside):
        card = beside.new_card("insufficient_funds", exp_year=CARD_EXPIRES)
        subscription = self.world.stripe.subscribe(beside.customer, default_payment_method=card["id"])
        self.teams[name] = team = Team(name, beside.sandbox, beside.host_api, beside.customer, subscription, card, {})
        team.world, owner = self.world, {"id": "owner", "email": f"owner@{name}.example", "role": "owner"}
        names = {"stripe_customer_id": beside.customer["id"], "stripe_subscription_ids": [subscription["id"]]}
        return await team.register(name=name, members=[owner], **names)

    async def past_their_deadline(self):
        world = self.world
        (await self.team("expiring", "works", policy="keen")).card_expires_before_a_renewal_in(35)
        overdue, due = await self.team("overdue", "works", policy="terms"), int(world.date(1).timestamp())
        sent = world.stripe.bill(overdue.subscription, collection_method="send_invoice", due_date=due)
        overdue.invoices.append(world.stripe.finalize(sent))
        await self.declined("restricted")
        renewed, new_card = [await self.declined(name, "lost_card") for name in ("renewed", "new-card")]
        await self.declined("cancelled-by-policy", policy="strict")
        await self.declined("under-review", policy="careful")
        (await self.declined("recovered")).bank_answers()
        extended = await self.declined("extended")
        (await extended.as_support("grace", until=str(world.date(8).date()))).raise_for_status()
        await world.advance_to(2)
        await self.declined("warned")
        await world.advance_to(4.1)
        renewed.renew()
        world.stripe.set_default(new_card.customer, new_card.new_card("do_not_honor", exp_year=CARD_EXPIRES)["id"])

    async def in_their_first_day(self):
        world, stripe = self.world, self.world.stripe
        (await self.team("no-case", "works")).renew()
        for name in ("early", "answer-lost", "request-lost", "waiving", "cancelling"):
            await self.declined(name)
        (await self.workspace("workspace", beside=self.teams["early"])).renew()
        paused = await self.declined("paused")
        (await paused.as_support("pause", until=str(world.date(6).date()))).raise_for_status()
        await (await self.declined("suspended")).register(suspended=True)

        backup = await self.team("backup", "lost_card", policy="keen")
        backup.new_card(exp_year=CARD_EXPIRES), backup.renew()

        debit = await self.declined("processing")
        account = debit.new_card(kind="sepa_debit")
        (await debit.as_owner("payment-method", payment_method_id=account["id"])).raise_for_status()

        world.mailbox.fates["owner@unreachable.example"] = "bounced"
        await self.declined("unreachable")

        checkout = await self.declined("in-checkout", "lost_card")
        assert "/checkout/" in (await world.http.post(f"{checkout.letters[0].pay_url}/card")).headers["location"]

        usual, stripe.confirmation_limit = stripe.confirmation_limit, 1
        replaced = await self.declined("replaced")
        stripe.confirmation_limit = usual
        assert ((await replaced.as_owner("pay")).status_code, replaced.invoice["status"]) == (402, "void")

        retried = await self.declined("retried")
        assert (await retried.as_support("retry", actor="dunning")).status_code == 402

        stripe.pay_out_of_band((await self.declined("paid-in-stripe")).invoice)
        stripe.void((await self.declined("voided")).invoice)
        stripe.cancel((await self.declined("cancelled")).subscription)
        written_off = await self.declined("written-off")
        (await written_off.as_support(f"invoices/{written_off.invoice['id']}/write-off")).raise_for_status()
        stripe.wire((await self.declined("transfer")).customer, 4900)
        async with world.billing.change("paused") as account:
            tools.add_recipient(account, "day-shift", EXTRA_RECIPIENT)
        await editing.save(world.billing, "first_failure", "en", OwnText(closing=OWN_CLOSING), "day-shift")
        await self.declined("erased")
        (await world.host_api.delete("/v1/teams/erased")).raise_for_status()

        # The host never registered this customer, so its debt becomes a finding.
        Team.in_stripe(world.sandbox, world.host_api, "stranger").renew()
        await world.settle()
        await world.reconcile((await paused.run.describe()).task_queue)

    async def cut_short(self):
        """Work that is under way when the service stops. The faults stay, so that none of it gets done."""
        world = self.world
        untold, unapplied = [await self.team(name) for name in ("in-outbox", "in-inbox")]
        waiving, cancelling = self.teams["waiving"], self.teams["cancelling"]
        world.faults.add(f"POST /v1/invoices/{waiving.invoice['id']}/void|DELETE /v1/subscriptions/", 503)
        assert (await waiving.as_support(f"invoices/{waiving.invoice['id']}/waive")).status_code == 202
        assert (await cancelling.as_support(f"subscriptions/{cancelling.subscription['id']}/cancel")).status_code == 202

        world.faults.add(MAIL, 503)
        await self.declined("sending")

        world.courier.lose = 1
        for name, taken in [("answer-lost", True), ("request-lost", False)]:
            (team := self.teams[name]).bank_answers()
            pay = f"POST /v1/invoices/{team.invoice['id']}/pay"
            world.faults.add(pay, "hang_up", after_work=taken)
            paying = asyncio.create_task(team.as_owner("pay"))
            await world.until(lambda pay=pay: world.faults.matching(pay))
            world.faults.add(f"GET /v1/invoices/{team.invoice['id']}", 503)
            assert ((await paying).status_code, len(team.charges("succeeded"))) == (503, taken)
        world.courier.lose = 0

        untold.renew()
        await world.relay()
        unapplied.renew()
        await world.courier.delivered()


async def dump_database(world, url):
    """Without comments, psql's commands and the settings of one version of Postgres."""
    (programs,) = await world.sql("SELECT setting FROM pg_config WHERE name = 'BINDIR'")
    command = [Path(programs.setting) / "pg_dump", "--rows-per-insert=1000", "--no-owner", "--no-privileges", url]
    dump = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return re.sub(r"^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n", "", dump, flags=re.MULTILINE)


async def describe(team, links):
    access = await team.host_api.get(f"/v1/teams/{team.id}/access")
    return {
        "customer": team.customer["id"],
        "subscription": team.subscription["id"],
        "card": team.card["id"],
        "invoices": [invoice["id"] for invoice in team.invoices],
        "profile": team.profile,
        "access": access.json() if access.is_success else None,
        "timeline": [entry["id"] for entry in await team.timeline()] if access.is_success else None,
        "notices": team.notices,
        "links": {token: links[token] for token in (token_of(letter) for letter in team.letters if letter.pay_url)},
    }


async def test_record(database_url, tmp_path):
    folder = Path(__file__).with_name(version("dunning"))
    assert not folder.exists(), f"{folder.name} is recorded already. Set the new version, and install it."

    async with AsyncExitStack() as exits:
        world = await FutureWorld.start(exits, database_url, tmp_path, SETTINGS | {"at": FIRST_DAY})
        stories = Stories(world)
        failed, operator_key = await world.command("operator", "add", "day-shift")
        assert not failed
        await stories.past_their_deadline()
        await stories.in_their_first_day()
        tokens = [token_of(letter) for letter in world.mailbox.letters if letter.pay_url]
        links = {token: await world.open_link(token) for token in tokens}
        await stories.cut_short()

        for table, rows in [
            ("attempts WHERE outcome IS NULL", 2),
            ("messages WHERE status = 'sending'", 1),
            ("events WHERE state = 'pending' AND type = 'invoice.payment_failed'", 1),
            ("(SELECT DISTINCT channel FROM outbox WHERE team_id = 'in-outbox') AS channels", 2),
            ("findings", 1),
            ("debts WHERE action ->> 'state' = 'pending'", 1),
            ("subscriptions WHERE cancellation IS NOT NULL", 1),
            ("subscriptions WHERE manual_review IS NOT NULL", 1),
            ("teams WHERE cash IS NOT NULL", 1),
        ]:
            assert await world.count(table) >= rows, table
        runless = ("no-case", "in-outbox", "in-inbox")
        histories = {name: await history_of(team.run) for name, team in stories.teams.items() if name not in runless}
        facts = {
            "settings": SETTINGS,
            "operator_key": operator_key.strip(),
            "teams": {name: await describe(team, links) for name, team in stories.teams.items()},
        }
        database, stripe = await dump_database(world, database_url), dump_stripe(world)
        openapi = (await world.http.get("/openapi.json")).content
        facts["stopped_at"] = world.clock.now().isoformat()

    folder.mkdir()
    (folder / "database.sql").write_text(database)
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")
    (folder / "stripe.jsonl.gz").write_bytes(gzip.compress(stripe.encode()))
    (folder / "openapi.json.gz").write_bytes(gzip.compress(openapi))
    (folder / "histories.json.gz").write_bytes(gzip.compress(json.dumps(histories).encode()))
