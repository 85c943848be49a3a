"""Invoices and accounts made by hand. Times are days from `START`, and an invoice's subscription is "plan"."""

from datetime import UTC, datetime, timedelta

from billing.rules.records import Case, Invoice, Lockout, PendingAction, Subscription, Team
from billing.rules.records.account import Account
from billing.rules.records.debt import Debt
from billing.rules.records.facts import Credit, Item, Lines, Span
from billing.rules.records.policy import DEFAULT, Policies, Policy

START = datetime(2026, 10, 1, tzinfo=UTC)
HOUR = 1 / 24


def at(day):
    return None if day is None else START + timedelta(days=day)


def span(start, end):
    return Span(start=at(start), end=at(end))


def item(start, end, amount, id_="seats", *, begins_a_period=True):
    return Item(id=id_, time=span(start, end), amount=amount, begins_a_period=begins_a_period)


def credit(start, end, amount, of=None):
    return Credit(time=span(start, end), amount=amount, invoice_id=of and of.id)


def issued(day, *items, usage=0, credits=(), subscription="plan", **fields):
    """An invoice that has been issued on this day, and that nobody has tried to pay yet."""
    periods = [each.time for each in items if each.begins_a_period]
    times = [each.time for each in items]
    time = Span(start=min(each.start for each in times), end=max(each.end for each in times)) if items else None
    for_time = sum(each.amount for each in items)
    total = for_time + usage - sum(each.amount for each in credits)
    lines = Lines(
        time=time,
        period=periods[0] if periods else None,
        time_amount=for_time,
        usage_amount=usage,
        credits=credits,
        items=items,
    )
    usual = {
        "id": f"{subscription}-{day}",
        "team_id": "acme",
        "subscription_id": subscription,
        "status": "open",
        "currency": "usd",
        "subtotal": total,
        "total": total,
        "amount_remaining": max(fields.get("total", total), 0),
        "billing_reason": "subscription_cycle" if periods else "subscription_update",
        "issued_at": at(day),
        "period_start": time and time.start,
        "period_end": time and time.end,
        "lines": lines,
    }
    return Invoice(**usual | fields)


def renewal(day, amount=3000, days=30, **more):
    return issued(day, item(day, day + days, amount), **more)


def restart(day, amount=3000, days=30, **more):
    """A plan change that begins a new period."""
    return renewal(day, amount, days, billing_reason="subscription_update", **more)


def proration(day, end, amount, **more):
    return issued(day, item(day, end, amount, begins_a_period=False), **more)


def paid(invoice, amount=None):
    """In full, or this much of it."""
    amount = invoice.amount_remaining if amount is None else amount
    invoice.amount_paid += amount
    invoice.amount_remaining -= amount
    invoice.status = "open" if invoice.amount_remaining else "paid"
    return invoice


def with_debt(invoice, **debt):
    invoice.debt = Debt(**dict(invoice.debt) | debt)
    return invoice


def failed(invoice, **debt):
    """It is in the open case."""
    return with_debt(invoice, **{"state": "in_case", "case_id": "case", "owed_at": invoice.issued_at} | debt)


def ordered(invoice, kind, actor="support", state="pending"):
    return with_debt(invoice, action=PendingAction(kind=kind, actor=actor, state=state, due_at=START))


def account_on(day, *invoices, policy=None, lockouts=(), **subscriptions):
    """With an open case. Each other keyword names a subscription, and gives fields that differ from an active one's."""
    policy = Policy(**policy or {})
    locked_out = tuple(Lockout(since=at(since), until=at(until)) for since, until in lockouts)
    usual = {"status": "active", "team_id": "acme", "customer_id": "cus_acme"}
    ids = dict.fromkeys([*(each.subscription_id for each in invoices if each.subscription_id), *subscriptions])
    return Account(
        now=at(day),
        policies=Policies({DEFAULT: policy}),
        team=Team(id="acme", name="Acme", stripe_customer_id="cus_acme", case_id="case", lockouts=locked_out),
        cases=[Case(id="case", team_id="acme", policy=policy, opened_at=START, grace_ends_at=at(21))],
        subscriptions=[Subscription(id=id_, **usual | subscriptions.get(id_, {})) for id_ in ids],
        invoices=list(invoices),
    )


def ended_on(day):
    return {"status": "canceled", "ended_at": at(day)}
