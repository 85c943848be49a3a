"""Recording Stripe's events and API responses. The result is the same if events are repeated or arrive out of order."""

from datetime import datetime
from typing import assert_never

from billing.rules.cases import grace, reassuring
from billing.rules.charging import attempts
from billing.rules.debt import unused
from billing.rules.formats import money
from billing.rules.from_stripe import dashboard, replacements
from billing.rules.notices import deliveries, expiry
from billing.rules.records import Invoice, Payment, Subscription
from billing.rules.records.account import Account
from billing.rules.records.facts import (
    CashFact,
    ChargeFact,
    CheckoutFact,
    CustomerFact,
    DeliveryFact,
    Fact,
    InvoiceFact,
    InvoiceFields,
    MethodFact,
    Reading,
    SubscriptionFact,
)
from billing.rules.records.timeline import STRIPE
from billing.rules.support import registration

_INVOICE_FIELDS = tuple(InvoiceFields.model_fields)
_INVOICE_PROGRESS = {"draft": 0, "open": 1, "uncollectible": 2, "paid": 3, "void": 3}
_LIVE = 1
_SUBSCRIPTION_PROGRESS = {"incomplete": 0, "canceled": 2, "incomplete_expired": 2}


def record_event(account: Account, fact: Fact) -> None:
    if isinstance(fact, SubscriptionFact | CustomerFact | MethodFact) and expiry.upcoming(account):
        account.ask_for_review()
    match fact:
        case InvoiceFact():
            known = account.invoice(fact.id)
            # Voiding a credit note raises the amount remaining, so only a read shows which amount is current.
            if (
                known
                and known.debt.owed_at
                and fact.status == known.status
                and fact.amount_remaining != known.amount_remaining
            ):
                account.ask_for_review()
            invoice = record_invoice(account, fact)
            # Only a read shows how it was paid. Month end needs that, and it may trigger a retry of other invoices.
            if (
                invoice.status == "paid"
                and invoice.received
                and not invoice.paid_by
                and (account.case or invoice.debt.case_id or invoice.books or account.outstanding)
            ):
                account.ask_for_review()
        case SubscriptionFact():
            record_subscription(account, fact)
        case CustomerFact():
            if fact.default_is_new and fact.default_method_id:
                _record_new_default(account, fact.default_method_id)
            record_customer(account, fact)
        case CashFact():
            if account.latest_case or account.unpaid:
                account.ask_for_review()
        case MethodFact():
            if any(
                method.id == fact.id
                for invoice in account.chased + account.outstanding
                for method in invoice.debt.methods
            ):
                account.team.cards.edited_methods = account.team.cards.edited_methods | (
                    {fact.id: account.now} if fact.by_customer else {}
                )
                account.ask_for_review()
        case ChargeFact():
            account.team.cards.charges_to_read = tuple(sorted({*account.team.cards.charges_to_read, fact.id}))
            account.ask_for_review()
        case CheckoutFact():
            for setup in account.setups:
                if fact.id in (setup.id, setup.intent_id) and not setup.done:
                    setup.lease_until = setup.lease_until or account.now
        case DeliveryFact():
            deliveries.record_delivery(account, fact)
        case _:
            assert_never(fact)


def record_invoice(account: Account, fact: InvoiceFact, *, fresh: bool = False, from_history: bool = False) -> Invoice:
    """Record an invoice from an event or, if `fresh`, from an API response.

    `from_history` means that it came from a list of past payments, so its payment may be an old one.
    """
    invoice = account.invoice(fact.id)
    if invoice is None:
        invoice, was, had_paid = Invoice(**vars(fact), team_id=account.team.id), None, 0
        invoice.debt.handover = unused.missed_handover(account, invoice)
        account.invoices.append(invoice)
    else:
        was, had_paid = invoice.status, invoice.amount_paid
        _merge(invoice, fact, fresh)
    if fact.stands_for:
        replacements.adopt(account, invoice, fact.stands_for)
    if invoice.status != was:
        _record_status(account, invoice)
    if invoice.amount_paid > had_paid and not (from_history and was is None):
        grace.record_money_received(account, invoice)
        if invoice.debt.action and invoice.debt.action.state == "refused" and invoice.debt.action.kind != "write_off":
            invoice.debt.paid_twice = True

    if fact.failed and invoice.unpaid:
        invoice.debt.owed_at = invoice.debt.owed_at or account.now
        if invoice.debt.state == "none":
            invoice.debt.state = "undecided"
        # Events arrive in any order, so we take the failure with the largest amount remaining as the first.
        if fact.amount_remaining > invoice.debt.failed_amount and not invoice.replaces:
            invoice.debt.failed_amount, invoice.debt.paid_offset = fact.amount_remaining, -fact.amount_paid
        # Unless we read each of Stripe's retries, we cannot tell its last one from a person turning collection off.
        if invoice.processing or (fact.retried_by_stripe and invoice.stripe_will_retry and not fresh):
            account.ask_for_review()
    # An invoice shows that its subscription exists, even if no event has told us about the subscription.
    begun = invoice.billing_reason != "subscription_create" or fact.status == "paid"
    if invoice.subscription_id and begun and _of_present_customer(account, fact):
        known = account.subscription(invoice.subscription_id)
        if known is None or known.status == "incomplete":
            record_subscription(account, SubscriptionFact(id=invoice.subscription_id, status="active"))
    subscription = account.subscription(invoice.subscription_id)
    if subscription and invoice.status == "paid" and invoice.renewal and invoice.period_end:
        subscription.paid_until = max(invoice.period_end, subscription.paid_until or invoice.period_end)
    return invoice


