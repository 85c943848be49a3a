"""What a team owes, and what will happen if it does not pay.

Every email, the banner, the recovery page, the team's page and `dunning show` render a `Statement`, and decide nothing
themselves. It is built from a `Summary` with no forecast, because the application asks for the banner on every page.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from billing.rules.debt import access, cash, deadlines, offers
from billing.rules.debt.offers import Offer
from billing.rules.formats import totals
from billing.rules.records import Case, Invoice, State
from billing.rules.records.account import Summary
from billing.rules.records.outlook import PlannedCancellation


@dataclass(frozen=True)
class Consequence:
    kind: Literal["restriction", "cancellation", "end"]
    """An "end" is one that was scheduled in Stripe, so no payment prevents it."""
    at: datetime
    prevented_by: list[Invoice]
    subscription_id: str | None = None
    product: str | None = None


@dataclass(frozen=True)
class Transfer:
    """Money that waits in the customer's cash balance."""

    amount: int
    currency: str
    short: int
    """How much more is needed to cover the debt."""


@dataclass(frozen=True)
class Statement:
    state: State
    offers: list[Offer]
    """What is owed, by kind of debt, with the kind that costs access first."""
    pressing: list[Invoice]
    """The debt that costs access or, if none does, the debt of the open case."""
    older: list[Invoice]
    """Debt that is too old for us to chase. It is still owed, so a total must include it."""
    keeps_access: list[Invoice]
    """What to pay to keep or restore access. It is empty if the team is not going to be restricted."""
    keeps_access_until: datetime | None
    consequences: list[Consequence]
    """What happens if nothing is paid, soonest first."""
    waits_for_a_bank: bool
    """Whether a restriction or cancellation among them will be put off if a bank has not answered by then."""
    keeps_a_subscription: bool
    """Whether the team has a live subscription that none of the consequences ends."""
    will_retry: bool
    transfer: Transfer | None

    @property
    def owed(self) -> list[Invoice]:
        return [invoice for offer in self.offers for invoice in offer.invoices]

    @property
    def is_processing(self) -> bool:
        """Whether we are only waiting for payments that have already been made."""
        return bool(self.pressing) and all(invoice.processing for invoice in self.pressing)


def statement(account: Summary) -> Statement:
    state, offered, chased = access.state(account), offers.offers(account), account.chased
    owed = {invoice.id: invoice for offer in offered for invoice in offer.invoices}
    case = account.case if chased else None
    restricts = case is not None and (case.outlook.restricts or state == "restricted")
    blocking = [invoice for invoice in chased if invoice.debt.blocking]
    keeps_access = _still_to_pay(owed, case.outlook.keeps_access) or blocking if case and restricts else []
    consequences = sorted(_consequences(account, case, owed, keeps_access), key=lambda each: each.at) if case else []
    ending = {each.subscription_id for each in consequences}
    too_old = (each for each in account.invoices if each.debt.state == "too_old")
    older = [each for each in too_old if _is_unsettled(each) and not each.debt.unused]
    return Statement(
        state=state,
        offers=offered,
        pressing=blocking or chased,
        older=older,
        keeps_access=keeps_access,
        keeps_access_until=case.outlook.keeps_access_until if case and restricts else None,
        consequences=consequences,
        waits_for_a_bank=bool(case and case.hold == "processing" and any(each.kind != "end" for each in consequences)),
        keeps_a_subscription=any(each.live and each.id not in ending for each in account.subscriptions),
        will_retry=case is not None and case.outlook.will_retry,
        transfer=_transfer(account, older),
    )


def _is_unsettled(invoice: Invoice) -> bool:
    return invoice.unpaid and not invoice.being_settled


def _still_to_pay(owed: dict[str, Invoice], ids: tuple[str, ...]) -> list[Invoice]:
    """Leave out what is processing, unless that is all that is needed."""
    needed = [owed[id_] for id_ in ids if id_ in owed]
    return [invoice for invoice in needed if not invoice.processing] or needed


def _consequences(
    account: Summary, case: Case, owed: dict[str, Invoice], keeps_access: list[Invoice]
) -> Iterator[Consequence]:
    deadline = deadlines.deadline(account)
    if deadline and case.outlook.restricts:
        yield Consequence("restriction", deadline, keeps_access)
    products = {invoice.subscription_id: invoice.description for invoice in account.chased}
    planned = {each.subscription_id: each for each in case.outlook.cancellations}
    for each in (each for each in account.subscriptions if each.id in products):
        ends = [*_cancellation(account, planned.get(each.id), deadline, owed)]
        if ends_at := each.ends_at(account.now):
            ends.append(Consequence("end", ends_at, [], each.id, products[each.id]))
        if ends:
            yield min(ends, key=lambda end: end.at)


def _cancellation(
    account: Summary, planned: PlannedCancellation | None, deadline: datetime | None, owed: dict[str, Invoice]
) -> Iterator[Consequence]:
    if planned and (renewal := owed.get(planned.prevented_by)):
        at = max(planned.at, account.now + planned.notice_period) if planned.at else deadline
        if at:
            yield Consequence("cancellation", at, [renewal], planned.subscription_id, renewal.description)


def _transfer(account: Summary, older: list[Invoice]) -> Transfer | None:
    """The overdue total that we name includes older invoices on net terms, so what remains of it does too."""
    if (waiting := cash.to_mention(account)) is None:
        return None
    amount, currency = waiting
    owed = totals([*account.owed, *(each for each in older if each.on_terms)])
    return Transfer(amount, currency, short=max(owed[currency] - amount, 0))
