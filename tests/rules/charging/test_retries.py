"""Whether the service charges an invoice without being asked, and why not."""

import pytest

from billing.rules.charging import retries
from billing.rules.charging.retries import Charge, Skip
from billing.rules.records import Cash, PendingCancellation
from billing.rules.refusal import Refused
from tests.rules.charging.cards import CARD, NEW, attempt, card, changed, declined, payment
from tests.rules.records import HOUR, at, ended_on, failed, renewal

DEBIT = card("debit", kind="bank debit")
ON_TERMS, DAILY = {"automatic": False}, {"charge_days": "daily"}
WITH_A_NEW_CARD = {"methods": (CARD, NEW)}


def decision(account):
    return retries.scheduled(account, account.invoices[0])


def cancelling(state="pending", day=2):
    order = PendingCancellation(team_id="acme", case_id="case", unpaid={}, paid_until=None, state=state, due_at=at(day))
    return {"cancellation": order}


def closed(account):
    account.invoices[0].debt.state = "case_closed"
    return changed(account, "case.closed_at", account.now)


def replacement(**original):
    return declined(1, invoice={"replaces": ("original",)}, others=[renewal(0, id="original", **original)])


NOT_CHARGED = {
    "it is on net terms": [declined(1, invoice=ON_TERMS)],
    "the team is paused or suspended": [changed(declined(1), "team.paused_until", at(2))],
    "its subscription has ended": [declined(1, plan=ended_on(1))],
    "its subscription is being cancelled": [declined(1, plan=cancelling())],
    "the invoice is no longer chased": [declined(1, debt={"state": "too_old"})],
    "the invoice is marked uncollectible": [declined(1, invoice={"status": "uncollectible"})],
    "a payment is under way": [
        changed(declined(1), "team.lease_until", at(2)),
        declined(1, invoice={"processing": True}),
        declined(1, attempt(0, outcome=None)),
        declined(1, invoice={"lease_until": at(2)}),
        replacement(lease_until=at(2)),
    ],
    "the invoice can be neither paid nor replaced": [
        declined(1, invoice={"unpayable": True}, debt={"irreplaceable": True}),
        declined(1, debt={"irreplaceable": True, "methods": (card("new", excluded=True),)}),
    ],
    "there is no payment method on file": [declined(1, debt={"methods": (), "irreplaceable": True})],
    "a payment by this method was disputed": [changed(declined(1), "disputed_elsewhere", [CARD])],
    "the customer was told that this method would not be charged": [
        changed(declined(1), "team.cards.spared_methods", {CARD.id: at(0)})
    ],
    "the customer told the bank to stop these payments": [
        declined(3, code="stop_payment_order", others=[payment(2)]),
    ],
    "the bank said not to try this payment method again": [
        declined(1, code="stolen_card"),
        declined(1, attempt(0.5, outcome="processing"), code="stolen_card"),
        declined(3, attempt(2, code="stolen_card"), others=[payment(2)]),
        declined(1, code="stolen_card", debt={"methods": (card("entered-again", fingerprint="usual"),)}),
        declined(3, attempt(1, card("usual", expires="2020-01")), code="stolen_card"),
    ],
    "the card network asked us to wait": [declined(3 - 2 * HOUR, attempt(1, advice="26"))],
    "the payment must first be confirmed by the customer": [declined(1, code="authentication_required")],
    "this payment method has already been tried today": [declined(1 - 2 * HOUR)],
    "the card is close to the networks' cap on attempts": [
        declined(3, *[attempt(1, cause="owner")] * 16),
        changed(declined(1), "tried_elsewhere", {"usual": [at(-1)] * 16}),
    ],
    "Stripe takes no more attempts on this invoice": [declined(1, invoice={"unpayable": True})],
    "somebody turned its automatic collection off in Stripe": [declined(1, debt={"stripe_retries": "stopped"})],
    "Stripe's own retries are on": [declined(1, invoice={"stripe_will_retry": True})],
    "the experiment leaves its retries to Stripe": [
        changed(declined(1, invoice={"stripe_attempts": 2}), "case.experiment", "timing")
    ],
    "a card issued in India needs its holder's approval": [declined(1, method=card("indian", country="IN"))],
    "a bank debit is retried only for insufficient funds": [declined(1, method=DEBIT, code="generic_decline")],
    "this kind of bank debit is retried twice at most": [
        declined(5, attempt(1, DEBIT), attempt(3, DEBIT), method=DEBIT),
        declined(5, attempt(1, DEBIT), method=DEBIT, invoice={"stripe_attempts": 2}),
        declined(5, attempt(1, DEBIT, "stripe"), attempt(3, DEBIT, "stripe"), method=DEBIT),
    ],
    "this kind of bank debit is retried once at most": [
        declined(3, attempt(1, DEBIT), method=card("debit", kind="bank debit", type="nz_bank_account"))
    ],
    "this kind of payment method is never retried": [
        declined(1, method=card("app", kind="payment method", type="cashapp"))
    ],
    "the team is restricted": [changed(declined(22), "case.restricted_at", at(21))],
    "its grace is over": [declined(21, debt={"standing": "minor"})],
    "the schedule's attempts are used up": [
        declined(20, *(attempt(day) for day in range(1, 7)), invoice={"stripe_attempts": 2})
    ],
    "it is not a charge day": [
        declined(2.5, attempt(1 - HOUR)),
        declined(1, policy={"charge_days": [3]}),
    ],
    "it is night for the team": [changed(declined(1), "team.time_zone", "Europe/London")],
}


