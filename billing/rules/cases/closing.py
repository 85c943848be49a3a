"""When a case closes, with what outcome, and what it leaves behind."""

from datetime import datetime

from billing.rules.cases.chasing import why_not_chased
from billing.rules.cases.grace import owe_all_clear
from billing.rules.charging import retries
from billing.rules.debt import cancellations, debts, overdue
from billing.rules.records import Case, CaseOutcome, Invoice
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY, Policy

OUTCOME_NAMES: dict[CaseOutcome, str] = {
    "on_time": "paid on time",
    "moved": "moved with its subscription",
    "restarted": "restarted on going live",
}
"""For operators, where the outcome's own word would not do."""


def closes_at(account: Account, case: Case) -> datetime | None:
    """When a case with nothing blocking has had its grace. In shadow mode it stays open, to start afresh later."""
    ending = cancellations.planned(account, case) or cancellations.awaits_a_renewal(account, case)
    if account.blocking or account.shadow or (ending and not case.unreachable):
        return None
    ends = [debts.grace_ends(case, invoice) for invoice in account.failed]
    return max(ends + [overdue.reminders_end(account, case, each) for each in overdue.chased(account)], default=None)


def is_over(account: Account, case: Case) -> bool:
    if not account.chased:
        # An operator's decision has ended the chase already, but the outcome waits for Stripe's answer.
        orders = (each.debt.order for each in account.invoices if each.debt.case_id == case.id and each.debt.order)
        return not any(order.state == "pending" for order in orders)
    if (at := closes_at(account, case)) is None or at > account.now:
        return False
    busy = account.team.review_at or account.unfinished() or cancellations.cancelling(account, case)
    return not (case.hold or busy or any(retries.invoices_to_retry_now(account)))


def outcome_of(account: Account, case: Case) -> CaseOutcome:
    invoices = [i for i in account.invoices if i.debt.case_id == case.id and i.debt.not_chased != "replaced"]
    if not invoices:
        # An invoice leaves its case when its first voucher is paid, since it never failed.
        return "on_time"
    if not (invoices := [each for each in invoices if each.debt.not_chased != "subscription_moved"]):
        return "moved"
    owed = any(invoice.unpaid and not invoice.debt.unused for invoice in invoices)
    # Writing an invoice off leaves its subscription running.
    over = all(
        each.debt.not_chased not in (None, "written_off") or why_not_chased(account, each) or account.has_ended(each)
        for each in invoices
    )
    if over and any(each.unpaid for each in invoices):
        return "cancelled"
    if not owed and any(invoice.received for invoice in invoices):
        return "recovered"
    return "unpaid" if any(invoice.unpaid for invoice in invoices) else "voided"


def close(account: Account, case: Case, outcome: CaseOutcome) -> None:
    case.closed_at, case.outcome = account.now, outcome
    if outcome == "recovered":
        paid = [i for i in account.invoices if i.debt.case_id == case.id and i.received]
        case.recovered_by = max(paid, key=lambda invoice: invoice.settled_at or account.now).debt.recovered_by
    for invoice in account.invoices:
        if invoice.debt.state == "in_case":
            invoice.debt.state = "case_closed"
        if invoice.debt.case_id == case.id and invoice.unpaid:
            leave_outstanding(account, invoice, case.policy)

    owed = case.owed_notice.occasion if case.owed_notice else None
    tells_of_the_end = owed == "cancelled" and outcome != "recovered" and cancellations.ended_for_debt(account, case)
    all_is_well = owed == "all_clear" and not (account.team.cancelled or outcome in ("cancelled", "restarted"))
    if not (tells_of_the_end or all_is_well):
        case.owed_notice = None
    let_back_in = case.restricted_at and outcome in ("voided", "unpaid", "on_time") and not account.unsubscribed
    if outcome == "recovered" or (let_back_in and not tells_of_the_end):
        owe_all_clear(account, case)
    account.note("case_closed", f"The case is closed: {OUTCOME_NAMES.get(outcome, outcome)}.", outcome=outcome)


def leave_outstanding(account: Account, invoice: Invoice, policy: Policy) -> None:
    """No clock starts before going live, or for an invoice on net terms."""
    invoice.debt.dormant, days = account.shadow, invoice.automatic and policy.write_off_after_days
    began = invoice.debt.chased_from or account.team.paused_until or account.now
    invoice.debt.write_off_at = began + days * DAY if days else None
