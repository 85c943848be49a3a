"""`Billing` holds the dependencies that every action needs, and is the only way to change an account."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TypeVar

from billing.installation.background import Background
from billing.installation.clock import Clock
from billing.installation.enforcement import Enforcement
from billing.installation.membership import Membership, WrongInstallation
from billing.ledger import accounts, erasure, outbox, saving, unloadable
from billing.ledger.batching import Batched
from billing.ledger.database import DOWN, Connection, Database
from billing.ledger.unloadable import Unloadable
from billing.logs import describe, log
from billing.notices.render import Wording
from billing.ports import Application, Mailer, PaymentGateway
from billing.recovery.links import Links
from billing.rules import cases, clock_jumps
from billing.rules.cases import grace
from billing.rules.charging import backups
from billing.rules.from_stripe.payments import needed_since, record_payments
from billing.rules.from_stripe.recording import record_reading, record_subscription
from billing.rules.records import Invoice
from billing.rules.records.account import Account, Summary
from billing.rules.records.facts import PaymentFact, Reading, SubscriptionFact
from billing.rules.records.policy import Policies
from billing.rules.records.timeline import Entry
from billing.rules.refusal import Refused, unknown_team
from billing.rules.update import Announcement, finish_change

AT_ONCE = 5
BATCH = 200
FEW_SUBSCRIPTIONS = 3
Loaded = TypeVar("Loaded", bound=Summary)


@dataclass(frozen=True)
class Billing:
    database: Database
    membership: Membership
    enforcement: Enforcement
    read_access: Batched[tuple[str, datetime], dict[str, str]]
    clock: Clock
    gateway: PaymentGateway
    mailer: Mailer
    application: Application | None
    wording: Wording
    links: Links
    policies: Policies
    background: Background
    shadow: bool = False
    teams_from_stripe: bool = False
    correlation_id: str | None = None
    run_notes: list[Entry] | None = None
    """Inside a run, this collects the timeline entries that the step adds."""
    run_of: str | None = None
    """Inside a run, this is the run's team. The run needs no signal about its own changes."""

    def lease(self, calls: int = 1) -> datetime:
        """Return a time by which this many calls to Stripe, starting now, are sure to have finished."""
        return self.clock.now() + self.clock.span(self.gateway.timeout * calls + timedelta(seconds=2))

    def horizon(self) -> tuple[datetime, datetime]:
        """Return the latest times that a correct clock could have given to a past event and to the end of a lease."""
        now = self.clock.now()
        return now + self.clock.span(clock_jumps.SLACK), now + self.clock.span(clock_jumps.LONGEST_LEASE)

    async def snapshot(self, team_id: str, *about: str) -> Account:
        """Load an account without locking it. Changes to it are not saved.

        `about` has ids that came from outside, such as from a form. Their records are loaded however old they are.
        """
        async with self._recording_if_unloadable(team_id), self.database.connection() as connection:
            found = await accounts.load(connection, [team_id], self.clock.now(), about)
        if not found:
            raise unknown_team()
        return self._for_reading(self._account(found[0]))

    async def snapshots(self, team_ids: Sequence[str], about: Sequence[str] = ()) -> list[Account]:
        """Load many snapshots in one query. A team that cannot be loaded is left out, and appears in Loose ends."""
        with suppress(Unloadable):
            async with self.database.connection() as connection:
                loaded = await accounts.load(connection, team_ids, self.clock.now(), about)
            return [self._for_reading(self._account(each)) for each in loaded]
        found = []
        for team_id in team_ids:
            with suppress(Unloadable):
                found.append(await self.snapshot(team_id, *about))
        return found

    async def summary(self, team_id: str) -> Summary:
        """Load only the part of an account that access depends on. An erased team is treated as unknown."""
        if (found := (await self.read_access((team_id, self.clock.now()))).get(team_id)) is None:
            raise unknown_team()
        async with self._recording_if_unloadable(team_id):
            stored = accounts.parse_summary(found)
        summary = Summary(
            now=self.clock.now(), policies=self.policies, shadow=self.shadow, sequence_floor=self._floor, **stored
        )
        return self._for_reading(summary)

    async def change_if_needed(self, team_id: str, change: Callable[[Account], None]) -> Account:
        """Try a change on a snapshot first, and open a transaction only if it changes something."""
        changes = saving.Changes([account := await self.snapshot(team_id)])
        change(account)
        if finish_change(account) or changes.found():
            async with self.change(team_id) as account:
                change(account)
        return account

    @asynccontextmanager
    async def change(self, team_id: str, *about: str, cards: Sequence[str] = ()) -> AsyncIterator[Account]:
        """Change an account in one transaction, locking the team and `cards`. The block must not await anything."""
        async with (
            self._recording_if_unloadable(team_id),
            self.database.transaction() as connection,
            self.change_many(connection, [team_id], about, cards) as found,
        ):
            if not found:
                raise unknown_team()
            yield found[team_id]

    @asynccontextmanager
    async def change_invoice(self, invoice: Invoice) -> AsyncIterator[tuple[Account, Invoice]]:
        """Like `change`, but also yield the current version of the invoice."""
        async with self.change(invoice.team_id, invoice.id) as account:
            yield account, account.known_invoice(invoice.id)

    async def change_each(
        self, team_ids: Sequence[str], change: Callable[[Account], None], about: Sequence[str] = ()
    ) -> list[str]:
        """Change teams in batches, and return the ids that succeeded. A team that fails is recorded as unloadable."""
        changed = []
        for start in range(0, len(team_ids), BATCH):
            changed += await self._change_batch(team_ids[start : start + BATCH], change, about)
        return changed

    async def _change_batch(
        self, team_ids: Sequence[str], change: Callable[[Account], None], about: Sequence[str]
    ) -> list[str]:
        try:
            async with (
                self.database.transaction() as connection,
                self.change_many(connection, team_ids, about) as found,
            ):
                for account in found.values():
                    change(account)
        except (WrongInstallation, *DOWN):
            raise
        except Exception as error:
            if len(team_ids) > 1:
                return [done for team_id in team_ids for done in await self._change_batch([team_id], change, about)]
            await self._mark_unloadable(team_ids[0], error.why if isinstance(error, Unloadable) else describe(error))
            return []
        return list(found)

    @asynccontextmanager
    async def change_many(
        self, connection: Connection, team_ids: Sequence[str], about: Sequence[str] = (), cards: Sequence[str] = ()
    ) -> AsyncIterator[dict[str, Account]]:
        """Lock and load accounts in the caller's transaction, then save them and queue their signals and webhooks."""
        await accounts.lock(connection, team_ids, cards)
        stored = await accounts.load(connection, team_ids, self.clock.now(), about, cards)
        loaded = [self._account(each) for each in stored]
        changes = saving.Changes(loaded)
        yield {account.team.id: account for account in loaded}

        announcements = [each for account in loaded for each in finish_change(account) if self._has_a_listener(each)]
        await changes.save(connection)
        # Erase again, because each read of Stripe brings card details back.
        await erasure.erase_history(connection, [account.team.id for account in loaded if account.team.erased_at])
        await outbox.add(connection, announcements, self.clock.real())
        for entry in (entry for account in loaded for entry in account.timeline if entry.case_id or account.warnings):
            log.info(entry.kind, team=entry.team_id, invoice=entry.invoice_id, correlation_id=entry.correlation_id)
            if self.run_notes is not None:
                self.run_notes.append(entry)

    @asynccontextmanager
    async def _recording_if_unloadable(self, team_id: str) -> AsyncIterator[None]:
        try:
            yield
        except Unloadable as error:
            await self._mark_unloadable(team_id, error.why)
            raise

    async def _mark_unloadable(self, team_id: str, why: str) -> None:
        async with self.database.connection() as connection:
            await unloadable.add(connection, team_id, why, self.clock.now())

    def _has_a_listener(self, announcement: Announcement) -> bool:
        return announcement.team_id != self.run_of if announcement.channel == "run" else self.application is not None

    def _account(self, stored: accounts.Stored) -> Account:
        installation = self.membership.installation
        restored_at = installation.surely_restored_at if installation else None
        return Account(
            now=self.clock.now(),
            policies=self.policies,
            shadow=self.shadow,
            sequence_floor=self._floor,
            doubtful_starts=tuple(map(self.clock.at, installation.doubtful_starts if installation else ())),
            restored_at=restored_at and self.clock.at(restored_at),
            correlation_id=self.correlation_id,
            **stored,
        )

    def _for_reading(self, account: Loaded) -> Loaded:
        account.unconfirmed_restore = self.membership.unconfirmed_restore
        return account

    @property
    def _floor(self) -> int:
        return self.membership.installation.sequence_floor if self.membership.installation else 0


