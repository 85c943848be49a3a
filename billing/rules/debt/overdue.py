"""Invoices on net terms. They are owed from their due date, and are charged only when the customer asks.

They follow the team's current policy. The case's policy may differ, because a failed payment may have selected it.
"""

from datetime import datetime, timedelta

from billing.rules.records import Case, Invoice, Plan
from billing.rules.records.account import Summary
from billing.rules.records.policy import DAY, DEFAULT, Policies, Policy

TIME_TO_ANSWER = 7 * DAY
"""How long we wait after the last reminder before a person takes over."""


def policy_for(policies: Policies, plan: Plan, named: str | None) -> Policy | None:
    """Return the policy for overdue invoices, or None to leave them alone. An enterprise team must name one."""
    policy = policies.get((named or DEFAULT).lower())
    return policy if policy and policy.overdue_reminders and (named or plan != "enterprise") else None


def policy_of(account: Summary) -> Policy | None:
    team = account.team
    if team.erased_at:
        return None
    if account.lacks_its_policy:
        # Another process may have the team's policy, and this one must not stop reminders that it started.
        return account.policy if account.policy.overdue_reminders else None
    return policy_for(account.policies, team.plan, team.policy)


def is_overdue(account: Summary, invoice: Invoice) -> bool:
    """Return whether the invoice is past its due date and the team's policy sends overdue reminders."""
    return policy_of(account) is not None and invoice.due_at is not None and invoice.due_at <= account.now


def not_yet_chased(account: Summary) -> list[Invoice]:
    """Return the open invoices that are not due yet, or that the policy has left alone so far."""
    sent = (each for each in account.invoices if each.on_terms and each.due_at)
    on_terms = [each for each in sent if each.status == "open" and each.amount_remaining]
    return [each for each in on_terms if each.debt.state in ("none", "send_invoice")]


def awaited(account: Summary) -> list[Invoice]:
    """Return the open invoices that will be chased from their due date, even if a payment fails before then."""
    waiting = not_yet_chased(account)
    return waiting if waiting and policy_of(account) else []


def chased(account: Summary) -> list[Invoice]:
    return [each for each in account.chased if each.on_terms]


def grace(account: Summary, invoice: Invoice) -> timedelta | None:
    """Return the grace period of an overdue invoice, or None if it can never cost access."""
    days = policy.restrict_overdue_after_days if (policy := policy_of(account)) else None
    for_access = invoice.subscription_id and not account.has_ended(invoice) and account.team.plan != "enterprise"
    return days * DAY if days and for_access else None


def reminder_times(account: Summary, invoice: Invoice) -> list[datetime]:
    """Return when reminders are due. Any that had passed when we began chasing become one reminder at that moment."""
    days = policy.overdue_reminders if (policy := policy_of(account)) else None
    began = invoice.debt.chased_from or account.now
    return [max((invoice.due_at or began) + day * DAY, began) for day in days or ()]


def reminders_end(account: Summary, case: Case, invoice: Invoice) -> datetime:
    end = max(reminder_times(account, invoice), default=case.opened_at) + TIME_TO_ANSWER
    return max(end, case.extended_until or end)