def _of_present_customer(account: Account, fact: InvoiceFact) -> bool:
    """An old invoice says nothing about the subscriptions of a team that has since been erased or changed customer."""
    return fact.customer_id in (None, account.team.stripe_customer_id) and not account.team.erased_at


def _merge(invoice: Invoice, fact: InvoiceFact, fresh: bool) -> None:
    progress = _INVOICE_PROGRESS[fact.status] - _INVOICE_PROGRESS[invoice.status]
    # While the status is unchanged, an event may lower the amount remaining, but only a read may raise it.
    newer = progress > 0 or (
        fact.status == invoice.status and (fresh or fact.amount_remaining < invoice.amount_remaining)
    )
    for name in _INVOICE_FIELDS:
        value = getattr(fact, name)
        inherited = invoice.replaces and name in replacements.INHERITED
        if value is not None and not inherited and (newer or getattr(invoice, name) is None):
            setattr(invoice, name, value)


def _record_status(account: Account, invoice: Invoice) -> None:
    match invoice.status:
        case "paid":
            if attempts.awaits_first_voucher(account, invoice):
                debt = invoice.debt
                debt.state, debt.owed_at, debt.case_id, debt.first_case_id = "none", None, None, None
            if invoice.debt.case_id:
                invoice.debt.recovered_by = attempts.recovered_by(account, invoice)
                invoice.debt.recovered_after = attempts.recovered_after(account, invoice)
            if invoice.amount_paid > 0:
                account.payments.append(
                    Payment(
                        invoice_id=invoice.id,
                        team_id=invoice.team_id,
                        amount=invoice.amount_paid,
                        currency=invoice.currency,
                        paid_at=invoice.paid_at or account.now,
                    )
                )
            paid = money(invoice.amount_paid, invoice.currency)
            account.note("invoice_paid", f"Invoice {invoice.label} was paid: {paid}.", invoice, actor=STRIPE)
        case "void":
            account.note("invoice_voided", f"Invoice {invoice.label} was voided.", invoice, actor=STRIPE)
        case "draft" if invoice.finalization_error:
            account.note(
                "finalization_failed", f"Stripe could not finalize invoice {invoice.label}.", invoice, actor=STRIPE
            )
        case "uncollectible":
            text = f"Invoice {invoice.label} was marked uncollectible."
            account.note("invoice_uncollectible", text, invoice, actor=STRIPE)
            if invoice.debt.owed_at and not invoice.debt.action:
                account.ask_for_review()
    if invoice.status in ("paid", "void"):
        invoice.settled_at, invoice.processing = account.now, False
        attempts.close_with_invoice(account, invoice)


def record_subscription(account: Account, fact: SubscriptionFact, *, fresh: bool = False) -> None:
    if not account.owns(fact.id):
        return
    subscription = account.subscription(fact.id)
    if subscription is None:
        team = account.team
        subscription = Subscription(
            id=fact.id, team_id=team.id, customer_id=team.stripe_customer_id, status="incomplete"
        )
        account.subscriptions.append(subscription)
    was, now = (_SUBSCRIPTION_PROGRESS.get(status, _LIVE) for status in (subscription.status, fact.status))
    if now < was or was > _LIVE:
        return
    if subscription.paused != fact.paused:
        # A subscription can be paused and resumed, and events arrive in any order, so a read must confirm this.
        if not fresh:
            account.ask_for_review()
        if fact.paused:
            account.note("subscription_paused", f"Stripe paused subscription {fact.id}.", actor=STRIPE)
    subscription.status = fact.status
    if fresh:
        subscription.default_method_id = fact.default_method_id
        subscription.pending_invoice_id, subscription.item_ids = fact.pending_invoice_id, fact.item_ids
        subscription.billed_every, subscription.trial_end = fact.billed_every, fact.trial_end
        subscription.cancel_at = fact.cancel_at
    else:
        if fact.cancel_at != subscription.cancel_at and account.case and subscription.live:
            account.ask_for_review()
        _review_if_card_changed(account, subscription.default_method_id, fact.default_method_id)
    if subscription.ended:
        subscription.ended_at = fact.ended_at or account.now
        subscription.trial_end = subscription.trial_end or fact.trial_end
        account.note("subscription_ended", f"Subscription {fact.id} ended.", actor=STRIPE)
        if was == _LIVE and not account.shadow:
            subscription.cancelled_by_stripe = fact.cancelled_for_non_payment
            reassuring.owe_notice_of_end(account, subscription)
        account.ask_for_review()


