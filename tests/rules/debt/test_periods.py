"""Which of a subscription's periods are current, and what was paid for them."""

import pytest

from billing.rules.debt import credits, periods
from billing.rules.records.facts import Lines
from billing.rules.records.timeline import SYSTEM
from tests.rules.records import (
    HOUR,
    account_on,
    at,
    credit,
    failed,
    issued,
    item,
    ordered,
    paid,
    proration,
    renewal,
    restart,
    span,
    with_debt,
)  # fmt: skip


def on(day, *invoices):
    return periods.of_each_subscription(account_on(day, *invoices))["plan"]


def on_terms(day, due):
    return renewal(day, automatic=False, due_at=at(due))


def without_items(invoice):
    """As releases before 0.4.0 stored it."""
    invoice.lines = invoice.lines.model_copy(update={"items": ()})
    return invoice


def usage_bill(start, end, amount):
    """The renewal of a subscription that has only a metered price."""
    times = {"period_start": at(start), "period_end": at(end)}
    return issued(end, usage=amount, billing_reason="subscription_cycle", **times)


@pytest.mark.parametrize(
    ("following", "is_current"),
    [
        pytest.param(renewal(30), True, id="Stripe is just charging the renewal"),
        pytest.param(paid(renewal(30)), False, id="paid"),
        pytest.param(failed(renewal(30)), False, id="failed"),
        pytest.param(ordered(renewal(30), "waive"), False, id="waived"),
        pytest.param(on_terms(30, due=41), True, id="on net terms and not due"),
        pytest.param(on_terms(30, due=40), False, id="on net terms and due"),
        pytest.param(failed(renewal(30, status="draft")), True, id="a draft"),
        pytest.param(failed(renewal(30), state="replaced"), True, id="replaced"),
        pytest.param(failed(renewal(30, subscription="add-on")), True, id="of another subscription"),
        pytest.param(failed(proration(30, 60, 500)), True, id="a proration"),
        pytest.param(failed(restart(10)), False, id="a restart"),
        pytest.param(failed(restart(0, id="same-moment")), True, id="a restart at the same moment"),
        pytest.param(failed(restart(10), state="pending_update"), True, id="an upgrade that waits for its payment"),
        pytest.param(failed(restart(10), state="signup"), True, id="a signup that was never paid"),
        pytest.param(paid(failed(restart(10), state="pending_update")), False, id="an upgrade that was paid"),
        pytest.param(failed(restart(10), state="undecided"), True, id="an upgrade that has not been read"),
        pytest.param(ordered(restart(10), "waive"), True, id="an upgrade that was waived before it was read"),
        pytest.param(failed(renewal(30), state="undecided"), False, id="a renewal that has not been read"),
        pytest.param(restart(10, automatic=False, due_at=at(20)), False, id="an upgrade on net terms"),
        pytest.param(failed(issued(10, item(10, 40, 9, "storage"))), True, id="another item renews"),
        pytest.param(failed(issued(30 - HOUR, item(30 - HOUR, 60, 9, "storage"))), False, id="an hour early"),
        pytest.param(
            failed(issued(10, item(10, 40, 9, "storage"), item(10, 30, 9, begins_a_period=False))),
            True,
            id="another item renews, and this one is prorated",
        ),
        pytest.param(failed(without_items(restart(10))), False, id="a restart whose items are unknown"),
        pytest.param(failed(without_items(renewal(10))), True, id="a renewal whose items are unknown"),
    ],
)
def test_a_period_is_current_until_its_renewal_is_decided(following, is_current):
    first = paid(renewal(0))
    assert on(40, first, following).paid_for_now(first) == (3000 if is_current else 0)


@pytest.mark.parametrize(("following", "counts"), [(restart(10), 0), (renewal(10), 3000)])
def test_only_a_restart_cuts_short_a_period_whose_items_are_unknown(following, counts):
    first = paid(without_items(renewal(0)))
    assert on(20, first, failed(following)).paid_for_now(first) == counts


def test_each_item_has_its_own_periods():
    both = paid(issued(0, item(0, 30, 1000), item(0, 360, 9000, "support"), total=5000))
    assert on(40, both, failed(renewal(30, 1000))).paid_for_now(both) == 4500


def test_usage_belongs_to_the_period_in_which_it_is_billed():
    first, second = paid(renewal(0, usage=700)), paid(renewal(30, usage=900))
    assert [on(40, first, second).paid_for_now(each) for each in (first, second)] == [0, 3900]
    year = paid(issued(0, item(0, 360, 9000, "support"), usage=700))
    assert on(20, year).paid_for_now(year) == 9700
    assert on(40, year, second).paid_for_now(year) == 9000


