"""Replaces an invoice whose PaymentIntent Stripe has cancelled, or that does not allow the customer's method.

Stripe will not take the payment, so we issue a new invoice for what remains and void the old one. They swap places
in the ledger first, so that voiding does not close the case. Each part can be repeated after a crash.
"""

from billing.ports import Rejected
from billing.rules.from_stripe import replacements
from billing.rules.from_stripe.recording import record_invoice
from billing.rules.records import Invoice
from billing.service import Billing, change_after_reading

CALLS = 10


async def replace_invoice(billing: Billing, invoice: Invoice, allowing: str | None = None) -> Invoice:
    """Return the invoice that carries the debt afterwards. A new invoice also allows the method type in `allowing`."""
    async with billing.change_invoice(invoice) as (account, old):
        old.take_lease(account.now, billing.lease(CALLS))

    interrupted, rejection = True, None
    try:
        current = await _replace(billing, account.team.stripe_customer_id, old, allowing)
        interrupted = False
    except Rejected as error:
        interrupted, rejection = False, error
        raise
    finally:
        async with billing.change_invoice(old) as (account, old):
            # An interrupted replacement is due at once, so that the run finishes it.
            old.lease_until, old.debt.irreplaceable = account.now if interrupted else None, rejection is not None
            if rejection:
                text = f"Invoice {old.label} could not be replaced. {rejection}"
                account.note("replacement_refused", text, old, reason=rejection.quote)
    return current


async def _replace(billing: Billing, customer_id: str, old: Invoice, allowing: str | None) -> Invoice:
    if (draft_id := old.replacement_id) is None:
        draft_id = await billing.gateway.draft_replacement(customer_id, old, allowing)
        async with billing.change_invoice(old) as (_, old):
            old.replacement_id = draft_id

    issued = await billing.gateway.issue_replacement(draft_id, old)
    async with change_after_reading(billing, old.team_id, [old]) as fresh:
        account, old = fresh.account, fresh.account.known_invoice(old.id)
        new = record_invoice(account, issued, fresh=True)
        idle = not (old.processing or account.in_flight(old))
        if old in account.owed and idle and new.status != "void" and new.total == old.amount_remaining:
            replacements.swap(account, old, new)
        elif not new.replaces:
            new.debt.state = "replaced"

    current, spare = (new, old) if new.replaces else (old, new)
    gone = await _void(billing, spare) if spare.unpaid else spare.status == "void"
    if spare is old and not (gone or old.unpayable):
        # The old one is being paid after all, or still can be. Charging the new one would take the money twice.
        async with change_after_reading(billing, old.team_id, [old]) as fresh:
            current = old = fresh.account.known_invoice(old.id)
            new = fresh.account.known_invoice(new.id)
            if old.status == "void":
                return new
            replacements.swap_back(old, new)
        await _void(billing, new)
    if current is old and old.unpaid:
        async with billing.change_invoice(old) as (_, old):
            old.replacement_id = None
        raise Rejected("It is being paid, or the new invoice was not for the amount that is owed.")
    return current


async def _void(billing: Billing, spare: Invoice) -> bool:
    try:
        voided = await billing.gateway.void(spare.id)
    except Rejected as rejection:
        # Stripe refuses to void a partly paid invoice, for example. Reconciliation then adds it to Loose ends.
        async with billing.change(spare.team_id) as account:
            text = f"Invoice {spare.label} is a duplicate, and stays open. {rejection}"
            account.note("void_refused", text, spare, reason=rejection.quote)
        return False
    async with billing.change_invoice(spare) as (account, _):
        record_invoice(account, voided, fresh=True)
    return True
