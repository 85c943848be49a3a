"""`make chaos`: whole cases on real processes, while those are killed and the providers misbehave.

What happened is judged from the sandbox's own records, set against the ledger.
"""

import asyncio
import random
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

import httpx
import typer
from temporalio.client import Client

from billing import logs
from billing.clock import wall
from billing.rules.policy import DAY
from billing.service import Billing
from sandbox.stack import Stack, stack
from sandbox.stripe.objects import StripeError
from sandbox.teams import Team

PAY, SEND = r"POST /v1/invoices/.*/pay", "POST /v3/mail/send"
FATES = ("never pays", "money arrives", "money arrives", "pays now", "new card", "voided", "pays when restricted")


class Chaos:
    def __init__(self, system: Stack, billing: Billing, seed: int) -> None:
        self.system, self.billing, self.clock, self.chance = system, billing, billing.clock, random.Random(seed)
        self.sandbox, self.stripe = system.sandbox, system.sandbox.stripe
        self.blows: Counter[str] = Counter()

    def misbehave(self) -> None:
        faults, courier = self.sandbox.faults, self.sandbox.courier
        faults.latency, courier.repeat, courier.reorder = 0.04, 0.2, True
        for effect in ("hang_up", 500):
            faults.add(PAY, effect, after_work=True, chance=0.05)
        for effect in ("hang_up", 429, 500):
            faults.add(" /v1/", effect, chance=0.02)
        faults.add(SEND, "hang_up", after_work=True, chance=0.03)
        faults.add(SEND, 500, chance=0.03)

    async def strike(self, pause: float, calm: asyncio.Event) -> None:
        system = self.system
        victims = [
            system.workers[0],
            system.apis[0],
            system.postgres,
            system.workers[1],
            system.temporal,
            system.apis[1],
        ]
        while not calm.is_set() or self.blows.total() < len(victims):
            await asyncio.sleep(self.chance.uniform(0.5, 1.5) * pause)
            victim = victims[self.blows.total() % len(victims)]
            self.blows[victim.name.partition("-")[0]] += 1
            # SIGQUIT is Postgres's crash: it stops every backend with no checkpoint.
            await victim.restart(
                signal.SIGQUIT if victim is system.postgres else signal.SIGKILL, self.chance.uniform(0, 2)
            )

    async def live(self, team: Team, fate: str) -> None:
        await self.sleep(self.chance.uniform(0, 2))
        team.renew()
        if fate == "pays when restricted":
            while not any("is restricted" in letter.subject for letter in team.letters):
                await asyncio.sleep(1)
        else:
            await self.sleep(self.chance.uniform(0.5, 9))
        if fate == "voided":
            with suppress(StripeError):
                self.stripe.void(team.invoice)
        elif fate != "never pays":
            card = team.new_card() if fate == "new card" else team.bank_answers()
            while fate != "money arrives" and not team.charges("succeeded"):
                # An impatient owner, who clicks twice.
                path, body = ("payment-method", {"payment_method_id": card["id"]}) if card else ("pay", {})
                with suppress(httpx.HTTPError):
                    await asyncio.gather(team.as_owner(path, **body), team.as_owner(path, **body))
                await asyncio.sleep(1)

    async def sleep(self, days: float) -> None:
        await asyncio.sleep((days * DAY / self.clock.speed).total_seconds())

    async def at_rest(self) -> bool:
        busy = """SELECT FROM teams WHERE next_step_at IS NOT NULL UNION SELECT FROM outbox
                  UNION SELECT FROM events WHERE state = 'pending'"""
        temporal = await Client.connect(self.system.temporal.address)
        with suppress(TimeoutError):
            async with asyncio.timeout(120 + 30 * 86_400 / self.clock.speed):
                await self.sandbox.courier.delivered()
                running = "WorkflowType = 'DunningWorkflow' AND ExecutionStatus = 'Running'"
                while await self.billing.database.rows(busy) or (await temporal.count_workflows(running)).count:
                    await asyncio.sleep(1)
                return True
        return False

    async def verdicts(self, teams: list[Team]) -> dict[str, int]:
        """How often each promise was broken."""
        stuck = not await self.at_rest()
        faults, found, restricted = self.sandbox.faults, Counter[str](), set()
        for team in teams:
            state, settled = await team.state(), team.invoice["status"] != "open"
            found["double charges"] += len(team.charges("succeeded")) > 1
            found["paid teams left restricted"] += settled and state != "active"
            found["runs stuck"] += not settled and state != "restricted"
            calls = [call for call in faults.matching(f"{team.invoice['id']}/pay") if call.ended]
            found["attempts overlapping"] += sum(a.key != b.key and b.began < a.ended for a, b in pairwise(calls))
            for event in self.sandbox.told:
                if (event["data"]["team_id"], event["data"]["access"]["state"]) == (team.id, "restricted"):
                    restricted.add(team.id)
                    # The timestamp is cut to whole seconds.
                    by = self.clock.now() - self.clock.span(
                        wall() - datetime.fromisoformat(event["timestamp"]) - timedelta(seconds=1)
                    )
                    warned = any("Final warning" in each.subject and each.at + DAY <= by for each in team.letters)
                    found["reachable teams restricted unwarned"] += not warned
        found["runs stuck"] += stuck
        assert restricted, "The host was told of no restriction, so none was judged."

        applied = {row.id for row in await self.billing.database.rows("SELECT id FROM events WHERE state = 'applied'")}
        ours = {
            id_
            for id_ in self.sandbox.courier.acknowledged
            if self.stripe.by_id[id_]["type"] != "customer.subscription.created"
        }
        found["acknowledged events lost"] = len(ours - applied)

        copies = Counter(letter.tags["dunning_message"] for letter in self.sandbox.mailbox.letters)
        # A message keeps count of its sends whose answer never reached the ledger, and of the one that did.
        unanswered = dict(await self.billing.database.rows("SELECT id, unanswered FROM messages"))
        found["spare emails with no lost answer"] = sum(
            count > min(unanswered[id_], 3) for id_, count in copies.items()
        )
        lost = sum(call.status not in (202, 500) for call in faults.matching(SEND))
        print(
            f"{len(self.stripe.of_kind['charge']):,} charges, {len(ours):,} events, {copies.total():,} emails, "
            f"{len(restricted)} teams restricted. "
            f"Spare emails: {copies.total() - len(copies)}, for {lost} answers that SendGrid lost, and the kills."
        )
        return found


