"""Asks a test account the questions that Stripe's documentation leaves open. Add new ones to `PROBES`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from billing.ports import Unavailable
from providers.stripe import replacement
from providers.stripe.client import Client, SdkCall
from providers.stripe.gateway import StripeGateway
from providers.stripe.inspection import as_record
from providers.stripe.rehearsal.customer import (
    BANK_ACCOUNT,
    DAY,
    DECLINES,
    PRICE,
    WORKS,
    Refusal,
    TestCustomer,
    customer_on_a_test_clock,
)
from providers.stripe.shapes import Json, expanded, subscription_of

_MOST_FAILURES = 30
_SECONDS_TO_WAIT = 20
_SECONDS_FOR_A_DEBIT = 120
_SECONDS_TO_MATCH_A_TRANSFER = 3
_DAYS_OF_RETRIES = 65
"""Stripe's longest schedule is two months."""
_DAYS_OVERDUE = (1, 91)
"""An account can be set to end a subscription 30, 60 or 90 days after the due date."""
_NET_30: Json = {"collection_method": "send_invoice", "days_until_due": 30}
_NEEDS_3DS = "pm_card_authenticationRequired"
_BY_DEBIT = {"payment_method_types": [BANK_ACCOUNT]}

Probe = tuple[str, Callable[[TestCustomer], Awaitable[str]]]


async def _answer(customer: TestCustomer, method: SdkCall, invoice: Json, **params: Any) -> str:
    """Describe Stripe's response to a request about an invoice, even if it is a refusal."""
    try:
        return f"200, and the invoice is {(await customer.call(method, invoice['id'], **params))['status']}"
    except Refusal as refusal:
        return str(refusal)


async def _pay(customer: TestCustomer, invoice: Json, **how: Any) -> str:
    return await _answer(customer, customer.v1.invoices.pay_async, invoice, **how)


async def _intent(customer: TestCustomer, invoice: Json) -> Json:
    expand = ["payments.data.payment.payment_intent"]
    found = await customer.reread(invoice, expand=expand)
    intent: Json = found["payments"]["data"][0]["payment"]["payment_intent"]
    return intent


async def poll_until(happened: Callable[[], Awaitable[bool]], seconds: int = _SECONDS_TO_WAIT) -> bool:
    for _ in range(seconds):
        if await happened():
            return True
        await asyncio.sleep(1)
    return False


async def _failure_limit(customer: TestCustomer) -> str:
    invoice, card = await customer.open_invoice(), await customer.attach(DECLINES)
    for failures in range(1, _MOST_FAILURES + 1):
        said = await _pay(customer, invoice, payment_method=card)
        if (await _intent(customer, invoice))["status"] == "canceled":
            then = await _pay(customer, invoice, payment_method=await customer.attach(WORKS))
            return f"Cancelled after {failures} failures. A good card then gets {then}"
    return f"Not cancelled after {_MOST_FAILURES} tries. The last got {said}"


async def _announced(customer: TestCustomer, type_: str, **having: Any) -> bool:
    """Return whether an event of this type arrives soon for an object that has these field values."""

    async def listed() -> bool:
        return any(having.items() <= event["data"]["object"].items() for event in await customer.events([type_]))

    return await poll_until(listed)


async def _events_of_3ds(customer: TestCustomer) -> str:
    invoice = await customer.fail_a_renewal(_NEEDS_3DS)
    if not await _announced(customer, "invoice.payment_action_required", id=invoice["id"]):
        raise Unavailable("The renewal brought no invoice.payment_action_required.")
    both = await _announced(customer, "invoice.payment_failed", id=invoice["id"])
    return "Yes, both came." if both else f"No, not within {_SECONDS_TO_WAIT} seconds."


async def _attempt_that_awaits_3ds(customer: TestCustomer) -> str:
    invoice = await customer.fail_a_renewal(_NEEDS_3DS)
    intent = await _intent(customer, invoice)
    charge = "a" if intent["latest_charge"] else "no"
    return (
        f"Its PaymentIntent is {intent['status']}, with {charge} charge. attempt_count is {invoice['attempt_count']}."
    )


async def _saving_the_method_that_paid(customer: TestCustomer) -> str:
    saving = {"save_default_payment_method": "on_subscription"}
    failing, backup = await customer.attach(DECLINES), await customer.attach(WORKS)
    subscription = await customer.start_trial(default_payment_method=failing, payment_settings=saving)
    (invoice,) = await customer.end_trials(subscription)
    await customer.call(customer.v1.invoices.pay_async, invoice["id"], payment_method=backup)

    async def moved() -> bool:
        found = await customer.call(customer.v1.subscriptions.retrieve_async, subscription["id"])
        return bool(found["default_payment_method"] == backup)

    return (
        "Yes, the card that paid is the default."
        if await poll_until(moved)
        else f"Not within {_SECONDS_TO_WAIT} seconds."
    )


