"""Checks that a process belongs to its database's installation. It may act only after a recent check."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from time import monotonic
from uuid import uuid4

from billing.installation.clock import Clock, running_from
from billing.installation.identity import (
    LONG_SILENCE,
    UNCONFIRMED_RESTORE,
    Identity,
    Installation,
    why_not_run,
    why_not_start,
    wrong_account,
)
from billing.ledger import installation as ledger
from billing.ledger import marks
from billing.ledger.database import DOWN, Connection, Database
from billing.logs import log
from billing.ports import PaymentGateway, Rejected, Unavailable

BEAT = 2
TRUSTED = 3
"""Seconds for which one confirmation holds."""
GONE = 5
"""Seconds without a heartbeat, after which a process no longer prevents a change of mode."""
STRIPE_PATIENCE = 5


class WrongInstallation(Unavailable):
    """The process does not belong with this database. The message says why, and what to do."""


class Membership:
    def __init__(
        self, database: Database, stripe: PaymentGateway, identity: Identity, clock: Clock, serving: bool
    ) -> None:
        """Only an api or a worker, which is `serving`, can change the mode or add a secret key. A command cannot."""
        self._database, self._stripe, self._identity, self._serving = database, stripe, identity, serving
        self._postgres_time: Callable[[], datetime | None] = lambda: None
        self.real_time = clock.held_to(lambda: self._postgres_time()).real
        self._id, self._beats, self._confirmed_at, self._turn = uuid4().hex, 0, -float("inf"), asyncio.Lock()
        self._account_confirmed = False
        self.installation: Installation | None = None
        self.must_stop: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        """This future completes, with the reason, when the process finds that it must stop."""

    @property
    def unconfirmed_restore(self) -> bool:
        return self.installation is not None and self.installation.unconfirmed_restore

    def require_real_database(self) -> None:
        """Call this before sending anything. A restored database may be a drill, with production still running."""
        if self.unconfirmed_restore:
            raise Unavailable(UNCONFIRMED_RESTORE)

    async def confirm(self, within: float = TRUSTED) -> None:
        """Call this before every change. It makes no query while the heartbeats are on time."""
        if monotonic() - self._confirmed_at > within and not self.must_stop.done():
            async with self._turn:
                if (asked_at := monotonic()) - self._confirmed_at > within:
                    await (self._check() if self.installation else self._join())
                    self._confirmed_at = asked_at
        if self.must_stop.done():
            raise WrongInstallation(self.must_stop.result())

    async def confirm_account(self) -> None:
        """Call this before every call to Stripe. It checks a new key that could not be checked at startup."""
        if not self._account_confirmed:
            await self.confirm()
            assert self.installation
            account_id = await self._check_stripe_account(self.installation)
            async with self._database.connection() as connection, connection.transaction():
                installation = (await ledger.lock(connection)).installation or self.installation
                await ledger.write(connection, self._record_stripe_key(installation, account_id), seen=False)

    async def keep(self) -> None:
        while not self.must_stop.done():
            await asyncio.sleep(BEAT)
            with suppress(*DOWN, Unavailable):
                await self.confirm(within=0)

    async def leave(self) -> None:
        if self._beats:
            with suppress(*DOWN):
                async with self._database.connection() as connection:
                    await ledger.leave(connection, self._id)

    async def _join(self) -> None:
        """Join the installation. A process that is refused changes nothing."""
        async with self._database.connection() as connection:
            before = await self._as_proposed(
                connection, await self._read_installation(connection), may_switch=self._serving
            )
        account_id, answered = None, False
        if self._identity.stripe_key not in before.stripe_keys:
            # A Stripe outage must not keep a correctly configured process from starting.
            with suppress(TimeoutError, Unavailable):
                account_id, answered = await asyncio.wait_for(self._check_stripe_account(before), STRIPE_PATIENCE), True
        self.stop_if(self.must_stop.done() and self.must_stop.result())

        may_switch = self._serving and await self._nobody_runs_in_another_mode()
        async with self._database.connection() as connection, connection.transaction():
            found = await ledger.lock(connection)
            installation = await self._as_proposed(connection, found, may_switch=may_switch)
            moved = installation.has_moved(found.place, self._identity.folder)
            silent = found.last_ran_at is not None and found.now - found.last_ran_at > LONG_SILENCE
            if moved:
                self._record_restore(installation, found)
            elif silent:
                log.warning("database_was_silent")
                installation.record_silence(self.real_time())
            installation.folder = self._identity.folder or installation.folder
            if self._serving:
                installation.secret_keys = self._identity.secret_keys
                installation.has_policy_file = self._identity.policies is not None
                self._beats = await ledger.beat(connection, self._id, self._identity)
            installation = self._record_stripe_key(installation, account_id) if answered else installation
            await ledger.write(connection, installation, seen=self._serving or moved or silent)
        self._account_confirmed = self._identity.stripe_key in installation.stripe_keys
        self._remember(installation)

    async def _as_proposed(self, connection: Connection, found: ledger.Found, *, may_switch: bool) -> Installation:
        """Return the installation as it would be after this process joined, or raise if it may not join."""
        identity = self._identity
        installation = found.installation or Installation.of(identity, found.place)
        if await marks.get(connection, "fast_clock_origin"):
            # The database has run on a fast clock, so it keeps its speed, even if that was never recorded.
            installation.seconds_per_day = installation.seconds_per_day or -1
        elif not (await ledger.has_cases(connection) or await ledger.beats(connection)):
            installation.seconds_per_day = identity.seconds_per_day
        if may_switch and installation.mode != identity.mode:
            installation.mode, installation.mode_changed_at = identity.mode, self.real_time()
        named = await ledger.policies_named(connection)
        self.stop_if(why_not_run(installation, identity) or why_not_start(installation, identity, named))
        return installation

    async def _nobody_runs_in_another_mode(self) -> bool:
        """Watch the other processes' heartbeats instead of trusting a clock. A crashed one costs a few seconds."""
        first = None
        # Count polls instead of seconds, since the others cannot send heartbeats while Postgres is stalled.
        for _ in range(4 * GONE):
            async with self._database.connection() as connection:
                installation, now = (await ledger.read(connection)).installation, await ledger.beats(connection)
            if not (installation and now) or installation.mode == self._identity.mode:
                return installation is None or not now
            if any(count > (first := first or now).get(id_, 0) for id_, count in now.items()):
                return False
            await asyncio.sleep(1 / 4)
        return True

    async def _check(self) -> None:
        async with self._database.connection() as connection:
            async with connection.transaction():
                found = await self._read_installation(connection)
                last_ran_at = found.last_ran_at
                if found.installation:
                    self.stop_if(why_not_run(found.installation, self._identity))
                beats = await ledger.beat(connection, self._id, self._identity) if self._serving else 0
            went_back, self._beats = self._serving and beats <= self._beats, beats
            if found.installation is None or went_back or found.installation.place != found.place:
                async with connection.transaction():
                    found = (await ledger.lock(connection))._replace(last_ran_at=last_ran_at)
                    installation = found.installation or self.installation
                    assert installation
                    self._record_restore(installation, found)
                    await ledger.write(connection, installation, seen=True)
                found = found._replace(installation=installation)
        self._remember(found.installation)

    def _remember(self, installation: Installation | None) -> None:
        if installation and installation.unconfirmed_restore and not self.unconfirmed_restore:
            log.warning("restore_unconfirmed", why=UNCONFIRMED_RESTORE)
        self.installation = installation

    async def _read_installation(self, connection: Connection) -> ledger.Found:
        found = await ledger.read(connection)
        self._postgres_time = running_from(found.now)
        return found

    def _record_restore(self, installation: Installation, found: ledger.Found) -> None:
        """A database that went back in time without moving, as in a failover, needs no confirmation."""
        log.warning("database_may_be_restored")
        if installation.has_moved(found.place, self._identity.folder):
            installation.unconfirmed_restore = True
            installation.backup_at = installation.backup_at or found.last_ran_at
        installation.place = found.place
        installation.record_restore(self.real_time())

    async def _check_stripe_account(self, installation: Installation) -> str | None:
        """Check the key's account id, and return it. If there are no ids to compare, the key must find a customer."""
        account_id = await self._stripe.account_id()
        if account_id and installation.account_id:
            self.stop_if(account_id != installation.account_id and wrong_account(installation.account_id))
            return account_id
        async with self._database.connection() as connection:
            customer_ids = await ledger.some_customers(connection)
        for customer_id in customer_ids:
            with suppress(Rejected):
                await self._stripe.customer(customer_id)
                return account_id
        self.stop_if(bool(customer_ids) and wrong_account(installation.account_id))
        return account_id

    def _record_stripe_key(self, installation: Installation, account_id: str | None) -> Installation:
        self._account_confirmed = True
        installation.account_id = installation.account_id or account_id
        installation.stripe_keys = tuple({*installation.stripe_keys, self._identity.stripe_key})
        return installation

    def stop_if(self, why: str | bool | None) -> None:
        if why:
            if not self.must_stop.done():
                self.must_stop.set_result(str(why))
            raise WrongInstallation(why)


