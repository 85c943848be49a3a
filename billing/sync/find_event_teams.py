"""Asks Stripe which team an event is for, when the event is a dispute, a shared charge or about a new customer."""

from collections import defaultdict

from billing.installation.membership import WrongInstallation
from billing.ledger import inbox
from billing.ledger.database import DOWN
from billing.ledger.tables import StoredEvent
from billing.logs import describe
from billing.ports import Forbidden, Rejected, Unavailable
from billing.rules.records.facts import ChargeFact
from billing.service import Billing
from billing.teams import from_stripe

BATCH = 50
"""The batch is small because each event may need a call to Stripe, and a stopping worker finishes its batch."""


async def find_event_teams(billing: Billing) -> int:
    """Find the teams for one batch, and return its size. During an outage this raises, and the events wait."""
    events, by_question = await inbox.unplaced(billing.database, BATCH), defaultdict(list)
    for event in events:
        by_question[event.id if event.type.startswith("charge.") else event.customer_id].append(event)
    for together in by_question.values():
        await _place(billing, together)
    return len(events)


async def _place(billing: Billing, events: list[StoredEvent]) -> None:
    ids = [event.id for event in events]
    try:
        await _ask_stripe(billing, events[0], ids)
    except (Forbidden, Rejected) as refusal:
        await _set_aside(billing, ids, str(refusal))
    except Unavailable:
        # Stripe may be failing for this customer alone.
        await inbox.send_to_the_back(billing.database, ids, billing.clock.real())
        raise
    except (WrongInstallation, *DOWN):
        raise
    except Exception as error:
        await _set_aside(billing, ids, describe(error))


async def _ask_stripe(billing: Billing, event: StoredEvent, ids: list[str]) -> None:
    """A charge's event comes here to find its customer and, if teams share that customer, again to find its invoice."""
    customer_id = event.customer_id
    if event.type.startswith("charge."):
        charge = ChargeFact.model_validate_json(event.fact or "")
        if customer_id:
            invoice = await billing.gateway.invoice_paid_by(charge.id)
            placed = ChargeFact(id=charge.id, invoice_id=invoice.id if invoice else "")
            return await inbox.place_charge(
                billing.database, event.id, placed, invoice.subscription_id if invoice else None
            )
        customer_id = await billing.gateway.customer_of(charge.id)
    await from_stripe.welcome(billing, customer_id)
    return await inbox.place(billing.database, ids, customer_id)


async def _set_aside(billing: Billing, ids: list[str], why: str) -> None:
    async with billing.database.connection() as connection:
        await inbox.finish(connection, ids, "set_aside", f"Stripe did not say whose it is. {why}")