@pytest.mark.parametrize(
    ("invoice", "amount"),
    [
        pytest.param(paid(renewal(0), 1000), 1000, id="in part"),
        pytest.param(paid(renewal(0, refunded=500, disputed=200)), 2300, id="taken back"),
        pytest.param(renewal(0, paid_by_balance=800), 800, id="by the balance"),
        pytest.param(renewal(0, paid_by_balance=800, status="void"), 0, id="void"),
        pytest.param(paid(restart(0, credits=[credit(0, 9, 1200)])), 3000, id="with credit"),
        pytest.param(restart(0, credits=[credit(0, 9, 5000)]), 3000, id="with credit left over"),
        pytest.param(paid(proration(0, 9, 3000, credits=[credit(0, 9, 1200)])), 1800, id="a proration's credit"),
        pytest.param(ordered(renewal(0, status="void", total=2400), "waive"), 2400, id="waived"),
        pytest.param(ordered(restart(0, credits=[credit(0, 9, 1200)]), "waive"), 3000, id="waived, with credit"),
        pytest.param(ordered(restart(0, credits=[credit(0, 9, 5000)]), "waive"), 3000, id="waived, with more credit"),
        pytest.param(ordered(renewal(0), "mark_paid"), 3000, id="marked as paid"),
        pytest.param(ordered(renewal(0), "write_off"), 0, id="written off"),
        pytest.param(ordered(renewal(0), "waive", SYSTEM), 0, id="voided by the policy"),
    ],
)
def test_what_counts_as_paid(invoice, amount):
    assert periods.paid_on(invoice) == amount


@pytest.mark.parametrize(
    ("following", "is_old"),
    [
        pytest.param(paid(renewal(30)), True, id="paid"),
        pytest.param(paid(renewal(30, 1)), True, id="a cent"),
        pytest.param(ordered(renewal(30), "mark_paid"), True, id="marked as paid"),
        pytest.param(paid(failed(renewal(30)), 2999), False, id="paid in part"),
        pytest.param(ordered(renewal(30), "waive"), False, id="waived"),
        pytest.param(paid(renewal(30, 0)), False, id="free"),
        pytest.param(paid(renewal(30, disputed=3000)), False, id="disputed"),
        pytest.param(paid(issued(10, item(10, 40, 9, "storage"))), False, id="for another item"),
    ],
)
def test_a_debt_is_old_once_a_later_renewal_is_paid(following, is_old):
    debt = failed(renewal(0))
    assert on(40, paid(renewal(-30)), debt, following).is_old(debt) == is_old


def test_only_money_that_came_later_was_received_since():
    debt = paid(failed(renewal(30)), 100)
    later = paid(renewal(60, 700, paid_by_balance=50)), paid(proration(70, 90, 20))
    assert on(80, paid(renewal(0)), debt, *later).received_since(debt) == 720


def test_only_a_paid_restart_cuts_a_period_short():
    debt = failed(renewal(0))
    (its_item,) = periods.items_of(debt)
    assert on(20, debt, paid(restart(10)), paid(restart(15))).cut_short_at(its_item) == at(10)
    assert on(20, debt, failed(restart(10))).cut_short_at(its_item) == at(30)


@pytest.mark.parametrize(
    ("invoices", "cost"),
    [
        pytest.param([], 0, id="no invoice"),
        pytest.param([paid(renewal(0)), failed(renewal(30, 6000))], 200, id="the latest renewal"),
        pytest.param([paid(renewal(0)), renewal(30, 6000)], 100, id="not one that Stripe is charging"),
        pytest.param([paid(renewal(0, 6000)), on_terms(30, due=60)], 100, id="on net terms"),
        pytest.param([paid(renewal(0)), failed(renewal(30, 0))], 0, id="free"),
        pytest.param([paid(renewal(30, total=1500))], 50, id="after a discount"),
        pytest.param([paid(restart(30, credits=[credit(30, 40, 2000)]))], 100, id="before credit"),
        pytest.param([paid(renewal(30, usage=600))], 120, id="with usage"),
        pytest.param([paid(usage_bill(0, 30, 600))], 20, id="only usage"),
        pytest.param([paid(renewal(30, days=HOUR))], 3000, id="a period counts as a day at least"),
        pytest.param(
            [paid(issued(30, item(30, 60, 3000), item(20, 30, 900, begins_a_period=False)))], 100, id="no proration"
        ),
        pytest.param(
            [paid(issued(0, item(0, 30, 600), item(0, 360, 3600, "support"), usage=900)), paid(renewal(30))],
            110,
            id="a year beside a month",
        ),
    ],
)
def test_the_cost_per_day(invoices, cost):
    assert on(40, *invoices).cost_per_day() == pytest.approx(cost)


