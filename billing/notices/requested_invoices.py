"""Chooses the invoices that a banner, a page or an email asks for, so that all three show the same amounts."""

from dataclasses import dataclass

from billing.rules import formats
from billing.rules.debt import access, cash, offers
from billing.rules.records import Invoice
from billing.rules.records.account import Summary


@dataclass(frozen=True)
class RequestedInvoices:
    on_terms: bool
    """Whether the message is about invoices on net terms, which have their own wording."""
    listed: list[Invoice]
    due: list[Invoice]
    """The invoices that the button charges. One whose payment is processing is left out, unless all of them are."""
    about: list[Invoice]
    """The part of `due` that the message is about."""
    rest: list[Invoice]
    restoring: list[Invoice]
    beside: list[Invoice]
    """If both a failed payment and an invoice on net terms are owed, the invoices that the button does not pay."""
    beside_blocks: bool
    apart: list[Invoice]
    """The debt of ended subscriptions that the button does not pay."""
    restarts_nothing: bool
    """Whether the button pays debt of ended subscriptions."""


@dataclass(frozen=True)
class Transfer:
    """Money that waits in the customer's cash balance."""

    amount: str
    short: str
    """How much more is needed to cover the debt, or an empty string if the balance covers it."""


def requested_invoices(account: Summary, on_terms: bool | None = None) -> RequestedInvoices:
    """Choose the invoices on net terms or the others. If `on_terms` is None, use the account's first offer."""
    offered = offers.offers(account)
    first = next((offer for offer in offered if on_terms in (None, offer.on_terms)), None)
    listed = first.invoices if first else []
    due = [invoice for invoice in listed if not invoice.processing] or listed
    beside = [invoice for offer in offered if offer is not first and not offer.ended for invoice in offer.waiting]
    pressing = {invoice.id for invoice in account.blocking or account.chased}
    about = [invoice for invoice in due if invoice.id in pressing] or due
    restoring = account.case.restoring if account.case else ()
    return RequestedInvoices(
        on_terms=bool(first and first.on_terms),
        listed=listed,
        due=due,
        about=about,
        rest=[invoice for invoice in due if invoice not in about],
        restoring=[invoice for invoice in due + beside if invoice.id in restoring] or about,
        beside=beside,
        beside_blocks=any(invoice in beside for invoice in account.blocking),
        apart=[each for each in access.of_ended_subscriptions(account) if not (each in listed or each.processing)],
        restarts_nothing=bool(due) and all(map(account.has_ended, due)),
    )


def transfer(account: Summary, locale: str) -> Transfer | None:
    if (waiting := cash.to_mention(account)) is None:
        return None
    amount, currency = waiting
    owed = formats.totals(account.owed)[currency]
    short = formats.money(owed - amount, currency, locale) if owed > amount else ""
    return Transfer(formats.money(amount, currency, locale), short)
