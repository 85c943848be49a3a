"""Checkout's languages, and what became of the method that a customer entered there."""

from billing.ports import NotSaved, Verifying
from providers.stripe.shapes import Json, expanded, id_of

_LANGUAGES = (
    "ar", "bg", "cs", "da", "de", "el", "en", "en-GB", "es", "es-419", "et", "fi", "fil", "fr", "fr-CA", "he", "hi-IN",
    "hr", "hu", "id", "it", "ja", "ko", "lt", "lv", "ms", "mt", "nb", "nl", "pl", "pt", "pt-BR", "ro", "ru", "sk", "sl",
    "sv", "th", "tr", "vi", "zh", "zh-HK", "zh-TW",
)  # fmt: skip
_TAGS = {tag.lower(): tag for tag in _LANGUAGES} | {"hi": "hi-IN", "no": "nb", "zh-hant": "zh-TW"}


def language(locale: str) -> str:
    """Return the closest language tag that Checkout supports, because it refuses any other."""
    first, *rest = locale.lower().replace("_", "-").split("-")
    if first == "es" and rest and rest[-1] != "es":
        return "es-419"
    nearest_first = (*(f"{first}-{part}" for part in reversed(rest)), first)
    return next((_TAGS[tag] for tag in nearest_first if tag in _TAGS), "en")


def unfinished(intent: Json) -> Verifying | NotSaved:
    if intent["status"] in ("requires_payment_method", "canceled"):
        return NotSaved()
    microdeposits = expanded(expanded(intent.get("next_action")).get("verify_with_microdeposits"))
    return Verifying(microdeposits.get("hosted_verification_url"))


def method_to_charge(intent: Json) -> str:
    """Return the method to charge. iDEAL and Bancontact cannot be reused, so use the SEPA debit that they save."""
    details = expanded(expanded(intent.get("latest_attempt")).get("payment_method_details"))
    debit = expanded(details.get(details.get("type", ""))).get("generated_sepa_debit")
    return id_of(debit or intent["payment_method"]) or ""
