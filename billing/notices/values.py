"""Formats a `Statement` for the templates, so that emails, the banner and the page all show the same sums and dates."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from billing.rules import formats
from billing.rules.notices.statement import Consequence, Statement
from billing.rules.records import Invoice
from billing.rules.records.account import Summary


class ConsequenceInWords(NamedTuple):
    kind: str
    deadline: str
    amount: str
    product: str
    is_one_of_several: bool


class TransferInWords(NamedTuple):
    amount: str
    short: str


@dataclass(frozen=True)
class Request:
    """The one kind of debt that a message asks for. Any other kind is paid separately."""

    on_terms: bool
    listed: list[Invoice]
    due: list[Invoice]
    """The invoices that the button charges. One whose payment is processing is left out, unless all of them are."""
    restarts_nothing: bool
    """Whether the button pays debt of ended subscriptions."""


def request(statement: Statement, on_terms: bool | None = None) -> Request:
    """Choose the invoices on net terms or the others. If `on_terms` is None, choose the kind that comes first."""
    offer = next((each for each in statement.offers if on_terms in (None, each.on_terms)), None)
    if offer is None:
        return Request(False, [], [], False)
    return Request(offer.on_terms, offer.invoices, offer.waiting or offer.invoices, offer.ended)


def in_words(
    account: Summary, statement: Statement, asked: Request, locale: str, *, with_sums: bool = True
) -> dict[str, Any]:
    """Return the values that all the templates share. Each is hashable, so that a banner can be cached."""

    def total(invoices: list[Invoice]) -> str:
        return formats.total(invoices, locale) if invoices and with_sums else ""

    def described(each: Consequence) -> ConsequenceInWords:
        deadline, product = formats.moment(each.at, locale, zone), formats.one_line(each.product or "")
        return ConsequenceInWords(each.kind, deadline, total(each.prevented_by), product, len(ending) > 1)

    zone, due, until = account.team.time_zone, asked.due, statement.keeps_access_until
    ending = [each for each in statement.consequences if each.subscription_id]
    pressing, keeps_access = _ids(statement.pressing), _ids(statement.keeps_access)
    about = [invoice for invoice in due if invoice.id in pressing] or due
    other_offers = [offer for offer in statement.offers if offer.invoices is not asked.listed]
    beside = [invoice for offer in other_offers if not offer.ended for invoice in offer.waiting]
    older = [invoice for invoice in statement.older if invoice.on_terms == asked.on_terms or not due]
    consequences = tuple(map(described, statement.consequences))
    has_service = statement.state in ("active", "past_due") and statement.keeps_a_subscription
    return {
        "team": formats.one_line(account.team.name),
        "on_terms": asked.on_terms,
        "restarts_nothing": asked.restarts_nothing,
        "amount": total(about),
        "rest": total([invoice for invoice in due if invoice not in about]),
        "total": total(due),
        "older": total(older),
        "whole": total(due + older),
        "beside": total(beside),
        "beside_blocks": any(invoice.id in keeps_access for invoice in beside),
        "apart": total([invoice for offer in other_offers if offer.ended for invoice in offer.waiting]),
        "restores": total(statement.keeps_access),
        "keeps_access_until": until and formats.moment(until, locale, zone),
        "restricted": statement.state == "restricted",
        "consequences": consequences,
        "cancellations": tuple(each for each in consequences if each.kind == "cancellation"),
        "waits_for_a_bank": statement.waits_for_a_bank,
        "keeps_a_subscription": statement.keeps_a_subscription,
        "is_safe": has_service and not statement.keeps_access and (bool(ending) or not asked.on_terms),
        "some_is_processing": any(invoice.processing for invoice in statement.pressing),
        "will_retry": statement.will_retry,
        "transfer": transfer(statement, locale) if with_sums else None,
        "free_plan": account.has_a_free_plan,
        "trial": account.latest_policy.for_trials,
        "ended": False,
        "brief": False,
    }


def transfer(statement: Statement, locale: str) -> TransferInWords | None:
    if (found := statement.transfer) is None:
        return None
    short = formats.money(found.short, found.currency, locale) if found.short else ""
    return TransferInWords(formats.money(found.amount, found.currency, locale), short)


def _ids(invoices: list[Invoice]) -> set[str]:
    return {invoice.id for invoice in invoices}
