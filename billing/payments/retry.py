"""The retry step, which makes the day's scheduled charges and those that a retry trigger calls for."""

from collections.abc import Callable

from billing.payments.charge import charge
from billing.rules.charging import backups, retries
from billing.rules.charging.retries import Charge, Skip
from billing.rules.debt import debts
from billing.rules.next_step import next_retry_at
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.service import Billing, reread

Finish = Callable[[Account], None]
"""A change that a step leaves to be made in its final transaction."""


async def retry(billing: Billing, before: Account) -> Finish | None:
    case = before.case
    at = next_retry_at(before, case) if case and not before.charges_are_held else None
    skipped = await _charge_in_turn(billing, before)
    if case is None or at is None or at > before.now:
        return None
    if backups.case_allows_backups(before) and (backups.customer_to_read(before) or backups.cards_to_announce(before)):
        await _try_backups(billing, case.team_id)

    def end_the_day(account: Account) -> None:
        if account.case and account.case.id == case.id:
            account.case.retried_at = before.now
            for invoice, skip in skipped:
                account.note("retry_skipped", f"Invoice {invoice.label} was not charged: {skip.why}.", invoice)

    return end_the_day


async def _charge_in_turn(billing: Billing, account: Account) -> list[tuple[Invoice, Skip]]:
    """Return the invoices that were skipped. If there are several, most are skipped, so we first read them together."""
    triggered = list(retries.invoices_to_retry_now(account))
    others = [i for i in account.invoices if (account.in_flight(i) or i in triggered) and not account.chases(i)]
    invoices, skipped = debts.in_order_of_payment(account, account.chased) + others, []
    several = len(invoices) > 1
    if several:
        account = (await reread(billing, account.team.id, invoices)).account
    for invoice in invoices:
        if several and (skip := _reason_to_skip(account, invoice.id)):
            skipped.append((invoice, skip))
        elif isinstance(result := await charge(billing, invoice, retries.scheduled), Skip):
            skipped.append((invoice, result))
        elif several:
            account = await billing.snapshot(account.team.id)
    return skipped


def _reason_to_skip(account: Account, invoice_id: str) -> Skip | None:
    """Return why an invoice is skipped. One with an attempt in flight never is, since `charge` has to resolve that."""
    if (invoice := account.invoice(invoice_id)) is None or account.in_flight(invoice):
        return None
    return decision if isinstance(decision := retries.scheduled(account, invoice), Skip) else None


async def _try_backups(billing: Billing, team_id: str) -> None:
    account = await billing.snapshot(team_id)
    for invoice in debts.in_order_of_payment(account, account.chased):
        if isinstance(backups.scheduled(account, invoice), Charge):
            await charge(billing, invoice, backups.scheduled, backups_of=backups.customer_to_read(account))
