"""Which subscriptions the policy cancels, and when. No subscription is cancelled without a warning."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import dropwhile

from billing.rules.debt import comparison, deadlines, debts, final_actions, periods
from billing.rules.debt.warnings import notice_key, warned_at, warnings
from billing.rules.records import Case, Invoice, ManualReview, Message
from billing.rules.records.account import Account, Summary
from billing.rules.records.case import Threat
from billing.rules.records.facts import Unbilled
from billing.rules.records.policy import CANCEL_WARNING, DAY, FINAL_WARNING


@dataclass(frozen=True)
class Cancellation:
    """A cancellation with its own warning. A cancellation at the deadline is announced by the final warning instead."""

    subscription_ids: tuple[str, ...]
    planned_at: datetime
    key: str
    """The key of its warning."""
    notice_period: timedelta
    """The minimum time between the warning and the cancellation."""


def failed_since_last_paid(account: Summary, subscription_id: str, invoices: list[Invoice]) -> list[Invoice]:
    """Return the subscription's renewals among these unpaid invoices that no later renewal has made up for."""
    failed = [each for each in invoices if each.subscription_id == subscription_id and each.renewal]
    if not failed:
        return []
    ids = {each.id for each in failed}
    others = (i for i in account.invoices if i.subscription_id == subscription_id and i.renewal and i.id not in ids)
    paid = [each for each in others if _keeps_subscription_alive(each) and periods.billed_at(each)]
    last_paid = max(paid, key=lambda each: periods.billed_at(each) or account.now, default=None)
    return [each for each in failed if not (last_paid and periods.is_later(last_paid, each))]


def _keeps_subscription_alive(renewal: Invoice) -> bool:
    """Return whether a renewal keeps its subscription going: it is paid, waived, or still waiting for the bank."""
    is_not_a_bill = renewal.debt.not_chased in ("replaced", "pending_update") and renewal.status != "paid"
    return not (is_not_a_bill or renewal.debt.unused or renewal.status == "draft")


def unpaid_renewals(account: Summary) -> dict[str, list[Invoice]]:
    """Map each subscription that the policy may cancel to the renewals that have failed since one was last paid.

    The list ends with one that is still chased. Earlier ones count even if they were unused, or else each renewal of a
    team that is locked out would put the cancellation off by another period.
    """
    found, failed = {}, account.failed_or_unused
    for subscription in account.subscriptions:
        if subscription.live and not subscription.manual_review:
            latest_first = reversed(failed_since_last_paid(account, subscription.id, failed))
            renewals = list(dropwhile(lambda each: each.debt.unused, latest_first))[::-1]
            if renewals and not (any(each.processing for each in renewals) or _ends_sooner(account, renewals[0])):
                found[subscription.id] = renewals
    return found


def _ends_sooner(account: Summary, first_failure: Invoice) -> bool:
    """Return whether Stripe is set to end the subscription before the policy would."""
    if (case := account.case) is None or (wait := case.policy.time_to_cancellation) is None:
        return False
    at = final_actions.not_before(account, debts.own_grace_ends(case, first_failure) + wait)
    return first_failure.subscription_id in _ending_by(account, at)


def awaits_an_end(account: Summary) -> bool:
    """Return whether a cancellation has given way to an earlier end in Stripe, which the customer can still undo."""
    return any(_ends_sooner(account, each) for each in account.failed if each.renewal)


def _ending_by(account: Summary, at: datetime) -> set[str]:
    return {each.id for each in account.subscriptions if (ends_at := each.ends_at(account.now)) and ends_at <= at}


def awaits_a_renewal(account: Summary, case: Case) -> bool:
    """Return whether a cancellation depends on a later renewal. Stripe reports a renewal before its failure."""
    charged = (each for each in account.invoices if each.status == "open" and each.automatic)
    undecided = [each for each in charged if each.renewal and each.debt.state in ("none", "undecided")]
    cancels = case.policy.time_to_cancellation is not None
    return cancels and any(periods.is_later(i, owed) for i in undecided for owed in account.failed if owed.renewal)


def at_the_deadline(account: Summary, case: Case) -> dict[str, Invoice]:
    """With `on_expiry = "cancel"`, find the blocking subscriptions whose own grace ends with the team's.

    Each one's id is mapped to its first failed renewal.
    """
    renewals = unpaid_renewals(account) if case.policy.on_expiry == "cancel" else {}
    return {
        id_: failed[0]
        for id_, failed in renewals.items()
        if any(each.debt.blocking for each in failed)
        and debts.own_grace_ends(case, failed[0]) < case.grace_ends_at + DAY
    }


def shared_deadline(account: Summary, case: Case) -> datetime:
    """Subscriptions that are cancelled together wait for the last of them, so that each has all of its own grace."""
    first_failures = () if case.restricted_at else at_the_deadline(account, case).values()
    return max([case.grace_ends_at, *(debts.own_grace_ends(case, each) for each in first_failures)])


def planned(account: Account, case: Case) -> list[Cancellation]:
    """Return planned cancellations, soonest first. Subscriptions whose grace ends on one day share a warning."""
    if (wait := case.policy.time_to_cancellation) is None or case.closed_at:
        return []
    taken = (*case.cancels, *(() if case.restricted_at else at_the_deadline(account, case)))
    by_day = defaultdict[date, dict[str, datetime]](dict)
    for id_, failed in unpaid_renewals(account).items():
        if id_ not in taken:
            grace_ends = debts.own_grace_ends(case, failed[0])
            by_day[grace_ends.astimezone(UTC).date()][id_] = grace_ends
    notice_period = CANCEL_WARNING if wait else DAY
    return [
        Cancellation(tuple(ends), max(ends.values()) + wait, f"cancel_warning@{day}", notice_period)
        for day, ends in sorted(by_day.items())
    ]


