"""Measures of harm, in days and money. Each reads one team's `Records`, and yields a sentence for each harm done.

They say nothing of how the service decides, so they cannot agree with a wrong rule. The chaos run uses them too.
"""

from tests.simulator.records import Span, time_of


def paid_days_lost(records, subscription):
    """No customer loses a day that it has paid for to a cancellation by the policy.

    A part payment buys the first part of an invoice's time. Credit for time that was paid for counts as payment.
    """
    for invoice in records.of(subscription):
        credits = (each for each in records.lines(invoice, "credit") if each.credits)
        carried = -sum(each.amount for each in credits if records.received(records.stripe.by_id[each.credits]) > 0)
        billed = sum(each.amount for each in records.lines(invoice, "period", "proration", "usage"))
        share = min((records.received(invoice) + carried) / billed, 1) if billed > 0 else 0
        for line in records.lines(invoice, "period", "proration"):
            paid_until = line.time.start + share * (line.time.end - line.time.start)
            lost = Span(records.now, paid_until).days
            was_running = records.served(invoice, line).end >= records.ended_at(invoice)
            if line.amount and was_running and lost >= 1:
                yield f"The cancellation took {lost:.0f} days that {invoice['number']} had paid for."


def paying_team_restricted(records):
    """No team is restricted while it has a paid-up live subscription that costs more per day than every unpaid one."""
    unpaid = [each for each in records.live if records.debts_of(each)]
    if not unpaid:
        yield "The team is restricted, and owes nothing on any live subscription."
        return
    dearest = max(_most_per_day(records, each) for each in unpaid)
    for subscription in (each for each in records.live if each not in unpaid):
        if (paid := _paid_per_day(records, subscription)) > dearest + 1:
            yield f"The team is restricted over {dearest:.0f} cents a day, while it pays {paid:.0f} a day."


def _paid_per_day(records, subscription):
    """What its latest renewal paid for time, leaving usage out."""
    for latest in records.renewals(subscription)[-1:]:
        if latest["status"] == "paid" and records.received(latest) >= latest["total"]:
            return sum(each.amount / each.time.days for each in records.lines(latest, "period"))
    return 0


def _most_per_day(records, subscription):
    """The latest price of each of its items, with all else that its latest renewal billed."""
    if not (renewals := records.renewals(subscription)):
        return float("inf")
    prices = {line.item: line for each in renewals for line in records.lines(each, "period")}.values()
    extras = records.lines(renewals[-1], "usage", "proration")
    days = min((each.time.days for each in prices or extras if each.time.days), default=1)
    return sum(each.amount / each.time.days for each in prices) + sum(each.amount for each in extras) / days


def charged_for_nothing(records, invoice):
    """Nobody is charged unasked for time after a subscription ended, or for an invoice spent wholly locked out."""
    if ended_at := records.ended_at(invoice):
        for line in records.lines(invoice, "period", "proration"):
            if line.amount and (days := Span(ended_at, line.time.end).days):
                yield f"{invoice['number']} was charged unasked for {days:.0f} days after its subscription ended."
    if records.was_spent_locked_out(invoice):
        yield f"{invoice['number']} was charged unasked, though the team was locked out for all of its time."


def button_took_more(named, charges):
    """No button takes more than it named."""
    taken = sum(each["amount"] for each in charges if each["status"] != "failed" and each["metadata"]["by"] == "api")
    if taken > named:
        yield f"A button named {named}, and {taken} was charged."


def unpaid_renewal(records, subscription):
    """The first that has been owed since anything was last paid or forgiven on this subscription, if there is one."""
    settled = [
        time_of(each["status_transitions"]["paid_at"] or each["status_transitions"]["voided_at"])
        for each in records.of(subscription)
        if each["status"] in ("paid", "void") and each["total"] > 0
    ]
    first = None
    for renewal in records.renewals(subscription):
        owed_at = records.owed_at(renewal)
        if renewal["id"] in records.decided:
            first = None
        elif not first and owed_at and renewal["status"] != "paid" and all(at < owed_at for at in settled):
            first = renewal
    return first


def free_service(records, subscription, days_allowed):
    """A team that pays nothing more is locked out, cancelled or shown to a person within a stated number of days.

    Ask it of each live subscription of a team that has access, and then ask `is_shown` of that subscription's
    invoices. `days_allowed` takes the first unpaid renewal.
    """
    if first := unpaid_renewal(records, subscription):
        days, most = Span(records.owed_at(first), records.now).days, days_allowed(first)
        if days > most:
            yield f"Nothing has been paid for {days:.0f} days since {first['number']}, and {most:.0f} are allowed."


ABOUT_THE_WHOLE_TEAM = ("unreachable", "suspended", "long_restricted")


def is_shown(records, invoice, lines, team_id):
    """Whether a line in Loose ends is about this invoice, its subscription, or all of its team's debt."""
    ids = {invoice["id"], records.original(invoice)["id"], (records.subscription(invoice) or invoice)["id"]}
    return any(
        (line["kind"] in ABOUT_THE_WHOLE_TEAM and line["team_id"] == team_id)
        or not ids.isdisjoint((*line["invoice_ids"], *line["id"].split(":")))
        for line in lines
    )


def paid_twice(records, charges):
    """Of a team's charges. A customer who pays on Stripe's own page has not been charged by anybody."""
    paid = set()
    for charge in (each for each in charges if each["status"] != "failed"):
        invoice = records.original(records.stripe.by_id[charge["metadata"]["invoice"]])
        if invoice["id"] in paid and charge["metadata"]["by"] != "customer":
            yield f"{invoice['number']} was paid twice."
        paid.add(invoice["id"])
