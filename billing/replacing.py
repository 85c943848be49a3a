"""A way out for an invoice whose PaymentIntent Stripe has cancelled.

Stripe will never take payment for it, so we issue another for what remains, and void the first. The two swap
places in the ledger before the void, which therefore closes no case. Each part can be repeated after a crash.
"""

from billing.ports import Rejected
from billing.reading import afresh
from billing.rules.account import Account
from billing.rules.recording import record_invoice
from billing.rules.records import Invoice
from billing.service import Billing


async def replace(billing: Billing, old: Invoice) -> Invoice:
    """Returns the invoice that stands for the debt afterwards."""
    team_id = old.team_id
    if old.replacement_id is None:
        customer_id = (await billing.look(team_id)).team.stripe_customer_id
        draft_id = await billing.gateway.draft_replacement(customer_id, old)
        async with billing.change(team_id, also=[old.id]) as account:
            old = account.known_invoice(old.id)
            if old.replacement_id is None:
                old.replacement_id, old.replacing = draft_id, True
    assert old.replacement_id

    issued = await billing.gateway.issue_replacement(old.replacement_id, old)
    async with afresh(billing, team_id, [old], also=[issued.id]) as fresh:
        account, old = fresh.account, fresh.account.known_invoice(old.id)
        new = record_invoice(account, issued, fresh=True)
        if old in account.owed:
            _swap(account, old, new)
        elif not new.replaces:
            new.not_chased = "replaced"
    standing, spare = (new, old) if new.replaces else (old, new)

    voided, refusal = None, None
    try:
        voided = await billing.gateway.void(spare.id) if spare.unpaid else None
    except Rejected as rejection:
        refusal = rejection
    async with billing.change(team_id, also=[old.id, new.id]) as account:
        account.known_invoice(old.id).replacing = False
        if voided:
            record_invoice(account, voided, fresh=True)
        elif refusal:
            text = f"Invoice {spare.label} is a duplicate and could not be voided. {refusal}"
            account.note("void_refused", text, account.known_invoice(spare.id))
    return standing


def _swap(account: Account, old: Invoice, new: Invoice) -> None:
    new.replaces = (*old.replaces, old.id)
    new.case_id, new.failed_at, new.not_chased = old.case_id, old.failed_at, old.not_chased
    new.subscription_id, new.billing_reason = old.subscription_id, old.billing_reason
    new.methods = old.methods
    old.not_chased = "replaced"
    account.note("invoice_replaced", f"Invoice {new.label} replaces {old.label}, which Stripe had locked.", new)
