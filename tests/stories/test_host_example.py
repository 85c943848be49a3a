from pathlib import Path

import httpx

from examples import host
from sandbox.processes import free_port
from sandbox.server import HOST_WEBHOOK_SECRET, listen, serving, url_of
from tests.world import Team

ROOT = Path(__file__).parents[2]


async def test_the_example_host_guards_its_routes_and_lets_a_team_back_in(world):
    listener, app = listen(), host.create(world.url, world.sandbox.api_key, HOST_WEBHOOK_SECRET)
    await world.restart(policy="grace_days = 3", HOST_WEBHOOK_URL=f"{url_of(listener)}/dunning-events")
    async with serving(app, listener), httpx.AsyncClient(base_url=url_of(listener)) as browser:
        assert (await browser.get("/teams/acme/projects")).json() == {"projects": [], "banner": None}
        team = Team.in_stripe(world.sandbox, world.host_api, "acme")
        await browser.put("/teams/acme", json=team.profile)
        team.renew()
        await world.settle()
        assert (await browser.get("/teams/acme/projects")).json()["banner"]["pay_by"].startswith("2026-10-04")

        await world.advance_to(3)
        assert (await browser.get("/teams/acme/projects")).status_code == 402
        assert app.state.standing["acme"]["state"] == "restricted"
        team.bank_answers()
        await browser.post((await browser.get("/teams/acme/billing?member_id=owner")).json()["pay_url"] + "/pay")
        assert (await browser.get("/teams/acme/projects")).status_code == 200
        assert (await browser.post("/dunning-events", json={"data": {}})).status_code == 400


async def test_the_example_host_lets_teams_in_while_we_are_down():
    app = host.create(f"http://127.0.0.1:{free_port()}", "key", HOST_WEBHOOK_SECRET)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://host") as browser:
        assert (await browser.get("/teams/acme/projects")).status_code == 200


def test_the_docs_show_the_example_as_it_is():
    code = (ROOT / "examples" / "host.py").read_text().partition("\n\n")[2]
    assert code in (ROOT / "docs" / "host-integration.md").read_text()