async def accept(database: Database, identity: Identity, account_id: str | None) -> None:
    """Adopt these keys and this policy file for the installation. Processes with other secret keys then stop."""
    async with database.connection() as connection, connection.transaction():
        found = await ledger.lock(connection)
        installation = found.installation or Installation.of(identity, found.place)
        installation.secret_keys, installation.has_policy_file = identity.secret_keys, identity.policies is not None
        if identity.stripe_key not in installation.stripe_keys:
            installation.account_id, installation.stripe_keys = account_id, (identity.stripe_key,)
        if why := why_not_run(installation, identity):
            raise WrongInstallation(why)
        await ledger.write(connection, installation, seen=False)


async def declare_restored(database: Database, now: datetime) -> None:
    async with database.connection() as connection, connection.transaction():
        if installation := (await ledger.lock(connection)).installation:
            installation.record_restore(now)
            await ledger.write(connection, installation, seen=False)


async def mark_restore_confirmed(database: Database) -> datetime | None:
    """Returns the backup's time, if it is known."""
    async with database.connection() as connection, connection.transaction():
        installation = (await ledger.lock(connection)).installation
        assert installation
        confirmed = installation.model_copy(update={"unconfirmed_restore": False, "backup_at": None})
        await ledger.write(connection, confirmed, seen=True)
    return installation.backup_at
