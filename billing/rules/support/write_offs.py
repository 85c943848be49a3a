"""The policy's final actions on debt that will not be paid: voiding unused invoices and writing off the rest."""

from datetime import datetime
from typing import Literal, NamedTuple

from billing.rules import cases
from billing.rules.debt import cancellations, final_actions, periods, unused
from billing.rules.debt.policy_choice import ends_a_trial
from billing.rules.formats import remaining_by_id, stamp, total
from billing.rules.records import Case, Invoice, Lockout, ManualReview, PendingAction, PendingActionKind
from billing.rules.records.account import Account
from billing.rules.records.timeline import SYSTEM
from billing.rules.support.pending_actions import ASKED

ACTIONS: dict[PendingActionKind, Literal["void", "write_off"]] = {"waive": "void", "write_off": "write_off"}
"""The policy's name for each pending action that it can create."""


class VoidOrWriteOff(NamedTuple):
    invoice: Invoice
    kind: PendingActionKind
    at: datetime

    @property
    def summary(self) -> str:
        return f"{'void' if self.kind == 'waive' else 'write off'} invoice {self.invoice.label}"


def planned(account: Account) -> list[VoidOrWriteOff]:
    if account.shadow or account.team.erased_at or final_actions.must_wait(account):
        return []
    return list(filter(None, (_plan(account, invoice) for invoice in account.invoices)))


def _plan(account: Account, invoice: Invoice) -> VoidOrWriteOff | None:
    debt = invoice.debt
    if not invoice.unpaid or debt.action or not (debt.unused or debt.write_off_at):
        return None
    if not _is_up_to_the_policy(account, invoice):
        return None
    if _is_to_be_voided(account, invoice) and not _credit_may_still_come(account, invoice):
        return VoidOrWriteOff(invoice, "waive", final_actions.not_before(account, debt.owed_at or account.now))
    if debt.write_off_at and debt.not_chased in (None, "subscription_ended"):
        return VoidOrWriteOff(invoice, "write_off", final_actions.not_before(account, debt.write_off_at))
    return None


def store_dates(account: Account) -> None:
    """Store each planned write-off's date, so that reports need no rule."""
    for invoice in account.invoices:
        action = _plan(account, invoice) if invoice.debt.write_off_at else None
        will_happen = action and action.kind == "write_off" and not _why_refused(account, action)
        invoice.debt.planned_write_off_at = action.at if action and will_happen else None


def _is_up_to_the_policy(account: Account, invoice: Invoice) -> bool:
    """A former customer's debt is left to a person, because we no longer read that customer's cash balance."""
    debt = invoice.debt
    is_for_a_person = debt.manual_review or invoice.on_terms or debt.not_chased == "customer_changed"
    return not (is_for_a_person or debt.dormant or _keeps_running_unpaid(account, invoice))


def _credit_may_still_come(account: Account, invoice: Invoice) -> bool:
    """A downgrade's credit first shows on the subscription's next renewal."""
    renewals = (each for each in account.invoices if each.status != "draft" and each.renewal and each.lines)
    return not (account.has_ended(invoice) or any(periods.is_later(each, invoice) for each in renewals))


def _keeps_running_unpaid(account: Account, invoice: Invoice) -> bool:
    """Return whether the invoice's subscription is unpaid, with no case to cancel it. A write-off would hide that."""
    may_be_cancelled = account.unpaid_in_case(invoice) and account.policy.time_to_cancellation is not None
    if may_be_cancelled or account.has_ended(invoice):
        return False
    return invoice in cancellations.failed_since_last_paid(account, invoice.subscription_id or "", account.owed)


def _is_to_be_voided(account: Account, invoice: Invoice) -> bool:
    """Void only what the team certainly does not owe. Other unused invoices depend on the merchant's contract."""
    if not (invoice.debt.unused and invoice.automatic and account.latest_policy.void_unused and invoice.time):
        return False
    case, subscription = account.latest_case, account.subscription(invoice.subscription_id)
    we_cancelled = case is not None and invoice.subscription_id in cancellations.ended_for_debt(account, case)
    ended_a_trial = we_cancelled and ends_a_trial(subscription, invoice.time.start)
    return ended_a_trial or unused.was_locked_out_throughout(account, invoice)


def will_end(account: Account, invoice: Invoice) -> bool:
    """Return whether the policy will void or write off this debt, now or after its case closes."""
    if account.shadow or not _is_up_to_the_policy(account, invoice):
        return False
    # A cancellation that is left to a person can keep the case open for ever.
    may_stay_open = any(each.live and each.manual_review for each in account.subscriptions)
    later = account.unpaid_in_case(invoice) and account.policy.write_off_after_days and not may_stay_open
    return bool(later or invoice.debt.write_off_at or _is_to_be_voided(account, invoice))


def due(account: Account) -> list[VoidOrWriteOff]:
    return [each for each in planned(account) if each.at <= account.now]


def create_pending_action(account: Account, action: VoidOrWriteOff) -> bool:
    """Create the pending action as an operator would, or leave it to a person. Returns whether it was created."""
    if _leave_to_a_person_if_unclear(account, action):
        return False
    action.invoice.debt.action = PendingAction(kind=action.kind, actor=SYSTEM, due_at=account.now)
    account.note(ASKED[action.kind], f"The policy asks to {action.summary}.", action.invoice)
    return True


def reconsider(account: Account, invoice: Invoice) -> None:
    """Check the policy's pending action again just before calling Stripe, since an outage may have delayed it."""
    if (given := invoice.debt.action) is None or given.state != "pending" or given.actor != SYSTEM:
        return
    delayed = final_actions.must_wait(account) or final_actions.not_before(account, account.now) > account.now
    invoice.debt.action = None
    if not (delayed or _leave_to_a_person_if_unclear(account, VoidOrWriteOff(invoice, given.kind, account.now))):
        invoice.debt.action = given


def _leave_to_a_person_if_unclear(account: Account, action: VoidOrWriteOff) -> bool:
    if why := _why_refused(account, action):
        action.invoice.debt.manual_review = ManualReview(why=why, due_at=account.now)
        action.invoice.debt.write_off_at = None
        account.note("left_to_a_person", f"The policy will not {action.summary}. {why}", action.invoice)
    return why is not None


def _why_refused(account: Account, action: VoidOrWriteOff) -> str | None:
    return final_actions.why_refused(account, ACTIONS[action.kind], action.invoice, max(action.at, account.now))


def expected(account: Account) -> list[VoidOrWriteOff]:
    """Return the planned voids and write-offs that would not be refused as things stand."""
    return [each for each in planned(account) if not _why_refused(account, each)]


def report_in_shadow(account: Account, case: Case) -> None:
    """Record what live mode would have voided and written off after the case's restriction and cancellations."""
    live = account.copy()
    live.shadow, live.enforcing, live.cases[-1].shadow = False, True, False
    if case.restricted_at:
        live.team.lockouts = (Lockout(since=case.restricted_at),)
    for subscription in live.subscriptions:
        if subscription.id in case.cancels:
            subscription.status, subscription.ended_at = "canceled", live.now
    for invoice in live.invoices:
        invoice.debt.dormant = invoice.debt.dormant and invoice.debt.case_id != case.id
    cases.update(live)
    for invoice, kind, at in expected(live):
        what = f"invoice {invoice.label}, with {total([invoice])} to pay"
        unpaid = remaining_by_id([invoice])
        if kind == "waive":
            account.note("void_skipped", f"Would have voided {what}.", invoice, unpaid=unpaid)
        else:
            account.note("write_off_skipped", f"Would have written off {what}, on {stamp(at)}.", invoice, unpaid=unpaid)