@dataclass(frozen=True)
class Fresh:
    account: Account
    readings: dict[str, Reading]
    subscriptions: list[SubscriptionFact]
    """The team's subscriptions, and perhaps its customer's others, if its payments were read."""

    @property
    def complete(self) -> bool:
        """False if an invoice joined the case while we were reading."""
        return all(invoice.id in self.readings for invoice in self.account.chased)


@asynccontextmanager
async def change_after_reading(
    billing: Billing,
    team_id: str,
    invoices: Iterable[Invoice],
    *,
    payments_of: Account | None = None,
    backups_of: str | None = None,
) -> AsyncIterator[Fresh]:
    """Like `Billing.change`, but first read these invoices from Stripe and record them.

    With `payments_of`, that account's subscriptions, payments and cash balance are read too. They decide which debt
    costs access. `backups_of` names a customer whose saved cards are read.
    """
    customer_read = await _read_customer(billing, payments_of) if payments_of else _CustomerRead()
    read = await _read_all(billing, list(invoices))
    readings = {reading.invoice.id: reading for _, reading in read}
    saved = await billing.gateway.saved_cards(backups_of) if backups_of else []
    cards = {
        m.real_card for methods in (saved, *(r.methods for r in readings.values())) for m in methods if m.real_card
    }
    named, refusal = [*readings, *(each.invoice.id for each in customer_read.payments)], None
    async with billing.change(team_id, *named, cards=list(cards)) as account:
        if account.team.stripe_customer_id != customer_read.customer_id:
            customer_read = _CustomerRead()
        for subscription in customer_read.subscriptions:
            record_subscription(account, subscription, fresh=True)
        for read_at, reading in read:
            record_reading(account, reading, read_at)
            if backups_of:
                backups.record(account, reading, saved)
        record_payments(account, customer_read.payments)
        cases.update(account)
        if customer_read.customer_id and (customer_read.cash or account.team.cash):
            grace.record_cash(account, customer_read.cash)
            cases.update(account)
        try:
            yield Fresh(account, readings, customer_read.subscriptions)
        except Refused as refused:
            # Commit what we read from Stripe, even though the request is refused.
            refusal = refused
    if refusal:
        raise refusal


