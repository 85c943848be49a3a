"""Stripe's objects as plain JSON: making, finding, expanding and announcing them."""

import hmac
import json
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from typing import Any

from sandbox.courier import Courier, Parcel

Json = dict[str, Any]

WEBHOOK_SECRET = "whsec_sandbox"
CURRENT, BEFORE_BASIL = "2026-12-16.endive", "2025-02-24.acacia"


class StripeError(Exception):
    def __init__(self, status: int, message: str, type: str = "invalid_request_error", **more: Any) -> None:
        super().__init__(message)
        self.status, self.body = status, {"error": {"type": type, "message": message, **more}}


def signature(body: bytes, secret: str = WEBHOOK_SECRET, at: float | None = None) -> dict[str, str]:
    stamp = int(at or time.time())
    digest = hmac.new(secret.encode(), b"%d.%b" % (stamp, body), "sha256").hexdigest()
    return {"stripe-signature": f"t={stamp},v1={digest}"}


def listing(data: list[Any], has_more: bool = False) -> Json:
    return {"object": "list", "data": data, "has_more": has_more, "url": ""}


class Objects:
    def __init__(self, courier: Courier, clock: Callable[[], datetime]) -> None:
        self.courier, self.clock = courier, clock
        self.calendar = clock
        """The time of billing periods, which a test clock moves apart from the time of events."""
        self.account_id = "acct_sandbox"
        self.webhook_version = CURRENT
        self.by_id: dict[str, Json] = {}
        self.of_kind: defaultdict[str, list[Json]] = defaultdict(list)

    def now(self) -> int:
        return int(self.clock().timestamp())

    def make(self, kind: str, prefix: str, /, **fields: Any) -> Json:
        made = {"id": f"{prefix}_{secrets.token_hex(8)}", "object": kind, "created": self.now(), "livemode": False}
        made |= fields
        self.by_id[str(made["id"])] = made
        self.of_kind[kind].append(made)
        return made

    def find(self, kind: str, id_: str | None) -> Json:
        found = self.by_id.get(id_ or "")
        if found is None or found["object"] != kind:
            raise StripeError(404, f"No such {kind}: '{id_}'", code="resource_missing")
        return found

    def shown(self, found: Json, expand: list[str] | None = None) -> Json:
        """A copy as the API gives it. An invoice's payments come only when they are asked for."""
        paths = [path.split(".") for path in expand or ()]
        if any(len(path) > 4 for path in paths):
            raise StripeError(
                400, "You cannot expand more than 4 levels of a property.", code="property_expansion_max_depth"
            )
        copy: Json = self._expanded(found, paths)
        return copy

    def _expanded(self, value: Any, paths: list[list[str]]) -> Any:
        if isinstance(value, list):
            return [self._expanded(each, paths) for each in value]
        if not isinstance(value, dict):
            return value
        if value.get("deleted"):
            return {key: value[key] for key in ("id", "object", "deleted")}
        if unknown := {path[0] for path in paths} - value.keys():
            raise StripeError(400, f"This property cannot be expanded ({unknown.pop()}).")
        copy = {}
        for key, each in value.items():
            below = [path[1:] for path in paths if path[0] == key]
            if below and isinstance(each, str):
                each = self.by_id[each]
            if below or key != "payments":
                copy[key] = self._expanded(each, [path for path in below if path])
        return copy

    def announce(self, type_: str, subject: Json) -> Json:
        shown = self.shown(subject)
        if self.webhook_version == BEFORE_BASIL and subject["object"] == "invoice":
            shown = _before_basil(shown, subject)
        event = self.make("event", "evt", type=type_, api_version=self.webhook_version, data={"object": shown})
        self.courier.post(Parcel(event["id"], "/webhooks/stripe", json.dumps(event, indent=2).encode(), signature))
        return event


def _before_basil(shown: Json, invoice: Json) -> Json:
    parent, payments = shown.pop("parent"), invoice["payments"]["data"]
    out_of_band = invoice["status"] == "paid" and all(each["status"] != "paid" for each in payments)
    return shown | {
        "subscription": parent and parent["subscription_details"]["subscription"],
        "payment_intent": payments[0]["payment"]["payment_intent"] if payments else None,
        "paid": invoice["status"] == "paid",
        "paid_out_of_band": out_of_band,
        "amount_paid": 0 if out_of_band else invoice["amount_paid"],
    }
