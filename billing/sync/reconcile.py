"""Comparing the ledger with Stripe, and repairing what lost webhooks left wrong.

It reads what is open and what has changed, so its cost does not grow with the number of teams.
"""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, TypeVar

from billing.ledger import comparisons, inbox, loose_ends, moments
from billing.ledger.loose_ends import LooseEndRow
from billing.ports import Rejected, UnpaidInvoice
from billing.rules import adoption
from billing.rules.adoption import WhyLeft
from billing.rules.facts import InvoiceFields
from billing.rules.formats import total
from billing.rules.policy import TOO_OLD
from billing.rules.recording import record_reading, record_subscription
from billing.rules.records import Invoice
from billing.service import Billing, reread
from billing.sync import watchdog
from billing.sync.apply_events import BATCH, apply_events, place_events

KEEP_EVENTS = timedelta(days=90)
STRIPE_KEEPS_EVENTS = timedelta(days=29)
"""Thirty, less the time that reading them may take."""
OVERLAP = timedelta(minutes=10)
"""Stripe can list an event a little after its time."""

T = TypeVar("T")


@dataclass
class Reconciliation:
    billing: Billing
    adopt: bool
    invoices: Collection[str]
    dry_run: bool
    installed_at: datetime
    repairs: list[str] = field(default_factory=list)
    chased: set[str] = field(default_factory=set)
    loose_ends: list[LooseEndRow] = field(default_factory=list)

    @property
    def summary(self) -> str:
        made = "needed" if self.dry_run else "made"
        return f"Repairs {made}: {len(self.repairs)}. Left for a person: {len(self.loose_ends)}."

    async def compare_invoices(self) -> None:
        ours = await comparisons.open_invoices(self.billing.database)
        async for page in _batches(
            self.billing.gateway.unpaid_invoices(written_off_since=self.billing.clock.real() - TOO_OLD)
        ):
            rows = await comparisons.known_invoices(
                self.billing.database, [(e.invoice.id, e.customer_id) for e in page]
            )
            for found, known in zip(page, rows, strict=True):
                ours.pop(found.invoice.id, None)
                await self._compare(found, known)
        for invoice_id, team_id in ours.items():
            await self._look_up(team_id, invoice_id)

    async def _compare(self, found: UnpaidInvoice, known: Any) -> None:
        invoice = found.invoice
        if known.status in ("paid", "void") or (invoice.status == "uncollectible" and not known.team_id):
            return
        moved = known.team_id and known.holder not in (None, known.team_id)
        if (
            known.team_id
            and not moved
            and (known.status, known.amount_remaining) != (invoice.status, invoice.amount_remaining)
        ):
            self.repairs.append(f"Record invoice {invoice.label} of team {known.team_id}: {total([invoice])} to pay.")
            if not self.dry_run:
                # Read with its subscription, which may have ended long ago.
                await reread(self.billing, known.team_id, [Invoice(**vars(invoice), team_id=known.team_id)])
        elif known.left_to_stripe and not (moved or found.stripe_will_retry) and known.team_id:
            self.repairs.append(
                f"Record that Stripe no longer retries invoice {invoice.label} of team {known.team_id}."
            )
            if not self.dry_run:
                await reread(self.billing, known.team_id, [Invoice(**vars(invoice), team_id=known.team_id)])
        in_hand = known.not_chased in adoption.SETTLED_QUESTIONS or (known.failed_at and not known.not_chased)
        if in_hand or not adoption.concerns_us(invoice, self.billing.clock.real()):
            return

        why = adoption.why_left(invoice, known.plan, known.not_chased, self.installed_at, self.billing.clock.real())
        why = "earlier_team" if moved else "erased" if known.erased else why
        chosen = invoice.id in self.invoices and why in adoption.MAY_BE_CHASED
        if why is None or chosen or (self.adopt and why == "before_install"):
            await self._chase(known.team_id, found)
        elif not (found.stripe_will_retry and why in ("unregistered", "erased", "enterprise", "one_off")):
            what = f"Invoice {invoice.label} failed, with {total([invoice])} to pay."
            self._leave(invoice.id, why, found.customer_id, known.team_id, what, invoice)

    async def _chase(self, team_id: str, found: UnpaidInvoice) -> None:
        # To the list, a bank debit that is still processing looks just like a failure.
        read_at = self.billing.clock.now()
        reading = await self.billing.gateway.read(Invoice(**vars(found.invoice), team_id=team_id))
        if reading.processing or reading.invoice.status != found.invoice.status:
            return
        self.chased.add(found.invoice.id)
        self.repairs.append(f"Chase invoice {found.invoice.label} of team {team_id}: {total([reading.invoice])}.")
        if not self.dry_run:
            async with self.billing.change(team_id, also=[found.invoice.id]) as account:
                adoption.take_over(account, found.invoice, reading, read_at)

    async def _look_up(self, team_id: str, invoice_id: str) -> None:
        """An invoice that is unpaid here, and not open in Stripe."""
        invoice = (await self.billing.snapshot(team_id, also=[invoice_id])).known_invoice(invoice_id)
        read_at = self.billing.clock.now()
        try:
            reading = await self.billing.gateway.read(invoice)
        except Rejected:
            self._leave(invoice_id, "missing", None, team_id, f"Invoice {invoice.label} is unpaid here.", invoice)
            return
        if (status := reading.invoice.status) != invoice.status:
            self.repairs.append(f"Record invoice {invoice.label} of team {team_id} as {status}.")
            if not self.dry_run:
                async with self.billing.change(team_id, also=[invoice_id]) as account:
                    record_reading(account, reading, read_at)

    async def fetch_lost_events(self, since: datetime) -> None:
        """Those that never arrived, and those that arrived before their team was registered."""
        async for events in _batches(self.billing.gateway.events_since(since)):
            ours = await comparisons.missing(self.billing.database, "event", [(e.id, e.customer_id) for e in events])
            lost = [(events[n], team_id) for n, team_id in ours]
            self.repairs += [f"Apply the lost event {e.id} ({e.type}) of team {team_id}." for e, team_id in lost]
            # A dispute names no customer, so whether it concerns a team is found out later.
            unplaced = {event.id: event for event in events if event.fact and event.customer_id is None}
            unseen = [unplaced[id_] for id_ in await comparisons.unseen_events(self.billing.database, list(unplaced))]
            self.repairs += [f"Apply the lost event {e.id} ({e.type})." for e in unseen]
            if not self.dry_run:
                async with self.billing.database.transaction() as connection:
                    await inbox.store_again(
                        connection, [event for event, _ in lost] + unseen, self.billing.clock.real()
                    )
        while not self.dry_run and await place_events(self.billing):
            pass
        while not self.dry_run and await apply_events(self.billing) == BATCH:
            pass

    async def compare_subscriptions(self, *, ended: bool) -> None:
        """Those that began, or that ended, with no event to tell of it. It pages through them all."""
        async for page in _batches(self.billing.gateway.subscribers("canceled" if ended else None)):
            rows = await comparisons.missing(
                self.billing.database,
                "end_of_subscription" if ended else "subscription",
                [(each.subscription.id, each.customer_id) for each in page],
            )
            news = [(page[n].subscription, team_id) for n, team_id in rows]
            if not self.adopt or ended:  # At adoption every subscription is new, and that is no repair.
                self.repairs += [f"Record subscription {s.id} of team {team} as {s.status}." for s, team in news]
            if not self.dry_run:
                async with (
                    self.billing.database.transaction() as connection,
                    self.billing.change_many(connection, [team_id for _, team_id in news]) as accounts,
                ):
                    for subscription, team_id in news:
                        record_subscription(accounts[team_id], subscription, fresh=True)

    async def list_unpaid_subscriptions(self) -> None:
        async for each in self.billing.gateway.subscribers("unpaid"):
            self._leave(each.subscription.id, "unpaid", each.customer_id, None, f"Subscription {each.subscription.id}.")

    def _leave(
        self,
        id_: str,
        why: WhyLeft,
        customer_id: str | None,
        team_id: str | None,
        what: str,
        invoice: InvoiceFields | None = None,
    ) -> None:
        text, now = f"{what} {adoption.WHAT_TO_DO[why]}", self.billing.clock.now()
        row = LooseEndRow(id=id_, kind=why, customer_id=customer_id, team_id=team_id, text=text, since=now)
        if invoice:
            row.amount, row.currency = invoice.amount_remaining, invoice.currency
        self.loose_ends.append(row)


