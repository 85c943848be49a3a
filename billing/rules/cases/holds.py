"""The reasons why a case can be on hold."""

from billing.rules.records import Case, Hold
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY

PROCESSING_HOLD = 7 * DAY
"""How far past the deadline a processing payment can hold a case."""


def update_pause(account: Account) -> None:
    """End a pause that has expired. An invoice's schedule and grace start only while the team is not paused."""
    if account.team.paused_until and not account.paused:
        account.team.paused_until = None
        account.note("resumed", "The pause has run out.")
    for invoice in () if account.paused else account.invoices:
        if invoice.debt.owed_at and invoice.unpaid:
            invoice.debt.chased_from = invoice.debt.chased_from or account.now


def update(account: Account, case: Case) -> None:
    was_held, case.hold = case.hold, _hold(account, case)
    if was_held and not case.hold:
        case.released_at = account.now


def _hold(account: Account, case: Case) -> Hold | None:
    if account.team.suspended:
        return "suspended"
    if account.paused:
        return "paused"
    if account.cash_holds_until:
        return "cash"
    pressing = account.blocking or account.chased
    waiting = any(invoice.processing for invoice in pressing) or any(setup.verifying for setup in account.setups)
    return "processing" if waiting and account.now < case.grace_ends_at + PROCESSING_HOLD else None
