"""Making sure that no case stalls unseen."""

from collections.abc import Mapping
from datetime import timedelta

from billing.ledger import outbox
from billing.rules.consequences import OTHER_SIGNAL, START, Announcement
from billing.service import Billing

OVERDUE = timedelta(minutes=2)
BATCH = 200


async def restart(billing: Billing, stopped: Mapping[str, str]) -> None:
    """Start again, once, each stopped run whose team has a next step. Maps run ids to team ids."""
    if not stopped:
        return
    rows = await billing.database.rows(
        """SELECT run.id AS run_id, t.id FROM unnest(%(runs)s::text[], %(teams)s::text[]) AS run (id, team_id)
           JOIN teams t ON t.id = run.team_id AND t.next_step_at IS NOT NULL
           WHERE NOT EXISTS (SELECT FROM timeline e WHERE e.team_id = t.id AND e.detail ->> 'run_id' = run.id)""",
        runs=list(stopped),
        teams=list(stopped.values()),
    )
    for row in rows:
        async with billing.change(row.id) as account:
            text = "The run was stopped in Temporal, and is started again. To hold a case, pause it."
            account.note("run_restarted", text, run_id=row.run_id)


async def wake_overdue(billing: Billing) -> None:
    """Signal the runs that are late for a step, whatever became of them."""
    late = billing.clock.now() - billing.clock.span(OVERDUE)
    rows = await billing.database.rows(
        """SELECT id FROM teams t WHERE next_step_at < %(late)s
           AND NOT EXISTS (SELECT FROM outbox WHERE channel = 'run' AND team_id = t.id)
           ORDER BY next_step_at LIMIT %(most)s""",
        late=late,
        most=BATCH,
    )
    await _announce(billing, [row.id for row in rows], OTHER_SIGNAL)


async def start_every_run(billing: Billing) -> None:
    """Give a run to every team with a next step. One that has a run is not disturbed."""
    rows = await billing.database.rows(
        """SELECT id FROM teams WHERE next_step_at IS NOT NULL
           EXCEPT SELECT team_id FROM outbox WHERE channel = 'run'"""
    )
    await _announce(billing, [row.id for row in rows], START)


async def _announce(billing: Billing, team_ids: list[str], name: str) -> None:
    async with billing.database.connection() as connection:
        await outbox.add(connection, [Announcement("run", id_, name, None) for id_ in team_ids], billing.clock.real())


async def follow_mode(billing: Billing) -> None:
    """After a switch between shadow and live, work out again each team that the switch affects."""
    rows = await billing.database.rows(
        """SELECT team_id AS id FROM cases WHERE closed_at IS NULL AND shadow <> %(shadow)s
           UNION SELECT id FROM teams WHERE cancelled AND (state = 'cancelled') = %(shadow)s""",
        shadow=billing.shadow,
    )
    for start in range(0, len(rows), BATCH):
        batch = [row.id for row in rows[start : start + BATCH]]
        async with billing.database.transaction() as connection, billing.change_many(connection, batch):
            pass
