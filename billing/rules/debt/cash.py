"""Money that is waiting in the customer's cash balance.

Stripe does not match a bank transfer that is short or more than 30 days late. A person has to apply that money, and
until then the customer may believe that they have paid.
"""

from datetime import datetime

from billing.rules.formats import money
from billing.rules.records import Cash, Invoice
from billing.rules.records.account import Account, Summary
from billing.rules.records.policy import DAY

HOLD = 14 * DAY


def record(account: Account, available: dict[str, int]) -> bool:
    """Record a fresh read of the balance. Returns whether that starts a hold."""
    team, before = account.team, account.team.cash
    known = before.amounts if before else {}
    currencies = {*known, *(invoice.currency for invoice in account.invoices if invoice.debt.owed_at)}
    amounts = {currency: amount for currency, amount in available.items() if amount > 0 and currency in currencies}
    if not amounts or team.erased_at:
        team.cash = None
        return False
    for currency in sorted(amounts.keys() - known.keys()):
        account.note("cash_waiting", f"{money(amounts[currency], currency)} waits in the customer's cash balance.")

    held_until = before.held_until if before else None
    oldest = next(iter(account.blocking or account.owed), None)
    # A little may be left of the transfer that started an earlier hold, and must not cost a new transfer its own.
    is_new = held_until is None or not _covers_half(known, oldest)
    starts_a_hold = is_new and _covers_half(amounts, oldest)
    team.cash = Cash(
        amounts=amounts,
        read_at=account.now,
        held_until=account.now + HOLD if starts_a_hold else held_until,
        shared=account.shares_its_customer,
    )
    return starts_a_hold


def _covers_half(amounts: dict[str, int], invoice: Invoice | None) -> bool:
    return invoice is not None and 2 * amounts.get(invoice.currency, 0) >= invoice.amount_remaining


def next_read_at(account: Summary) -> datetime | None:
    """Read the balance daily, because no event tells us that the money has been applied or returned."""
    return account.team.cash.read_at + DAY if account.team.cash else None


def covers(account: Summary, invoice: Invoice) -> bool:
    waiting = account.team.cash.amounts.get(invoice.currency, 0) if account.team.cash else 0
    return 0 < invoice.amount_remaining <= waiting


def to_mention(account: Summary) -> tuple[int, str] | None:
    """Return the amount and currency to tell the team about. On a shared customer, it may be another team's money."""
    cash = account.team.cash
    if cash is None or cash.shared or cash.held_until is None:
        return None
    return next(((cash.amounts[i.currency], i.currency) for i in account.owed if i.currency in cash.amounts), None)
