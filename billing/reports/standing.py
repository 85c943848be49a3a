"""In words for an operator: why a team has or lacks access, and how the policy will end each of its debts."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, assert_never

from billing.rules.cases.holds import PROCESSING_HOLD
from billing.rules.debt import access, comparison, deadlines, overdue
from billing.rules.formats import day, money, total, totals
from billing.rules.notices.statement import statement
from billing.rules.records import Invoice
from billing.rules.records.account import Account
from billing.rules.support import write_offs

Reason = Literal["blocking", "overdue_blocking", "minor", "superseded", "unused", "overdue", "ended", "left_behind"]
_SAYS: dict[Reason, str] = {
    "blocking": "is unpaid",
    "overdue_blocking": "is overdue on net terms",
    "minor": "is minor",
    "superseded": "is minor, since a later period is paid",
    "unused": "is unused, since the team did not have the time that it bills for",
    "overdue": "is overdue on net terms, which costs no access",
    "ended": "is of a subscription that has ended",
    "left_behind": "is still outstanding after its case closed",
}


class PlannedEnd(NamedTuple):
    invoice_id: str
    what: str
    at: datetime


@dataclass(frozen=True)
class Part:
    invoice: str
    amount: str
    note: str


@dataclass(frozen=True)
class Sums:
    owes: str
    has_paid: str
    verdict: str
    owed_on: list[Part]
    paid_on: list[Part]


class HoldInWords(NamedTuple):
    name: str
    means: str
    open_ended: bool
    """Whether the hold's end is unknown, in which case the deadline is only the earliest time to lose access."""


def hold(account: Account) -> HoldInWords | None:
    def on(at: datetime | None) -> str:
        return day(at or account.now, "en-US", account.team.time_zone)

    if account.paused and not account.team.suspended:
        awaited = any(invoice.processing for invoice in account.blocking)
        return HoldInWords(
            "paused", f"Paused until {on(account.team.paused_until)}: nothing is charged or sent.", awaited
        )
    if (case := account.case) is None or not account.chased:
        return None
    match case.hold:
        case None | "paused":
            return None
        case "suspended":
            return HoldInWords("suspended", "Nothing is charged or sent while the team is suspended.", True)
        case "processing":
            limit = on(case.grace_ends_at + PROCESSING_HOLD)
            means = f"Notices wait for a payment that is processing, or a bank account's verification, until {limit}"
            then = "" if case.restricted_at else " If it fails, a final warning comes before any restriction."
            is_reminded = any(not invoice.processing for invoice in overdue.chased(account))
            others = " Reminders of other overdue invoices are still sent." if is_reminded else ""
            return HoldInWords("payment processing", f"{means} at most.{then}{others}", True)
        case "cash":
            amounts = account.team.cash.amounts if account.team.cash else {}
            what = " and ".join(money(amount, currency) for currency, amount in amounts.items())
            means = f"A transfer of {what} matches no invoice: apply it in Stripe. Charges, reminders and restriction"
            return HoldInWords("transfer waiting", f"{means} wait until {on(account.cash_holds_until)}.", False)
    assert_never(case.hold)


def why(account: Account) -> str:
    """One sentence, with a clause for each kind of debt that the team has."""
    clauses = [clause for reason in _SAYS for clause in _clauses(account, reason)]
    return f"{_verdict(account)}: {'; '.join(clauses) or 'it owes nothing that we chase'}."


def _verdict(account: Account) -> str:
    match state := access.state(account):
        case "suspended":
            return "The team has no access, because your application has suspended it"
        case "cancelled":
            paused = any(each.paused for each in account.subscriptions)
            return f"The team has no access, because its last subscription {'is paused' if paused else 'has ended'}"
        case "restricted":
            return "The team has no access, because its grace has run out"
        case "active" | "past_due":
            return f"The team has access{_for_how_long(account)}"
    assert_never(state)


def _for_how_long(account: Account) -> str:
    if not (account.blocking and (case := account.case)):
        return ""
    if account.shadow:
        return ", because shadow mode takes none away"
    if case.hold == "cash":
        return ", because a transfer waits in the customer's cash balance"
    if case.hold:
        return ", because its case is on hold"
    if deadline := deadlines.deadline(account):
        return f" until {day(deadline, 'en-US', account.team.time_zone)}"
    return ", because the unpaid subscription ends before the team would be restricted"


def _reason(account: Account, invoice: Invoice) -> Reason:
    if account.has_ended(invoice) and invoice.debt.standing not in ("unused", "overdue"):
        return "ended"
    if invoice.debt.blocking and not account.chases(invoice):
        return "left_behind"
    return "overdue_blocking" if invoice.debt.blocking and invoice.on_terms else invoice.debt.standing


def _clauses(account: Account, reason: Reason) -> Iterator[str]:
    invoices = [each for each in account.unpaid if _reason(account, each) == reason]
    for currency in totals(invoices):
        same = [each for each in invoices if each.currency == currency]
        clause = f"{total(same)} {_SAYS[reason]}"
        if reason in ("blocking", "overdue_blocking") and access.allowed(account):
            clause += ", and costs access if it stays so"
        yield clause


def sums(account: Account) -> list[Sums]:
    """The comparison that decides access, laid out so that support can check it by hand."""
    return [_sums(account, each) for each in comparison.compare(account)]


def _sums(account: Account, found: comparison.Comparison) -> Sums:
    def part(id_: str, amount: int, note: str = "") -> Part:
        return Part(account.known_invoice(id_).label, money(amount, found.currency), note)

    old = "a later renewal is paid, so only usage and credit count"
    owed, paid = (money(sum(each.values()), found.currency) for each in (found.owes, found.has_paid))
    if found.blocks and not found.has_paid:
        verdict = f"The team owes {owed} and has paid nothing for its current periods, so the debt costs access."
    elif found.blocks:
        verdict = f"{owed} is at least {found.percent}% of {paid}, so the debt costs access."
    elif found.owes:
        verdict = f"{owed} is under {found.percent}% of {paid}, so the debt costs no access."
    else:
        verdict = "No debt counts, so none costs access."
    return Sums(
        owes=owed,
        has_paid=paid,
        verdict=verdict,
        owed_on=[
            *(part(id_, amount, old if id_ in found.old else "") for id_, amount in found.owes.items()),
            *(part(id_, 0, old) for id_ in sorted(found.old - found.owes.keys() - found.of_add_ons)),
            *(part(id_, 0, "a subscription that costs more is paid up") for id_ in sorted(found.of_add_ons)),
        ],
        paid_on=[part(id_, amount) for id_, amount in found.has_paid.items()],
    )


def planned_ends(account: Account) -> list[PlannedEnd]:
    """Return the final actions that already have a date. The forecast adds those that follow a restriction."""
    found = [
        PlannedEnd(each.invoice.id, "To be voided" if each.kind == "waive" else "To be written off", each.at)
        for each in write_offs.expected(account)
    ]
    for each in () if account.shadow else statement(account).consequences:
        if each.kind == "cancellation":
            found.append(PlannedEnd(each.prevented_by[0].id, "Its subscription is to be cancelled", each.at))
    return found
