"""What operators get wrong, and providers that half work."""

import asyncio
import random
import subprocess
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from temporalio.client import Client

import worker
from benchmarks.chaos.blows import SEND
from benchmarks.chaos.fates import Life
from billing.installation.clock import Clock, wall
from billing.rules.records.policy import DAY
from billing.sync.queue_poller import QueuePoller
from providers.wiring import open_billing
from sandbox.mail import Report
from sandbox.processes import Process
from sandbox.stack import DUNNING, Stack, environment
from sandbox.stripe.api import STRANGERS_KEY
from settings import Settings

RACE = timedelta(seconds=3)
"""How long the service may take to act on what has just happened, in real time."""
JUMP = timedelta(hours=2)
"""In real time, which is years on the service's clock."""


@dataclass
class Mistakes:
    system: Stack
    clock: Clock
    lives: list[Life]
    chance: random.Random
    hands: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held by whoever is stopping a process."""
    made: list[str] = field(default_factory=list)
    misfits_left_running: list[str] = field(default_factory=list)
    undelivered: dict[str, datetime] = field(default_factory=dict)
    """Letters that never arrived, each with the time by which the service had been told."""
    bounced: set[str] = field(default_factory=set)
    """Addresses that bounced. If the letter to support then arrived, the service has to take them for dead."""
    forgotten: set[str] = field(default_factory=set)
    """The letters, messages and delivery reports that came after the backup. Nobody else has a record of them."""

    async def make_all(self, seconds: float) -> None:
        """Each once, in any order, at any time within so many `seconds`. One waits for another to end."""
        every: list[Callable[[], Awaitable[None]]] = [
            *(self.wrong_key, self.stray_shadow_worker, self.restore, self.unreadable_invoice, self.large_import),
            *(self.mail_hangs, self.mail_is_dropped, self.mail_bounces, self.clock_jumps),
        ]
        turn = asyncio.Lock()

        async def make(mistake: Callable[[], Awaitable[None]], after: float) -> None:
            await asyncio.sleep(after)
            async with turn:
                await mistake()
                self.made.append(mistake.__name__)

        await asyncio.gather(*(make(mistake, self.chance.uniform(0, seconds)) for mistake in every))

    async def _days(self, fewest: float, most: float) -> None:
        await asyncio.sleep((self.chance.uniform(fewest, most) * DAY / self.clock.speed).total_seconds())

    async def wrong_key(self) -> None:
        await self._start_a_misfit(STRIPE_API_KEY=STRANGERS_KEY)

    async def stray_shadow_worker(self) -> None:
        await self._start_a_misfit(MODE="shadow")

    async def _start_a_misfit(self, **wrong: str) -> None:
        (name,), env = wrong, environment(self.system.settings | wrong)
        with Process(f"wrong-{name}", [*DUNNING, "worker"], self.system.folder, lambda: True, env=env) as must_stop:
            for _ in range(300):
                await asyncio.sleep(0.2)
                if f"DUNNING_{name} is " in must_stop.said_since_start():
                    return
        self.misfits_left_running.append(f"a worker with the wrong {name}: {must_stop.said_since_start()[-500:]}")

    async def restore(self) -> None:
        system, sandbox = self.system, self.system.sandbox
        dump, url, processes = system.folder / "backup", system.postgres.url(), [*system.apis, *system.workers]
        async with self.hands:
            reports, letters = set(sandbox.courier.acknowledged), len(sandbox.mailbox.letters)
            orders = [dict(life.ordered) for life in self.lives]
            await self._postgres_tool("pg_dump", "--format=custom", f"--file={dump}", url)
            await self._days(0.1, 1)
            await asyncio.gather(*(asyncio.to_thread(each.stop) for each in processes))

            self.forgotten |= {id_ for id_ in sandbox.courier.acknowledged - reports if id_.startswith("sendgrid:")}
            for letter in sandbox.mailbox.letters[letters:]:
                self.forgotten |= {letter.id, letter.tags["dunning_message"]}
            # An order that Stripe has not heard of yet is lost with the rest.
            for life, before in zip(self.lives, orders, strict=True):
                life.ordered = before
            await self._postgres_tool("pg_restore", "--clean", f"--dbname={url}", str(dump))
            for each in processes:
                each.start()
            # A worker is not ready until the restore is confirmed, which can take minutes while Stripe misbehaves.
            await self._run_until_it_works("restored", tries=20)
            await asyncio.gather(*(asyncio.to_thread(each.wait_until_ready) for each in processes))

    async def _run_until_it_works(self, *command: str, tries: int) -> None:
        for _ in range(tries):
            failed, said = await self.system.command(*command)
            if not failed:
                return
        raise AssertionError(said)

    async def _postgres_tool(self, name: str, *arguments: str) -> None:
        await asyncio.to_thread(subprocess.run, [self.system.postgres.programs / name, *arguments], check=True)

    async def unreadable_invoice(self) -> None:
        faults, invoices = self.system.sandbox.faults, self.system.sandbox.stripe.of_kind["invoice"]
        while not (unpaid := [each for each in invoices if each["status"] == "open"]):
            await asyncio.sleep(0.1)
        fault = faults.add(f"GET /v1/invoices/{self.chance.choice(unpaid)['id']}", 500)
        asyncio.get_running_loop().call_later((4 * DAY / self.clock.speed).total_seconds(), faults.active.remove, fault)

    async def large_import(self) -> None:
        """Forty times the teams that there are. If a crash of Postgres ends it, the operator runs it again."""
        rows = (f"new-{n},New {n},cus_new{n},owner@new-{n}.example,owner\n" for n in range(40 * len(self.lives)))
        (self.system.folder / "teams.csv").write_text("team_id,name,stripe_customer_id,email,role\n" + "".join(rows))
        await self._run_until_it_works("import", "teams.csv", tries=5)

    async def mail_hangs(self) -> None:
        faults, answer = self.system.sandbox.faults, asyncio.Event()
        fault = faults.add(SEND, answer)
        await self._days(0.5, 1.5)
        faults.active.remove(fault)
        answer.set()

    async def mail_is_dropped(self) -> None:
        await self._mail_fails("dropped")

    async def mail_bounces(self) -> None:
        await self._mail_fails("bounced")

    async def _mail_fails(self, report: Report) -> None:
        sandbox, first = self.system.sandbox, len(self.system.sandbox.mailbox.letters)
        sandbox.mailbox.usual_fate = report
        await self._days(1, 2)
        sandbox.mailbox.usual_fate, lost = "delivered", sandbox.mailbox.letters[first:]
        await sandbox.courier.delivered()
        await asyncio.sleep(RACE.total_seconds())
        known_by, addresses = self.clock.now(), {letter.to for letter in lost}
        self.undelivered |= {letter.id: known_by for letter in lost}
        if report == "bounced":
            self.bounced = addresses

    async def clock_jumps(self) -> None:
        """One more worker, whose clock is ahead."""
        ahead, stop = replace(self.clock, real=lambda: wall() + JUMP), asyncio.Event()
        settings = Settings.of(self.system.settings)
        async with self.hands:
            client = await Client.connect(self.system.temporal.address)
            async with (
                open_billing(settings, ahead, serving=True) as billing,
                worker.temporal_worker(billing, client, settings),
            ):
                relay = asyncio.create_task(worker.run_relay(billing, QueuePoller(billing), stop))
                await self._days(0.5, 1.5)
                stop.set()
                await relay