@pytest.mark.parametrize("why", NOT_CHARGED)
def test_an_invoice_is_not_charged_when(why):
    assert [decision(account) for account in NOT_CHARGED[why]] == [Skip(why)] * len(NOT_CHARGED[why])


@pytest.mark.parametrize(
    "account",
    [
        pytest.param(declined(1 - HOUR), id="an hour early"),
        pytest.param(declined(1 - HOUR - HOUR / 60), id="an hour and a minute early"),
        pytest.param(declined(4, attempt(1)), id="a day was missed"),
        pytest.param(declined(3, attempt(1, advice="26", cause="owner")), id="the network's wait is over"),
        pytest.param(declined(3 - HOUR, attempt(1, advice="26")), id="the network's wait is just over"),
        pytest.param(declined(3, attempt(3, NEW, "backup")), id="a backup card was tried today"),
        pytest.param(declined(3, attempt(1, outcome="paid"), code="stolen_card"), id="the card has paid since"),
        pytest.param(declined(1, attempt(1, invoice_id="settled", case_id="earlier")), id="tried for another debt"),
        pytest.param(declined(3, *[attempt(1, cause="owner")] * 15), id="four short of the cap"),
        pytest.param(declined(20, *(attempt(day) for day in range(1, 7))), id="the day before the deadline"),
        pytest.param(declined(19, *(attempt(day) for day in range(1, 12)), policy=DAILY), id="daily"),
        pytest.param(declined(21 - HOUR, debt={"standing": "minor"}), id="a minor debt's last hour"),
        pytest.param(declined(22), id="a restriction is late"),
        pytest.param(declined(1, plan=cancelling("refused")), id="a cancellation was refused"),
        pytest.param(declined(1, debt={"irreplaceable": True}), id="it needs no replacement"),
        pytest.param(declined(1, invoice={"stripe_attempts": 2}), id="Stripe has retried"),
        pytest.param(changed(declined(1), "case.experiment", "timing"), id="in an experiment"),
        pytest.param(changed(declined(1, invoice={"stripe_will_retry": True}), "shadow", True), id="shadow mode"),
        pytest.param(declined(1, method=card("upi", kind="payment method", country="IN")), id="Indian, but no card"),
        pytest.param(declined(3, attempt(1, DEBIT), attempt(1, NEW, code="x"), method=DEBIT), id="a debit, twice"),
        pytest.param(declined(3, attempt(1, DEBIT, code=None, outcome="shadow"), method=DEBIT), id="a shadow debit"),
        pytest.param(
            declined(3, attempt(1, DEBIT, "stripe"), method=DEBIT, invoice={"stripe_attempts": 2}),
            id="Stripe's retry of a debit counts once",
        ),
        pytest.param(replacement(lease_until=at(2), unpayable=True), id="the original cannot be paid"),
    ],
)
def test_the_schedule_charges_the_usual_method(account):
    assert decision(account) == Charge("schedule", account.invoices[0].debt.methods[0])
    assert list(retries.invoices_to_retry_now(account)) == []


