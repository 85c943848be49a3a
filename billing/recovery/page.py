"""What the holder of a pay link may see."""

import asyncio
from dataclasses import dataclass
from typing import Any

from billing.notices.render import situation
from billing.ports import Unavailable
from billing.recovery.links import Link
from billing.rules import access, deliveries
from billing.rules.account import Account
from billing.rules.facts import Reading
from billing.rules.refusal import Refused
from billing.service import Billing, reread

PATIENCE = 8
"""Seconds that a reader waits for Stripe before we say that it is down."""


class DeadLink(Exception):
    """Forged, of an earlier case, or made for somebody who may no longer pay. We do not say which."""


@dataclass(frozen=True)
class Visitor:
    link: Link
    payer: str
    account: Account

    @property
    def team_id(self) -> str:
        return self.link.team_id

    @property
    def open(self) -> bool:
        return bool(access.payable(self.account))


async def admit(billing: Billing, token: str) -> Visitor:
    if (link := billing.links.read(token)) is None:
        raise DeadLink
    try:
        account = await billing.snapshot(link.team_id)
    except Refused:
        raise DeadLink from None
    holder = billing.links.holder(link, account.team)
    if holder is None or link.case_id != account.team.case_id:
        raise DeadLink
    return Visitor(link, holder.id, account)


async def view(billing: Billing, token: str, *, in_person: bool) -> dict[str, Any]:
    """The page's state, and what it says. Unless `in_person`, Stripe is not read and no visit is recorded."""
    visitor = await admit(billing, token)
    account, message_id = visitor.account, visitor.link.message_id
    readings: dict[str, Reading] = {}
    stripe_down = False
    if in_person and any(m.id == message_id and m.visited_at is None for m in account.messages):
        async with billing.change(visitor.team_id) as account:
            deliveries.record_visit(account, message_id or "")
    if in_person and account.owed:
        try:
            fresh = await asyncio.wait_for(reread(billing, visitor.team_id, account.owed), PATIENCE)
            account, readings = fresh.account, fresh.readings
        except (Unavailable, TimeoutError):
            stripe_down = True

    case, merchant = account.latest_case, billing.emails.merchant
    if account.team.case_id != visitor.link.case_id or (case and case.outcome == "restarted"):
        raise DeadLink
    if not access.payable(account):
        paid = case is not None and any(i.received for i in account.invoices if i.case_id == case.id)
        return {
            "state": "recovered"
            if paid and not account.owed
            else "cancelled"
            if case and case.outcome == "cancelled"
            else "voided",
            "allowed": access.access(account).allowed,
            "billing_url": merchant.billing_page(visitor.team_id),
        }
    if access.why_not_pay(account, visitor.payer):
        return {"state": "forbidden"}

    said = situation(account, merchant)
    for line in said["invoices"]:
        reading, invoice = readings.get(line["id"]), account.known_invoice(line["id"])
        line["processing"], line["pdf_url"] = invoice.processing, reading and reading.invoice.pdf_url
        line["hosted_url"] = reading.hosted_url if reading and not invoice.unpayable else None
    restricted = access.state(account) == "restricted"
    return said | {
        "state": "stripe_down" if stripe_down else _state(account),
        "restricted": restricted,
        "seen_at": account.now,
    }


def _state(account: Account) -> str:
    saving_card = any(setup.unfinished for setup in account.setups)
    if (
        saving_card
        or account.team.leased(account.now)
        or any(attempt.leased(account.now) for attempt in account.attempts)
    ):
        return "under_way"
    return "processing" if all(invoice.processing for invoice in access.payable(account)) else "due"
