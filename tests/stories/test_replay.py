"""Runs that an earlier build started must wake in this one.

Never change or remove a file in tests/histories. To add one, add a story here and run it with RECORD=1.
"""

import json
import os
import re
from datetime import timedelta
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer

from workflows.dunning import DunningWorkflow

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


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.__name__)
async def test_25_a_committed_history_replays(story):
    history = WorkflowHistory.from_json("dunning-acme", (FOLDER / f"{story.__name__}.json").read_text())
    replay = await Replayer(workflows=[DunningWorkflow]).replay_workflow(history, raise_on_replay_failure=False)
    assert replay.replay_failure is None


if os.environ.get("RECORD"):

    @pytest.mark.parametrize("story", [each for each in STORIES if not (FOLDER / f"{each.__name__}.json").exists()])
    async def test_record(world, story):
        await world.restart(policy="grace_days = 4")
        team = await world.team_with_declined_renewal()
        await story(world, team)
        await world.settle()
        history = (await team.run.fetch_history()).to_json()
        # These name the machine that recorded it.
        history = re.sub(r'"(identity|stackTrace)": "(\\.|[^"\\])*"', r'"\1": ""', history)
        events = ",\n".join(json.dumps(event, separators=(",", ":")) for event in json.loads(history)["events"])
        (FOLDER / f"{story.__name__}.json").write_text(f'{{"events":[\n{events}\n]}}\n')
        assert "DunningWorkflow" in events
