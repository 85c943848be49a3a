"""What each release stored opens in this one, and every case that it left goes on to its end.

The folders beside this file are written by record.py. Never change or remove one.
"""

import gzip
import json
import re
from collections import Counter
from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer

from billing.ledger import installation, schema
from providers.temporal.server import CONVERTER
from tests.stories.test_promises import suspected
from tests.upgrade.snapshot import EXTRA_RECIPIENT, OWN_CLOSING, FutureWorld, token_of
from tests.world import PAY, Team
from workflows.dunning import DunningWorkflow

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

BEFORE_ENDINGS = ("0.1.0", "0.2.0")
BEFORE_SUPPORT_TOOLS = (*BEFORE_ENDINGS, "0.3.0")
DROPPED_TABLES = {"mail_outage", "schema_version"}

OWED_A_NOTICE = {"sending", "in-outbox", "in-inbox"}
MID_PAYMENT = {"answer-lost", "request-lost"}
MID_DECISION = {"waiving", "cancelling"}
PAY_BY_OLD_LINK = {"restricted", "renewed", "new-card", "replaced", "suspended"}
PAY_BY_RETRY = {"retried", "paused", "in-inbox"}
NEVER_PAY = {"early", "warned", "extended", "sending", "in-outbox", "workspace"}

# For each team: its state, how its cases ended, and how many times its money was taken.
RECOVERED, RESTRICTED = ("active", ["recovered"], 1), ("restricted", [], 0)
ENDINGS = {
    **dict.fromkeys(MID_PAYMENT | PAY_BY_OLD_LINK | PAY_BY_RETRY, RECOVERED),
    **dict.fromkeys(("recovered", "processing", "in-checkout", "backup"), RECOVERED),
    **dict.fromkeys(NEVER_PAY | {"unreachable", "under-review"}, RESTRICTED),
    **dict.fromkeys(("cancelled", "cancelled-by-policy", "cancelling"), ("cancelled", ["cancelled"], 0)),
    **dict.fromkeys(("paid-in-stripe", "transfer"), ("active", ["recovered"], 0)),
    **dict.fromkeys(("voided", "waiving"), ("active", ["voided"], 0)),
    **dict.fromkeys(("overdue", "written-off"), ("active", ["unpaid"], 0)),
    "renewed": ("active", ["recovered"], 2),
    "no-case": ("active", [], 1),
    "expiring": ("active", [], 0),
}


def unpacked(path):
    return gzip.decompress(path.read_bytes()).decode()


def histories(release):
    stored = json.loads(unpacked(release / "histories.json.gz"))
    return {name: WorkflowHistory.from_json(f"dunning-{name}", history) for name, history in stored.items()}


async def test_its_histories_replay(release):
    replayer, signals = Replayer(workflows=[DunningWorkflow], data_converter=CONVERTER), set()
    for history in histories(release).values():
        await replayer.replay_workflow(history)
        signals |= {event.workflow_execution_signaled_event_attributes.signal_name for event in history.events}
    assert {"payment_failed", "invoice_paid", "invoice_voided", "grace_extended", "case_changed"} <= signals


@pytest.fixture
def old_database(postgres, release):
    name = f"test_{uuid4().hex}"
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        with psycopg.connect(postgres.url(name)) as connection:
            connection.execute((release / "database.sql").read_text())
        yield postgres.url(name)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def query(url, statement):
    with psycopg.connect(url) as connection:
        return connection.execute(statement).fetchall()


def row_counts(url):
    tables = query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {table: query(url, f"SELECT count(*) FROM {table}")[0][0] for (table,) in tables}


