"""Makes sure that only one installation uses a Temporal namespace.

Another installation's worker would pick up its runs and end them. The owner is recorded in the workflow id of the
hourly schedule.
"""

from dataclasses import replace
from datetime import UTC, timedelta

from temporalio.client import (
    Client,
    Schedule,
    ScheduleActionStartWorkflow,
    ScheduleAlreadyRunningError,
    ScheduleIntervalSpec,
    ScheduleSpec,
    ScheduleUpdate,
)
from temporalio.common import SearchAttributeKey
from temporalio.service import RPCError, RPCStatusCode

from billing.installation.clock import wall
from billing.installation.membership import WrongInstallation
from billing.ledger import marks, teams
from billing.ledger.database import Database
from providers.temporal import server
from workflows.reconcile import ReconcileWorkflow

_UNMARKED = "reconcile"
"""The workflow id that every installation used in 0.1.0 and 0.2.0."""
_HOURLY = ScheduleSpec(intervals=[ScheduleIntervalSpec(every=timedelta(hours=1))])
_CUSTOMER = SearchAttributeKey.for_keyword("DunningCustomer")
_SAMPLE = 100


async def prepare(client: Client, database: Database) -> None:
    """Set the namespace up for this database. Safe to repeat. Raise `WrongInstallation` if another one owns it."""
    await server.ensure_search_attributes(client)
    if not await check(client, database):
        await take(client, database, unless_taken=True)
        await check(client, database)


async def check(client: Client, database: Database) -> bool:
    """Return whether this database already owns the namespace. Raise `WrongInstallation` if another one does."""
    mark = await _mark_on(client)
    if mark == await _mark_of(database):
        return True
    if mark in (None, _UNMARKED) and not await _has_only_unknown_customers(client, database):
        return False
    raise WrongInstallation(
        f"The Temporal namespace {client.namespace!r} belongs to an installation with another database, whose runs "
        "this one would end. Give this one its own DUNNING_TEMPORAL_NAMESPACE. If the other is gone for good, run "
        "`dunning installation --accept` with these settings."
    )


async def take(client: Client, database: Database, *, unless_taken: bool = False) -> None:
    """Mark the namespace as this database's, which makes any other installation's workers stop."""
    mark = await _mark_of(database)
    action = ScheduleActionStartWorkflow(ReconcileWorkflow.run, id=mark, task_queue=server.TASK_QUEUE)
    try:
        await client.create_schedule(server.SCHEDULE_ID, Schedule(action, _HOURLY))
    except ScheduleAlreadyRunningError:
        if not unless_taken or await _mark_on(client) == _UNMARKED:
            await client.get_schedule_handle(server.SCHEDULE_ID).update(
                lambda found: ScheduleUpdate(replace(found.description.schedule, action=action))
            )


async def _mark_of(database: Database) -> str:
    """Identify a database by the exact time of its first migration, which a backup preserves."""
    async with database.connection() as connection:
        installed = await marks.first(connection, "installed", wall())
    return f"reconcile-installed-{installed.astimezone(UTC):%Y%m%d-%H%M%S-%f}"


async def _mark_on(client: Client) -> str | None:
    try:
        action = (await client.get_schedule_handle(server.SCHEDULE_ID).describe()).schedule.action
    except RPCError as error:
        if error.status == RPCStatusCode.NOT_FOUND:
            return None
        raise
    assert isinstance(action, ScheduleActionStartWorkflow)
    return action.id


async def _has_only_unknown_customers(client: Client, database: Database) -> bool:
    """Return whether the namespace has runs, but none that we sample is for a customer of ours.

    This stops a staging installation, which is often upgraded first, from claiming production's unmarked namespace.
    """
    running = client.list_workflows("WorkflowType = 'DunningWorkflow' AND ExecutionStatus = 'Running'", limit=_SAMPLE)
    customers = [customer async for run in running if (customer := run.typed_search_attributes.get(_CUSTOMER))]
    return bool(customers) and not await teams.customers_among(database, customers)
