"""Applies stored events to the ledger, without waiting for Stripe or Temporal."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from pydantic import ValidationError

from billing.ledger import accounts, findings, inbox, marks, unloadable, unowned
from billing.ledger.database import DOWN, Connection
from billing.ledger.inbox import Pending
from billing.ledger.unloadable import Unloadable
from billing.logs import describe, log
from billing.rules import cases
from billing.rules.from_stripe import adoption
from billing.rules.from_stripe.recording import record_event
from billing.rules.loose_ends import in_stripe
from billing.rules.records.facts import CashFact, ChargeFact, CustomerFact, InvoiceFact, SubscriptionFact
from billing.rules.refusal import Refused
from billing.service import Billing
from billing.sync import routine_invoices, routing
from billing.teams import from_stripe

BATCH = 1000
LOOK_AGAIN, WHILE_LOCKED = 10, 0.1
"""Seconds between the api's polls for urgent events: normally, and while some events are still waiting."""


async def apply_events(billing: Billing, *, urgent: bool = False) -> int:
    """Apply one batch in one transaction, and return its size."""
    if not await inbox.any_pending(billing.database, urgent=urgent):
        return 0
    try:
        events = await _take_batch(billing, urgent, _apply)
    except DOWN:
        raise
    except Exception:
        events = await _take_batch(billing, urgent, _apply_or_set_aside)
    return len(events)


async def apply_urgent_events(billing: Billing, stored: asyncio.Event) -> None:
    """Apply urgent events for as long as the api runs, so that a team that has paid need not wait for a worker.

    It also polls, to find events whose team was locked and events that arrived before a restart.
    """
    left_waiting = True
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(WHILE_LOCKED if left_waiting else LOOK_AGAIN):
                await stored.wait()
        stored.clear()
        try:
            await apply_events(billing, urgent=True)
            left_waiting = await inbox.any_pending(billing.database, urgent=True)
        except Exception as error:
            log.warning("urgent_events_wait", why=describe(error))
            left_waiting = True
            await asyncio.sleep(1)


async def _take_batch(
    billing: Billing, urgent: bool, apply: Callable[[Billing, Connection, Sequence[Pending]], Awaitable[None]]
) -> list[Pending]:
    async with billing.database.transaction() as connection:
        events = await inbox.claim(connection, BATCH, urgent=urgent)
        not_ours = await _not_ours(connection, events)
        unplaced = {event.id for event in events if _needs_placing(billing, event, not_ours)}
        unknown_customers = not_ours - unplaced
        await inbox.finish(connection, list(unplaced), "unplaced")
        await inbox.finish(connection, list(unknown_customers), "ignored")
        if ours := [event for event in events if event.id not in unplaced and event.id not in unknown_customers]:
            await apply(billing, connection, ours)
        await findings.settle(connection, [id_ for e in events if (id_ := _settled_by(e))], billing.clock.real())
        teamless = [invoice for event in events if event.team_id is None and (invoice := _invoice_in(event))]
        await unowned.record(connection, teamless, billing.clock.real(), listed=False)
    return events


async def _not_ours(connection: Connection, events: Sequence[Pending]) -> set[str]:
    """Return the ids of the events whose customer has no team, unless they are about an invoice in the ledger.

    Month end must still follow an invoice after its team has been erased, or has moved to another customer.
    """
    teamless = {event.id: _invoice_in(event) for event in events if not (event.team_id or event.shared)}
    invoice_ids = [invoice.id for invoice in teamless.values() if invoice]
    held = await accounts.holders(connection, invoice_ids) if invoice_ids else {}
    return {id_ for id_, invoice in teamless.items() if not (invoice and invoice.id in held)}


def _invoice_in(event: Pending) -> InvoiceFact | None:
    try:
        return event.fact if isinstance(event.fact, InvoiceFact) else None
    except ValidationError:
        return None


def _needs_placing(billing: Billing, event: Pending, not_ours: set[str]) -> bool:
    """Whether we must ask Stripe which team a shared customer's charge is for, or if a new customer becomes a team."""
    try:
        if event.shared:
            return isinstance(event.fact, ChargeFact) and event.fact.invoice_id is None
        return event.id in not_ours and billing.teams_from_stripe and from_stripe.tells_of_a_subscriber(event.fact)
    except ValidationError:
        return False


