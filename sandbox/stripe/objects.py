"""Stripe's objects as plain JSON: making, finding, expanding and announcing them."""

import hmac
import json
import pickle
import random
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from functools import partial
from operator import itemgetter
from typing import Any

from sandbox.courier import Courier, Parcel

Json = dict[str, Any]

WEBHOOK_SECRET = "whsec_sandbox"
CURRENT, BEFORE_BASIL = "2026-12-16.endive", "2025-02-24.acacia"
LINES_SHOWN = 10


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


class Shelf(list[Json]):
    """The objects of one kind, oldest first, indexed by customer. Only `append` and `clear` keep the index."""

    def __init__(self, owner: Callable[[Json], str | None] = lambda each: each.get("customer")) -> None:
        super().__init__()
        self._owner = owner
        self._of_customer: defaultdict[str, list[Json]] = defaultdict(list)
        self._in_order = True

    def append(self, made: Json) -> None:
        # Tests backdate objects, and set the clock back.
        if self and made["created"] < self[-1]["created"]:
            self._in_order = False
        super().append(made)
        self.index_by_customer(made)

    def clear(self) -> None:
        super().clear()
        self._of_customer.clear()
        self._in_order = True

    def index_by_customer(self, made: Json) -> None:
        if customer_id := self._owner(made):
            self._of_customer[customer_id].append(made)

    def of(self, customer_id: str) -> list[Json]:
        """A payment method that was detached is no longer theirs."""
        return [each for each in self._of_customer.get(customer_id, ()) if self._owner(each) == customer_id]

    def since(self, created: int) -> list[Json]:
        if self._in_order:
            return self[bisect_left(self, created, key=itemgetter("created")) :]
        return [each for each in self if each["created"] >= created]


class Objects:
    def __init__(self, courier: Courier, clock: Callable[[], datetime]) -> None:
        self.courier, self.clock = courier, clock
        self.calendar = clock
        """The time of billing periods, which a test clock moves apart from the time of events."""
        self.account_id = "acct_sandbox"
        self.webhook_version = CURRENT
        self.fault_message = "The sandbox was told to fail."
        """The `message` of the errors that `Faults` causes."""
        self.signing_secrets: dict[str, str] = {}
        """Of the webhook endpoints that were made through the API, by id."""
        self.random = random.Random()
        """The source of every id, fingerprint and secret, so that seeding it replays them."""
        self.by_id: dict[str, Json] = {}
        self.of_kind: defaultdict[str, Shelf] = defaultdict(Shelf)

    def now(self) -> int:
        return int(self.clock().timestamp())

    def token(self) -> str:
        return f"{self.random.getrandbits(64):016x}"

    def make(self, kind: str, prefix: str, /, **fields: Any) -> Json:
        made = {"id": f"{prefix}_{self.token()}", "object": kind, "created": self.now(), "livemode": False}
        made |= fields
        # With Accounts v2, what belongs to a customer names its account as well.
        if account := self.by_id.get(fields.get("customer") or "", {}).get("customer_account"):
            made["customer_account"] = account
        self.by_id[str(made["id"])] = made
        self.of_kind[kind].append(made)
        return made

    def find(self, kind: str, id_: str | None) -> Json:
        found = self.by_id.get(id_ or "")
        if found is None or found["object"] != kind:
            raise StripeError(404, f"No such {kind}: '{id_}'", code="resource_missing", param="id")
        return found

    def shown(self, found: Json, expand: list[str] | None = None) -> Json:
        """A copy as the API gives it. An invoice has one page of lines, and payments only if they are asked for."""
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
        # Each item of a list is shown as it would be alone.
        below: dict[str, list[list[str]]] = {"data": []} if value.get("object") == "list" else {}
        for key, *rest in paths:
            if key not in value:
                raise StripeError(400, f"This property cannot be expanded ({key}).")
            below.setdefault(key, []).extend([rest] if rest else [])
        if value.get("object") == "invoice" and len(lines := value["lines"]["data"]) > LINES_SHOWN:
            value = value | {"lines": listing(lines[:LINES_SHOWN], has_more=True)}
        plain = value | dict.fromkeys(below)
        plain.pop("payments", None)
        copy = pickle.loads(pickle.dumps(plain))  # Many times faster than `deepcopy`.
        for key, deeper in below.items():
            each = value[key]
            copy[key] = self._expanded(self.by_id[each] if isinstance(each, str) else each, deeper)
        return copy

    def announce(self, type_: str, subject: Json, before: Json | None = None) -> Json:
        shown = self.shown(subject)
        if self.webhook_version == BEFORE_BASIL and subject["object"] == "invoice":
            shown = _before_basil(shown, subject)
        data = {"object": shown} | ({"previous_attributes": before} if before else {})
        event = self.make("event", "evt", type=type_, api_version=self.webhook_version, data=data)
        for address, secret in self._listening_for(type_):
            self.courier.post(
                Parcel(event["id"], address, json.dumps(event).encode(), partial(signature, secret=secret))
            )
        return event

    def _listening_for(self, type_: str) -> list[tuple[str, str]]:
        """Each address and its secret. Until an endpoint is made, every event goes to the courier's targets."""
        if not self.signing_secrets:
            return [("/webhooks/stripe", WEBHOOK_SECRET)]
        return [
            (each["url"], secret)
            for id_, secret in self.signing_secrets.items()
            if (each := self.by_id[id_])["status"] == "enabled" and {type_, "*"} & set(each["enabled_events"])
        ]


def _before_basil(shown: Json, invoice: Json) -> Json:
    shown.pop("status_details", None)
    parent, payments = shown.pop("parent"), invoice["payments"]["data"]
    out_of_band = invoice["status"] == "paid" and all(each["status"] != "paid" for each in payments)
    return shown | {
        "subscription": parent and parent["subscription_details"]["subscription"],
        "payment_intent": payments[0]["payment"]["payment_intent"] if payments else None,
        "paid": invoice["status"] == "paid",
        "paid_out_of_band": out_of_band,
        "amount_paid": 0 if out_of_band else invoice["amount_paid"],
    }
