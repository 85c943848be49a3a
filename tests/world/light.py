"""The production api and actions on real Postgres, with no other socket, no Temporal and no waiting.

One seed gives one history. Nothing happens between a story's calls: webhooks and runs wait for `relay` or `settle`.
"""

from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from functools import cached_property, lru_cache
from pathlib import Path

from billing.installation.clock import Clock
from billing.ledger.database import Database
from billing.notices.watch import watch_mail
from billing.payments import expiring_cards
from billing.ports import Unavailable
from billing.rules import records
from billing.sync import application_webhooks, enforcement, watchdog
from billing.sync.apply_events import apply_events
from billing.sync.find_event_teams import find_event_teams
from providers.wiring import open_billing
from sandbox.server import Sandbox
from settings import Settings
from tests.world.base import START, World
from tests.world.reused import Api
from tests.world.runs import Runs
from tests.world.wires import DirectCourier, DirectWires, client_of

TICK = timedelta(microseconds=1)
MOST_ROUNDS = 200
_WAITING = """SELECT
EXISTS (SELECT FROM events WHERE state = 'unplaced') AS unplaced,
EXISTS (SELECT FROM events WHERE state = 'pending') AS pending,
EXISTS (SELECT FROM teams WHERE mail_doubted_at IS NOT NULL) AS doubts,
EXISTS (SELECT FROM outbox WHERE channel = 'run') AS signals,
EXISTS (SELECT FROM outbox WHERE channel = 'host' AND due_at <= %(now)s) AS webhooks"""


@lru_cache(maxsize=16)
def _checked(given):
    return Settings.of(dict(given) | {"MODE": "live", "DATABASE_URL": "postgresql:///"})


class LightWorld(World):
    worker_runs = True
    """While it is False, the api stores webhooks, and nothing is applied, stepped or told to the host."""

    @classmethod
    async def start(cls, exits, database_url, folder, overrides, seed=0, reused=None):
        self = cls()
        self.folder, self._time = folder, START
        self.clock = Clock(origin=START, start=START, real=self._tick, lead=timedelta.max)
        self.runs = Runs(self.clock)
        self.sandbox = Sandbox(self._tick, seed, DirectCourier(seed))
        self.stripe, self.faults = self.sandbox.stripe, self.sandbox.faults
        self.courier, self.mailbox = self.sandbox.courier, self.sandbox.mailbox
        self.url, self.sandbox.url = self._addresses(exits)
        self.stripe.url = self.sandbox.url
        self.sandbox.api_key = "the-light-worlds-key-for-its-host-api"
        records.IDS.seed(f"records {seed}")
        self.stripe.random.seed(f"stripe {seed}")

        self.courier.targets, self.courier.api = [self.url], self._serve
        self.given = self.sandbox.settings(self.url) | {"DATABASE_URL": database_url, "TEMPORAL_ADDRESS": "unused:0"}
        self.http = client_of(self._serve, self.url)
        self.host_api = client_of(self._serve, self.url, headers={"Authorization": f"Bearer {self.sandbox.api_key}"})
        database = reused.pool if reused else await exits.enter_async_context(Database(database_url))
        # The migration went by Postgres's clock.
        await database.rows("UPDATE marks SET at = %(at)s WHERE name IN ('installed', 'upgraded')", at=START)
        self.wires = DirectWires(self.sandbox, database)
        self._service = await exits.enter_async_context(AsyncExitStack())
        self.billing = self._api_settings = None
        self._first_api = reused.api if reused else Api
        await self.restart(**overrides)
        return self

    def _addresses(self, exits):
        """Of the api and of the sandbox."""
        return "http://dunning.test", "http://sandbox.test"

    def _tick(self):
        self._time += TICK
        return self._time

    async def _serve(self, scope, receive, send):
        to_sandbox = (b"host", self.sandbox.url.removeprefix("http://").encode()) in scope["headers"]
        await (self._sandbox_app if to_sandbox else self._api)(scope, receive, send)

    @cached_property
    def _sandbox_app(self):
        return self.sandbox.app()

    async def restart(self, policy=None, **settings):
        """Start the service again, with other settings or the text of a policy file. Runs sleep on, as in Temporal.

        Settings and routes are slow to build, so a change of mode or of policy keeps those that there are.
        """
        await self.stop()
        self._change_settings(policy, settings)
        rest = dict(self.given)
        mode, policy_file, _ = (rest.pop(name, None) for name in ("MODE", "POLICY_FILE", "DATABASE_URL"))
        checked = _checked(frozenset(rest.items()))
        self.settings = checked.model_copy(update={"mode": mode, "policy_file": policy_file and Path(policy_file)})
        del self.settings.policies

        opened = open_billing(self.settings, self.clock, serving=True, wires=self.wires)
        billing = await self._service.enter_async_context(opened)
        if self.billing is None:
            self._api = self._first_api(billing, checked)
            self.billing = self._worker_billing = self._api.billing
        else:
            vars(self.billing).update(vars(billing))
            if checked is not self._api_settings:
                self._api = Api(self.billing, checked)
        self._api_settings = checked
        await watchdog.catch_up(self.billing)

    async def _next_wake(self):
        return self.runs.next_wake() if self.worker_runs else None

    async def skip_to(self, moment):
        self._time = max(self._time, moment)

    async def relay(self):
        if self.worker_runs:
            return await super().relay()
        await self.courier.delivered()
        return 0

    async def settle(self):
        """Until nothing is left to do at this moment."""
        await self.courier.delivered()
        if not self.worker_runs:
            return
        await enforcement.follow(self.billing)
        # The worker waits out an outage of Stripe, and tries again.
        with suppress(Unavailable):
            await expiring_cards.find_daily(self.billing)
        for _ in range(MOST_ROUNDS):
            busy, team_ids = await self._relay_what_waits(), await self.runs.work(self.billing)
            if not (busy or team_ids):
                return
        steps = {team_id: self.runs.asleep.get(team_id) for team_id in team_ids}
        raise AssertionError(f"The service does not come to rest. Still woken, with their next steps: {steps}")

    async def _relay_what_waits(self):
        """The relay's loops, less those that one query shows to have nothing to do. Returns how much they did."""
        await self.courier.delivered()
        billing, done = self.billing, 0
        (waiting,) = await self.sql(_WAITING, now=self._time)
        if waiting.unplaced:
            with suppress(Unavailable):
                done += await find_event_teams(billing)
        if waiting.pending or done:
            done += await apply_events(billing)
        if waiting.doubts or done:
            done += await watch_mail(billing)
        if waiting.signals or done:
            done += await self.runs.take_signals(billing)
        if waiting.webhooks:
            done += await application_webhooks.tell_application(billing)
        return done
