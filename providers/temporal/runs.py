"""Delivers signals from the outbox to runs, and restarts runs that stopped unexpectedly."""

import asyncio
from collections import defaultdict
from datetime import timedelta

from temporalio.client import Client
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError

from billing.installation.clock import wall
from billing.ledger import outbox
from billing.ledger.tables import Outgoing
from billing.logs import log
from billing.rules.update import START
from billing.service import Billing
from billing.sync import watchdog
from providers.temporal.server import TASK_QUEUE
from workflows.dunning import DunningWorkflow

PREFIX = "dunning-"
BATCH = 50
LEASE = timedelta(seconds=5)
LOOK_BACK = timedelta(minutes=10)
MOST_STOPPED = 10_000
"""Runs beyond this limit are restarted when their step is overdue, or by the next reconciliation."""


async def signal_runs(billing: Billing, client: Client) -> int:
    """Deliver one batch of signals, and return its size. One that fails is due again when its lease ends."""
    due = await outbox.claim(billing.database, "run", BATCH, billing.clock.real(), LEASE)
    by_team: defaultdict[str, list[Outgoing]] = defaultdict(list)
    for signal in sorted(due, key=lambda signal: signal.created_at):
        by_team[signal.team_id].append(signal)

    async def in_turn(signals: list[Outgoing]) -> list[str]:
        return [signal.id for signal in signals if await _signal(client, signal)]

    delivered = await asyncio.gather(*map(in_turn, by_team.values()))
    await outbox.remove(billing.database, [id_ for ids in delivered for id_ in ids])
    return len(due)


async def _signal(client: Client, signal: Outgoing) -> bool:
    """Use signal-with-start, so that a signal that arrives as a run ends starts the next run."""
    try:
        await client.start_workflow(
            DunningWorkflow.run,
            signal.team_id,
            id=PREFIX + signal.team_id,
            task_queue=TASK_QUEUE,
            id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
            start_signal=None if signal.name == START else signal.name,
            start_signal_args=[signal.correlation_id],
            static_summary="Collect what the team owes",
            rpc_timeout=LEASE,
        )
    except RPCError as error:
        log.warning("signal_failed", team=signal.team_id, correlation_id=signal.correlation_id, why=error.status.name)
        return False
    return True


async def restart_stopped_runs(billing: Billing, client: Client) -> None:
    """Restart each run that recently stopped without completing, if its case still has a next step."""
    stopped = client.list_workflows(
        "WorkflowType = 'DunningWorkflow' AND ExecutionStatus IN ('Terminated', 'Canceled', 'Failed', 'TimedOut')"
        f" AND CloseTime > '{(wall() - LOOK_BACK).isoformat()}'",
        limit=MOST_STOPPED,
    )
    await watchdog.restart(billing, {run.run_id: run.id.removeprefix(PREFIX) async for run in stopped})