async def _paying_twice(customer: TestCustomer) -> str:
    invoice, card = await customer.open_invoice(), await customer.attach(WORKS)
    await customer.call(customer.v1.invoices.pay_async, invoice["id"], payment_method=card)
    return await _pay(customer, invoice, payment_method=card)


async def _paying_void(customer: TestCustomer) -> str:
    invoice = await customer.open_invoice()
    await customer.call(customer.v1.invoices.void_invoice_async, invoice["id"])
    return await _pay(customer, invoice, payment_method=await customer.attach(WORKS))


async def _paying_with_nothing(customer: TestCustomer) -> str:
    return await _pay(customer, await customer.open_invoice())


async def _paying_by_debit(customer: TestCustomer) -> str:
    account = await customer.save_bank_account("pm_usBankAccount_success")
    invoice = await customer.open_invoice(payment_settings=_BY_DEBIT)
    said = await _pay(customer, invoice, payment_method=account)
    return f"{said}. Its PaymentIntent is {(await _intent(customer, invoice))['status']}."


async def _blocked_payment(customer: TestCustomer) -> str:
    invoice = await customer.open_invoice()
    said = await _pay(customer, invoice, payment_method=await customer.attach("pm_card_radarBlock"))
    if not (intent := await _intent(customer, invoice))["last_payment_error"]:
        raise Unavailable(f"The payment was not blocked. It got {said}")
    charge = await customer.call(customer.v1.charges.retrieve_async, intent["latest_charge"])
    code, reason = intent["last_payment_error"].get("decline_code"), charge["outcome"]["reason"]
    return f"The error's decline_code is {code or 'null'}, and the charge's outcome.reason is {reason or 'null'}."


async def _tax_of_a_replacement(customer: TestCustomer) -> str:
    rate = {"display_name": "VAT", "percentage": 20, "inclusive": False}
    old = await customer.open_invoice(tax_amounts=[{"amount": 980, "taxable_amount": 4900, "tax_rate_data": rate}])
    draft_id = await replacement.draft(customer.client, customer.id, as_record(old), None)
    await replacement.issue(customer.client, draft_id, as_record(old))
    new = await customer.call(customer.v1.invoices.retrieve_async, draft_id)
    was, now = (f"{sum(tax['amount'] for tax in each['total_taxes'] or ())} of {each['total']}" for each in (old, new))
    return f"Tax was {was} cents, and is {now} on the replacement. This cannot tell what Stripe Tax's reports show."


async def _changing_method_types(customer: TestCustomer) -> str:
    invoice = await customer.open_invoice(payment_settings={"payment_method_types": ["card"]})
    wider = {"payment_method_types": ["card", "us_bank_account"]}
    said = await _answer(customer, customer.v1.invoices.update_async, invoice, payment_settings=wider)
    found = await customer.reread(invoice)
    return f"Adding us_bank_account gets {said}. It now takes {found['payment_settings']['payment_method_types']}."


async def _voiding_a_credit_note(customer: TestCustomer) -> str:
    invoice, notes = await customer.open_invoice(), customer.v1.credit_notes
    earlier = set[str]()

    async def updated_to(amount_remaining: int) -> bool:
        """Look only at new events, because finalizing the invoice may have sent one with the same amount."""
        new = [event for event in await customer.events(["invoice.updated"]) if event["id"] not in earlier]
        earlier.update(event["id"] for event in new)
        return any(event["data"]["object"]["amount_remaining"] == amount_remaining for event in new)

    note = await customer.call(notes.create_async, invoice=invoice["id"], amount=1000)
    on_issue = await poll_until(partial(updated_to, invoice["amount_remaining"] - note["amount"]))
    await customer.call(notes.void_credit_note_async, note["id"])
    on_voiding = await poll_until(partial(updated_to, invoice["amount_remaining"]))
    return f"Issuing it sent {'one' if on_issue else 'none'}, and voiding it sent {'one' if on_voiding else 'none'}."


async def _after_a_dispute(customer: TestCustomer, invoice: Json, method_id: str, seconds: int) -> str:
    await customer.call(customer.v1.invoices.pay_async, invoice["id"], payment_method=method_id)

    async def disputed() -> bool:
        charge_id = (await _intent(customer, invoice))["latest_charge"]
        return bool(charge_id and (await customer.call(customer.v1.charges.retrieve_async, charge_id))["disputed"])

    if not await poll_until(disputed, seconds):
        raise Unavailable(f"No dispute came within {seconds} seconds.")
    return f"Once the payment is disputed, the invoice is {(await customer.reread(invoice))['status']}."


