"""Which debt costs access. A team that is paying is not locked out over a small or an old one.

An invoice blocks, unless it is unused, superseded or minor, or is on net terms that threaten no access.
"""

from collections import Counter
from datetime import datetime, timedelta
from functools import cache, partial

from billing.rules.debt import overdue
from billing.rules.debt.own_money import OwnMoney
from billing.rules.debt.unused import unused_at
from billing.rules.records import Case, Invoice, Standing
from billing.rules.records.account import Account, Summary
from billing.rules.records.policy import DAY, Policy
from billing.rules.records.timeline import Kind

REMEMBERED = 365 * DAY
"""For how long after its failure a debt that we wrote off is still weighed."""
_NOTES: dict[Standing, tuple[Kind, str]] = {
    "unused": ("invoice_unused", "is not collected: the team did not have the time that it bills for"),
    "superseded": ("invoice_superseded", "costs no access: a later period is paid"),
    "minor": ("invoice_minor", "costs no access: it is small beside what the team has paid"),
    "overdue": ("invoice_overdue", "costs no access: it is on net terms"),
    "blocking": ("invoice_blocks", "stands in the way of access again"),
}


def judge(account: Account) -> None:
    """Work out again the standing of each unpaid invoice, and since when those that block have done so."""
    for invoice, standing in _standings(account):
        changed, invoice.standing = standing != invoice.standing, standing
        if changed:
            kind, why = _NOTES[standing]
            why = "costs no access: its subscription has ended" if account.is_final(invoice) else why
            account.note(kind, f"Invoice {invoice.label} {why}.", invoice)
        if not invoice.blocking:
            invoice.blocking_since = None
        elif changed:
            invoice.blocking_since = account.now
            if not account.chases(invoice) and not invoice.not_chased:
                # A closed case left it behind. It joins the next, as if it had just failed.
                invoice.case_id = None
        else:
            invoice.blocking_since = invoice.blocking_since or invoice.owed_at


def _standings(account: Account) -> list[tuple[Invoice, Standing]]:
    """The first that fits: unused, overdue, superseded, minor, blocking."""
    if not (unpaid := account.unpaid):
        return []
    money, taken_back = OwnMoney(account), account.has_noted("payment_refunded", "payment_disputed")
    # What we have written off is still weighed, or giving up one debt would excuse the next.
    lately = [
        i for i in account.invoices if i.not_chased == "written_off" and i.unpaid and not _is_forgotten(account, i)
    ]
    weighed = [*lately, *unpaid]
    found: dict[str, Standing] = {each.id: "unused" for each in weighed if _is_unused(account, each, money)}
    for invoice in weighed:
        if invoice.on_terms and not overdue.grace(account, invoice):
            found.setdefault(invoice.id, "overdue")
    for invoice in _superseded([each for each in weighed if each.id not in found], money):
        found[invoice.id] = "superseded"
    for invoice in _minor(account, [each for each in weighed if each.id not in found], money, taken_back):
        found[invoice.id] = "minor"
    return [(each, found.get(each.id, "blocking")) for each in unpaid if taken_back or not each.dormant]


def _is_forgotten(account: Account, invoice: Invoice) -> bool:
    return account.now - (invoice.owed_at or account.now) > REMEMBERED


def _is_unused(account: Account, invoice: Invoice, money: OwnMoney) -> bool:
    if invoice.unused or invoice.dormant or not (invoice.case_id or invoice.not_chased):
        return invoice.unused
    return (at := unused_at(account, invoice, money)) is not None and at <= account.now


def is_later(renewal: Invoice, invoice: Invoice) -> bool:
    """Whether it begins a later period of the same subscription."""
    same, own_start = renewal.subscription_id == invoice.subscription_id, _start_of(invoice)
    return bool(same and renewal.period and own_start and renewal.period.start > own_start)


def _start_of(invoice: Invoice) -> datetime | None:
    return period.start if (period := invoice.period) else invoice.period_start


