"""What the comparison means for each unpaid invoice: whether it costs access, when, and what to pay first."""

from datetime import datetime, timedelta

from billing.rules.debt import comparison, overdue, periods, unused
from billing.rules.debt.comparison import Comparison
from billing.rules.records import Case, Invoice, Standing
from billing.rules.records.account import Account, Summary
from billing.rules.records.policy import DAY, Policy
from billing.rules.records.timeline import Kind

LONGEST_NEW_GRACE = 21 * DAY
"""The most grace that a team gets when an existing debt begins to block."""
_NOTES: dict[Standing, tuple[Kind, str]] = {
    "unused": ("invoice_unused", "is not collected: the team did not have the time that it bills for"),
    "superseded": ("invoice_superseded", "costs no access: a later period is paid"),
    "minor": ("invoice_minor", "costs no access: it is small beside what the team pays for"),
    "overdue": ("invoice_overdue", "costs no access: it is on net terms"),
    "blocking": ("invoice_blocks", "now costs access if it stays unpaid"),
}


def classify_debts(account: Account) -> None:
    """Recalculate the standing of each unpaid invoice. An unused one stays so, unless Stripe then credits its time."""
    if not (unpaid := [each for each in account.unpaid if not each.debt.dormant]):
        return
    by_subscription = periods.of_each_subscription(account)
    for invoice in unpaid:
        its_periods = by_subscription[invoice.subscription_id]
        if invoice.debt.unused and its_periods.credit_given_for(invoice):
            _set_standing(account, invoice, "minor")
        elif unused.is_unused(account, invoice, its_periods):
            _set_standing(account, invoice, "unused")
    comparisons = comparison.compare(account, by_subscription)
    for invoice in unpaid:
        if not (invoice.debt.unused or invoice.debt.not_chased):
            _set_standing(account, invoice, _standing(account, invoice, comparisons))


def _standing(account: Account, invoice: Invoice, comparisons: list[Comparison]) -> Standing:
    if invoice.on_terms and not overdue.grace(account, invoice):
        return "overdue"
    if account.has_ended(invoice) and not account.is_final(invoice):
        # The invoice is about to leave its case, so its standing stays as it is.
        return invoice.debt.standing
    if any(each.blocks and invoice.id in each.owes for each in comparisons):
        return "blocking"
    return "superseded" if any(invoice.id in each.old for each in comparisons) else "minor"


def _set_standing(account: Account, invoice: Invoice, standing: Standing) -> None:
    if standing != invoice.debt.standing:
        invoice.debt.standing = standing
        kind, why = _NOTES[standing]
        why = "costs no access: its subscription has ended" if account.is_final(invoice) else why
        account.note(kind, f"Invoice {invoice.label} {why}.", invoice)


def mark_needed(account: Account) -> None:
    """Mark the invoices that the ledger must load next time, in addition to the unpaid ones."""
    unpaid, live = account.unpaid, {each.id for each in account.subscriptions if each.live}
    needed = set[str]()
    for id_, its_periods in periods.of_each_subscription(account).items():
        oldest_debt = next(
            (each for each in its_periods.invoices if each.unpaid and each.debt.owed_at and not each.debt.action), None
        )
        if id_ in live or oldest_debt:
            needed.update(each.id for each in its_periods.needed(oldest_debt))
    # A payment since a failure shows that its method works, whichever subscription it was for.
    since = min(
        (i.debt.owed_at for i in unpaid if i.debt.owed_at and not (i.debt.dormant or account.has_ended(i))),
        default=None,
    )
    for invoice in account.invoices:
        invoice.needed = invoice.id in needed or bool(since and invoice.settled_at and invoice.settled_at >= since)


def earliest_deadline(account: Summary, case: Case, blocking: list[Invoice]) -> datetime:
    """Return the time one grace period after the oldest blocking invoice failed or fell due.

    It is also at least one grace period, or `LONGEST_NEW_GRACE` if that is less, after the debt began to block.
    """
    graces = {each.id: grace_of(account, case.policy, each) for each in blocking}
    by_age = min((each.debt.chased_from or each.debt.owed_at or account.now) + graces[each.id] for each in blocking)
    return max(by_age, (case.blocking_since or account.now) + min(*graces.values(), LONGEST_NEW_GRACE))


def grace_of(account: Summary, policy: Policy, invoice: Invoice) -> timedelta:
    """Return how long the invoice may block before the team is restricted."""
    return (overdue.grace(account, invoice) or timedelta(0)) if invoice.on_terms else policy.grace


def grace_ends(case: Case, invoice: Invoice) -> datetime:
    return case.grace_ends_at if invoice.debt.blocking else own_grace_ends(case, invoice)


def is_minor_and_past_its_grace(account: Summary, case: Case, invoice: Invoice) -> bool:
    return not invoice.debt.blocking and account.now >= own_grace_ends(case, invoice)


def own_grace_ends(case: Case, invoice: Invoice) -> datetime:
    """Return the end of grace counted from this invoice's own failure, whatever else the team owes.

    Debt from an earlier case counts from the start of this one, so that it cannot bring a cancellation forward.
    """
    own = max(invoice.debt.chased_from or invoice.debt.owed_at or case.opened_at, case.opened_at) + case.policy.grace
    return max(own, case.extended_until or own)


def in_order_of_payment(account: Summary, invoices: list[Invoice]) -> list[Invoice]:
    """Sort blocking debt first. Within that, the current period comes first, since it may restore access by itself."""

    def sort_key(invoice: Invoice) -> tuple[bool, bool]:
        present = (period := invoice.period) is not None and period.end > account.now
        return not (account.chases(invoice) and invoice.debt.blocking), not present

    return sorted(invoices, key=sort_key)