def _settled_by(event: Pending) -> str | None:
    """Return the id of the loose end that an event resolves. It can resolve one even if its customer has no team."""
    try:
        return adoption.settled_by(event.fact, registered=event.team_id is not None)
    except ValidationError:
        return None


async def _apply_or_set_aside(billing: Billing, connection: Connection, events: Sequence[Pending]) -> None:
    """Split a failing batch in half until the event that causes the failure is found, and set that event aside."""
    try:
        async with connection.transaction():
            await _apply(billing, connection, events)
    except DOWN:
        raise
    except Exception as error:
        if len(events) > 1:
            for half in (events[: len(events) // 2], events[len(events) // 2 :]):
                await _apply_or_set_aside(billing, connection, half)
            return None
        (event,) = events
        if isinstance(error, Unloadable) and (team_id := error.team_id or event.team_id):
            await unloadable.add(connection, team_id, error.why, billing.clock.now())
            if error.team_id and routing.is_for_several(event):
                # The unloadable team is skipped from now on. The customer's other teams still need the event.
                return await _apply_or_set_aside(billing, connection, events)
        log.exception("event_set_aside", team=event.team_id, correlation_id=event.id)
        await inbox.finish(connection, [event.id], "set_aside", describe(error))


async def _apply(billing: Billing, connection: Connection, events: Sequence[Pending]) -> None:
    # Most events are about invoices that were paid without ever failing, and those need no more work.
    done_with = await accounts.paid_without_failing(connection, _named_by(events))
    await inbox.finish(connection, [event.id for event in events], "applied")
    if rest := [event for event in events if not (isinstance(event.fact, InvoiceFact) and event.fact.id in done_with)]:
        await _record(billing, connection, rest)


def _named_by(events: Sequence[Pending]) -> list[str]:
    return list({event.fact.id for event in events if not isinstance(event.fact, CustomerFact | CashFact)})


async def _record(billing: Billing, connection: Connection, events: Sequence[Pending]) -> None:
    facts = [event.fact for event in events]
    if retried := [fact for fact in facts if isinstance(fact, InvoiceFact) and fact.failed and fact.retried_by_stripe]:
        # Another failed retry by Stripe of debt from before the installation is no reason to start chasing it.
        installed_at = await marks.installed_at(connection)
        for invoice in retried:
            invoice.failed = not adoption.predates(invoice, installed_at)
    routed = list(zip(events, await routing.teams_of(connection, events, billing.clock.now()), strict=True))
    await _leave_unowned(billing, connection, [event for event, team_ids in routed if not team_ids])
    routed = await routine_invoices.store(billing, connection, routed)
    if not (all_team_ids := list({id_ for _, ids in routed for id_ in ids})):
        return
    async with billing.change_many(connection, all_team_ids, _named_by([event for event, _ in routed])) as found:
        for event, team_ids in routed:
            for account in map(found.__getitem__, team_ids):
                account.correlation_id = event.id
                record_event(account, event.fact)
                cases.update(account)


async def _leave_unowned(billing: Billing, connection: Connection, events: Sequence[Pending]) -> None:
    """Add failures that no team owns to Loose ends. Reconciliation chases them once a team names the subscription."""
    left = [event for event in events if isinstance(event.fact, InvoiceFact | SubscriptionFact)]
    await inbox.finish(connection, [event.id for event in left], "ignored")
    now = billing.clock.real()
    for event in left:
        if isinstance(invoice := event.fact, InvoiceFact) and adoption.concerns_us(invoice, now):
            why = in_stripe.UNOWNED if invoice.subscription_id else in_stripe.ONE_OFF
            await findings.add(connection, [findings.of_failure(invoice, why, None, billing.clock.now())], now)


async def replay(billing: Billing, event_id: str) -> None:
    """Give an event that was set aside another try. One that we could not read is fetched again."""
    if (found := await inbox.find(billing.database, event_id)) is None or found.state != "set_aside":
        raise Refused("unknown_event", "No event with this id is set aside.")
    if found.fact is None:
        event = await billing.gateway.event(event_id)
        async with billing.database.transaction() as connection:
            await inbox.finish(connection, [event_id], "ignored")
            await inbox.store_again(connection, [event] if event else [], billing.clock.real())
    else:
        async with billing.database.connection() as connection:
            await inbox.finish(connection, [event_id], "pending" if found.customer_id else "unplaced")