async def test_its_cases_go_on_to_their_end(release, old_database, tmp_path):
    before = row_counts(old_database)
    ((installed,),) = query(old_database, "SELECT at FROM marks WHERE name = 'installed'")
    ((unsent_key,),) = query(old_database, "SELECT id FROM attempts WHERE team_id = 'request-lost' AND outcome IS NULL")
    if release.name in BEFORE_ENDINGS:
        with pytest.raises(schema.Unusable, match="dunning migrate"):
            schema.require_current(old_database)
    schema.migrate(old_database)
    # The old release refuses a version that it does not know.
    assert query(old_database, "SELECT version_num > '0013' FROM alembic_version") == [(True,)]
    # As an upgrade in place. A dump that is loaded elsewhere would count as a restore.
    in_place = f"record = jsonb_set(record, '{{place}}', to_jsonb({installation.PLACE})), seen_at = now()"
    query(old_database, f"UPDATE installation SET {in_place} RETURNING 1")
    after = row_counts(old_database)
    assert after.keys() & DROPPED_TABLES == set()
    assert [table for table in before.keys() - DROPPED_TABLES if after.get(table, -1) < before[table]] == []

    facts = json.loads((release / "facts.json").read_text())
    moment = {"at": datetime.fromisoformat(facts["stopped_at"]), "stripe": unpacked(release / "stripe.jsonl.gz")}
    async with AsyncExitStack() as exits:
        world = await FutureWorld.start(exits, old_database, tmp_path, facts["settings"] | moment)
        # A world takes itself for a new installation.
        await world.sql("UPDATE marks SET at = %(at)s WHERE name = 'installed'", at=installed)
        await world.sql("UPDATE marks SET at = %(at)s WHERE name = 'upgraded'", at=world.clock.real())
        await world.sql("UPDATE teams SET reassessed_at = %(at)s WHERE reassessed_at IS NOT NULL", at=world.clock.now())
        upgraded = Upgraded(world, facts)
        await upgraded.the_host_gets_the_same_answers()
        await upgraded.the_operator_signs_in()
        await upgraded.only_unfinished_work_is_done(histories(release))
        assert [unsent_key in call.key for call in world.faults.matching(PAY)] == [True]
        assert await suspected(world) == []
        if release.name not in BEFORE_SUPPORT_TOOLS:
            await upgraded.what_operators_added_is_kept()
        await upgraded.links_open_as_they_did(release.name)
        await upgraded.each_case_ends()
        assert await suspected(world) == []


