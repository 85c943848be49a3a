"""An invoice that we issued takes over the debt of one that Stripe had locked."""

from billing.rules.records import Invoice
from billing.rules.records.account import Account

INHERITED = ("subscription_id", "billing_reason", "lines", "description")
"""To Stripe a replacement is a one-off. To us it is still the renewal that it stands for."""


def swap(account: Account, old: Invoice, new: Invoice) -> None:
    new.replaces, new.read_at = (*old.replaces, old.id), old.read_at
    for name in INHERITED:
        setattr(new, name, getattr(old, name))
    _move_debt(old, new)
    new.debt.paid_offset += old.amount_paid
    new.debt.irreplaceable = False
    account.note("invoice_replaced", f"Invoice {new.label} replaces {old.label}, which Stripe had locked.", new)


def swap_back(old: Invoice, new: Invoice) -> None:
    """The old invoice could not be voided, and can still be paid."""
    _move_debt(new, old)
    new.replaces = ()
    old.debt.paid_offset -= old.amount_paid


def _move_debt(giver: Invoice, taker: Invoice) -> None:
    """The invoice that gives the debt up stays on its case's timeline, and in the links that were sent for it."""
    debt, spare = giver.debt, taker.debt
    giver.debt, taker.debt = spare, debt
    spare.state, spare.case_id, spare.owed_at = "replaced", debt.case_id, debt.owed_at
    # Whether Stripe's own retries were turned off is true of an invoice, and so stays with it.
    debt.takeover, spare.takeover = spare.takeover, debt.takeover


def adopt(account: Account, new: Invoice, old_id: str) -> None:
    """A replacement that Stripe has and the ledger knows nothing of, because a restore has lost it."""
    old = account.invoice(old_id)
    if old is None or old.unfinished or old.replacement_id or old.status == "paid" or not old.debt.owed_at:
        return
    is_unclaimed = new.debt.not_chased in (None, "one_off") and not new.replaces
    if new.status in ("open", "uncollectible", "paid") and is_unclaimed:
        swap(account, old, new)
        old.replacement_id = new.id
        if new.unpaid and old.status == "void" and new.debt.state != "in_case":
            # Voiding the old invoice closed its case, and the debt is still owed.
            new.start_again(account.now)
