"""Moves subscriptions and invoices when a team that shares a customer is registered, erased or changed."""

from collections.abc import Sequence

from billing.ledger import accounts, ownership
from billing.ledger.database import Connection
from billing.rules import cases
from billing.rules.support.handover import hand_over, take_back
from billing.service import Billing


async def follow_subscriptions(billing: Billing, connection: Connection, team_ids: Sequence[str]) -> None:
    """Call this in the transaction that saved the teams. A subscription that is taken raises `UniqueViolation`."""
    if not (concerned := await ownership.teams_sharing_a_customer(connection, team_ids)):
        return
    await accounts.lock(connection, concerned)
    await ownership.update_index(connection, team_ids)
    strays = await ownership.invoices_to_move(connection, team_ids, billing.clock.now())
    everybody = {*concerned, *(team_id for each in strays for team_id in (each.holder, each.owner))}
    invoice_ids = [each.invoice_id for each in strays]
    async with billing.change_many(connection, list(everybody), invoice_ids) as found:
        for account in found.values():
            take_back(account)
            cases.update(account)
            if not account.team.erased_at:
                # We may have ignored a subscription's events from before the team named it.
                account.ask_for_review()
        for each in strays:
            if invoice := found[each.holder].invoice(each.invoice_id):
                hand_over(found[each.holder], found[each.owner], invoice)
    await ownership.move_history(connection, invoice_ids)
