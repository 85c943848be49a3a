"""Which payment method to charge, which changes trigger a retry, and which defaults a new method replaces."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from billing.rules.charging.declines import NO_METHOD, DeclineRule, decline_rule
from billing.rules.records import Attempt, Invoice, NewDefault
from billing.rules.records.account import Account
from billing.rules.records.facts import Method, SubscriptionFact

RetryTrigger = Literal["new_default", "changed_card", "payment"]


def usable(invoice: Invoice) -> list[Method]:
    """The methods that we may charge: the default that Stripe would use, and any default set since the failure."""
    return [
        method
        for place, method in enumerate(invoice.debt.methods)
        if _set_since_failure(invoice, method) or (place == 0 and not method.excluded)
    ]


def older_defaults(invoice: Invoice) -> list[Method]:
    """The default cards that nobody has chosen for this invoice. They are treated as backup cards."""
    others = (each for each in invoice.debt.methods if each.kind == "card" and not each.excluded)
    return [card for card in others if not any(card.same_as(each) for each in usable(invoice))]


def _set_since_failure(invoice: Invoice, method: Method) -> bool:
    return invoice.debt.old_defaults is not None and method.id not in invoice.debt.old_defaults


def tries(account: Account, invoice: Invoice, method: Method) -> list[Attempt]:
    """This method's attempts on the invoice, and its failures on the case's other invoices since this one failed."""
    own, since = {invoice.id, *invoice.replaces}, invoice.debt.owed_at or account.now
    return [
        attempt
        for attempt in account.counted_attempts()
        if attempt.method and attempt.method.id == method.id and attempt.cause != "backup"
        if attempt.invoice_id in own
        or (attempt.failed and attempt.case_id == invoice.debt.case_id and attempt.at > since)
    ]


def last_paid_at(account: Account, invoice: Invoice, method: Method) -> datetime | None:
    """When we last learned of a payment by this method. Payments made before the invoice was issued don't count."""
    return max(
        (
            paid.settled_at
            for paid in account.invoices
            if paid.paid_by and paid.paid_by.id == method.id and paid.received and paid.settled_at
            if not (paid.paid_at and invoice.issued_at and paid.paid_at < invoice.issued_at)
            if paid.id not in invoice.debt.ignored_triggers
        ),
        default=None,
    )


def retry_trigger(account: Account, invoice: Invoice, method: Method) -> RetryTrigger | None:
    """The reason to expect this method to work now, if any. It triggers one charge, even for a restricted team."""
    made = tries(account, invoice, method)
    # Old debt is charged only after the customer acts. An automatic renewal or card update does not count.
    old = invoice.is_old(account.now)
    if not made:
        if (_set_since_failure(invoice, method) or not old) and method.id not in invoice.debt.ignored_triggers:
            return "new_default"
    elif made[-1].method and method.changed_since(made[-1].method):
        edited = account.team.cards.edited_methods.get(method.id)
        if not old or (edited and edited > made[-1].at):
            return "changed_card"
    paid_at = last_paid_at(account, invoice, method)
    return "payment" if paid_at and not old and all(paid_at > attempt.at for attempt in made) else None


def ignore_trigger_for_others(account: Account, named: Collection[str], trigger_id: str) -> None:
    """Stop a pay button's method or payment from triggering a retry of invoices that the button did not name."""
    for invoice in account.invoices:
        is_named = any(id_ in named for id_ in (invoice.id, *invoice.replaces))
        if invoice.debt.owed_at and invoice.unpaid and not is_named and trigger_id not in invoice.debt.ignored_triggers:
            invoice.debt.ignored_triggers += (trigger_id,)


def method_for(account: Account, invoice: Invoice) -> Method | None:
    """Choose the method to charge.

    Prefer one that is undisputed, then one with a retry trigger, then one that may still work, and then the newest.
    """

    def rank(method: Method) -> tuple[bool, bool, bool, datetime]:
        made = tries(account, invoice, method)
        if not made:
            return not is_disputed(account, method), bool(retry_trigger(account, invoice, method)), True, account.now
        may_work = decline_rule(made[-1].decline).remedy != "new_card"
        return not is_disputed(account, method), bool(retry_trigger(account, invoice, method)), may_work, made[0].at

    return max(usable(invoice), key=rank, default=None)


