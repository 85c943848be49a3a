"""Redacts Stripe's responses so that they can be shared. A value is kept only if it is known to be safe."""

import json
import re
from pathlib import Path
from typing import Any

from providers.stripe import shapes
from providers.stripe.shapes import Json

REDACTED = "redacted"
_ID = re.compile(
    r"(acct|ch|clock|cn|cs|cus|dp|du|evt|ii|il|in|inpay|mtr|pi|pm|price|prod|py|setatt|seti|si|sub|sub_sched|txr)"
    r"_(?:test_)?[A-Za-z0-9]+"
)
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_WORD = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_HOLD_WORDS = {
    "advice_code", "allowed_payment_method_types", "api_version", "billing_reason", "brand", "code",
    "collection_method", "currency", "decline_code", "failure_code", "funding", "interval", "mode",
    "network_advice_code", "network_decline_code", "network_status", "object", "payment_method_types", "reason",
    "risk_level", "save_default_payment_method", "status", "type", "usage", "usage_type",
}  # fmt: skip
"""Fields whose values Stripe takes from a fixed list."""
_HOLD_NUMBERS = re.compile(
    r"(\w+_)?(amount|at|balance|count|date|end|start)|amount_\w+|(sub)?total(_\w+)?"
    r"|created|exp_month|exp_year|frozen_time|next_payment_attempt|percentage|quantity|usd"
)
"""Fields that hold amounts, counts and times."""
_OUR_METADATA = (shapes.LOST, shapes.REPLACES, shapes.TAKEN_OVER)
_OWNERS = ("cus_", "ch_", "py_")
"""Most objects name their customer. A dispute names only its charge."""


class Recording:
    def __init__(self) -> None:
        self._files: dict[str, str] = {}
        """Maps content to a file name, so that a response that polling repeats is saved once."""
        self._aliases: dict[str, str] = {}
        """Maps each id to an alias, because a real id contains part of the account's id."""

    def __len__(self) -> int:
        return len(self._files)

    def add(self, method: str, path: str, status: int, answer: Json) -> None:
        """Record a response, leaving out any of the account's other customers that a read returned."""
        if method == "GET" and answer.get("object") == "list":
            answer = answer | {"data": [each for each in answer["data"] if self._is_ours(each)]}
            if not answer["data"]:
                return
        elif method == "GET" and not self._is_ours(answer):
            return
        parts = [self._alias(part) or (part if _NAME.fullmatch(part) else REDACTED) for part in path.split("/")[1:]]
        saved = {"request": f"{method} /{'/'.join(parts)}", "status": status, "body": self._safe("", answer)}
        name = f"{len(self) + 1:04}-{method.lower()}-{'-'.join(parts[1:])}.json"
        self._files.setdefault(json.dumps(saved, indent=1) + "\n", name)

    def save(self, folder: Path) -> None:
        for content, name in self._files.items():
            (folder / name).write_text(content, "utf-8")

    def _is_ours(self, answer: Json) -> bool:
        ids = re.findall(r"\w+", json.dumps(answer))
        return any(id_.startswith(_OWNERS) and id_ in self._aliases for id_ in ids)

    def _alias(self, text: str) -> str | None:
        found = _ID.fullmatch(text)
        return self._aliases.setdefault(text, f"{found[1]}_{len(self._aliases) + 1}") if found else None

    def _safe(self, field: str, value: Any) -> Any:
        """Redact a value. Each placeholder has the type of what it replaces, so that the shape is preserved."""
        match value:
            case dict() if field == "metadata":
                return {name: self._alias(value[name]) or "true" for name in _OUR_METADATA if name in value}
            case dict():
                return {name: self._safe(name, each) for name, each in value.items() if _NAME.fullmatch(name)}
            case list():
                return [self._safe(field, each) for each in value]
            case str() if field in _HOLD_WORDS:
                return value if _WORD.fullmatch(value) else REDACTED
            case str():
                return self._alias(value) or REDACTED
            case bool() | None:
                return value
        return value if _HOLD_NUMBERS.fullmatch(field) else 0
