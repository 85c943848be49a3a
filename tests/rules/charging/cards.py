"""A renewal that Stripe failed to charge to `CARD` on day 0, and the attempts since."""

from billing.rules.records import Attempt
from billing.rules.records.facts import Decline, Method
from billing.rules.records.timeline import SYSTEM
from tests.rules.records import account_on, at, failed, paid, renewal


def card(name, **more):
    return Method(**{"id": name, "fingerprint": name, "real_card": name, "expires": "2031-08"} | more)


CARD, NEW = card("usual"), card("new")


def attempt(day, method=CARD, cause="schedule", code="insufficient_funds", advice=None, **more):
    usual = {"team_id": "acme", "case_id": "case", "invoice_id": "plan-0", "amount": 3000, "currency": "usd"}
    usual |= {"actor": "owner" if cause == "owner" else SYSTEM, "outcome": "declined", "lease_until": at(day)}
    decline = Decline(code=code, network_advice=advice)
    return Attempt(**usual | more, at=at(day), method=method, cause=cause, decline=decline)


def declined(day, *attempts, method=CARD, code="insufficient_funds", debt=None, invoice=None, others=(), **more):
    """The account on this day. `debt` and `invoice` hold fields that differ from the usual."""
    usual = {"methods": (method,), "old_defaults": (method.id,), "chased_from": at(0)}
    account = account_on(day, failed(renewal(0, **invoice or {}), **usual | (debt or {})), *others, **more)
    account.attempts = [attempt(0, method, "stripe", code), *attempts]
    return account


def payment(day, method=CARD, **more):
    """Another subscription's renewal, which this method has paid."""
    times = {"paid_at": at(day), "settled_at": at(day)}
    return paid(renewal(day, subscription="add-on", paid_by=method, **times | more))


def changed(account, path, value):
    """The account, with the attribute at a dotted path set to a value."""
    *parents, name = path.split(".")
    record = account
    for parent in parents:
        record = getattr(record, parent)
    setattr(record, name, value)
    return account
