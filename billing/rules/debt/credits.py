"""Credit that Stripe gave for an invoice's time.

At a plan change, Stripe credits the unused part of a period even if that period was never paid for.
"""

from datetime import datetime

from billing.rules.records import Invoice
from billing.rules.records.facts import Credit


def given_for(invoice: Invoice, same_subscription: list[Invoice]) -> int:
    return sum(
        credit.amount
        for other in same_subscription
        if other.lines and other is not invoice and other.status != "void" and other.debt.not_chased != "replaced"
        for credit in other.lines.credits
        if _is_for(credit, invoice, other)
    )


def cover_time_after(invoice: Invoice, at: datetime) -> bool:
    """Whether the credits on an invoice are for time after `at`, or are enough to pay for some of it.

    After a downgrade, a credit buys more days than it was given for.
    """
    if (lines := invoice.lines) is None or not lines.credits:
        return False
    share = min(sum(credit.amount for credit in lines.credits) / max(lines.time_amount, 1), 1)
    bought = (item.time.start + share * (item.time.end - item.time.start) for item in lines.items)
    return any(end > at for end in bought) or any(credit.time.end > at for credit in lines.credits)


def _is_for(credit: Credit, invoice: Invoice, crediting: Invoice) -> bool:
    """If Stripe does not say which invoice a credit is for, it counts for each earlier one that it overlaps."""
    if credit.invoice_id:
        return credit.invoice_id in (invoice.id, *invoice.replaces)
    earlier = invoice.issued_at and crediting.issued_at and invoice.issued_at <= crediting.issued_at
    time = invoice.time
    return bool(earlier and time and time.start < credit.time.end and credit.time.start < time.end)
