"""Runs that an earlier build started must wake in this one.

Never change or remove a file in tests/histories. To add one, add a story here and run it with RECORD=1.
"""

import json
import os
from datetime import timedelta
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import Replayer

import worker
from providers.temporal import runs, server
from sandbox.processes import program
from tests.system.conftest import eventually
from tests.upgrade.snapshot import history_of
from workflows.dunning import DunningWorkflow
from workflows.reconcile import ReconcileWorkflow

FOLDER = Path(__file__).parents[1] / "histories"
WHO = {"actor": "support", "reason": "They asked."}


async def restricted(world, team):
    await world.advance_to(5)


async def asleep(world, team):
    await world.advance_to(1)


async def recovered(world, team):
    team.bank_answers()
    await world.advance_to(1)


async def voided(world, team):
    world.stripe.void(team.invoice)


async def cancelled(world, team):
    world.stripe.cancel(team.subscription)


async def signalled(world, team):
    for name, order in [
        ("extend_grace", {"until": "2026-10-09"}),
        ("pause", {"until": "2026-10-03"}),
        ("resume", {}),
        ("typo", {}),
    ]:
        await team.run.signal(name, order | WHO)
        await world.settle()


async def postponed(world, team):
    world.faults.add("GET /v1/", 503, times=3)
    await world.advance_to(1)


async def failed_step(world, team):
    await world.sql("ALTER TABLE timeline ADD CONSTRAINT broken CHECK (kind LIKE 'case%%') NOT VALID")
    await world.skip_to(await team.deadline() - timedelta(days=3, seconds=-2))
    await world.sql("ALTER TABLE timeline DROP CONSTRAINT broken")


STORIES = (restricted, asleep, recovered, voided, cancelled, signalled, postponed, failed_step)


ON_THE_DEV_SERVER = ("continues_as_new", "continued", "reconcile")


@pytest.mark.parametrize("name", [*(story.__name__ for story in STORIES), *ON_THE_DEV_SERVER])
async def test_25_a_committed_history_replays(name):
    history = WorkflowHistory.from_json("dunning-acme", (FOLDER / f"{name}.json").read_text())
    replayer = Replayer(workflows=[DunningWorkflow, ReconcileWorkflow], data_converter=server.CONVERTER)
    assert (await replayer.replay_workflow(history, raise_on_replay_failure=False)).replay_failure is None


async def keep(name, run):
    """Write a run's history, unless one of this name is there."""
    events = ",\n".join(json.dumps(event, separators=(",", ":")) for event in (await history_of(run))["events"])
    if not (path := FOLDER / f"{name}.json").exists():
        path.write_text(f'{{"events":[\n{events}\n]}}\n')
    return events


if os.environ.get("RECORD"):

    @pytest.mark.parametrize("story", STORIES)
    @pytest.mark.full_world
    async def test_record(world, story):
        await world.restart(policy="grace_days = 4")
        team = await world.team_with_declined_renewal()
        await story(world, team)
        await world.settle()
        assert "DunningWorkflow" in await keep(story.__name__, team.run)

    @pytest.mark.full_world
    async def test_record_on_the_dev_server(world):
        """Only it asks a run to continue as new, here after 25 events."""
        soon = ["--dynamic-config-value", "limit.historyCount.suggestContinueAsNew=25"]
        async with await WorkflowEnvironment.start_local(
            dev_server_existing_path=program("temporal"), dev_server_extra_args=soon
        ) as temporal:
            client, team = temporal.client, await world.team()
            await server.prepare(client)
            async with worker.temporal_worker(world.billing, client, world.settings):
                team.renew()
                await world.relay()
                await runs.signal_runs(world.billing, client)
                run = client.get_workflow_handle("dunning-acme")
                first = client.get_workflow_handle(run.id, run_id=(await run.describe()).run_id)
                await eventually(lambda: team.letters)
                await run.signal("extend_grace", {"until": "2026-11-09"} | WHO)

                async def has_continued():
                    return (await first.describe()).close_time

                await eventually(has_continued)
                world.stripe.void(team.invoice)
                await world.relay()
                await runs.signal_runs(world.billing, client)
                assert await run.result() == "voided"
                hourly = await client.start_workflow(ReconcileWorkflow.run, id="hourly", task_queue=server.TASK_QUEUE)
                await hourly.result()
            assert "EXECUTION_CONTINUED_AS_NEW" in await keep("continues_as_new", first)
            assert "continuedExecutionRunId" in await keep("continued", run)
            assert "EXECUTION_COMPLETED" in await keep("reconcile", hourly)