@pytest.mark.parametrize(
    ("account", "charge"),
    [
        (declined(0.5, debt=WITH_A_NEW_CARD), Charge("new_card", NEW)),
        (closed(declined(90, debt=WITH_A_NEW_CARD)), Charge("new_card", NEW)),
        (declined(0.5, code="stolen_card", others=[payment(0.4)]), Charge("news", CARD)),
        (declined(0.5, debt={"methods": (renewed := card("usual", expires="2035-01"),)}), Charge("news", renewed)),
    ],
)
def test_a_new_card_or_a_payment_triggers_a_retry_at_once(account, charge):
    assert decision(account) == charge
    assert list(retries.invoices_to_retry_now(account)) == account.invoices[:1]


def test_a_trigger_is_no_reason_to_retry_a_card_that_must_not_be_charged():
    account = changed(declined(0.5, debt=WITH_A_NEW_CARD), "disputed_elsewhere", [NEW])
    assert list(retries.invoices_to_retry_now(account)) == []
    account.now = at(1)
    assert (decision(account), list(retries.invoices_to_retry_now(account))) == (Charge("schedule", CARD), [])


def test_a_card_that_has_paid_is_still_kept_from_the_networks_cap():
    account = declined(3, *[attempt(1, cause="owner")] * 16, attempt(2, outcome="paid"))
    assert decision(account) == Skip("the card is close to the networks' cap on attempts")


def test_debt_of_a_closed_case_is_not_charged_on_a_schedule():
    assert isinstance(decision(closed(declined(1))), Skip)
    assert isinstance(decision(declined(1, debt={"state": "case_closed", "case_id": "earlier"})), Skip)


def test_a_trigger_waits_a_day_after_its_card_has_failed_for_another_invoice():
    account = closed(declined(40, attempt(39.5, NEW, invoice_id="other", case_id="later"), debt=WITH_A_NEW_CARD))
    assert (retries.trigger_waits_until(account), retries.trigger_waits_until(closed(declined(40)))) == (at(40.5), None)


def test_an_invoice_that_cannot_be_retried_holds_up_no_other():
    other = failed(renewal(1, subscription="add-on"), old_defaults=(), methods=(NEW,))
    assert list(retries.invoices_to_retry_now(declined(1, invoice={"processing": True}, others=[other]))) == [other]


@pytest.mark.parametrize(
    ("policy", "restricted_on", "days"),
    [
        ({}, None, [1, 3, 5, 7, 10, 14, 20]),
        (DAILY, None, [*range(1, 21), 20]),
        ({}, -1, [1, 3, 5]),
        ({}, -55, [1, 3]),
        ({}, 0, []),
    ],
)
def test_the_charge_days(policy, restricted_on, days):
    account = changed(declined(1, policy=policy), "case.restricted_at", at(restricted_on))
    account.case.opened_at = at(-60)
    assert retries.charge_times(account.case, account.invoices[0]) == [at(day) for day in days]


@pytest.mark.parametrize(
    ("account", "will"),
    [
        (declined(0.5), True),
        (declined(20), False),
        (declined(0, code="stolen_card"), False),
        (declined(20, invoice={"stripe_will_retry": True}), True),
        (closed(declined(1)), False),
    ],
)
def test_whether_a_notice_may_promise_another_try(account, will):
    assert retries.will_retry(account, account.invoices[0]) == will


def test_only_its_payer_can_have_an_invoice_on_net_terms_charged():
    invoice = renewal(0, **ON_TERMS)
    assert [bool(retries.why_never(invoice, cause)) for cause in ("owner", "operator")] == [False, True]


CASH = Cash(amounts={"usd": 3000}, read_at=at(0), held_until=at(9))


@pytest.mark.parametrize(
    ("account", "code"),
    [
        (declined(1), None),
        (declined(1, invoice={"processing": True}), "payment_processing"),
        (changed(declined(1, invoice=ON_TERMS), "team.cash", CASH), "payment_processing"),
        (changed(declined(1), "team.cash", CASH), None),
        (declined(1, attempt(1, outcome=None)), "attempt_in_flight"),
        (declined(1, plan=cancelling("sent")), "attempt_in_flight"),
        (declined(2, plan=cancelling("sent")), None),
        (declined(1, plan=cancelling("pending")), None),
        (changed(declined(1), "case.lease_until", at(2)), "attempt_in_flight"),
    ],
)
def test_a_person_cannot_pay_during_another_payment_or_a_cancellation(account, code):
    refused = None
    try:
        retries.require_no_payment_under_way(account, account.invoices[0])
    except Refused as refusal:
        refused = refusal.code
    assert refused == code
