"""Getting a system into the state that a benchmark starts from."""

import asyncio
import sys
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import psutil
from httpx import AsyncClient

from billing.installation.clock import Clock, wall
from billing.ledger import saving
from billing.ledger.database import Connection
from billing.rules import cases, enforcement
from billing.rules.from_stripe.recording import record_invoice, record_reading
from billing.rules.notices import calendar, deliveries
from billing.rules.support.registration import Registration, new_team
from billing.service import Billing
from providers.data_folder.processes import accepts
from providers.stripe import shapes
from providers.stripe.gateway import FOR_A_READING
from sandbox.processes import Process
from sandbox.server import Sandbox
from sandbox.stack import Stack
from sandbox.teams import Team

BATCH = 500


async def register_all(connection: Connection, teams: Iterable[Team]) -> None:
    await saving.create(connection, [new_team(team.id, Registration(**team.profile)) for team in teams])


async def failed_teams(
    system: Stack, billing: Billing, names: list[str], at: datetime, restricted: bool = False
) -> list[Team]:
    return await failed_in(system.sandbox, await system.host_api(), billing, names, at, restricted)


async def failed_in(
    sandbox: Sandbox, http: AsyncClient, billing: Billing, names: list[str], at: datetime, restricted: bool = False
) -> list[Team]:
    """Teams whose renewal failed at this time, and who have had their first notice. Their runs are to start."""
    stripe, targets = sandbox.stripe, sandbox.courier.targets
    sandbox.courier.targets = []
    made = [Team.in_stripe(sandbox, http, name) for name in names]
    for team in made:
        team.card["livemode"] = True  # Real cards are also counted across teams.
    then = replace(billing, clock=Clock(real=lambda: at), application=None)
    for start in range(0, len(made), BATCH):
        batch = {team.id: team for team in made[start : start + BATCH]}
        async with billing.database.transaction() as connection:
            await register_all(connection, batch.values())
            async with then.change_many(connection, list(batch)) as accounts:
                for team_id, account in accounts.items():
                    invoice = stripe.shown(batch[team_id].renew(), FOR_A_READING)
                    record_invoice(account, shapes.invoice(invoice, failed=True))
                    cases.update(account)
                    record_reading(account, shapes.reading(invoice, shapes.subscription_of(invoice)), at)
                    if restricted:
                        enforcement.restrict(account, account.case)
                    deliveries.record_complete(account, calendar.next_notice(account))
    sandbox.courier.targets = targets
    return made


async def until(billing: Billing, condition: str, pause: float = 0.2) -> None:
    async with asyncio.timeout(1200):
        while not (await billing.database.rows(f"SELECT {condition} AS holds", now=wall()))[0].holds:
            await asyncio.sleep(pause)


async def at_rest(billing: Billing, worker: Process) -> None:
    """Until every run has started and gone to sleep."""
    await until(billing, "NOT EXISTS (SELECT FROM outbox UNION SELECT FROM teams WHERE next_step_at < %(now)s)")
    while await asyncio.to_thread(psutil.Process(worker.pid).cpu_percent, 1) > 12:
        pass


def cpu_of(process: Process) -> float:
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def server(system: Stack, name: str, command: list[str], port: int) -> Process:
    command = [sys.executable if part == "python" else part for part in command]
    return Process(name, command, system.folder, lambda: accepts(port))


HERE = Path(__file__).parent