def leave_unclear_ones_to_a_person(
    account: Account, case: Case, unbilled: Mapping[str, Unbilled] | None = None
) -> None:
    """Ask a person to review each cancellation that the final check would refuse, so that no notice threatens it."""
    if (wait := case.policy.time_to_cancellation) is None:
        return
    for id_, failed in unpaid_renewals(account).items():
        at = max(debts.own_grace_ends(case, failed[0]) + wait, account.now)
        why = final_actions.why_refused(account, "cancel", failed[-1], at, unbilled.get(id_) if unbilled else None)
        if why and (subscription := account.subscription(id_)):
            subscription.manual_review = ManualReview(why=why, due_at=at)
            account.note("left_to_a_person", f"The policy will not cancel subscription {id_}. {why}")


def clear_manual_reviews(account: Account) -> None:
    """Clear a review once a renewal is paid or waived, or the subscription ends. A new failure is checked again."""
    for subscription in account.subscriptions:
        if subscription.manual_review:
            unpaid = [each for each in account.invoices if each.debt.owed_at and each.unpaid and not each.being_settled]
            renewals = (each for each in account.invoices if each.subscription_id == subscription.id and each.renewal)
            undecided = any(each.status == "open" and each.automatic and not each.debt.owed_at for each in renewals)
            if not subscription.live or not (undecided or failed_since_last_paid(account, subscription.id, unpaid)):
                subscription.manual_review = None


def named_by_the_final_warning(account: Summary, case: Case, sent_at: datetime) -> tuple[str, ...]:
    """Return the subscriptions in `at_the_deadline` that had already failed when the warning was sent."""
    first_failures = at_the_deadline(account, case)
    return tuple(id_ for id_, first in first_failures.items() if (first.debt.owed_at or sent_at) <= sent_at)


def due_at(account: Account, case: Case, cancellation: Cancellation) -> datetime | None:
    """Return when to cancel. This is None until the team has been warned, and while a payment is under way."""
    warned = None if final_actions.must_wait(account) else warned_at(account, case, cancellation.key)
    return warned and account.delay_after_restore(max(cancellation.planned_at, warned + cancellation.notice_period))


def earliest_time(account: Account, case: Case, cancellation: Cancellation) -> tuple[datetime, timedelta]:
    """Return the earliest time to cancel, and how much notice the team must still be given before that."""
    if at := due_at(account, case, cancellation):
        return at, timedelta(0)
    paused_until, notice_period = account.team.paused_until, cancellation.notice_period
    after_the_pause = paused_until + notice_period if paused_until else cancellation.planned_at
    return max(cancellation.planned_at, after_the_pause), notice_period


def ending_before_restriction(account: Account, case: Case) -> set[str]:
    """Return the subscriptions that end by the day the team would be restricted."""
    if case.restricted_at:
        return set()
    ending = _ending_by(account, deadlines.after_holds(account, case))
    if not case.unreachable:
        in_time = (each for each in planned(account, case) if each.planned_at < case.grace_ends_at + DAY)
        ending |= {*cancelling(account, case), *(id_ for each in in_time for id_ in each.subscription_ids)}
    return ending


def take_the_place_of_restriction(account: Account, case: Case) -> bool:
    """Return whether the debt stops blocking by the day the team would be restricted, because subscriptions end."""
    if not (ending := ending_before_restriction(account, case)):
        return False
    return set(comparison.blocking_ids(account, once_ended=ending)).isdisjoint(each.id for each in account.blocking)


def threat(account: Account, case: Case) -> Threat:
    if case.closed_at:
        return "safe"
    if case.restricted_at:
        return "restricted"
    return "threatened" if account.blocking or planned(account, case) else "safe"


def cancelling(account: Summary, case: Case) -> list[str]:
    """Return the subscriptions that the policy has decided to cancel and that are still live. Shadow mode has none."""
    return [each.id for each in account.subscriptions if each.id in case.cancels and each.live and not account.shadow]


def ended_by_policy(account: Summary, case: Case) -> list[str]:
    return [each.id for each in account.subscriptions if each.id in case.cancels and each.ended]


def ended_for_debt(account: Summary, case: Case) -> list[str]:
    """Return the subscriptions that the policy, an operator or Stripe cancelled because of this case's debt.

    The team is told about all of them, but only a cancellation by the policy needs a warning first.
    """
    by_operators = [
        s.id
        for s in account.subscriptions
        if s.cancellation and (s.cancellation.state, s.cancellation.case_id) == ("done", case.id)
    ]
    in_the_case = {each.subscription_id for each in account.invoices if each.debt.case_id == case.id}
    by_stripe = [each.id for each in account.subscriptions if each.cancelled_by_stripe and each.id in in_the_case]
    return ended_by_policy(account, case) + by_operators + by_stripe


def ended_with_debt(account: Summary, case: Case) -> set[str]:
    """Return the subscriptions that ended during the case and left it an unpaid invoice, whoever ended them."""
    unpaid = (each for each in account.invoices if each.debt.case_id == case.id and not each.received)
    owing = {each.subscription_id for each in unpaid if not account.is_final(each) and account.has_ended(each)}
    return {*ended_for_debt(account, case), *filter(None, owing)}


def warning_messages(account: Account, case: Case) -> list[Message]:
    """Return the messages that could count as the warning for a cancellation."""
    if case.policy.time_to_cancellation is None:
        return []
    final = warnings(account, case, notice_key(case, FINAL_WARNING)) if case.policy.on_expiry == "cancel" else []
    return final + [m for m in account.messages if m.case_id == case.id and m.stage == "cancel_warning"]
