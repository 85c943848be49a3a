"""Backup cards are the customer's other saved cards. Each is tried once, and only after a notice has named it."""

from datetime import timedelta

from billing.rules.charging import methods, retries
from billing.rules.charging.declines import decline_rule
from billing.rules.charging.retries import Charge, Skip
from billing.rules.debt import debts
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.records.facts import Method, Reading
from billing.rules.records.policy import DAY

MAX_CARDS_PER_CASE = 2
"""The maximum number of backup cards to try in one case."""
AFTER_SOFT_DECLINES = 3 * DAY
TIME_TO_OBJECT = timedelta(hours=12)
_FRAUD = ("fraudulent", "merchant_blacklist", "highest_risk_level")


def case_allows_backups(account: Account) -> bool:
    """Whether the state of the case allows backup cards.

    They are never used if the customer has told a bank to stop our payments, or if the cards might be stolen or belong
    to another team.
    """
    case = account.case
    if case is None or not account.failed or case.restricted_at or account.team.cards.disputed_methods:
        return False
    if account.shares_its_customer:
        return False
    declines = (attempt.decline for attempt in account.attempts if attempt.decline)
    return not any(decline_rule(each).retry == "revoked" or each.code in _FRAUD for each in declines)


def customer_to_read(account: Account) -> str | None:
    """The customer whose saved cards we should read, or None if the policy would not try them."""
    return account.team.stripe_customer_id if case_allows_backups(account) and account.policy.backup_methods else None


def record(account: Account, reading: Reading, saved: list[Method]) -> None:
    kept: list[Method] = []
    for card in saved:
        if reading.allows(card) and not any(card.same_as(other) for other in (*reading.methods, *kept)):
            kept.append(reading.applied_to(card))
    account.known_invoice(reading.invoice.id).debt.backups = tuple(kept)


def _candidates(account: Account, invoice: Invoice) -> list[Method]:
    """The backup cards to try. A card that has paid in this case comes first, and one that has failed is excluded."""
    saved = [*methods.older_defaults(invoice), *invoice.debt.backups]
    if not (saved and case_allows_backups(account)) or account.has_ended(invoice):
        return []
    attempts = [(a, a.method) for a in account.counted_attempts() if a.case_id == invoice.debt.case_id and a.method]
    used = {method.id for attempt, method in attempts if attempt.cause == "backup"}
    cards = [
        card
        for card in saved
        # A card issued in India is charged only with its holder's approval.
        if not card.expired_by(account.now) and card.country != "IN"
        if not any(attempt.outcome != "paid" and method.same_as(card) for attempt, method in attempts)
        and not retries.why_not_this_method(account, invoice, card)
    ]
    return [card for card in cards if card.id in used] + [c for c in cards if c.id not in used][
        : MAX_CARDS_PER_CASE - len(used)
    ]


def cards_to_announce(account: Account) -> tuple[Method, ...]:
    """Return the cards that a notice says we may try. If a card could become the default, it is marked as such."""
    cards = (card for invoice in account.failed for card in _candidates(account, invoice))
    return tuple({card.id: card for card in sorted(cards, key=lambda card: card.becomes_default)}.values())


def scheduled(account: Account, invoice: Invoice) -> Charge | Skip:
    """Decide whether today's retry charges a backup card for an invoice that its usual method has not paid."""
    if why := retries.why_not_now(account, invoice):
        return Skip(why)
    # A blocking invoice can be tried until the restriction, which a late warning delays past the end of grace.
    over = account.case is None or debts.is_minor_and_past_its_grace(account, account.case, invoice)
    if over or invoice.unpayable or invoice.debt.stripe_retries == "stopped":
        return Skip("it takes no more attempts")
    if any(setup.verifying or setup.unfinished for setup in account.setups):
        return Skip("the customer has given a new method")
    today = (attempt for attempt in account.attempts if account.now - attempt.at + retries.SLACK < DAY)
    if any(attempt.cause == "backup" and attempt.failed for attempt in today):
        return Skip("a backup card has already been tried today")
    age = account.now - (invoice.debt.chased_from or account.now) + retries.SLACK
    if age < AFTER_SOFT_DECLINES and methods.diagnosis(account, invoice).remedy != "new_card":
        return Skip("the usual method may yet work")
    sent = [m for m in account.messages if m.status == "sent" and not m.failed and m.at + TIME_TO_OBJECT <= account.now]
    named = [card for message in sent if message.case_id == invoice.debt.case_id for card in message.backups]
    card = next((card for card in _candidates(account, invoice) if _was_announced(card, named)), None)
    return Charge("backup", card) if card else Skip("no notice has named a card that is left")


def has_one_to_try(account: Account) -> bool:
    return any(isinstance(scheduled(account, invoice), Charge) for invoice in account.failed)


def _was_announced(card: Method, named: list[Method]) -> bool:
    """Whether a notice named the card and, if it would become the default, also said so."""
    return any(each.id == card.id and (each.becomes_default or not card.becomes_default) for each in named)


def paid_by(account: Account) -> Method | None:
    """The backup card that paid in the latest case, if any."""
    paid = (a for a in account.attempts if (a.case_id, a.cause, a.outcome) == (account.team.case_id, "backup", "paid"))
    return next((attempt.method for attempt in paid), None)
