"""An invoice that we issued stands for the debt of one that Stripe had locked."""

from billing.rules.records import Invoice
from billing.rules.records.account import Account


def swap(account: Account, old: Invoice, new: Invoice) -> None:
    new.replaces = (*old.replaces, old.id)
    new.case_id, new.owed_at, new.not_chased = old.case_id, old.owed_at, old.not_chased
    new.subscription_id, new.billing_reason = old.subscription_id, old.billing_reason
    new.methods, new.old_defaults, new.read_at = old.methods, old.old_defaults, old.read_at
    new.description, new.billed_from = old.description, old.billed_from
    new.standing, new.first_case_id = old.standing, old.first_case_id
    new.lines, new.chased_from, new.write_off_at = old.lines, old.chased_from, old.write_off_at
    new.failed_amount, new.paid_offset = old.failed_amount, old.paid_offset + old.amount_paid
    old.not_chased = "replaced"
    account.note("invoice_replaced", f"Invoice {new.label} replaces {old.label}, which Stripe had locked.", new)


def adopt(account: Account, new: Invoice, old_id: str) -> None:
    """A replacement that Stripe has and the ledger knows nothing of, because a restore has lost it."""
    old = account.invoice(old_id)
    if old is None or old.unfinished or old.replacement_id or old.status == "paid" or not old.owed_at:
        return
    if new.status in ("open", "uncollectible", "paid") and new.not_chased in (None, "one_off") and not new.replaces:
        swap(account, old, new)
        old.replacement_id = new.id
        if new.unpaid and old.status == "void" and not (account.case and account.case.id == new.case_id):
            # The old one's void has closed its case, and the debt is still owed.
            new.start_afresh(account.now)
