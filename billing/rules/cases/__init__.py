"""A case is recalculated from the team's invoices and subscriptions after every change."""

from billing.rules.cases import closing, grace, holds, lockouts, opening
from billing.rules.debt import access, cancellations, debts, overdue
from billing.rules.records.account import Account


def update(account: Account) -> None:
    """Update the case and the team's access to match its invoices and subscriptions."""
    team = account.team
    opening.update_mode(account)
    if team.lapsed(account.now):
        team.lease_until = None

    for invoice in overdue.awaited(account):
        if overdue.is_overdue(account, invoice):
            opening.fall_due(account, invoice)
    holds.update_pause(account)
    debts.classify_debts(account)
    opening.reopen_what_blocks(account)
    for invoice in account.invoices:
        if invoice.debt.state in ("undecided", "in_case", "case_closed") and invoice.unpaid and not invoice.debt.action:
            opening.assign_to_case(account, invoice)
    _update_cancelled(account)
    cancellations.clear_manual_reviews(account)
    if (case := account.case) and account.chased:
        grace.update(account, case)
    if case and closing.is_over(account, case):
        closing.close(account, case, closing.outcome_of(account, case))
        _update_cancelled(account)

    if (state := access.state(account)) != team.state:
        text = f"Access went from {team.state} to {state}.".replace("_", " ")
        account.note("access_changed", text, previous=team.state, state=state)
        team.state = state
    lockouts.update(account)


def _update_cancelled(account: Account) -> None:
    team = account.team
    if account.subscribed:
        team.cancelled = False
    elif account.unsubscribed and team.state == "restricted":
        # The team has no access to lose, so there is no need to wait for a fresh read.
        team.cancelled = True
    elif any(each.paused for each in account.subscriptions) and not (team.cancelled or team.erased_at):
        team.review_at = team.review_at or account.now