def is_spared(account: Account, invoice: Invoice, method: Method) -> bool:
    """Whether we promised not to charge the method, and the customer has not chosen or edited it since."""
    if (since := account.team.cards.spared_methods.get(method.id)) is None:
        return False
    chosen = method in invoice.debt.methods and _set_since_failure(invoice, method)
    return not (chosen or account.team.cards.edited_methods.get(method.id, since) > since)


def is_disputed(account: Account, method: Method) -> bool:
    return any(map(method.same_as, (*account.team.cards.disputed_methods.values(), *account.disputed_elsewhere)))


def diagnosis(account: Account, invoice: Invoice) -> DeclineRule:
    """Why the invoice is unpaid, and what its owner can do about it."""
    method = method_for(account, invoice)
    if method is None:
        return decline_rule(NO_METHOD)
    failures = [attempt for attempt in tries(account, invoice, method) if attempt.failed]
    if failures and not retry_trigger(account, invoice, method):
        return decline_rule(failures[-1].decline)
    return DeclineRule(reason="unknown")


def failed(account: Account, *invoices: Invoice) -> dict[str, DeclineRule]:
    """Each default that has failed on these invoices, with its latest decline."""
    return _failed(account.attempts_on(*invoices))


def _failed(attempts: list[Attempt]) -> dict[str, DeclineRule]:
    return {a.method.id: decline_rule(a.decline) for a in attempts if a.failed and a.method and a.cause != "backup"}


def replaced_by_one_given(account: Account, unpaid: list[Invoice], asked_at: datetime) -> set[str]:
    """The ids of the methods that a new one replaces. It never replaces a later method that has paid everything."""
    if waiting := [invoice for invoice in unpaid if not invoice.processing]:
        return {
            *failed(account, *waiting),
            *(invoice.debt.methods[0].id for invoice in waiting if invoice.debt.methods),
        }
    if any(a.cause == "new_card" and a.at > asked_at and a.outcome in ("paid", "processing") for a in account.attempts):
        return set()
    return set(_failed([attempt for attempt in account.attempts if attempt.case_id == account.team.case_id]))


def record_paid_by(account: Account, invoice: Invoice, method: Method, *, through_us: bool = False) -> None:
    """Record which method paid. If it is a new default set in Stripe, plan for it to replace the methods that failed.

    This lets the next renewal succeed. It does not apply to a method added through us, which has already replaced them.
    Nor does it apply to an older default or a backup card, because the customer did not choose those, even if Stripe
    has since made the card a subscription's default.
    """
    if invoice.paid_by:
        return
    invoice.paid_by, spared = method, account.team.cards.spared_methods
    if method.id in spared and (invoice.paid_at or account.now) > spared[method.id]:
        account.team.cards.spared_methods = {id_: at for id_, at in spared.items() if id_ != method.id}
    is_default = method.id in (account.team.cards.default_method_id, *(each.id for each in invoice.debt.methods))
    replaced = tuple(id_ for id_ in failed(account, invoice) if id_ != method.id)
    backups = (
        a.method for a in account.attempts if (a.case_id, a.cause) == (invoice.debt.case_id, "backup") and not a.failed
    )
    chosen = _set_since_failure(invoice, method) and not any(each and each.id == method.id for each in backups)
    if replaced and is_default and chosen and not (through_us or account.shadow or account.team.erased_at):
        account.team.cards.new_default = NewDefault(method_id=method.id, failed=replaced)
        account.ask_for_review()


@dataclass(frozen=True)
class Places:
    """Where a method is to become the default."""

    customer: bool
    subscription_ids: list[str]


def where_to_set_default(
    account: Account, customer_default: str | None, subscriptions: list[SubscriptionFact], replaced: set[str] | None
) -> Places:
    """Where a new method becomes the default: wherever a `replaced` method is, and wherever Stripe would find none.

    If `replaced` is None, it becomes the default everywhere.
    """
    live = [each for each in subscriptions if each.live and account.owns(each.id)]
    if account.shares_its_customer:
        # The other teams also use the customer's default, so leave it unchanged.
        used = {each.id: each.default_method_id or customer_default for each in live}
        return Places(False, [id_ for id_ in used if replaced is None or used[id_] in (None, *replaced)])
    if replaced is None:
        return Places(True, [each.id for each in live])
    unfilled = customer_default is None and not (live and all(each.default_method_id for each in live))
    return Places(unfilled or customer_default in replaced, [s.id for s in live if s.default_method_id in replaced])
