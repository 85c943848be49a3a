"""Previews of what an operator's action would charge, void or unlock, made by running the real rules on a copy."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from billing.rules import cases, transitions
from billing.rules.charging import methods, retries
from billing.rules.debt import access
from billing.rules.forecast import charges_until
from billing.rules.formats import money, total, totals
from billing.rules.notices import calendar
from billing.rules.records import Invoice, PendingActionKind
from billing.rules.records.account import Account
from billing.rules.records.facts import Unbilled
from billing.rules.records.people import recipients
from billing.rules.records.policy import DAY
from billing.rules.refusal import shadow_mode
from billing.rules.support import pending_actions, pending_cancellations, write_offs
from billing.rules.support.operator_actions import OperatorRequest

_ANYBODY = OperatorRequest(actor="an operator", reason="To see what it would do.")
_DESCRIPTIONS: dict[PendingActionKind, str] = {
    "waive": "Voids {} in Stripe, so that it can never be paid.",
    "write_off": "Marks {} as uncollectible in Stripe. We stop asking for it, and it counts as lost.",
    "mark_paid": "Marks {} as paid in Stripe. No money moves.",
}


@dataclass(frozen=True)
class Effects:
    said: Sequence[str] = ()
    """Sentences that describe the effects. There are none if the action affects neither money nor access."""
    sums: dict[str, int] = field(default_factory=dict)
    """The amounts involved, by currency."""
    lets_in: bool = False
    after: Account | None = None

    def key(self, *more: object) -> str:
        """Return a hash of the effects. A confirmation is valid for as long as the hash stays the same."""
        return sha256(repr((list(self.said), more)).encode()).hexdigest()[:16]


def of_change(account: Account, change: Callable[[Account], object]) -> Effects:
    change(after := account.copy())
    pairs = zip(account.subscriptions, after.subscriptions, strict=False)
    withdrawn = [described(account, was.id) for was, now in pairs if was.cancellation and not now.cancellation]
    return _with_consequences(account, after, [f"Withdraws the cancellation of {each}." for each in withdrawn])


def of_pending_action(account: Account, invoice_ids: Iterable[str], kind: PendingActionKind) -> Effects:
    after = _live_copy(account)
    invoices = [after.known_invoice(each) for each in invoice_ids]
    for invoice in invoices:
        pending_actions.request(after, invoice, kind, _ANYBODY, after.now)
    unpaid = [each for each in invoices if each.unpaid]
    said, sums = [_DESCRIPTIONS[kind].format(_named(unpaid))] if unpaid else [], totals(unpaid)
    for invoice in unpaid:
        transitions.invoice_settled(after, transitions.expected_invoice(after, invoice, kind))
    return _with_consequences(account, after, said, sums)


def of_retry(account: Account, invoice_ids: Collection[str] = ()) -> Effects:
    after, said = _live_copy(account), []
    if not (invoices := pending_actions.prepare_retry(after, invoice_ids)):
        return Effects(["Charges nothing. The team is asked for the invoice again."], {})
    invoices = [each for each in invoices if not each.processing] or invoices
    sums = totals(invoices)
    for invoice in invoices:
        retries.require_no_payment_under_way(after, invoice)
        method = methods.method_for(after, invoice)
        to = f"the {method.kind} ending in {method.last4}" if method and method.last4 else "any method on file"
        said.append(f"Charges {_named([invoice])} to {to}.")
    for invoice in invoices:
        transitions.invoice_settled(after, transitions.expected_invoice(after, invoice, "mark_paid"))
    cases.update(after)
    if not access.allowed(account):
        said.append(
            f"If that is paid, the team {'is let back in' if access.allowed(after) else 'still has no access'}."
        )
    return Effects(said, sums)


def of_cancelling(account: Account, subscription_ids: Mapping[str, Unbilled | None]) -> Effects:
    """Preview cancellations. Each id maps to the subscription's unbilled items, or None if Stripe could not be read."""
    after, said = _live_copy(account), []
    subscriptions = [pending_cancellations.known(after, each) for each in subscription_ids]
    for subscription in (each for each in subscriptions if not each.ended):
        pending_cancellations.request(after, subscription, _ANYBODY, after.now)
        said.append(f"Cancels {described(after, subscription.id)} now.")
        said += _describe_unbilled(subscription_ids[subscription.id])
        if (paid_until := subscription.paid_until) and paid_until > after.now:
            said.append(f"It is paid until {paid_until.date()}, and nothing is refunded.")
    for subscription in subscriptions:
        transitions.subscription_cancelled(after, transitions.expected_cancellation(after, subscription.id))
    after.team.cancelled, after.team.review_at = after.unsubscribed, None
    cases.update(after)
    if left := [each for each in after.owed if each.subscription_id in subscription_ids]:
        said.append(f"{total(left)} stays owed, and is never charged unasked.")
    notice = calendar.next_notice(after)
    told = notice and calendar.announces_cancellation(after, notice.stage) and recipients(after.team)
    said.append("The team is told that it was cancelled unpaid." if told else "We send the team no word of it.")
    return _with_consequences(account, after, said)


def _describe_unbilled(unbilled: Unbilled | None) -> Iterator[str]:
    if unbilled is None or not unbilled.listed:
        yield "We could not check for pending invoice items. Any usage or proration that is not yet billed may be lost."
    elif unbilled.invoice_now:
        also = ", and the customer's pending invoice items" if unbilled.other_items else ""
        yield f"Stripe invoices any usage not yet billed{also}."
    else:
        if unbilled.prorations:
            also = " and unbilled usage" if unbilled.metered else ""
            yield f"Its pending prorations{also} are dropped, and never billed."
        if unbilled.other_items:
            yield "The customer has pending invoice items. They stay, and go on its next invoice."


def described(account: Account, subscription_id: str) -> str:
    products = (i.description for i in account.invoices if i.subscription_id == subscription_id and i.description)
    return f"subscription {subscription_id}" + (f" ({product})" if (product := next(products, None)) else "")


def _live_copy(account: Account) -> Account:
    if account.shadow:
        raise shadow_mode()
    return account.copy()


def _named(invoices: list[Invoice]) -> str:
    numbers = ", ".join(each.label for each in invoices)
    return f"{total(invoices)} ({'invoice' if len(invoices) == 1 else 'invoices'} {numbers})"


def _with_consequences(
    before: Account, after: Account, said: Sequence[str] = (), sums: dict[str, int] | None = None
) -> Effects:
    cases.update(after)
    said, had, has = list(said), access.allowed(before), access.allowed(after)
    voided = [i for i in write_offs.expected(after) if i.kind == "waive" and i.at <= after.now] if after.unpaid else []
    if voided:
        said.append(f"The policy then voids {_named([each.invoice for each in voided])}, as time that was not used.")
    if had != has:
        said.append("Lets the team back in." if has else "The team loses its access.")
    if charges := _charges_within_a_day(after):
        anyway = _charges_within_a_day(before)
        said += [f"Leads to a charge of {each} within a day." for each in charges if each not in anyway]
    return Effects(said, sums or {}, has and not had, after)


def _charges_within_a_day(account: Account) -> list[str]:
    charges = charges_until(account, account.now + DAY) if account.owed and not account.shadow else []
    labels = {each.id: each.label for each in account.invoices}
    return list(dict.fromkeys(f"{money(a.amount, a.currency)} (invoice {labels[a.invoice_id]})" for a in charges))
