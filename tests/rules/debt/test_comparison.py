"""A team is restricted only if it owes something, and at least half as much as it has paid for its current periods."""

import pytest

from billing.rules.debt.comparison import compare
from tests.rules.records import account_on, at, credit, ended_on, failed, paid, proration, renewal, restart


def compared(*invoices, day=100, **more):
    (comparison,) = compare(account_on(day, *invoices, **more))
    return comparison


@pytest.mark.parametrize(
    ("owed", "percent", "blocks"), [(1499, 50, False), (1500, 50, True), (1, 0, True), (2999, 100, False)]
)
def test_a_debt_blocks_from_a_share_of_what_is_paid(owed, percent, blocks):
    found = compared(paid(renewal(90)), failed(proration(95, 120, owed)), policy={"minor_percent": percent})
    assert (found.owes, found.has_paid, found.blocks) == ({"plan-95": owed}, {"plan-90": 3000}, blocks)


def test_each_currency_is_compared_by_itself():
    euros = paid(renewal(0, 90_000, 360, subscription="eu", currency="eur"))
    small = failed(proration(95, 360, 900, subscription="eu", currency="eur"))
    found = compare(account_on(100, failed(renewal(90)), euros, small))
    assert [(each.currency, each.owes, each.has_paid) for each in found] == [
        ("usd", {"plan-90": 3000}, {}),
        ("eur", {"eu-95": 900}, {"eu-0": 90_000}),
    ]


def test_a_subscription_counts_in_the_currency_of_its_latest_invoice():
    earlier = [paid(renewal(day, currency="eur")) for day in (30, 60)]
    assert compared(*earlier, failed(renewal(90))).owes == {"plan-90": 3000}


def test_debt_that_cannot_cost_access_is_not_compared():
    assert compare(account_on(100, failed(renewal(90), dormant=True))) == []
    assert compare(account_on(100, failed(renewal(90)), plan=ended_on(95))) == []
    overdue, reminders = failed(renewal(90, automatic=False, due_at=at(95))), {"overdue_reminders": [1]}
    assert compare(account_on(100, overdue, policy=reminders)) == []
    assert compared(overdue, policy=reminders | {"restrict_overdue_after_days": 30}).blocks


def test_what_was_paid_for_a_subscription_that_has_ended_does_not_count():
    found = compared(failed(renewal(90)), paid(renewal(0, 90_000, 360, subscription="old")), old=ended_on(50), new={})
    assert (found.has_paid, found.blocks) == ({}, True)


@pytest.mark.parametrize(
    ("price", "more", "counts"),
    [
        pytest.param(2999, {}, False, id="cheaper"),
        pytest.param(3000, {}, True, id="as dear"),
        pytest.param(10, {"plan": {"status": "paused"}}, True, id="the plan is paused"),
        pytest.param(2999, {"policy": {"minor_percent": 0}}, True, id="at zero percent"),
        pytest.param(10, {"policy": {"minor_percent": 0}}, True, id="tiny, at zero percent"),
    ],
)
def test_an_add_ons_debt_does_not_count_while_a_dearer_subscription_is_paid_up(price, more, counts):
    found = compared(paid(renewal(90)), failed(renewal(90, price, subscription="add-on")), **more)
    assert (found.owes, found.of_add_ons) == (({"add-on-90": price}, set()) if counts else ({}, {"add-on-90"}))
    assert found.blocks <= counts


def test_an_add_ons_debt_counts_once_the_plan_has_debt_too():
    found = compared(failed(renewal(90)), failed(renewal(90, 900, subscription="add-on")))
    assert found.owes == {"plan-90": 3000, "add-on-90": 900}


def test_only_one_old_invoice_is_excused_and_it_is_the_one_that_helps_most():
    with_usage = failed(renewal(60, 3000, usage=9000))
    found = compared(failed(renewal(0)), failed(renewal(30, 4000)), with_usage, paid(renewal(90, 100)))
    assert (found.owes, found.old) == ({"plan-0": 3000, "plan-60": 12_000}, {"plan-30"})


def test_each_subscription_may_have_an_old_invoice():
    invoices = [
        each for id_ in "ab" for each in (failed(renewal(60, subscription=id_)), paid(renewal(90, subscription=id_)))
    ]
    found = compared(*invoices)
    assert (found.owes, found.old, found.blocks) == ({}, {"a-60", "b-60"}, False)


def test_an_old_invoice_still_counts_for_its_usage_and_credit_less_what_was_paid_since():
    debt = failed(renewal(60, usage=5000))
    later = paid(restart(80, 1500, credits=[credit(80, 90, 1000, of=debt)]))
    assert compared(debt, later).owes == {"plan-60": 5000 + 1000 - 500}
    assert compared(paid(debt, 6000), later).owes == {"plan-60": 2000 - 500}