def record_customer(account: Account, fact: CustomerFact, *, fresh: bool = False) -> None:
    team = account.team
    if fact.deleted and not team.customer_deleted:
        team.customer_deleted = True
        account.note("customer_deleted", "The Stripe customer was deleted.", actor=STRIPE)
        for subscription in account.subscriptions:
            if subscription.live:
                record_subscription(account, SubscriptionFact(id=subscription.id, status="canceled"))
    elif fresh:
        team.cards.default_method_id = fact.default_method_id
        if fact.contact:
            registration.follow(account, fact.contact)
    elif fact.contact and registration.changes_in(team, fact.contact):
        account.ask_for_review()
    else:
        _review_if_card_changed(account, team.cards.default_method_id, fact.default_method_id)


def _record_new_default(account: Account, method_id: str) -> None:
    """Record that the customer chose a new default. After an outage, this can precede our first read of the failure."""
    for invoice in account.invoices:
        if not (invoice.debt.owed_at and invoice.unpaid and invoice.automatic):
            continue
        if invoice.debt.old_defaults is None:
            account.team.cards.edited_methods = account.team.cards.edited_methods | {method_id: account.now}
        elif method_id in invoice.debt.old_defaults:
            invoice.debt.old_defaults = tuple(each for each in invoice.debt.old_defaults if each != method_id)
            account.ask_for_review()


def _review_if_card_changed(account: Account, last_read: str | None, reported: str | None) -> None:
    """Ask for a new read if an event names a different card. Events arrive in any order, so it may be out of date."""
    if reported and reported != last_read and any(each.read_at for each in account.chased + account.outstanding):
        account.ask_for_review()


def record_subscriptions(account: Account, facts: list[SubscriptionFact]) -> None:
    """Record a fresh list of all the customer's subscriptions, and mark the team as cancelled if none gives access."""
    for fact in facts:
        record_subscription(account, fact, fresh=True)
    if account.unsubscribed and not any(fact.live and not fact.paused and account.owns(fact.id) for fact in facts):
        account.team.cancelled = True


def record_reading(account: Account, reading: Reading, read_at: datetime) -> Invoice:
    """Record Stripe's response to a request that was sent at `read_at`."""
    if _of_present_customer(account, reading.invoice):
        if reading.subscription:
            record_subscription(account, reading.subscription, fresh=True)
        if reading.customer:
            record_customer(account, reading.customer, fresh=True)
    known = account.invoice(reading.invoice.id)
    overtaken = known is not None and known.read_at is not None and known.read_at > read_at
    invoice = record_invoice(account, reading.invoice, fresh=not overtaken)
    if overtaken or not invoice.unpaid:
        return invoice

    dashboard.record_uncollectible(account, invoice, reading)
    dashboard.record_collection(account, invoice, reading)
    if reading.stripe_will_retry and not (invoice.stripe_will_retry or account.policies.take_over):
        text = f"Stripe's own retries are on for invoice {invoice.label}, so we do not retry it."
        account.note("stripe_retries_on", text, invoice)
    if reading.unpayable and not invoice.unpayable:
        text = f"Stripe takes no more attempts on invoice {invoice.label}. The next payment replaces it."
        account.note("invoice_unpayable", text, invoice)
    invoice.read_at, invoice.unpayable = read_at, reading.unpayable
    # On a shared customer, any default other than the one Stripe would use may be another team's card.
    invoice.debt.methods = tuple(map(reading.applied_to, reading.methods[: 1 if account.shares_its_customer else None]))
    if invoice.debt.old_defaults is None and invoice.debt.owed_at:
        chosen = {id_ for id_, at in account.team.cards.edited_methods.items() if at >= invoice.debt.owed_at}
        invoice.debt.old_defaults = tuple(method.id for method in reading.methods if method.id not in chosen)
    invoice.stripe_attempts, invoice.stripe_will_retry = reading.stripe_attempts, reading.stripe_will_retry
    # Restoring a backup can lose our record that we turned Stripe's retries off.
    invoice.auto_advance, invoice.debt.stripe_retries = (
        reading.auto_advance,
        invoice.debt.stripe_retries or ("taken" if reading.taken_over else None),
    )
    attempts.reconcile_attempts(account, invoice, reading, read_at)
    return invoice
