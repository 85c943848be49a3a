"""The service in one process, on real Postgres, Temporal and HTTP, with a calendar that a test turns.

The api and the worker are the production ones. Temporal is its time-skipping server, and our clock follows it.
"""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import timedelta

from temporalio.testing import WorkflowEnvironment

import worker
from api import app
from billing.installation.clock import Clock, wall
from billing.ledger import marks
from billing.payments import expiring_cards
from billing.sync import application_webhooks, enforcement, watchdog
from providers.temporal import runs, server
from providers.wiring import open_billing
from sandbox.processes import program
from sandbox.server import Sandbox, listen, local_client, serving, url_of
from settings import Settings
from tests.commands import run_command
from tests.world.base import START, World
from workflows.display import SEARCH_ATTRIBUTES


class FullWorld(World):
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
        await exits.enter_async_context(
            worker.temporal_worker(self._worker_billing, self.temporal.client, self.settings)
        )
        async with self.billing.database.connection() as connection:
            await marks.move(connection, "installed", self.clock.real())
        return self

    async def restart(self, policy=None, **settings):
        """Start the service again, with other settings or the text of a policy file."""
        await self.stop()
        self._change_settings(policy, settings)
        self.settings = Settings.of(self.given)
        self.billing, for_worker = [
            await self._service.enter_async_context(open_billing(self.settings, self.clock, serving=True))
            for _ in range(2)
        ]
        api = app.create(self.billing, self.settings, urgent_events=asyncio.Event())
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

    async def _next_wake(self):
        return (await self.sql("SELECT min(next_step_at) AS at FROM teams"))[0].at

    async def skip_to(self, moment):
        self._ahead += max(moment - self.clock.now(), timedelta(0))
        await self._skip(self.clock.real() - await self.temporal.get_current_time())

    async def _skip(self, span):
        """Temporal skips time only while no run is working, so this also waits for them."""
        await self.temporal.sleep(max(span, timedelta(milliseconds=1)))
        self._ahead = max(self._ahead, await self.temporal.get_current_time() - wall())

    async def settle(self):
        """Until nothing is left to do at this moment."""
        billing = self._worker_billing
        await enforcement.follow(billing)
        await expiring_cards.find_daily(billing)
        for _ in range(200):
            busy = await self.relay() + await runs.signal_runs(billing, self.temporal.client)
            await self._skip(timedelta(seconds=10))
            busy += await self.relay() + await application_webhooks.tell_application(billing)
            waiting = (
                "SELECT 1 FROM teams WHERE next_step_at < %(now)s UNION SELECT 1 FROM outbox WHERE channel = 'run'"
            )
            if not busy and not await self.sql(waiting, now=self.clock.now() - timedelta(seconds=1)):
                return
        raise AssertionError("The service does not come to rest.")

    async def command(self, *arguments, **settings):
        """Run `dunning` in a process of its own. Its clock is the real one."""
        return await run_command(self.folder, self.given | settings, *arguments)
