"""A team with ten years of history, beside a new one. Each has one renewal that has just failed."""

import json
import statistics
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

from benchmarks import load
from benchmarks.figure import Figure, cost
from benchmarks.one_team import timed
from billing import steps
from billing.installation.clock import Clock, wall
from billing.ledger import inbox
from billing.rules.records.policy import DAY
from billing.service import Billing
from billing.sync.apply_events import apply_events
from providers.stripe import webhooks
from sandbox.stack import Stack, stack
from sandbox.teams import Team

MONTHS, MONTH = 120, 30 * DAY
POLICY = "write_off_after_days = 90\n"
DAYS, PAGES, CHECKS, ROUNDS = 12, 5, 300, 7
MOST_STEPS = 200


@dataclass
class Calendar:
    """Plays the service and the sandbox through time, with no worker and no waiting."""

    system: Stack
    billing: Billing
    now: datetime

    def __post_init__(self) -> None:
        self.system.sandbox.clock = lambda: self.now
        self.system.sandbox.courier.held = []
        self.billing = replace(self.billing, clock=Clock(real=lambda: self.now), application=None)

    async def relay(self) -> None:
        parcels, self.system.sandbox.courier.held = self.system.sandbox.courier.held, []
        given = (json.loads(parcel.body) for parcel in parcels)
        events = [webhooks.event(each, livemode=False) for each in given if "livemode" in each]
        async with self.billing.database.connection() as connection:
            await inbox.store(connection, list(filter(None, events)), self.now)
        await apply_events(self.billing)

    async def play(self, team: Team, until: datetime) -> dict[str, list[float]]:
        """Take the team's steps up to this time. Returns how long each took, by kind."""
        took = defaultdict[str, list[float]](list)
        for _ in range(MOST_STEPS):
            await self.relay()
            step = (await self.billing.snapshot(team.id)).team.next_step
            if step is None or step.due_at > until:
                self.now = until
                return took
            self.now = max(self.now, step.due_at) + DAY / 86_400
            took[step.kind].append(await timed(steps.take(self.billing, team.id, step.kind)))
        raise AssertionError("The team does not come to rest.")


async def ten_years(calendar: Calendar, team: Team) -> None:
    """Every fourth renewal fails and is recovered. Each year an add-on ends unpaid, and its debt is written off."""
    stripe = calendar.system.sandbox.stripe
    for month in range(MONTHS):
        ends = calendar.now + MONTH
        if month % 4 == 0:
            team.bank_answers("insufficient_funds")
            team.renew()
            await calendar.play(team, calendar.now + 4 * DAY)
            team.bank_answers()
        elif month % 12 == 2:
            team.renew()
            add_on = stripe.subscribe(team.customer, 500, default_payment_method=team.new_card("lost_card")["id"])
            team.renew(of=add_on)
            await calendar.play(team, calendar.now + DAY / 24)
            stripe.cancel(add_on)
        else:
            team.renew()
        await calendar.play(team, ends)


async def in_turn(teams: list[Team], work: Callable[[Team], Awaitable[float]], rounds: int) -> list[float]:
    times = [[await work(team) for team in teams] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*times, strict=True)]


async def measure() -> AsyncIterator[Figure]:
    async with stack({"STRIPE_RATE_LIMIT": "10000"}) as system:
        (policy := system.folder / "policy.toml").write_text(POLICY)
        system.settings["POLICY_FILE"] = str(policy)
        await system.add_api()
        http, port = await system.host_api(), int(system.url.rpartition(":")[2])
        calendar = Calendar(system, await system.billing(), wall() - MONTHS * MONTH - (DAYS + 1) * DAY)
        await calendar.billing.database.rows("UPDATE marks SET at = %(now)s", now=calendar.now)
        teams = [await Team.in_stripe(system.sandbox, http, name, "works").register() for name in ("old", "new")]
        await ten_years(calendar, teams[0])
        await calendar.billing.database.rows("ANALYZE")
        written_off = await calendar.billing.database.rows(
            "SELECT id FROM invoices_with_debts WHERE not_chased = 'written_off'"
        )
        assert len(written_off) == MONTHS // 12, written_off

        for team in teams:
            team.bank_answers("insufficient_funds")
            team.renew()
        totals, began = defaultdict[str, list[float]](lambda: [0.0, 0.0]), calendar.now
        for day in range(DAYS):
            for place, team in enumerate(teams):
                calendar.now = began + day * DAY
                for kind, times in (await calendar.play(team, began + (day + 1) * DAY)).items():
                    totals[kind][place] += sum(times)

        async def page(team: Team) -> float:
            return await timed(team.host_api.get(team.letters[-1].pay_url))

        async def check(team: Team) -> float:
            key = {"authorization": f"Bearer {system.sandbox.api_key}"}
            asked = load.request(f"GET /v1/teams/{team.id}/access", key)
            return await load.send_all(port, [asked] * CHECKS, connections=1)

        found = {
            f"{DAYS} days' retries": totals["retry"],
            f"{DAYS} days' notices": totals["notice"],
            "the recovery page": await in_turn(teams, page, PAGES),
            f"{CHECKS} access checks": await in_turn(teams, check, ROUNDS),
        }
        assert [await team.state() for team in teams] == ["past_due", "past_due"]
        for work, (old, new) in found.items():
            yield cost(f"Ten years of history: {work}", old, new, "a new team", 1.5)
