"""How often a card may be tried, and when a limit that has been reached ends."""

from datetime import datetime, timedelta

from billing.rules.formats import stamp
from billing.rules.records import Attempt
from billing.rules.records.account import Account
from billing.rules.records.facts import Method
from billing.rules.records.policy import DAY
from billing.rules.refusal import Refused

Limits = dict[timedelta, int]
HOUR = timedelta(hours=1)

NETWORK_CAPS: Limits = {30 * DAY: 20, DAY: 10}
"""The limits on failed attempts on one card: Visa's for a month, and Mastercard's for a day."""
SAME_CARD: Limits = {HOUR: 5, DAY: 10}
"""The limits on an owner's failed attempts on one card."""
OTHER_CARDS: Limits = {DAY: 10}
"""The limit on different cards that fail for one team's owners. It is low enough to prevent card testing."""
FORMS: Limits = {HOUR: 20, DAY: 40}
"""The limits on card forms started for one team. They are high enough for somebody who opens forms just to look."""


def free_at(limits: Limits, times: list[datetime], now: datetime, spare: int = 0) -> datetime | None:
    """When the limits next allow one more, or None if they allow it now."""
    latest = sorted(times, reverse=True)
    ends = [latest[most - spare - 1] + span for span, most in limits.items() if len(latest) + spare >= most]
    return max((at for at in ends if at >= now), default=None)


def on_card(account: Account, method: Method) -> list[Attempt]:
    """Attempts on one card, across the team's invoices."""
    return [a for a in account.counted_attempts() if a.method and a.method.same_as(method)]


def failed_attempt_times(account: Account, method: Method) -> list[datetime]:
    return [a.at for a in on_card(account, method) if a.outcome != "paid"]


def _by_owners(attempts: list[Attempt]) -> list[Attempt]:
    return [a for a in attempts if a.failed and a.cause in ("owner", "new_card") and not a.unasked]


def _cards_free_at(account: Account) -> datetime | None:
    cards = {a.method.fingerprint or a.method.id: a.at for a in _by_owners(account.attempts) if a.method}
    return free_at(OTHER_CARDS, list(cards.values()), account.now)


def attempt_free_at(account: Account, method: Method, *, by_owner: bool = True) -> datetime | None:
    """When a person may next ask for a charge, or None if they may now. Other teams' failures don't count."""
    ends = [free_at(NETWORK_CAPS, failed_attempt_times(account, method), account.now)]
    if by_owner:
        failures = [attempt.at for attempt in _by_owners(on_card(account, method))]
        ends += [free_at(SAME_CARD, failures, account.now), _cards_free_at(account)]
    return max(filter(None, ends), default=None)


def form_free_at(account: Account) -> datetime | None:
    ends = [free_at(FORMS, [setup.at for setup in account.setups], account.now), _cards_free_at(account)]
    return max(filter(None, ends), default=None)


def require_free(until: datetime | None) -> None:
    if until:
        raise Refused("too_many_attempts", f"There have been too many attempts. Try again after {stamp(until)}.")
