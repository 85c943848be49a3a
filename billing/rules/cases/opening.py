"""Opening a case for a debt, or adding the debt to the open case."""

from billing.rules.cases.chasing import start_again, stop_chasing, why_not_chased
from billing.rules.cases.closing import close, leave_outstanding, outcome_of
from billing.rules.debt import debts, unused
from billing.rules.debt.policy_choice import choose_for
from billing.rules.formats import as_debt, stamp
from billing.rules.records import Case, Invoice
from billing.rules.records.account import Account
from billing.rules.records.policy import LONGEST_CHASE


def fall_due(account: Account, invoice: Invoice) -> None:
    """Start chasing an invoice at its due date. No event prompts this, so read Stripe in case we missed a payment."""
    invoice.debt.owed_at = account.now
    start_again(account, invoice)
    account.ask_for_review()


def reopen_what_blocks(account: Account) -> None:
    """Chase a closed case's outstanding debt again when it begins to block, once any pending read has finished."""
    for invoice in () if account.team.review_at else account.outstanding:
        if invoice.debt.blocking:
            invoice.debt.state, invoice.debt.case_id = "undecided", None


def assign_to_case(account: Account, invoice: Invoice) -> None:
    why = why_not_chased(account, invoice)
    unread = invoice.read_at is None and invoice.debt.state == "undecided" and invoice.automatic
    may_not_apply = invoice.billing_reason in ("subscription_create", "subscription_update")
    picks_policy = account.policies.go_by_subscription and not account.team.policy
    if unread and (may_not_apply or picks_policy) and why in (None, "signup"):
        account.team.review_at = account.team.review_at or account.now
    elif why:
        already_outstanding = invoice.debt.state == "case_closed"
        if why == "subscription_moved":
            unused.record_handover(account, invoice)
        stop_chasing(account, invoice, why)
        if why == "subscription_ended" and not already_outstanding:
            leave_outstanding(account, invoice, account.policy)
    elif invoice.debt.state == "undecided" and (not account.lacks_its_policy or account.chased):
        _add_to_case(account, invoice)


def _add_to_case(account: Account, invoice: Invoice) -> None:
    failed = as_debt(invoice)
    if account.case and not account.chased:
        close(account, account.case, outcome_of(account, account.case))
    name, experiment = choose_for(account, invoice)
    policy = account.policies[name]
    if case := account.case:
        invoice.debt.state, invoice.debt.case_id = "in_case", case.id
        account.note("invoice_joined", f"{failed} It joins the open case.", invoice)
        if invoice.automatic and (case.notices or case.restricted_at) and not account.would_have_ended(invoice):
            _announce_new_total(account, case, invoice)
        is_longer = (policy.when or case.policy.when) and policy.grace > case.policy.grace
        if invoice.automatic and is_longer and not case.restricted_at:
            # A large renewal does not lose its grace because something small failed first.
            case.policy, case.policy_name, case.experiment = policy, name, None
    else:
        grace = debts.grace_of(account, policy, invoice)
        by_age = (invoice.debt.chased_from or account.now) + grace
        case = Case(
            team_id=account.team.id,
            policy=policy,
            policy_name=name,
            experiment=experiment,
            shadow=account.shadow,
            opened_at=account.now,
            grace_ends_at=max(by_age, account.now + min(grace, debts.LONGEST_NEW_GRACE)),
        )
        _keep_extension(account, case, invoice)
        account.cases.append(case)
        account.team.case_id = case.id
        invoice.debt.state, invoice.debt.case_id = "in_case", case.id
        ends = f" Its grace ends {stamp(case.grace_ends_at)}." if grace else ""
        account.note("case_opened", failed + ends, invoice)
    debt = invoice.debt
    debt.first_case_id, debt.write_off_at, debt.dormant = debt.first_case_id or case.id, None, False
    for attempt in account.attempts_on(invoice):
        # We may have read the failure before the invoice had a case.
        attempt.case_id = attempt.case_id or case.id
    debts.classify_debts(account)
    if account.paused:
        # A notice would read the customer's cards, which the forecast needs. The pause holds that notice back.
        account.ask_for_review()


def _announce_new_total(account: Account, case: Case, invoice: Invoice) -> None:
    if invoice.read_at is None:
        # Until it is read, we can't say whether it will be charged.
        account.ask_for_review()
    if not case.restricted_at or account.now < case.restricted_at + LONGEST_CHASE:
        is_another_failure = invoice.debt.first_case_id is None and len(account.failed) > 1
        case.owe_notice("invoice_failed" if is_another_failure else "asked", account.now)


def _keep_extension(account: Account, case: Case, invoice: Invoice) -> None:
    """Carry an operator's extension into the new case, unless all the debt that it was given for has been settled."""
    if (before := account.latest_case) is None:
        return
    is_chased_again = before.outcome == "restarted" or invoice.debt.first_case_id
    if is_chased_again or account.unpaid:
        case.extended_until = before.extended_until
        case.grace_ends_at = max(case.grace_ends_at, case.extended_until or case.grace_ends_at)


def update_mode(account: Account) -> None:
    """Restart a case on going live if it was ever in shadow mode, because shadow mode sends no warnings."""
    if (case := account.case) is None or case.shadow == account.shadow:
        return
    if account.shadow:
        case.shadow = True
        return
    for invoice in account.chased:
        start_again(account, invoice)
    for subscription in account.subscriptions:
        subscription.manual_review = None
    close(account, case, "restarted")
