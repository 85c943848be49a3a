"""The decline and advice codes that we know, with whether to retry each and what to tell the customer."""

from collections import ChainMap
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal, get_args

from billing.rules.records.facts import Decline

Retry = Literal["later", "once_confirmed", "once_corrected", "never", "revoked"]
"""Ordered from mildest to strictest. Only "revoked" still applies after a new card number or a later payment."""
Remedy = Literal["pay", "confirm", "new_card"]
Reason = Literal[
    "declined", "wrong_details", "no_funds", "over_limit", "bank_error", "unsupported", "revoked", "account_closed",
    "unconfirmed", "expired", "no_method", "unusable", "unknown",
]  # fmt: skip
"""What the customer is told. The words, in each language, are in `phrases.txt`."""


@dataclass(frozen=True)
class DeclineRule:
    retry: Retry = "later"
    reason: Reason = "declined"
    remedy: Remedy = "pay"
    wait: timedelta = timedelta(0)


# The notice's reader may have stolen the card, so these codes are described as an ordinary decline.
_NEVER = DeclineRule("never", remedy="new_card")
_CONFIRM = DeclineRule("once_confirmed", "unconfirmed", "confirm")
_CORRECT = DeclineRule("once_corrected", "wrong_details", "new_card")
_FUNDS = DeclineRule(reason="no_funds")
_LIMIT = DeclineRule(reason="over_limit")
_TEMPORARY = DeclineRule(reason="bank_error")
_UNSUPPORTED = DeclineRule(reason="unsupported", remedy="new_card")
_REVOKED = replace(_NEVER, retry="revoked", reason="revoked")
_CLOSED = replace(_NEVER, reason="account_closed")

AUTHENTICATION = Decline(code="authentication_required")
UNFINISHED = Decline(code="not_completed")
NO_METHOD = Decline(code="no_payment_method")
REFUSED = Decline(code="refused_by_stripe")

CODES: dict[str, DeclineRule] = {
    # Decline codes. Stripe itself never retries the first nine.
    "authentication_required": _CONFIRM,
    "incorrect_number": replace(_CORRECT, retry="never"),
    "lost_card": _NEVER,
    "stolen_card": _NEVER,
    "pickup_card": _NEVER,
    "highest_risk_level": _NEVER,
    "revocation_of_authorization": _REVOKED,
    "revocation_of_all_authorizations": _REVOKED,
    "transaction_not_allowed": replace(_UNSUPPORTED, retry="never"),
    "fraudulent": _NEVER,
    "merchant_blacklist": _NEVER,
    "stop_payment_order": _REVOKED,
    "previously_declined_do_not_retry": _NEVER,
    "restricted_card": _NEVER,
    "invalid_number": replace(_CORRECT, retry="never"),
    "new_account_information_available": _CLOSED,
    "invalid_account": _CLOSED,
    "payment_intent_authentication_failure": _CONFIRM,
    "insufficient_funds": _FUNDS,
    "card_velocity_exceeded": _LIMIT,
    "withdrawal_count_limit_exceeded": _LIMIT,
    # Retried, because the networks' updaters often renew an expired card in place.
    "expired_card": DeclineRule(reason="expired", remedy="new_card"),
    "card_not_supported": _UNSUPPORTED,
    "currency_not_supported": _UNSUPPORTED,
    "issuer_not_available": _TEMPORARY,
    "processing_error": _TEMPORARY,
    "reenter_transaction": _TEMPORARY,
    # Bank debits.
    "account_closed": _CLOSED,
    "no_account": _CLOSED,
    "bank_account_unusable": replace(_NEVER, reason="unusable"),
    "debit_not_authorized": _REVOKED,
    # A voucher that was not paid in time. Retrying would issue another, and hold back the notices until it expired.
    "payment_intent_payment_attempt_expired": DeclineRule("once_confirmed", "unknown", "new_card"),
    # Our own codes, for failures that never reached a bank.
    "no_payment_method": DeclineRule("never", "no_method", "new_card"),
    "not_completed": DeclineRule("once_confirmed", "unknown"),
    "refused_by_stripe": DeclineRule("once_corrected", "unusable", "new_card"),
    # Stripe's advice codes.
    "do_not_try_again": _NEVER,
    "confirm_card_data": _CORRECT,
    "try_again_later": DeclineRule(),
    # The advice codes that only Mastercard has.
    "21": _REVOKED,
    "24": DeclineRule(wait=timedelta(hours=1)),
    "25": DeclineRule(wait=timedelta(days=1)),
    "26": DeclineRule(wait=timedelta(days=2)),
    "27": DeclineRule(wait=timedelta(days=4)),
    "28": DeclineRule(wait=timedelta(days=6)),
    "29": DeclineRule(wait=timedelta(days=8)),
    "30": DeclineRule(wait=timedelta(days=10)),
}

BY_NETWORK: dict[str, dict[str, DeclineRule]] = {
    "Mastercard": {"01": _CORRECT, "03": _NEVER},
    "Visa": {"01": _NEVER, "03": _CORRECT},
}
"""The advice codes whose meaning depends on the network. On both networks, 02 means "try later"."""

_STRICTNESS: tuple[Retry, ...] = get_args(Retry)


def decline_rule(decline: Decline | None) -> DeclineRule:
    """Combine the decline code's reason with the strictest rule among all the codes. An unknown code is retried."""
    decline = decline or Decline()
    # Declines that were stored without their network have always been read as Mastercard's.
    codes = ChainMap(CODES, BY_NETWORK.get(decline.network or "Mastercard", {}))
    own, *advice = (
        codes.get(code or "", DeclineRule()) for code in (decline.code, decline.advice, decline.network_advice)
    )
    strictest = max(own, *advice, key=lambda each: _STRICTNESS.index(each.retry))
    # Mastercard sends advice code 01 when authentication is required, and authenticating resolves both.
    remedy = "confirm" if own.remedy == "confirm" else strictest.remedy
    return DeclineRule(strictest.retry, own.reason, remedy, max(each.wait for each in advice))
