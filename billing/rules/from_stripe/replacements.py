"""Moving a debt to a replacement that we issued, because Stripe accepts no more payment attempts on its invoice."""

from billing.rules.records import Invoice
from billing.rules.records.account import Account

INHERITED = ("subscription_id", "billing_reason", "lines", "description")
"""Stripe sees a replacement as a one-off invoice. With these fields, we still treat it as the original renewal."""


def swap(account: Account, old: Invoice, new: Invoice) -> None:
    new.replaces, new.read_at = (*old.replaces, old.id), old.read_at
    for name in INHERITED:
        setattr(new, name, getattr(old, name))
    _move_debt(old, new)
    new.debt.paid_offset += old.amount_paid
    new.debt.irreplaceable = False
    account.note("invoice_replaced", f"Invoice {new.label} replaces {old.label}, which Stripe had locked.", new)


def swap_back(old: Invoice, new: Invoice) -> None:
    """Move the debt back to the old invoice, which could not be voided and can still be paid."""
    _move_debt(new, old)
    new.replaces = ()
    old.debt.paid_offset -= old.amount_paid


def _move_debt(source: Invoice, target: Invoice) -> None:
    """Move a debt between invoices. The source stays on its case's timeline, and in the links that were sent for it."""
    debt, placeholder = source.debt, target.debt
    source.debt, target.debt = placeholder, debt
    placeholder.state, placeholder.case_id, placeholder.owed_at = "replaced", debt.case_id, debt.owed_at
    # Stripe's retries are turned off for a particular invoice, so that state does not move with the debt.
    debt.stripe_retries, placeholder.stripe_retries = placeholder.stripe_retries, debt.stripe_retries


def adopt(account: Account, new: Invoice, old_id: str) -> None:
    """Link a replacement that exists in Stripe but that the ledger lost when the database was restored."""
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
