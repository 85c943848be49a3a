"""A row that this release cannot read, or reads only in part, harms no other team, and locks nobody out."""

from datetime import timedelta

import pytest

from billing.installation import membership
from billing.loose_ends.promises import check_promises
from billing.loose_ends.slack import SlackReporter
from billing.payments import expiring_cards
from billing.sync import watchdog
from billing.sync.reconcile import reconcile
from tests.stories.test_fuzzed_input import sign_in

DAMAGE = {
    "a time past the year 9999": "UPDATE attempts SET seen_at = '10000-01-01' WHERE team_id = 'bad'",
    "a time that lists show": "UPDATE cases SET opened_at = 'infinity' WHERE team_id = 'bad'",
    "an unknown state": "UPDATE teams SET plan = 'platinum' WHERE id = 'bad'",
    "an unknown time zone": "UPDATE teams SET time_zone = 'Mars/Olympus' WHERE id = 'bad'",
    "JSON that Postgres trips on": """UPDATE teams SET loose_ends = '{"a": 1}' WHERE id = 'bad'""",
}
PAGES = ("?fresh=1", "/cases", "/cases?q=bad", "/loose-ends", "/shadow", "/export.csv?first=2026-01-01&last=2027-01-01")


class Chat(list):
    async def post(self, heading, lines, url):
        self.extend(lines)


async def posted_to_slack(world):
    await SlackReporter(world.billing, chat := Chat(), world.url).take_turn()
    return " ".join(chat)


async def statuses(world, *pages):
    return {page: (await world.http.get(f"/console{page}")).status_code for page in pages}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_68_a_row_that_cannot_be_loaded_is_listed_and_stops_nobody_else(world, damage):
    bad, good = [await world.team_with_declined_renewal(name) for name in ("bad", "good")]
    await sign_in(world)
    await world.sql(DAMAGE[damage])
    world.runs.asleep.pop("bad")

    await world.restart(MODE="shadow")
    assert ((await world.billing.snapshot("good")).case.shadow, await bad.loose_ends()) == (True, ["unloadable"])
    assert await statuses(world, *PAGES, "/teams/good") == dict.fromkeys((*PAGES, "/teams/good"), 200)
    assert await statuses(world, "/teams/bad") == {"/teams/bad": 503}
    assert (await world.host_api.get("/metrics")).status_code == 200
    await world.restart(MODE="live")
    assert "Team cannot be loaded" in await posted_to_slack(world)

    async def no_reconciliation():
        pass

    await membership.declare_restored(world.billing.database, world.clock.real())
    await world.billing.membership.confirm(within=0)
    await watchdog.after_a_restore(world.billing, no_reconciliation)
    assert len(await good.timeline("restored")) == 1

    for team in (bad, good):
        world.stripe.pay_out_of_band(team.invoice)
    await world.relay()
    assert await good.state() == "active"
    assert (await reconcile(world.billing)).failures == []
    await check_promises(world.billing)
    await watchdog.after_a_clock_jump(world.billing)
    await watchdog.reload_repaired_teams(world.billing)
    assert "unloadable" in await bad.loose_ends()


async def test_68_a_team_that_pays_while_it_cannot_be_loaded_is_not_refused_and_is_right_once_repaired(world):
    team = await world.team_with_declined_renewal("bad")
    await world.restrict_by_day_21()
    await world.sql(DAMAGE["a time past the year 9999"])
    world.stripe.pay_out_of_band(team.invoice)
    await world.relay()
    answer = await world.host_api.get("/v1/teams/bad/access")
    assert (answer.status_code, answer.json()["code"]) == (503, "team_unloadable")
    assert (await world.http.get(team.letters[0].pay_url)).status_code == 503

    await world.sql("UPDATE attempts SET seen_at = NULL")
    await watchdog.reload_repaired_teams(world.billing)
    assert await team.state() == "active"
    await world.settle()
    assert (await team.loose_ends(), await team.outcomes()) == ([], ["recovered"])


async def test_68_cases_is_the_first_to_meet_the_row(world):
    bad, _ = [await world.team_with_declined_renewal(name) for name in ("bad", "good")]
    await sign_in(world)
    await world.sql(DAMAGE["a time past the year 9999"])
    page = (await world.http.get("/console/cases")).text
    assert ("teams/bad" in page, page.count("Charge invoice"), await bad.loose_ends()) == (True, 1, ["unloadable"])


async def test_68_other_teams_are_still_warned_of_their_cards(world):
    await world.restart(policy="expiry_warning_days = 14")
    teams = [await world.team(name) for name in ("first", "bad", "last")]
    for team in teams:
        team.card_expires_before_a_renewal_in(10)
    await world.sql(DAMAGE["an unknown state"])
    await expiring_cards.find(world.billing)
    assert sorted(row.team_id for row in await world.sql("SELECT team_id FROM card_warnings")) == ["first", "last"]


async def test_68_its_old_webhooks_wait_and_those_of_others_go_on(world):
    world.faults.add("/host/webhooks", 503)
    for name in ("bad", "good"):
        await world.team_with_declined_renewal(name)
    await world.sql(DAMAGE["an unknown state"])
    world.runs.asleep.pop("bad")
    await world.downtime_until(4)
    waiting = await world.sql("SELECT due_at FROM outbox WHERE channel = 'host' AND team_id = 'bad'")
    assert waiting
    world.faults.clear()
    await world.skip_to(world.clock.now() + timedelta(hours=2))
    await world.settle()
    assert {each["data"]["team_id"] for each in world.sandbox.told} == {"bad", "good"}


async def test_79_values_that_a_later_release_added_are_shown_as_they_are(world):
    team = await world.team_with_declined_renewal()
    world.stripe.pay_out_of_band(team.invoice)
    await world.settle()
    await world.downtime_until(45)
    team.renew()
    await world.settle()
    await sign_in(world)
    for statement in (
        """UPDATE teams SET loose_ends =
           '[{"id": "audit:1", "kind": "tax_audit", "text": "Look.", "since": "2026-10-01T00:00:00Z", "new": 1}]'""",
        """UPDATE messages SET stage = 'postcard', reports = '["framed"]' WHERE at < '2026-10-20'""",
        "UPDATE debts SET state = 'bartered', recovered_by = 'barter' WHERE recovered_by IS NOT NULL",
        "UPDATE cases SET outcome = 'bartered', recovered_by = 'barter' WHERE closed_at IS NOT NULL",
        "UPDATE timeline SET kind = 'sung'",
    ):
        await world.sql(statement)
    assert (await team.state(), await team.loose_ends()) == ("past_due", ["tax_audit"])
    assert len((await team.get("invoices"))["data"]) == 2
    assert await statuses(world, *PAGES) == dict.fromkeys(PAGES, 200)
    assert "tax_audit" in (await world.http.get("/console/cases")).text
    assert "Postcard" in (await world.http.get("/console/teams/acme")).text
    assert (await world.host_api.get("/metrics")).status_code == 200
    assert "Look." in await posted_to_slack(world)


async def test_an_erased_teams_page_offers_no_action(world):
    await world.team_with_declined_renewal()
    await sign_in(world)
    assert 'id="actions"' in (await world.http.get("/console/teams/acme")).text
    await world.host_api.delete("/v1/teams/acme")
    page = await world.http.get("/console/teams/acme")
    assert (page.status_code, 'id="actions"' in page.text) == (200, False)