async def _disputing_a_card_payment(customer: TestCustomer) -> str:
    card = await customer.attach("pm_card_createDispute")
    return await _after_a_dispute(customer, await customer.open_invoice(), card, _SECONDS_TO_WAIT)


async def _returning_a_debit(customer: TestCustomer) -> str:
    account = await customer.save_bank_account("pm_usBankAccount_dispute")
    invoice = await customer.open_invoice(payment_settings=_BY_DEBIT)
    return await _after_a_dispute(customer, invoice, account, _SECONDS_FOR_A_DEBIT)


async def _ugandan_shillings(customer: TestCustomer) -> str:
    """If UGX has two decimals, Stripe must round the invoice to whole shillings."""
    due = (await customer.open_invoice(4_900_049, "ugx"))["amount_due"]
    verdict = "Yes, it was rounded" if due % 100 == 0 else "Perhaps not, since it was not rounded"
    return f"{verdict}: a line of 4900049 makes an amount_due of {due}."


def _next_attempt(invoice: Json) -> str:
    return f"{'a' if invoice['next_payment_attempt'] else 'no'} retry is planned"


async def _describe_statuses(customer: TestCustomer, invoice: Json) -> str:
    found, status = await customer.reread(invoice), await customer.subscription_status(invoice)
    return f"the subscription is {status}, the invoice is {found['status']}, and {_next_attempt(found)}"


async def _reasons(customer: TestCustomer, invoice: Json) -> str:
    """Describe Stripe's reasons for cancelling the subscription and marking the invoice uncollectible."""
    found = await customer.reread(invoice, expand=["parent.subscription_details.subscription"])
    cancelled = expanded(expanded(subscription_of(found)).get("cancellation_details")).get("reason")
    uncollectible = expanded(expanded(found.get("status_details")).get("uncollectible")).get("reason")
    return f"The reason for cancelled is {cancelled or 'null'}, and for uncollectible {uncollectible or 'null'}."


async def _first_failure(customer: TestCustomer) -> str:
    return f"After it, {await _describe_statuses(customer, await customer.fail_a_renewal())}."


async def _end_of_retries(customer: TestCustomer, *, auto_advance: bool) -> str:
    # A yearly price, so that no second renewal fails meanwhile and ends the subscription itself.
    invoice = await customer.fail_a_renewal(interval="year")
    if not invoice["next_payment_attempt"]:
        standing, reasons = await _describe_statuses(customer, invoice), await _reasons(customer, invoice)
        return f"Its retries are off. After the first failure, {standing}. {reasons}"
    await customer.call(customer.v1.invoices.update_async, invoice["id"], auto_advance=auto_advance)
    await customer.advance_to(_DAYS_OF_RETRIES * DAY)
    tries = (await customer.reread(invoice))["attempt_count"]
    standing, reasons = await _describe_statuses(customer, invoice), await _reasons(customer, invoice)
    return f"After {_DAYS_OF_RETRIES} days attempt_count is {tries}, {standing}. {reasons}"


async def _switching_auto_advance(customer: TestCustomer) -> str:
    invoice = await customer.fail_a_renewal()
    seen = [f"At first {_next_attempt(invoice)}."]
    for word, wanted in (("off", False), ("on", True)):
        said = await _answer(customer, customer.v1.invoices.update_async, invoice, auto_advance=wanted)
        found = await customer.reread(invoice)
        seen.append(f"Turning it {word} gets {said}: auto_advance is {found['auto_advance']}, {_next_attempt(found)}.")
    return " ".join(seen)


async def _event_of_turning_auto_advance_off(customer: TestCustomer) -> str:
    invoice = await customer.fail_a_renewal()
    await customer.call(customer.v1.invoices.update_async, invoice["id"], auto_advance=False)
    came = await _announced(customer, "invoice.updated", id=invoice["id"], auto_advance=False)
    return "Yes, it came." if came else f"No, not within {_SECONDS_TO_WAIT} seconds."


async def _cancelling_one_of_two(customer: TestCustomer) -> str:
    card = await customer.attach(DECLINES)
    cancelled, kept = [await customer.start_trial(default_payment_method=card) for _ in range(2)]
    _, before = await customer.end_trials(cancelled, kept)
    await StripeGateway(customer.client, livemode=False).cancel(cancelled["id"], invoice_now=False)
    after = await customer.reread(before)
    return f"On the other's open invoice, auto_advance was {before['auto_advance']}, and is {after['auto_advance']}."


async def _going_overdue(customer: TestCustomer) -> str:
    (invoice,) = await customer.end_trials(await customer.start_trial("year", **_NET_30))
    seen = []
    for days in _DAYS_OVERDUE:
        await customer.advance_to(invoice["due_date"] - customer.began_at + days * DAY)
        statuses = await customer.subscription_status(invoice), (await customer.reread(invoice))["status"]
        seen.append(f"On day {days} after it, the subscription is {statuses[0]} and the invoice is {statuses[1]}.")
    came = await customer.events(["invoice.overdue"])
    return f"{' '.join(seen)} invoice.overdue {'came' if came else 'did not come'}."


