"""Warn a team about a card that expires before its next renewal, once for each card and renewal."""

from collections.abc import Sequence

from billing.rules.debt.policy_choice import bill_for, choose_policy
from billing.rules.formats import stamp
from billing.rules.records import CardOutcome, CardWarning
from billing.rules.records.account import Account, Summary
from billing.rules.records.facts import Renewal
from billing.rules.records.people import recipients
from billing.rules.records.policy import DAY

LOOK_AHEAD = 2 * DAY
"""Cards are checked once a day, so a warning is planned this far ahead in order to go out on time."""
_OUTCOME_TEXTS: dict[CardOutcome, str] = {
    "replaced": "The expiring card has been replaced.",
    "updated": "The expiring card has a new expiry date.",
    "needless": "The renewal that the expiring card was for is not coming.",
}


def is_expiring(renewal: Renewal) -> bool:
    return renewal.method is not None and renewal.method.expired_by(renewal.at)


def _is_about(warning: CardWarning, renewal: Renewal) -> bool:
    """Whether the warning covers the renewal. Subscriptions that renew on the same day and card share a warning."""
    same_card = renewal.method is not None and renewal.method.id == warning.card.id
    return same_card and renewal.at.date() == warning.renews_at.date() and is_expiring(renewal)


def _may_be_warned(account: Summary) -> bool:
    team = account.team
    return team.plan == "self_serve" and not (account.shadow or team.suspended or team.erased_at)


def record_renewal(account: Account, renewal: Renewal) -> None:
    """Plan a warning, if the policy that would apply to this renewal's failure asks for one."""
    if not (renewal.method and is_expiring(renewal) and _may_be_warned(account)):
        return
    if any(_is_about(each, renewal) for each in account.warnings):
        return
    bill = bill_for(account, renewal.subscription, renewal.at, renewal.currency, renewal.amount)
    days = account.policies[choose_policy(account, bill).policy_name].expiry_warning_days
    if days and (due_at := renewal.at - days * DAY) <= account.now + LOOK_AHEAD and renewal.at > account.now:
        warning = CardWarning(
            team_id=account.team.id,
            subscription_id=renewal.subscription.id,
            card=renewal.method,
            currency=renewal.currency,
            renews_at=renewal.at,
            due_at=due_at,
            send_at=due_at,
        )
        account.warnings.append(warning)
        account.note("card_expiring", f"A card expires before the renewal of {stamp(renewal.at)}.", warning)


def record_renewals(account: Account, renewals: Sequence[Renewal]) -> None:
    """Update the warnings from a fresh list of all the customer's renewals. Only a full list can end a warning."""
    renewals = [each for each in renewals if account.owns(each.subscription.id)]
    for warning in upcoming(account):
        if any(_is_about(warning, renewal) for renewal in renewals):
            warning.outcome = None
        elif warning.outcome is None:
            own = next((each for each in renewals if each.subscription.id == warning.subscription_id), None)
            warning.outcome = outcome = _outcome(warning, own)
            account.note("card_warning_ended", _OUTCOME_TEXTS[outcome], warning, outcome=outcome)
    for renewal in renewals:
        record_renewal(account, renewal)


def _outcome(warning: CardWarning, renewal: Renewal | None) -> CardOutcome:
    if renewal is None or renewal.method is None:
        return "needless"
    if renewal.method.id != warning.card.id:
        return "replaced"
    return "updated" if renewal.method.changed_since(warning.card) else "needless"


def upcoming(account: Summary) -> list[CardWarning]:
    """The warnings for future renewals, soonest first. Ended warnings are included, because they can apply again."""
    return [warning for warning in account.warnings if warning.renews_at > account.now]


def in_force(account: Summary) -> list[CardWarning]:
    """The warnings that apply now. None applies during an open case, whose notices already ask for a card."""
    ended = {each.id for each in account.subscriptions if each.ended}
    active = (each for each in upcoming(account) if not each.outcome and each.subscription_id not in ended)
    return [each for each in active if not account.case and _may_be_warned(account)]


def to_send(account: Account) -> CardWarning | None:
    owed = [warning for warning in in_force(account) if warning.send_at and not account.paused]
    return min(owed, key=lambda each: each.send_at or each.due_at) if owed and recipients(account.team) else None
