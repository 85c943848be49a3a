"""An operator's request to cancel a subscription.

The request is committed before Stripe is called. It is checked again after a fresh read, and is refused if the customer
has paid in the meantime.
"""

from datetime import datetime

from billing.rules.records import Invoice, PendingCancellation, Subscription
from billing.rules.records.account import Account
from billing.rules.refusal import Refused, payment_processing
from billing.rules.support import operator_actions
from billing.rules.support.operator_actions import OperatorRequest


def known(account: Account, subscription_id: str) -> Subscription:
    if subscription := account.subscription(subscription_id):
        return subscription
    raise Refused("unknown_subscription", "The team has no subscription with this id.")


def unpaid(account: Account, subscription: Subscription) -> list[Invoice]:
    return [each for each in account.invoices if each.subscription_id == subscription.id and each.unpaid]


def request(account: Account, subscription: Subscription, request: OperatorRequest, due_at: datetime) -> None:
    if subscription.ended or pending(subscription):
        return
    if refusal := _payment_in_the_way(account, subscription):
        raise refusal
    invoices = unpaid(account, subscription)
    operator_actions.note(account, request, "cancel_asked", f"Asked to cancel subscription {subscription.id}.")
    subscription.cancellation = PendingCancellation(
        team_id=account.team.id,
        case_id=next((each.debt.case_id for each in invoices if account.unpaid_in_case(each)), None),
        unpaid={each.id: each.amount_paid for each in invoices},
        paid_until=subscription.paid_until,
        due_at=due_at,
    )


def _payment_in_the_way(account: Account, subscription: Subscription) -> Refused | None:
    if any(each.processing for each in unpaid(account, subscription)):
        return payment_processing()
    if account.unfinished() or any(setup.verifying for setup in account.setups):
        return Refused("attempt_in_flight", "A payment, or other work on the team's billing, is under way.")
    return None


def pending(subscription: Subscription) -> PendingCancellation | None:
    return subscription.cancellation if subscription.cancellation and subscription.cancellation.under_way else None


def due_at(account: Account, subscription: Subscription) -> datetime | None:
    return cancellation.due_at if (cancellation := pending(subscription)) and not account.shadow else None


def mark_sent_if_allowed(account: Account, subscription: Subscription, until: datetime) -> bool:
    """Check the cancellation after a fresh read and mark it as sent. Returns whether to call Stripe now."""
    end_if_cancelled(account, subscription)
    if (cancellation := pending(subscription)) is None:
        return False
    if cancellation.team_id != account.team.id:
        refuse(account, subscription, "It has gone to another team since.")
    elif _has_been_paid(account, subscription, cancellation):
        refuse(account, subscription, "The customer has just paid.")
    elif refusal := _payment_in_the_way(account, subscription):
        refuse(account, subscription, str(refusal))
    else:
        subscription.cancellation = cancellation.model_copy(update={"state": "sent", "due_at": until})
    return pending(subscription) is not None


def _has_been_paid(account: Account, subscription: Subscription, cancellation: PendingCancellation) -> bool:
    renewed = (
        subscription.paid_until != cancellation.paid_until and (subscription.paid_until or account.now) > account.now
    )
    return renewed or any(
        each.amount_paid > cancellation.unpaid.get(each.id, each.amount_paid) for each in account.invoices
    )


def make_due_now(account: Account, subscription: Subscription) -> None:
    if cancellation := pending(subscription):
        subscription.cancellation = cancellation.model_copy(
            update={"state": "pending", "due_at": min(cancellation.due_at, account.now)}
        )


def end_if_cancelled(account: Account, subscription: Subscription) -> None:
    """Mark the cancellation as done if its subscription has ended.

    The notice says that the subscription was not paid, so it is sent only if the case was chasing its debt.
    """
    if subscription.ended and (cancellation := pending(subscription)):
        subscription.cancellation = cancellation.model_copy(update={"state": "done"})
        if (case := account.latest_case) and case.id == cancellation.case_id:
            case.owe_notice("cancelled", account.now)


def refuse(account: Account, subscription: Subscription, why: str, quote: str | None = None) -> None:
    if cancellation := pending(subscription):
        why_not = f"{why} {quote}" if quote else why
        subscription.cancellation = cancellation.model_copy(update={"state": "refused", "why_not": why_not})
        account.note("order_refused", f"Did not cancel subscription {subscription.id}. {why}", reason=quote)
