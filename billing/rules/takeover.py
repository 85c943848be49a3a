"""For which invoices Stripe's own retries are turned off, and for which they may be turned on again."""

from billing.rules import methods
from billing.rules.account import Account
from billing.rules.records import Invoice
from billing.rules.retries import why_nobody_retries


def wanted(account: Account) -> list[Invoice]:
    """The case's invoices that Stripe may still retry. An unused one is among them, since nobody should charge it."""
    if account.case is None or account.shadow or not account.case.policy.takes_over:
        return []
    ours = filter(account.unpaid_in_case, account.unpaid)
    return [i for i in ours if i.status == "open" and i.auto_advance and i.takeover in (None, "taken")]


def is_held(invoice: Invoice) -> bool:
    """Whether it is our doing that Stripe does not retry it."""
    return invoice.takeover in ("taken", "handed_back") and not invoice.auto_advance


def why_not_hand_back(account: Account, invoice: Invoice) -> str | None:
    """Stripe would charge at once, and knows nothing of what we have promised."""
    disputed = invoice.methods and methods.is_disputed(account, invoice.methods[0])
    return why_nobody_retries(account, invoice) or ("a payment by its method was disputed" if disputed else None)


def record_switch(account: Account, invoice: Invoice, *, on: bool, will_retry: bool) -> None:
    """Stripe's reply is newer than any read that was under way."""
    invoice.auto_advance, invoice.stripe_will_retry, invoice.read_at = on, will_retry, account.now
    if on:
        account.note("handed_back", f"Handed invoice {invoice.label} back to Stripe's own retries.", invoice)
    else:
        account.note("taken_over", f"Turned Stripe's own retries off for invoice {invoice.label}.", invoice)
