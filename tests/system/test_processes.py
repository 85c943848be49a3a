"""The api and the worker as they run in production."""

import asyncio
import json
import signal

import pytest

from sandbox.stack import Stack
from sandbox.stripe.objects import signature
from sandbox.teams import Team
from tests.system.conftest import eventually, reaches
from tests.world import PAY, stage_of


@pytest.fixture
def kind_of_stack():
    """These tests start each process afresh, as a user does."""
    return Stack


@pytest.mark.parametrize("overrides", [{"SECONDS_PER_DAY": "0.5", "STRIPE_TIMEOUT": "2"}])
async def test_26_the_worker_finishes_a_case_though_it_is_killed_during_a_charge(system):
    faults = system.sandbox.faults
    team = await system.failing_team("acme", "insufficient_funds")
    await reaches(team, "restricted")
    await eventually(lambda: stage_of(team.letters[-1]) == "restricted")
    assert await team.run.result() == "restricted"
    assert (await system.http.get(team.letters[-1].pay_url)).status_code == 200

    failure = next(
        event for event in system.sandbox.stripe.of_kind["event"] if event["type"] == "invoice.payment_failed"
    )
    lines = [json.loads(line) for line in system.workers[0].said_since_start().splitlines()]
    from_activities = {(line["team"], line.get("invoice"), line["correlation_id"]) for line in lines if "step" in line}
    assert ("acme", team.invoice["id"], failure["id"]) in from_activities
    assert team.letters[-1].pay_url[-20:] not in system.apis[0].said_since_start()

    faults.calls.clear()
    faults.add(PAY, never := asyncio.Event(), after_work=True, times=1)
    killed = await system.failing_team("killed", "insufficient_funds")
    killed.bank_answers()
    system.sandbox.courier.lose = 1
    await eventually(lambda: faults.matching(PAY))
    await system.workers[0].restart(signal.SIGKILL)
    never.set()
    await reaches(killed, "active")
    assert len(killed.charges("succeeded")) == 1

    for process in (*system.apis, *system.workers):
        assert await asyncio.to_thread(process.stop) == 0
        assert '_stopped"' in process.said_since_start()


async def test_postgres_and_temporal_go_down_and_come_back(system):
    team = await system.failing_team("acme")

    async def all_is_well():
        return (await system.http.get("/readyz")).json() == {"status": "ready", "worker": "running"}

    await eventually(all_is_well)

    await asyncio.to_thread(system.postgres.stop)
    body = json.dumps(system.sandbox.stripe.of_kind["event"][-1]).encode()
    answers = await asyncio.gather(
        system.http.post("/webhooks/stripe", content=body, headers=signature(body)),
        system.http.get("/readyz"),
        system.http.get(team.letters[0].pay_url),
        system.http.get("/healthz"),
    )
    assert [answer.status_code for answer in answers] == [503, 503, 503, 200]
    await system.postgres.restart()
    await eventually(all_is_well)

    # An idle api sees nothing of these restarts, a crash and a clean one. Its very next answer must be right.
    for how, path in ((signal.SIGQUIT, "access"), (signal.SIGINT, "invoices")):
        await asyncio.gather(*(team.get(path) for _ in range(10)))
        await system.postgres.restart(how)
        assert (await system.http.get(f"/v1/teams/acme/{path}")).status_code == 200

    await asyncio.to_thread(system.temporal.stop)
    assert await asyncio.to_thread(system.workers[0].stop) == 0
    # A team that pays waits for neither Temporal nor a worker.
    system.sandbox.stripe.pay_out_of_band(team.invoice)
    await reaches(team, "active")
    system.workers[0].start()
    other = await Team.in_stripe(system.sandbox, system.http, "other").register()
    other.renew()
    await reaches(other, "past_due")
    await system.temporal.restart()
    assert await team.run.result() == "recovered"