async def _bank_transfer(customer: TestCustomer, *, amount: int, days_overdue: int) -> str:
    by_transfer = {"payment_method_types": ["customer_balance"]}
    (invoice,) = await customer.end_trials(await customer.start_trial("year", payment_settings=by_transfer, **_NET_30))
    await customer.advance_to(invoice["due_date"] - customer.began_at + days_overdue * DAY)
    fund = customer.v1.test_helpers.customers.fund_cash_balance_async
    await customer.call(fund, customer.id, amount=amount, currency="usd")

    async def paid() -> bool:
        return bool((await customer.reread(invoice))["status"] == "paid")

    await poll_until(paid, _SECONDS_TO_MATCH_A_TRANSFER)
    found = await customer.reread(invoice)
    available = (await customer.client.get("customers/{}/cash_balance", customer.id))["available"] or {}
    return (
        f"After a transfer of {amount} cents, the invoice is {found['status']} with {found['amount_remaining']} to "
        f"pay, and the cash balance holds {available.get('usd', 0)}."
    )


PROBES: list[Probe] = [
    ("How many failures cancel a PaymentIntent, and what does paying its invoice answer then?", _failure_limit),
    ("Does payment_failed come with payment_action_required?", _events_of_3ds),
    ("Does a renewal that awaits 3DS have a charge, and count as an attempt?", _attempt_that_awaits_3ds),
    ("Does save_default_payment_method follow a payment that we ask for?", _saving_the_method_that_paid),
    ("What does paying a paid invoice answer?", _paying_twice),
    ("What does paying a void invoice answer?", _paying_void),
    ("What does paying with no payment method answer?", _paying_with_nothing),
    ("What does paying by bank debit answer?", _paying_by_debit),
    ("What tax does a replacement invoice carry?", _tax_of_a_replacement),
    ("Does a finalized invoice accept a change of payment_method_types?", _changing_method_types),
    ("Where is a blocked payment's cause?", _blocked_payment),
    ("Does voiding a credit note send invoice.updated?", _voiding_a_credit_note),
    ("Does an invoice stay paid when its card payment is disputed?", _disputing_a_card_payment),
    ("Does an invoice stay paid when its bank debit comes back?", _returning_a_debit),
    ("Does UGX have two decimals, as we assume?", _ugandan_shillings),
    ("What do this account's settings make of a renewal's first failure?", _first_failure),
    ("What do they do when Stripe's retries end?", partial(_end_of_retries, auto_advance=True)),
    ("Do they still do that with auto_advance off?", partial(_end_of_retries, auto_advance=False)),
    ("Can auto_advance be turned off and on for an open invoice?", _switching_auto_advance),
    ("Does turning it off send invoice.updated?", _event_of_turning_auto_advance_off),
    ("Does cancelling one subscription stop Stripe collecting for the customer's other?", _cancelling_one_of_two),
    ("What do this account's settings make of an invoice on terms that passes its due date?", _going_overdue),
    ("Where does a bank transfer go that is too small?", partial(_bank_transfer, amount=PRICE - 100, days_overdue=1)),
    ("Does a bank transfer pay an invoice 35 days overdue?", partial(_bank_transfer, amount=PRICE, days_overdue=35)),
]

BEYOND_THE_API = [
    "Whether a card that pays on Stripe's invoice page is used for later renewals. That needs a browser.",
    "Whether a Managed Payments invoice takes a method that was saved elsewhere. That needs a browser too.",
    "How a replacement invoice's tax appears in Stripe Tax's reports.",
    "When the link to an invoice's PDF expires. That takes a month of real time.",
    "The Dashboard's settings themselves, for which we know of no API. The answers above show what they do.",
    "Whether the Dashboard's buttons and the customer portal leave the same fields as the API calls above.",
    "Customers that are Accounts v2.",
]
"""Other unconfirmed behaviour, which no probe can test."""


@dataclass(frozen=True)
class Finding:
    question: str
    words: str
    answered: bool


async def findings(client: Client, probes: list[Probe]) -> AsyncIterator[Finding]:
    """Run each probe with its own customer, which belongs to no team. One probe's failure does not stop the rest."""
    for question, probe in probes:
        try:
            async with customer_on_a_test_clock(client) as customer:
                finding = Finding(question, await probe(customer), answered=True)
        except Unavailable as error:
            finding = Finding(question, error.for_operators, answered=False)
        except Refusal as error:
            finding = Finding(question, str(error), answered=False)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            finding = Finding(question, f"Stripe's answer had an unexpected shape: {error!r}", answered=False)
        yield finding
