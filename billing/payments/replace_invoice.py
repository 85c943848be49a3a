"""A way out for an invoice whose PaymentIntent Stripe has cancelled, or that will not allow the customer's method.

Stripe will not take the payment, so we issue another for what remains, and void the first. The two swap
places in the ledger before the void, which therefore closes no case. Each part can be repeated after a crash.
"""

from billing.ports import Rejected
from billing.rules.from_stripe import replacements
from billing.rules.from_stripe.recording import record_invoice
from billing.rules.records import Invoice
from billing.service import Billing, change_after_reading

CALLS = 10


async def replace_invoice(billing: Billing, invoice: Invoice, allowing: str | None = None) -> Invoice:
    """Returns the invoice that stands for the debt afterwards. A new one also allows the given type of method."""
    async with billing.change_invoice(invoice) as (account, old):
        old.take_lease(account.now, billing.lease(CALLS))

    cut_short, rejection = True, None
    try:
        standing = await _replace(billing, account.team.stripe_customer_id, old, allowing)
        cut_short = False
    except Rejected as error:
        cut_short, rejection = False, error
        raise
    finally:
        async with billing.change_invoice(old) as (account, old):
            # What was cut short is due at once, for the run to finish.
            old.lease_until, old.debt.irreplaceable = account.now if cut_short else None, rejection is not None
            if rejection:
                text = f"Invoice {old.label} could not be replaced. {rejection}"
                account.note("replacement_refused", text, old, reason=rejection.quote)
    return standing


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

    standing, spare = (new, old) if new.replaces else (old, new)
    gone = await _void(billing, spare) if spare.unpaid else spare.status == "void"
    if spare is old and not (gone or old.unpayable):
        # The old one is being paid after all, or still can be. Charging the new one would take the money twice.
        async with change_after_reading(billing, old.team_id, [old]) as fresh:
            standing = old = fresh.account.known_invoice(old.id)
            new = fresh.account.known_invoice(new.id)
            if old.status == "void":
                return new
            replacements.swap_back(old, new)
        await _void(billing, new)
    if standing is old and old.unpaid:
        async with billing.change_invoice(old) as (_, old):
            old.replacement_id = None
        raise Rejected("It is being paid, or the new invoice was not for the amount that is owed.")
    return standing


async def _void(billing: Billing, spare: Invoice) -> bool:
    try:
        voided = await billing.gateway.void(spare.id)
    except Rejected as rejection:
        # Such as one that is partly paid. It stays open, and reconciliation lists it for a person.
        async with billing.change(spare.team_id) as account:
            text = f"Invoice {spare.label} is a duplicate, and stays open. {rejection}"
            account.note("void_refused", text, spare, reason=rejection.quote)
        return False
    async with billing.change_invoice(spare) as (account, _):
        record_invoice(account, voided, fresh=True)
    return True
