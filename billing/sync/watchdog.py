"""Finds stalled work, and starts it again."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime, timedelta
from functools import partial

from billing.ledger import clock_jumps, inbox, marks, outbox, teams, unloadable
from billing.rules.records.account import Account
from billing.rules.records.policy import DEFAULT
from billing.rules.update import OTHER_SIGNAL, START, Announcement, record_restore
from billing.service import Billing
from billing.sync import lost_events
from billing.sync.application_webhooks import LONGEST_BACKOFF
from billing.sync.apply_events import apply_events

OVERDUE = timedelta(minutes=2)
BATCH = 200


async def restart(billing: Billing, stopped: Mapping[str, str]) -> None:
    """Restart each stopped run once, if its team has a next step. `stopped` maps run ids to team ids."""
    if not stopped:
        return
    for run_id, team_id in await teams.with_stopped_runs(billing.database, stopped):
        await billing.change_each([team_id], partial(_note_restart, run_id))


def _note_restart(run_id: str, account: Account) -> None:
    text = "The run was stopped in Temporal, and is started again. To hold a case, pause it."
    account.note("run_restarted", text, run_id=run_id)


async def reload_repaired_teams(billing: Billing) -> None:
    """Update each team that was unloadable and now loads. Its events are applied before access checks resume."""
    database = billing.database
    if repaired := await billing.change_each(await unloadable.some(database, BATCH), Account.ask_for_review):
        await inbox.replay_all_of(database, repaired)
        await apply_events(billing)
        await unloadable.remove(database, repaired)


async def wake_overdue(billing: Billing) -> None:
    """Signal the runs that are late for a step, whatever the cause."""
    late = billing.clock.now() - billing.clock.span(OVERDUE)
    await _announce(billing, await teams.unsignalled(billing.database, late, BATCH), OTHER_SIGNAL)


async def after_a_clock_jump(billing: Billing) -> None:
    """Release work that was scheduled by a clock that ran ahead. Each team's run then corrects the team's times."""
    database, now = billing.database, billing.clock.real()
    await outbox.pull_back(database, "run", now, timedelta(0))
    await outbox.pull_back(database, "host", now, LONGEST_BACKOFF)
    await clock_jumps.pull_back_slack(database, now)
    await _announce(billing, await clock_jumps.teams(database, *billing.horizon(), BATCH), OTHER_SIGNAL)


async def start_every_run(billing: Billing) -> None:
    """Start a run for every team that has a next step. Existing runs are not affected."""
    await _announce(billing, await teams.unsignalled(billing.database), START)


async def _announce(billing: Billing, team_ids: list[str], name: str) -> None:
    async with billing.database.connection() as connection:
        await outbox.add(connection, [Announcement("run", id_, name, None) for id_ in team_ids], billing.clock.real())


async def catch_up(billing: Billing) -> None:
    """When a worker starts, update each team that its mode, its policies or an upgrade affects."""
    database = billing.database
    team_ids = await teams.of_the_other_mode(database, billing.shadow, billing.policies[DEFAULT].free_plan)
    team_ids += await teams.waiting_for_a_policy(database)
    team_ids += await teams.with_overdue_invoices(database)
    await billing.change_each(team_ids, lambda _: None)

    async def apply_the_new_rules() -> None:
        await billing.change_each(await teams.in_dunning(database), lambda _: None)

    async with database.connection() as connection:
        upgraded = await marks.get(connection, "upgraded")
    if upgraded:
        await _once(billing, "caught_up", upgraded, apply_the_new_rules)
    # Shadow mode plans no changes in Stripe, so a team with a debt may have no step that would wake it.
    if (installation := billing.membership.installation) and installation.mode_changed_at:
        await _once(billing, "mode_change_handled", installation.mode_changed_at, apply_the_new_rules)


async def after_a_restore(billing: Billing, reconcile: Callable[[], Awaitable[object]]) -> None:
    """Once for each restore: read every team in dunning again, and fetch the events that the backup lacks."""
    installation, database = billing.membership.installation, billing.database
    if (restored_at := installation.restored_at if installation else None) is None:
        return

    async def read_again() -> None:
        await reconcile()
        await billing.change_each(await teams.in_dunning(database), record_restore)

    async def fetch_events() -> None:
        """Fetch the events separately, because a failed reconciliation waits minutes before it tries again."""
        async with database.connection() as connection:
            gap = await lost_events.Gap.find(connection, billing.clock.real())
        async for _ in lost_events.fetch(billing, gap, dry_run=False):
            pass

    await _once(billing, "restore_handled", restored_at, read_again)
    await _once(billing, "restore_fetched", restored_at, fetch_events)


async def _once(billing: Billing, name: marks.Name, occasion: datetime, work: Callable[[], Awaitable[None]]) -> None:
    async with billing.database.connection() as connection:
        if await marks.get(connection, name) == occasion:
            return
    await work()
    async with billing.database.connection() as connection:
        await marks.move(connection, name, occasion)