async def reconcile(
    billing: Billing, *, adopt: bool = False, invoices: Collection[str] = (), dry_run: bool = False
) -> Reconciliation:
    """`adopt` takes over debt from before the installation, and `invoices` names any that a person chose."""
    began = billing.clock.real()
    async with billing.database.connection() as connection:
        installed_at, last = await moments.installed_at(connection), await moments.get(connection, "reconciled")
    work = Reconciliation(billing, adopt, invoices, dry_run, installed_at)
    if not dry_run:
        await watchdog.start_every_run(billing)
    since = max(installed_at, last - OVERLAP) if last else installed_at
    events_are_gone = began - since > STRIPE_KEEPS_EVENTS
    if events_are_gone or (adopt and not dry_run):
        await work.compare_subscriptions(ended=False)
    if events_are_gone:
        await work.compare_subscriptions(ended=True)
    await work.compare_invoices()
    await work.fetch_lost_events(since)
    await work.list_unpaid_subscriptions()
    if not dry_run:
        async with billing.database.transaction() as connection:
            await moments.move(connection, "reconciled", began)
            await inbox.prune(connection, before=began - KEEP_EVENTS)
            await loose_ends.replace(connection, work.loose_ends, began)
    return work


async def _batches(items: AsyncIterator[T], size: int = 100) -> AsyncIterator[list[T]]:
    batch = []
    async for item in items:
        batch.append(item)
        if len(batch) == size:
            yield batch
            batch = []
    if batch:
        yield batch
