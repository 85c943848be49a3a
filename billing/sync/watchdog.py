"""Making sure that no case stalls unseen."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime, timedelta

from billing.ledger import future, moments, outbox, teams
from billing.rules.account import Account
from billing.rules.consequences import OTHER_SIGNAL, START, Announcement, record_restore
from billing.service import Billing
from billing.sync import lost_events
from billing.sync.host_webhooks import LONGEST_BACKOFF

OVERDUE = timedelta(minutes=2)
BATCH = 200


async def restart(billing: Billing, stopped: Mapping[str, str]) -> None:
    """Start again, once, each stopped run whose team has a next step. Maps run ids to team ids."""
    if not stopped:
        return
    for run_id, team_id in await teams.with_stopped_runs(billing.database, stopped):
        async with billing.change(team_id) as account:
            text = "The run was stopped in Temporal, and is started again. To hold a case, pause it."
            account.note("run_restarted", text, run_id=run_id)


async def wake_overdue(billing: Billing) -> None:
    """Signal the runs that are late for a step, whatever became of them."""
    late = billing.clock.now() - billing.clock.span(OVERDUE)
    await _announce(billing, await teams.unsignalled(billing.database, late, BATCH), OTHER_SIGNAL)


async def after_a_clock_jump(billing: Billing) -> None:
    """Free the work that waits for a time from a clock that ran ahead. A team's run puts its times right."""
    database, now = billing.database, billing.clock.real()
    await outbox.pull_back(database, "run", now, timedelta(0))
    await outbox.pull_back(database, "host", now, LONGEST_BACKOFF)
    await future.pull_back_slack(database, now)
    await _announce(billing, await future.teams(database, *billing.horizon(), BATCH), OTHER_SIGNAL)


async def start_every_run(billing: Billing) -> None:
    """Give a run to every team with a next step. One that has a run is not disturbed."""
    await _announce(billing, await teams.unsignalled(billing.database), START)


async def _announce(billing: Billing, team_ids: list[str], name: str) -> None:
    async with billing.database.connection() as connection:
        await outbox.add(connection, [Announcement("run", id_, name, None) for id_ in team_ids], billing.clock.real())


async def catch_up(billing: Billing) -> None:
    """When a worker starts, work out again each team that its mode, its policies or an upgrade affects."""
    database = billing.database
    team_ids = await teams.of_the_other_mode(database, billing.shadow) + await teams.waiting_for_a_policy(database)
    await _change_each(billing, team_ids, lambda _: None)

    async def apply_the_new_rules() -> None:
        await _change_each(billing, await teams.in_dunning(database), lambda _: None)

    async with database.connection() as connection:
        upgraded = await moments.get(connection, "upgraded")
    if upgraded:
        await _once(billing, "caught_up", upgraded, apply_the_new_rules)


async def after_a_restore(billing: Billing, reconcile: Callable[[], Awaitable[object]]) -> None:
    """Once for each restore: read every team in dunning again, and fetch the events that the backup lacks."""
    installation, database = billing.membership.installation, billing.database
    if (restored_at := installation.restored_at if installation else None) is None:
        return

    async def read_again() -> None:
        await reconcile()
        await _change_each(billing, await teams.in_dunning(database), record_restore)

    async def fetch_events() -> None:
        """A reconciliation that fails waits minutes to try again, and a payment should not."""
        async with database.connection() as connection:
            gap = await lost_events.Gap.find(connection, billing.clock.real())
        async for _ in lost_events.fetch(billing, gap, dry_run=False):
            pass

    await _once(billing, "restore_handled", restored_at, read_again)
    await _once(billing, "restore_fetched", restored_at, fetch_events)


async def _once(billing: Billing, name: moments.Name, occasion: datetime, work: Callable[[], Awaitable[None]]) -> None:
    async with billing.database.connection() as connection:
        if await moments.get(connection, name) == occasion:
            return
    await work()
    async with billing.database.connection() as connection:
        await moments.move(connection, name, occasion)


async def _change_each(billing: Billing, team_ids: list[str], change: Callable[[Account], None]) -> None:
    for start in range(0, len(team_ids), BATCH):
        async with (
            billing.database.transaction() as connection,
            billing.change_many(connection, team_ids[start : start + BATCH]) as accounts,
        ):
            for account in accounts.values():
                change(account)