async def reread(billing: Billing, team_id: str, invoices: Iterable[Invoice]) -> Fresh:
    async with change_after_reading(billing, team_id, invoices) as fresh:
        return fresh


@dataclass(frozen=True)
class _CustomerRead:
    """The customer's subscriptions, payments and cash balance, as read from Stripe."""

    customer_id: str | None = None
    subscriptions: list[SubscriptionFact] = field(default_factory=list)
    payments: list[PaymentFact] = field(default_factory=list)
    cash: dict[str, int] = field(default_factory=dict)


async def _read_customer(billing: Billing, account: Account) -> _CustomerRead:
    team, customer_id, gateway = account.team, account.team.stripe_customer_id, billing.gateway
    # A customer can have hundreds of teams, so a team that names a few subscriptions reads only those.
    named = team.stripe_subscription_ids
    only = named if named is not None and len(named) <= FEW_SUBSCRIPTIONS else None
    subscriptions = await gateway.subscriptions(customer_id, only)
    # Stripe lists a replacement invoice under no subscription.
    read_all = only is None or any(each.replaces for each in account.invoices)
    only = None if read_all else tuple(each.id for each in subscriptions)
    since = needed_since(account, subscriptions, billing.clock.real())
    if payments := await gateway.payments(customer_id, since, team.cards.charges_to_read, only):
        async with billing.database.connection() as connection:
            holders = await accounts.holders(connection, [each.invoice.id for each in payments])
        # An invoice that an earlier team of this customer holds stays with that team.
        payments = [each for each in payments if holders.get(each.invoice.id, team.id) == team.id]
    return _CustomerRead(customer_id, subscriptions, payments, await gateway.cash_balance(customer_id))


async def _read_all(billing: Billing, invoices: list[Invoice]) -> list[tuple[datetime, Reading]]:
    """Read the invoices a few at a time, and return each reading with the time at which it was requested."""
    read = []
    for start in range(0, len(invoices), AT_ONCE):
        asked_at, reads = billing.clock.now(), map(billing.gateway.read, invoices[start : start + AT_ONCE])
        for result in await asyncio.gather(*reads, return_exceptions=True):
            if isinstance(result, BaseException):
                raise result
            read.append((asked_at, result))
    return read
