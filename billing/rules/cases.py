"""A case is worked out afresh from the team's invoices and subscriptions, after every change."""

from datetime import datetime, timedelta

from billing.rules import access, notices
from billing.rules.account import Account
from billing.rules.declines import NO_METHOD
from billing.rules.formats import stamp, total
from billing.rules.policy import DAY
from billing.rules.records import Case, CaseOutcome, Invoice, NotChased
from billing.rules.refusal import Refused

PROCESSING_HOLD = 7 * DAY
"""How far past the deadline a processing payment can hold a case."""
TOO_OLD = timedelta(days=60)
"""Debt older than this is for a person to decide on."""

WHY_NOT_CHASED: dict[NotChased, str] = {
    "signup": "it is the first payment of a signup",
    "pending_update": "it is for an upgrade that Stripe has not applied",
    "send_invoice": "it is not collected automatically",
    "one_off": "it belongs to no subscription",
    "enterprise": "the team is on an enterprise plan",
    "subscription_ended": "its subscription has ended",
    "replaced": "another invoice stands for the same debt",
    "too_old": f"it is more than {TOO_OLD.days} days old",
    "team_erased": "the team was erased",
    "customer_changed": "the team moved to another Stripe customer",
}


def update(account: Account) -> None:
    """Bring the case, and the team's access, in line with the facts."""
    team = account.team
    _follow_mode(account)
    if any(subscription.live for subscription in account.subscriptions):
        team.cancelled = False
    elif account.unsubscribed and access.state(account) == "restricted":
        # It has no access to lose, so this need not wait for a fresh read.
        team.cancelled = True

    for invoice in account.invoices:
        if invoice.failed_at and invoice.unpaid and not invoice.not_chased:
            _place(account, invoice)
    if case := account.case:
        if account.chased:
            _update_open_case(account, case)
        else:
            _close(account, case, _outcome(account, case))

    if (state := access.state(account)) != team.state:
        text = f"Access went from {team.state} to {state}.".replace("_", " ")
        account.note("access_changed", text, previous=team.state, state=state)
        team.state = state


def why_not_chased(account: Account, invoice: Invoice) -> NotChased | None:
    subscription = account.subscription(invoice.subscription_id)
    if account.team.erased_at:
        return "team_erased"
    if account.team.plan == "enterprise":
        return "enterprise"
    if not invoice.automatic:
        return "send_invoice"
    if invoice.billing_reason == "subscription_create":
        return "signup"
    if subscription is None:
        return "one_off"
    if subscription.pending_invoice_id == invoice.id:
        return "pending_update"
    if not subscription.live or account.team.customer_deleted:
        return "subscription_ended"
    return None


def undecided(account: Account) -> list[Invoice]:
    """Failed upgrades. Only a fresh read tells whether Stripe has applied one."""
    return [i for i in account.invoices if i.failed_at and i.unpaid and not (i.case_id or i.not_chased)]


def stop_chasing(account: Account, invoice: Invoice, why: NotChased) -> None:
    invoice.not_chased = why
    text = f"Invoice {invoice.label} is not chased: {WHY_NOT_CHASED[why]}."
    account.note("invoice_not_chased", text, invoice, why=why)


def _place(account: Account, invoice: Invoice) -> None:
    if why := why_not_chased(account, invoice):
        stop_chasing(account, invoice, why)
    elif invoice.case_id:
        return
    elif invoice.billing_reason == "subscription_update" and invoice.read_at is None:
        account.team.review_at = account.team.review_at or account.now
    else:
        _join(account, invoice)


def _join(account: Account, invoice: Invoice) -> None:
    failed = f"Invoice {invoice.label} failed, with {total([invoice])} to pay."
    if account.case and not account.chased:
        _close(account, account.case, _outcome(account, account.case))
    if case := account.case:
        invoice.case_id = case.id
        account.note("invoice_joined", f"{failed} It joins the open case.", invoice)
        return
    case = Case(
        team_id=account.team.id,
        policy=account.policy,
        shadow=account.shadow,
        opened_at=account.now,
        deadline=account.now + account.policy.grace,
    )
    account.cases.append(case)
    account.team.case_id = invoice.case_id = case.id
    account.note("case_opened", f"{failed} Grace ends {stamp(case.deadline)}.", invoice)