class Upgraded:
    def __init__(self, world, facts):
        self.world, self.operator_key, self.was = world, facts["operator_key"], facts["teams"]
        self.teams = {name: self._team(name, was) for name, was in self.was.items()}
        self.erased = self.teams.pop("erased")

    def _team(self, name, was):
        world, found = self.world, self.world.stripe.by_id
        in_stripe = (found[was[kind]] for kind in ("customer", "subscription", "card"))
        team = Team(name, world.sandbox, world.host_api, *in_stripe, was["profile"])
        team.world, team.invoices = world, [found[id_] for id_ in was["invoices"]]
        return team

    async def the_host_gets_the_same_answers(self):
        for name, team in self.teams.items():
            was, access = self.was[name], await team.get("access")
            assert {key: access[key] for key in was["access"]} == was["access"], name
            assert set(was["timeline"]) <= {entry["id"] for entry in await team.timeline()}, name
        (asked,) = await self.teams["retried"].timeline("retry_asked")
        assert (asked["actor"].removesuffix(" (operator)"), asked["reason"]) == ("dunning", "They asked.")

    async def the_operator_signs_in(self):
        http = self.world.http
        csrf = re.search(r'name="csrf" value="(.*?)"', (await http.get("/console/sign-in")).text)[1]
        await http.post("/console/sign-in", data={"csrf": csrf, "key": self.operator_key})
        for page in ("", "/cases", "/month-end", *(f"/teams/{name}" for name in self.teams)):
            assert (await http.get(f"/console{page}")).status_code == 200, page
        (finding,) = await self.world.sql("SELECT customer_id FROM findings WHERE team_id IS NULL LIMIT 1")
        assert finding.customer_id in (await http.get("/console/loose-ends")).text

    async def only_unfinished_work_is_done(self, histories):
        """Temporal cannot import a history, so each run that was asleep is started again."""
        world, client = self.world, self.world.temporal.client
        for name, history in histories.items():
            queue = history.events[0].workflow_execution_started_event_attributes.task_queue.name
            if not history.events[-1].HasField("workflow_execution_completed_event_attributes"):
                await client.start_workflow("DunningWorkflow", name, id=history.workflow_id, task_queue=queue)
        await world.advance_to(4.2)
        await world.reconcile(queue)

        unfinished = OWED_A_NOTICE | MID_PAYMENT | MID_DECISION
        mailed = sorted(letter.to for letter in world.mailbox.letters)
        assert mailed == sorted(f"owner@{name}.example" for name in self.teams.keys() & unfinished)
        charged = [call.line for call in world.faults.matching(PAY)]
        assert charged == [f"POST /v1/invoices/{self.teams['request-lost'].invoice['id']}/pay"]
        opened = [event["data"]["team_id"] for event in world.sandbox.told if event["type"] == "case.opened"]
        assert sorted(opened) == ["in-inbox", "in-outbox"]
        for name in self.teams.keys() - MID_PAYMENT - {"in-inbox", "cancelling"}:
            assert await self.teams[name].state() == self.was[name]["access"]["state"], name

    async def what_operators_added_is_kept(self):
        assert OWN_CLOSING in self.teams["in-inbox"].letters[0].text
        assert EXTRA_RECIPIENT in (await self.world.http.get("/console/teams/paused")).text

    async def links_open_as_they_did(self, release):
        for name, was in self.was.items():
            for token, page in was["links"].items():
                expected = page | {"buttons": []} if name in MID_PAYMENT | MID_DECISION else page
                if name.startswith("cancelled") and release in BEFORE_ENDINGS:  # It offers the debt left behind.
                    expected = page | {"buttons": ["card", "pay"]}
                if (release, name) == ("0.1.0", "new-card"):  # Its other default is of unknown age, and so a backup.
                    expected = page | {"buttons": ["card"]}
                assert await self.world.open_link(token) == expected, name

    async def each_case_ends(self):
        world, teams = self.world, self.teams
        await teams["suspended"].register(suspended=False)
        for name in (PAY_BY_OLD_LINK | PAY_BY_RETRY) - {"renewed", "new-card"}:
            teams[name].bank_answers()
        for name in teams.keys() & {"renewed", "new-card", "expiring"}:
            await self._give_a_card(name)
            assert teams[name].subscription["default_payment_method"] != teams[name].card["id"], name
        for name in sorted(PAY_BY_OLD_LINK - {"renewed", "new-card"}):
            await world.http.post(f"/pay/{self._first_link(name)}/pay")
        await self._finish_checkout("in-checkout")
        for name in (*PAY_BY_OLD_LINK, "in-checkout"):
            assert await teams[name].state() == "active", name
        world.stripe.clear(teams["processing"].invoice)
        if "transfer" in teams:
            world.stripe.apply_cash(teams["transfer"].invoice)
        assert (await world.open_link(token_of(teams["sending"].letters[0])))["status"] == 200

        await world.advance_to(10)
        ended = {
            name: (await team.state(), await team.outcomes(), len(team.charges("succeeded")))
            for name, team in teams.items()
        }
        assert ended == {name: ENDINGS[name] for name in teams}
        for name in NEVER_PAY & teams.keys():
            assert self.was[name]["notices"] + teams[name].notices == ["first_failure", "day_19", "restricted"], name
        for name in (NEVER_PAY | {"unreachable"}) & teams.keys():
            (restriction,) = await teams[name].timeline("restricted")
            promised = datetime.fromisoformat(self.was[name]["access"]["deadline"])
            assert 0 <= (datetime.fromisoformat(restriction["at"]) - promised).total_seconds() < 3600, name
        for team in (self.erased, teams["cancelled"], teams["voided"], teams["unreachable"]):
            assert team.letters == [], team.id
        assert len(self.erased.charges()) == 1
        # Month end has each amount once, whether it came before the upgrade or after.
        (report,) = (await world.host_api.get("/v1/reports/recovery")).json()["currencies"]
        moved = Counter(dict(await world.sql("SELECT kind, sum(amount) FROM movements GROUP BY kind")))
        assert (moved["payment"], moved["marked_as_paid"], moved["void"]) == (
            report["collected"],
            report["marked_as_paid"],
            report["waived"],
        )
        assert await world.sql("SELECT id FROM teams WHERE next_step_at IS NOT NULL") == []
        assert await world.sql("SELECT id FROM events WHERE state IN ('pending', 'set_aside')") == []

    def _first_link(self, name):
        return next(iter(self.was[name]["links"]))

    async def _give_a_card(self, name):
        await self.world.http.post(f"/pay/{self._first_link(name)}/card")
        await self._finish_checkout(name)

    async def _finish_checkout(self, name):
        stripe, customer = self.world.stripe, self.teams[name].customer["id"]
        (session,) = (each for each in stripe.of_kind["checkout.session"] if each["customer"] == customer)
        assert (await self.world.http.get(stripe.complete_checkout(session))).status_code == 303
        await self.world.settle()
