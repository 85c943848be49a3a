"""The service in one process, on real Postgres, Temporal and HTTP, with a calendar that a test turns.

The api and the worker are the production ones. Temporal is its time-skipping server, and our clock follows it.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from temporalio.testing import WorkflowEnvironment

import worker
from api import app
from billing.clock import Clock, wall
from billing.ledger import moments
from billing.notices.watch import watch_mail
from billing.payments import expiring_cards
from billing.sync import host_webhooks, watchdog
from billing.sync.apply_events import apply_events, place_events
from providers.temporal import runs, server
from providers.wiring import open_billing
from sandbox import teams
from sandbox.processes import program
from sandbox.server import Sandbox, listen, local_client, serving, url_of
from sandbox.stack import run_command
from sandbox.stripe.objects import signature
from settings import Settings
from workflows.display import SEARCH_ATTRIBUTES

START = datetime(2026, 10, 1, 9, tzinfo=UTC)
PAY = r"POST /v1/invoices/.*/pay"
READ = r"GET /v1/invoices/"
STRIPE = r" /v1/"
MAIL = r"POST /(v3/mail/send|emails)"
SUBJECTS = {
    "Your card for": "card_expiring",
    "access ends on": "day_19",
    "trial has ended": "first_failure",
    "Reminder": "day_7",
    "Action required": "day_14",
    "Final warning": "day_19",
    "access is restricted": "restricted",
    "has ended": "restricted",
    "will be cancelled soon": "cancel_warning",
    "Thank you": "recovered",
    "access is back": "recovered",
}


def stage_of(letter):
    return next((stage for words, stage in SUBJECTS.items() if words in letter.subject), "first_failure")


class Team(teams.Team):
    world: "World"

    @property
    def notices(self):
        return [stage_of(letter) for letter in self.letters]

    @property
    def notice_days(self):
        return {self.world.day_of(letter.at): stage_of(letter) for letter in self.letters}

    @property
    def charge_days(self):
        """The day of each charge that Stripe saw, its own first try included."""
        return [self.world.day_of(datetime.fromtimestamp(each["created"], UTC)) for each in self.charges()]

    @property
    def run(self):
        return self.world.temporal.client.get_workflow_handle(f"dunning-{self.id}")

    async def timeline(self, kind=None):
        return [entry for entry in (await self.get("timeline?limit=500"))["data"] if kind in (None, entry["kind"])]

    async def outcomes(self):
        return [entry["detail"]["outcome"] for entry in await self.timeline("case_closed")]

    async def deadline(self):
        return (deadline := (await self.get("access"))["deadline"]) and datetime.fromisoformat(deadline)

    async def owes(self):
        return (await self.get("access"))["amount_due"]

    async def loose_ends(self):
        listed = await self.host_api.get("/v1/loose-ends", params={"team_id": self.id})
        return sorted(each["kind"] for each in listed.json()["data"])

    @property
    def paid(self):
        return [charge["amount"] for charge in self.charges("succeeded")]


class World:
    @classmethod
    async def start(cls, exits, database_url, folder, overrides):
        self = cls()
        self.folder, self._ahead = folder, timedelta(0)
        self.temporal = await exits.enter_async_context(
            await WorkflowEnvironment.start_time_skipping(
                test_server_existing_path=program("temporal-test-server"), data_converter=server.CONVERTER
            )
        )
        await server.add_search_attributes(self.temporal.client, [key.name for key in SEARCH_ATTRIBUTES])
        self.clock = Clock(origin=wall().replace(microsecond=0), start=START, real=lambda: wall() + self._ahead)
        # Ours moves before Temporal's does, which is how a test makes downtime.
        self.clock = replace(self.clock, lead=timedelta.max)
        self.sandbox = await exits.enter_async_context(Sandbox(self.clock.real).running())
        self.stripe, self.faults = self.sandbox.stripe, self.sandbox.faults
        self.stripe.calendar = lambda: self.clock.now()
        self.courier, self.mailbox = self.sandbox.courier, self.sandbox.mailbox

        self._listener = exits.enter_context(listen())
        self.url = url_of(self._listener)
        self.courier.targets = [self.url]
        self.given = self.sandbox.settings(self.url) | {
            "DATABASE_URL": database_url,
            "TEMPORAL_ADDRESS": self.temporal.client.service_client.config.target_host,
            "STRIPE_RATE_LIMIT": "2000",
        }
        self.http = await exits.enter_async_context(local_client(base_url=self.url))
        self.host_api = await exits.enter_async_context(
            local_client(base_url=self.url, headers={"Authorization": f"Bearer {self.sandbox.api_key}"})
        )
        self._service, self._worker_billing = await exits.enter_async_context(AsyncExitStack()), None
        await self.restart(**overrides)
        await exits.enter_async_context(worker.temporal_worker(self._worker_billing, self.temporal.client))
        async with self.billing.database.connection() as connection:
            await moments.move(connection, "installed", self.clock.real())
        return self

    async def stop(self):
        await self._service.aclose()

    async def restart(self, policy=None, **settings):
        """Start the service again, with other settings or the text of a policy file."""
        await self.stop()
        if policy is not None:
            (path := self.folder / "policy.toml").write_text(policy or "# The default.")
            settings["POLICY_FILE"] = str(path)
        self.given |= settings
        self.settings = Settings.of(self.given)
        self.billing, for_worker = [
            await self._service.enter_async_context(open_billing(self.settings, self.clock, serving=True))
            for _ in range(2)
        ]
        api = app.create(self.billing, self.settings, urgent_news=asyncio.Event())
        await self._service.enter_async_context(serving(api, self._listener.dup()))
        # The time-skipping server never gives a stopped worker's runs to another, so ours is rewired instead.
        self._worker_billing = self._worker_billing or for_worker
        vars(self._worker_billing).update(vars(for_worker))
        await watchdog.catch_up(for_worker)

    async def restart_on_the_real_calendar(self):
        """For tests of commands, which run in processes of their own."""
        self.clock = replace(self.clock, start=self.clock.origin)
        await self.restart()

    def set_worker_clock(self, ahead):
        """Wrong by this much, and checked against Temporal's as in production."""
        clock = replace(self.clock, real=lambda: self.clock.real() + ahead, lead=Clock.lead)
        vars(self._worker_billing)["clock"] = clock
        return self._worker_billing

    async def team(self, team_id="acme", card="insufficient_funds", **more) -> Team:
        team = Team.in_stripe(self.sandbox, self.host_api, team_id, card, **more)
        team.world = self
        return await team.register()

    async def team_with_declined_renewal(self, *given, **more) -> Team:
        team = await self.team(*given, **more)
        team.renew()
        await self.settle()
        return team

    async def restrict_by_day_21(self):
        """The short way, for a story that begins afterwards."""
        await self.downtime_until(19)
        await self.advance_to(21)

    def day_of(self, real_time):
        return (real_time - self.clock.origin) // timedelta(days=1)

    def date(self, day):
        return START + timedelta(days=day)

    async def advance_to(self, day):
        """To three hours into a day: a number counted from `START`, or a date."""
        target = self._moment(day)
        await self.settle()
        while self.clock.now() < target:
            (row,) = await self.sql("SELECT min(next_step_at) AS at FROM teams")
            await self.skip_to(min(row.at or target, target))
            await self.settle()

    async def downtime_until(self, day):
        """Our clock jumps first, so whatever was due meanwhile is taken up only now."""
        await self.skip_to(self._moment(day))
        await self.settle()

    async def stride_to(self, day):
        """Through an outage, eight hours at a time, which spares most of its retries."""
        while self.clock.now() < self._moment(day):
            await self.skip_to(min(self.clock.now() + timedelta(hours=8), self._moment(day)))
            await self.settle()

    def _moment(self, day):
        days = (date.fromisoformat(day) - START.date()).days if isinstance(day, str) else day
        return self.date(days) + timedelta(hours=3)

    async def skip_to(self, moment):
        self._ahead += max(moment - self.clock.now(), timedelta(0))
        await self._skip(self.clock.real() - await self.temporal.get_current_time())

    async def _skip(self, span):
        """Temporal skips time only while no run is working, so this also waits for them."""
        await self.temporal.sleep(max(span, timedelta(milliseconds=1)))
        self._ahead = max(self._ahead, await self.temporal.get_current_time() - wall())

    async def relay(self):
        """Apply the webhooks so far, and leave Temporal out of it."""
        await self.courier.delivered()
        await place_events(self._worker_billing)
        applied = await apply_events(self._worker_billing)
        await watch_mail(self._worker_billing, news=False)
        return applied

    async def settle(self):
        """Until nothing is left to do at this moment."""
        billing = self._worker_billing
        await expiring_cards.find_daily(billing)
        for _ in range(200):
            busy = await self.relay() + await runs.signal_runs(billing, self.temporal.client)
            await self._skip(timedelta(seconds=10))
            busy += await self.relay() + await host_webhooks.tell_host(billing)
            waiting = (
                "SELECT 1 FROM teams WHERE next_step_at < %(now)s UNION SELECT 1 FROM outbox WHERE channel = 'run'"
            )
            if not busy and not await self.sql(waiting, now=self.clock.now() - timedelta(seconds=1)):
                return
        raise AssertionError("The service does not come to rest.")

    async def day_by_day_to(self, day):
        """With Stripe making its own retries, and the worker looking for expiring cards."""
        for each in range(self.day_of(self.clock.real()) + 1, day + 1):
            await self.advance_to(each)
            self.stripe.make_own_retries()
            await self.settle()

    def told(self, type_):
        """What the host has heard of this type, in order."""
        heard = [each["data"] for each in self.sandbox.told if each["type"] == type_]
        return sorted(heard, key=lambda each: each["sequence"])

    async def sql(self, statement, **parameters):
        return await self.billing.database.rows(statement, **parameters)

    async def count(self, table):
        return (await self.sql(f"SELECT count(*) AS n FROM {table}"))[0].n

    def hold_webhooks(self):
        """Returns the list that they collect in, for `deliver`."""
        self.courier.held = []
        return self.courier.held

    async def deliver(self, *parcels):
        for parcel in parcels:
            assert (await self.courier.deliver(self.http, parcel)).status_code == 200
            await self.settle()

    async def post_event(self, event, **signing):
        body = event if isinstance(event, bytes) else json.dumps(event).encode()
        return await self.http.post("/webhooks/stripe", content=body, headers=signature(body, **signing))

    async def command(self, *arguments, **settings):
        """Run `dunning` in a process of its own. Its clock is the real one."""
        return await run_command(self.folder, self.given | settings, *arguments)

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.01)