def _update_open_case(account: Account, case: Case) -> None:
    earned = (account.chased[0].failed_at or case.opened_at) + case.policy.grace
    if earned > case.deadline:
        move_deadline(account, case, earned)
        account.note("deadline_moved", f"The oldest invoice is settled. Grace now ends {stamp(earned)}.")

    if case.decline_code is None and (first := account.chased[0]).read_at:
        declines = [attempt.decline for attempt in account.attempts_on(first) if attempt.decline]
        case.decline_code = (declines[0] if declines else NO_METHOD).code or "unknown"

    if case.paused_until and case.paused_until <= account.now:
        case.paused_until = None
        account.note("resumed", "The pause has run out.")
    processing = any(invoice.processing for invoice in account.chased)
    held = account.team.suspended or case.paused_until is not None
    notices_held = held or (processing and account.now < case.deadline + PROCESSING_HOLD)
    if case.notices_held and not notices_held:
        case.released_at = account.now
    case.held, case.notices_held = held, notices_held

    unreachable = not access.recipients(account.team)
    if unreachable and not case.unreachable:
        account.note("team_unreachable", "No owner, admin or billing address can be reached.")
    case.unreachable = unreachable


def move_deadline(account: Account, case: Case, deadline: datetime) -> None:
    case.deadline = deadline
    if deadline > account.now:
        case.restricted_at, case.cancels = None, ()


def _outcome(account: Account, case: Case) -> CaseOutcome:
    invoices = [i for i in account.invoices if i.case_id == case.id and i.not_chased != "replaced"]
    if any(invoice.unpaid for invoice in invoices):
        invoices = [i for i in invoices if not i.unpaid and not why_not_chased(account, i)]
    if not invoices:
        return "cancelled"
    return "recovered" if any(invoice.status == "paid" for invoice in invoices) else "voided"


def _close(account: Account, case: Case, outcome: CaseOutcome) -> None:
    case.closed_at, case.outcome = account.now, outcome
    if outcome == "recovered":
        paid = [i for i in account.invoices if i.case_id == case.id and i.status == "paid"]
        case.recovered_by = max(paid, key=lambda invoice: invoice.settled_at or account.now).recovered_by
    account.note("case_closed", f"The case is closed: {outcome}.", outcome=outcome)


def _follow_mode(account: Account) -> None:
    """Shadow mode sends no warning, so a case that it has touched starts afresh on going live."""
    if (case := account.case) is None or case.shadow == account.shadow:
        return
    if account.shadow:
        case.shadow = True
        return
    for invoice in account.chased:
        if invoice.failed_at and account.now - invoice.failed_at > TOO_OLD:
            stop_chasing(account, invoice, "too_old")
        else:
            invoice.case_id, invoice.failed_at = None, account.now
    _close(account, case, "restarted")


def cancelled_on_expiry(account: Account, case: Case) -> tuple[str, ...]:
    """The subscriptions with an unpaid renewal, if the policy cancels. A proration alone only restricts."""
    if case.policy.on_expiry != "cancel":
        return ()
    renewals = {i.subscription_id for i in account.chased if i.renewal and not i.processing}
    return tuple(each.id for each in account.subscriptions if each.id in renewals)


def confirm_cancellations(account: Account, case: Case) -> list[str]:
    """A renewal that was paid while Stripe was unreachable saves its subscription."""
    unpaid = cancelled_on_expiry(account, case)
    saved = set(notices.cancelling(account, case)) - set(unpaid)
    case.cancels = tuple(each for each in case.cancels if each not in saved)
    return notices.cancelling(account, case)


def require_not_cancelling(account: Account) -> None:
    case = account.case
    if case and case.leased(account.now):
        raise Refused("attempt_in_flight", "The subscription is being cancelled.")


def expire(account: Account, case: Case) -> None:
    """Grace has run out."""
    case.restricted_at = account.now
    case.cancels = cancelled_on_expiry(account, case)
    verb = "Would have restricted" if account.shadow else "Restricted"
    unwarned = "" if notices.warned_at(account, case) else " Nobody could be warned."
    account.note("restricted", f"{verb} the team, with {total(account.chased)} unpaid.{unwarned}")
