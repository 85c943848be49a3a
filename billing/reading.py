"""Reading the present state from Stripe, and then deciding under the team's lock."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime

from billing.rules import cases
from billing.rules.account import Account
from billing.rules.facts import Reading
from billing.rules.recording import record_reading
from billing.rules.records import Invoice
from billing.rules.refusal import Refused
from billing.service import Billing


@dataclass(frozen=True)
class Fresh:
    account: Account
    readings: dict[str, Reading]

    @property
    def complete(self) -> bool:
        """False if an invoice joined the case while we were reading."""
        return all(invoice.id in self.readings for invoice in self.account.chased)


@asynccontextmanager
async def afresh(
    billing: Billing, team_id: str, invoices: Iterable[Invoice], also: Sequence[str] = ()
) -> AsyncIterator[Fresh]:
    """As `Billing.change`, once these invoices have been read from Stripe and recorded."""
    read: list[tuple[datetime, Reading]] = [(billing.clock.now(), await billing.gateway.read(i)) for i in invoices]
    readings = {reading.invoice.id: reading for _, reading in read}
    cards = {method.real_card for reading in readings.values() for method in reading.methods if method.real_card}
    refusal = None
    async with billing.change(team_id, also=[*readings, *also], cards=list(cards)) as account:
        for read_at, reading in read:
            record_reading(account, reading, read_at)
        cases.update(account)
        try:
            yield Fresh(account, readings)
        except Refused as refused:
            # What Stripe told us is worth keeping, whatever becomes of the request.
            refusal = refused
    if refusal:
        raise refusal


async def refresh(billing: Billing, team_id: str, invoices: Iterable[Invoice]) -> Fresh:
    async with afresh(billing, team_id, invoices) as fresh:
        return fresh