def test_the_rules_need_the_current_periods_and_all_since_the_oldest_debt():
    invoices = [paid(renewal(0)), failed(renewal(30)), paid(renewal(60)), paid(renewal(90, 0)), renewal(120)]
    its = on(120, *reversed(invoices))
    assert (its.needed(None), its.needed(invoices[1])) == (invoices[3:], invoices[1:])
    assert on(10, invoices[0]).needed(None) == invoices[:1]


def test_an_invoice_whose_items_are_unknown_counts_as_one_item():
    assert periods.items_of(without_items(renewal(0, usage=500))) == (item(0, 30, 3000, None),)
    assert periods.items_of(renewal(0, usage=500, lines=None)) == (item(0, 30, 3500, None),)
    assert periods.items_of(proration(5, 30, -200, lines=None)) == (item(5, 30, 0, None, begins_a_period=False),)
    with_a_proration = renewal(30, lines=Lines(time=span(20, 60), period=span(30, 60), time_amount=3900))
    assert periods.items_of(with_a_proration) == (item(30, 60, 3900, None),)
    assert periods.items_of(issued(0, usage=500)) == ()
    assert periods.usage_of(renewal(0, usage=500, lines=None)) == 0


@pytest.mark.parametrize(
    ("invoice", "day"),
    [
        pytest.param(renewal(30, period_start=at(20)), 30, id="a renewal"),
        pytest.param(proration(10, 30, 500), 10, id="a proration"),
        pytest.param(usage_bill(0, 30, 500), 30, id="usage"),
        pytest.param(issued(10, usage=500), 45, id="a one-off item"),
        pytest.param(issued(10, usage=500, lines=None), 45, id="nothing known"),
    ],
)
def test_an_invoice_keeps_its_place_when_it_is_issued_again(invoice, day):
    assert periods.billed_at(invoice.model_copy(update={"issued_at": at(45)})) == at(day)


def test_only_invoices_of_one_subscription_are_in_order():
    first, undated = renewal(0), issued(0, usage=1, issued_at=None)
    others = renewal(30), first, renewal(30, subscription="add-on"), undated
    assert [periods.is_later(each, first) for each in others] == [True, False, False, False]
    assert on(40, undated, first).invoices == [first, undated]
    assert (on(40).invoices, on(40).cost_per_day()) == ([], 0)


UNPAID = renewal(0, replaces=("original",))


@pytest.mark.parametrize(
    ("crediting", "amount"),
    [
        pytest.param(restart(10, credits=[credit(10, 30, 2000, of=UNPAID), credit(10, 30, 7)]), 2007, id="two"),
        pytest.param(restart(10, credits=[credit(10, 30, 2000, of=renewal(0, id="original"))]), 2000, id="replaced"),
        pytest.param(restart(10, credits=[credit(10, 30, 2000, of=renewal(-30))]), 0, id="for another invoice"),
        pytest.param(restart(10, credits=[credit(10, 30, 2000)], status="void"), 0, id="void"),
        pytest.param(with_debt(restart(10, credits=[credit(10, 30, 2000)]), state="replaced"), 0, id="issued again"),
        pytest.param(restart(0, credits=[credit(0, 30, 2000)], id="other"), 2000, id="at the same moment"),
        pytest.param(restart(-1, credits=[credit(-1, 30, 2000)]), 0, id="before it was issued"),
        pytest.param(restart(10, credits=[credit(10, 30, 2000)], issued_at=None), 0, id="undated"),
        pytest.param(restart(40, credits=[credit(30, 60, 2000)]), 0, id="for the time after it"),
        pytest.param(restart(10, credits=[credit(-30, 0, 2000)]), 0, id="for the time before it"),
        pytest.param(restart(10, lines=None), 0, id="lines unknown"),
    ],
)
def test_the_credit_that_stripe_gave_for_an_invoice(crediting, amount):
    assert credits.given_for(UNPAID, [UNPAID, crediting]) == amount
    assert on(40, UNPAID, crediting).credit_given_for(UNPAID) == amount


def test_an_invoices_own_credit_was_not_given_for_it():
    invoice = restart(10, credits=[credit(10, 30, 2000)])
    assert credits.given_for(invoice, [invoice]) == 0
