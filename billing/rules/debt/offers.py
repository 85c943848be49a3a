"""What each button of the recovery page pays. Each kind of debt has a button of its own."""

from dataclasses import dataclass
from datetime import datetime

from billing.rules.debt import access
from billing.rules.debt.access import DebtKind
from billing.rules.formats import totals
from billing.rules.records import Invoice
from billing.rules.records.account import Summary


@dataclass(frozen=True)
class Offer:
    invoices: list[Invoice]
    kind: DebtKind

    @property
    def ended(self) -> bool:
        """Whether their subscriptions have ended, so that paying restarts nothing."""
        return self.kind == "ended"

    @property
    def on_terms(self) -> bool:
        return self.kind == "overdue"

    @property
    def waiting(self) -> list[Invoice]:
        """The invoices that a click charges. One that is processing is only listed."""
        return [invoice for invoice in self.invoices if not invoice.processing]

    @property
    def amounts(self) -> dict[str, int]:
        """What a click charges, by the invoice's id."""
        return {invoice.id: invoice.amount_remaining for invoice in self.waiting}

    @property
    def key(self) -> str:
        """A form sends this back, so that a button charges the sum that it named or nothing."""
        sums = (f"{amount}{currency}" for currency, amount in sorted(totals(self.waiting).items()))
        return "-".join((self.kind, *sums))


def offers(account: Summary) -> list[Offer]:
    """The first is `access.payable`."""
    return [Offer(invoices, kind) for kind, invoices in access.payable_by_kind(account).items()]


def shown(account: Summary, payer: str | None = None, on_terms: bool | None = None) -> list[Offer]:
    """What a page lists. `on_terms` puts first what a notice was about: invoices on net terms, or the others."""
    if access.why_not_look(account, payer):
        return []
    found = [offer for offer in offers(account) if offer.on_terms or account.team.plan != "enterprise"]
    return sorted(found, key=lambda offer: offer.on_terms != on_terms)


def named(account: Summary, key: str | None) -> Offer | None:
    """The offer that a form names, if it still stands. A page of an earlier release names none, and means the first."""
    return next((offer for offer in offers(account) if key in (None, offer.key)), None)


def within(amounts: dict[str, int], invoice: Invoice) -> bool:
    """Whether an offer with these amounts named all that remains of this invoice, or of one that it replaces."""
    return any(amounts.get(id_, 0) >= invoice.amount_remaining for id_ in (invoice.id, *invoice.replaces))


def still_offered(account: Summary, seen_at: datetime, kind: DebtKind) -> list[Invoice]:
    """What is left of an offer that was made at this time, without any invoice that has failed or ended since."""

    def was_there(invoice: Invoice) -> bool:
        subscription = account.subscription(invoice.subscription_id)
        return all(at <= seen_at for at in (invoice.debt.owed_at, subscription and subscription.ended_at) if at)

    return list(filter(was_there, access.payable_by_kind(account).get(kind, ())))
