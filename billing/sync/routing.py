"""Finds the teams that an event is for. Usually its customer has only one."""

from collections.abc import Sequence
from datetime import datetime

from billing.ledger import accounts, ownership
from billing.ledger.database import Connection
from billing.ledger.inbox import Pending
from billing.rules.records.facts import (
    CashFact,
    ChargeFact,
    CheckoutFact,
    CustomerFact,
    DeliveryFact,
    Fact,
    InvoiceFact,
    MethodFact,
)


async def teams_of(connection: Connection, events: Sequence[Pending], now: datetime) -> list[list[str]]:
    """For each event, return the team that holds its record, its subscription's owner, or all that it may concern."""
    invoice_ids = [id_ for event in events for id_ in _invoices_in(event.fact)]
    others = [event.fact.id for event in events if isinstance(event.fact, CheckoutFact | DeliveryFact)]
    holders = await accounts.holders(connection, invoice_ids, others)
    listening = dict[tuple[str, bool], list[str]]()
    found = []
    for event in events:
        fact = event.fact
        if is_for_several(event):
            asked = event.customer_id, isinstance(fact, CustomerFact) and fact.deleted
            if asked not in listening:
                listening[asked] = await ownership.affected_teams(connection, asked[0], now, everybody=asked[1])
            found.append(listening[asked])
        else:
            ids = [fact.id] if isinstance(fact, CheckoutFact | DeliveryFact) else _invoices_in(fact)
            team_id = next((holders[id_] for id_ in ids if id_ in holders), event.team_id)
            found.append([team_id] if team_id else [])
    return found


def is_for_several(event: Pending) -> bool:
    return event.shared and isinstance(event.fact, CustomerFact | CashFact | MethodFact)


def _invoices_in(fact: Fact) -> list[str]:
    """A replacement has no subscription in Stripe, and belongs with the invoice that it stands for."""
    if isinstance(fact, InvoiceFact):
        return [fact.id, fact.stands_for] if fact.stands_for else [fact.id]
    return [fact.invoice_id] if isinstance(fact, ChargeFact) and fact.invoice_id else []
