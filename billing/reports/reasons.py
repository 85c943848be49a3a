"""Stripe's decline codes in words for the merchant, who may see reasons that are hidden from the customer."""

from collections import defaultdict

from billing.reports.figures import Cases

_CODES = {
    "The bank declined it without a reason": "generic_decline do_not_honor card_declined call_issuer no_action_taken",
    "Not enough money in the account": "insufficient_funds",
    "Over the card's limit": "card_velocity_exceeded withdrawal_count_limit_exceeded",
    "The card has expired": "expired_card",
    "The card was reported lost or stolen": "lost_card stolen_card pickup_card restricted_card",
    "Blocked as likely fraud": "fraudulent highest_risk_level elevated_risk_level merchant_blacklist",
    "The cardholder has to confirm it (3D Secure)": "authentication_required payment_intent_authentication_failure",
    "The card's details are wrong": "incorrect_number invalid_number incorrect_cvc invalid_cvc incorrect_zip",
    "The card does not allow this payment": "transaction_not_allowed card_not_supported currency_not_supported",
    "The bank said not to try again": "do_not_try_again previously_declined_do_not_retry",
    "A passing fault at the bank": "issuer_not_available processing_error reenter_transaction try_again_later",
    "The account is closed": "account_closed no_account invalid_account new_account_information_available",
    "The customer told the bank to stop it": (
        "revocation_of_authorization revocation_of_all_authorizations stop_payment_order debit_not_authorized"
    ),
    "The voucher was not paid in time": "payment_intent_payment_attempt_expired",
    "The customer has not completed the payment": "not_completed",
    "Stripe could not use the payment method": "refused_by_stripe bank_account_unusable",
    "No payment method on file": "no_payment_method",
    "Stripe gave no reason": "unknown",
}
_WORDS = {code: words for words, codes in _CODES.items() for code in codes.split()}


def in_words(code: str | None) -> str:
    code = code or "unknown"
    return _WORDS.get(code) or code.replace("_", " ").capitalize()


def by_reason(by_decline: dict[str, Cases]) -> dict[str, Cases]:
    """Add up the decline codes that have the same meaning, most common first."""
    sums = defaultdict[str, Cases](Cases)
    for code, cases in by_decline.items():
        total = sums[in_words(code)]
        total.counted += cases.counted
        total.recovered += cases.recovered
        total.too_young += cases.too_young
    return dict(sorted(sums.items(), key=lambda each: -each[1].counted))
