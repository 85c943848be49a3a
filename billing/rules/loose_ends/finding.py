"""Find a team's loose ends. They are recomputed after every change, so each disappears when its cause does.

To add a kind, write a function decorated with `@finds` in the `in_*` module for its subject.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from billing.rules.formats import money, totals
from billing.rules.loose_ends.kind import Kind
from billing.rules.records import Invoice, LooseEnd
from billing.rules.records.account import Account
from billing.rules.support import pending_actions


class Found(NamedTuple):
    subject: str
    """The id of the invoice, subscription, case or team."""
    text: str
    amount: int
    currency: str | None
    invoice_ids: tuple[str, ...] = ()


Finder = Callable[[Account], Iterator[Found]]

FINDERS: dict[Kind, Finder] = {}


def finds(kind: Kind) -> Callable[[Finder], Finder]:
    return lambda finder: FINDERS.setdefault(kind, finder)


def find(account: Account) -> tuple[LooseEnd, ...]:
    """The team's loose ends, in the order of their invoices, followed by those that have no invoice."""
    if account.team.erased_at:
        return ()
    loose_ends = [_loose_end(account, kind, found) for kind, finder in FINDERS.items() for found in finder(account)]
    place = {invoice.id: n for n, invoice in enumerate(account.invoices)}
    return tuple(sorted(loose_ends, key=lambda each: min(map(place.__getitem__, each.invoice_ids), default=len(place))))


def _loose_end(account: Account, kind: Kind, found: Found) -> LooseEnd:
    """Build a loose end. It counts as new if it covers a new invoice, so that a dismissal can't hide that invoice."""
    id_ = f"{kind.name}:{found.subject}"
    earlier = [each for each in account.team.loose_ends if each.kind == kind.name]
    known = {invoice_id for each in earlier for invoice_id in each.invoice_ids}.issuperset(found.invoice_ids)
    since = next((each.since for each in earlier if each.id == id_ and known), account.now)
    return LooseEnd(
        id=id_,
        kind=kind.name,
        text=found.text,
        since=since,
        invoice_ids=found.invoice_ids,
        amount=found.amount,
        currency=found.currency,
    )


def about_invoice(invoice: Invoice, text: str, amount: int | None = None) -> Found:
    """A loose end about one invoice. The amount defaults to what remains to be paid."""
    amount = invoice.amount_remaining if amount is None else amount
    return Found(invoice.id, text, amount, invoice.currency, (invoice.id,))


def about_invoices(invoices: Iterable[Invoice], text: str) -> Iterator[Found]:
    """One loose end for each currency among the invoices. The text may use `{invoices}` and `{total}`.

    An invoice with a pending action is left out, because a person no longer needs to act on it.
    """
    invoices = [each for each in invoices if not pending_actions.pending(each)]
    for currency, amount in totals(invoices).items():
        same = [each for each in invoices if each.currency == currency]
        names = ("invoice " if len(same) == 1 else "invoices ") + ", ".join(each.label for each in same)
        said = text.format(invoices=names, total=money(amount, currency))
        yield Found(same[0].id, said, amount, currency, tuple(each.id for each in same))


def about_team(account: Account, subject: str, text: str) -> Found:
    """A loose end about the whole team. The amount is all that it owes in the currency of its oldest debt."""
    currency, owed = next(iter(totals(account.owed).items()), (None, 0))
    return Found(subject, text, owed, currency)