def supersedes(renewal: Invoice, paid: int, invoice: Invoice) -> bool:
    """The price does not matter, so a downgrade counts. Usage has been had, and takes a payment of half of it."""
    usage = min(invoice.lines.usage_amount, invoice.amount_remaining) if invoice.lines else 0
    enough = paid > 0 and (not usage or (renewal.currency == invoice.currency and 2 * paid >= usage))
    return enough and is_later(renewal, invoice)


def _superseded(owed: list[Invoice], money: OwnMoney) -> list[Invoice]:
    """One debt of a subscription at most, or a team could pay every other month. A minor one gives way."""
    found: dict[str | None, Invoice] = {}
    for invoice in sorted(owed, key=lambda each: (each.found_small, each.standing != "superseded")):
        if invoice.subscription_id not in found and (start := _start_of(invoice)):
            later = money.bought_after(invoice.subscription_id, start)
            if any(supersedes(each.renewal, each.amount, invoice) for each in later):
                found[invoice.subscription_id] = invoice
    return list(found.values())


def _minor(account: Account, owed: list[Invoice], money: OwnMoney, taken_back: bool) -> list[Invoice]:
    """An invoice is weighed with all that failed before it. Once minor it stays so, unless money is taken back."""
    paid_for, so_far = cache(partial(paid_for_running_periods, account, money)), Counter[str]()
    for invoice in owed:
        so_far[invoice.currency] += invoice.amount_remaining
        if taken_back or not (invoice.found_small or invoice.dormant):
            beside = max(paid_for(invoice.currency, at) for at in (invoice.owed_at or account.now, account.now))
            invoice.found_small = 100 * so_far[invoice.currency] < account.latest_policy.minor_percent * beside
    return [invoice for invoice in owed if invoice.found_small or account.is_final(invoice)]


def paid_for_running_periods(account: Account, money: OwnMoney, currency: str, at: datetime) -> int:
    running = (i for i in account.invoices if i.period_start and i.period_end and i.period_start <= at < i.period_end)
    return sum(money.of(each) for each in running if each.currency == currency and (each.received or not each.unpaid))


def grace_of(account: Summary, policy: Policy, invoice: Invoice) -> timedelta:
    """How long it may block before the team is restricted."""
    return (overdue.grace(account, invoice) or timedelta(0)) if invoice.on_terms else policy.grace


def grace_ends(case: Case, invoice: Invoice) -> datetime:
    return case.grace_ends_at if invoice.blocking else own_grace_ends(case, invoice)


def own_grace_ends(case: Case, invoice: Invoice) -> datetime:
    """Counted from this invoice's own failure, whatever else the team owes."""
    own = (invoice.chased_from or invoice.owed_at or case.opened_at) + case.policy.grace
    return max(own, case.extended_until or own)


def in_order_of_payment(account: Summary, invoices: list[Invoice]) -> list[Invoice]:
    """The present period's renewal first, since it may restore access by itself. Then what blocks, oldest first."""

    def place(invoice: Invoice) -> tuple[bool, bool]:
        present = (period := invoice.period) is not None and period.end > account.now
        return not (account.chases(invoice) and invoice.blocking), not present

    return sorted(invoices, key=place)


def restoring(account: Summary) -> list[Invoice]:
    """The invoices to pay for access: the present renewal, if it would supersede the one other that blocks."""
    blocking = in_order_of_payment(account, account.blocking)
    if len(blocking) != 2 or not supersedes(blocking[0], blocking[0].amount_remaining, blocking[1]):
        return blocking
    same = [each for each in account.invoices if each.unpaid and each.subscription_id == blocking[1].subscription_id]
    place_taken = any(each.standing == "superseded" and not each.found_small for each in same)
    has_credit = blocking[0].paid_by_balance or (blocking[0].lines and blocking[0].lines.credits)
    return blocking if place_taken or has_credit else blocking[:1]