async def run(count: int, seed: int) -> dict[str, int]:
    settings = {"SECONDS_PER_DAY": str(max(count / 50, 2)), "STRIPE_RATE_LIMIT": "100", "STRIPE_TIMEOUT": "8"}
    async with stack(settings, seed=seed) as system:
        billing, http, began = await system.billing(), await system.host_api(), time.monotonic()
        teams = [Team.in_stripe(system.sandbox, http, f"team-{number}") for number in range(count)]
        for _ in range(2):
            await asyncio.gather(system.add_api(), system.add_worker())
        for team in teams:
            await team.register()
        system.sandbox.clock, system.sandbox.stripe.confirmation_limit = billing.clock.now, None

        chaos, calm = Chaos(system, billing, seed), asyncio.Event()
        chaos.misbehave()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(chaos.strike(pause=3 + count / 100, calm=calm))
            lives = (chaos.live(team, FATES[number % len(FATES)]) for number, team in enumerate(teams))
            await asyncio.wait_for(asyncio.gather(*lives), 300 + 3 * count)
            calm.set()
        found = await chaos.verdicts(teams)
        print(f"{count} teams in {time.monotonic() - began:.0f} s. Killed: {dict(chaos.blows)}.")
        return found


def main(teams: int = 500, seed: int = 1) -> None:
    logs.configure("error")
    found = asyncio.run(run(teams, seed))
    for promise, broken in found.items():
        print(f"{broken:>4}  {promise}")
    sys.exit(any(found.values()))


if __name__ == "__main__":
    typer.run(main)
