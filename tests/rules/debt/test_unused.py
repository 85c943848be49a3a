"""Invoices for time that the team did not have."""

import pytest

from billing.rules.debt import periods, unused
from billing.rules.records import Attempt
from billing.rules.records.debt import Handover
from tests.rules.records import (
    HOUR,
    account_on,
    at,
    credit,
    ended_on,
    failed,
    issued,
    item,
    paid,
    renewal,
    restart,
    span,
)  # fmt: skip

LOCKED_OUT = [(-9, None)]


def is_unused(account):
    return unused.is_unused(account, account.invoices[0], periods.of_each_subscription(account)["plan"])


def in_flight(invoice):
    of_invoice = {"team_id": "acme", "case_id": "case", "invoice_id": invoice.id, "amount": 3000, "currency": "usd"}
    return Attempt(**of_invoice, cause="owner", actor="owner", method=None, at=at(0), lease_until=at(1))


@pytest.mark.parametrize(
    ("day", "lockouts", "throughout"),
    [
        pytest.param(30, LOCKED_OUT, True, id="the whole period"),
        pytest.param(29, LOCKED_OUT, False, id="the period is not over"),
        pytest.param(30, [], False, id="never"),
        pytest.param(30, [(HOUR, None)], True, id="from an hour in"),
        pytest.param(30, [(2 * HOUR, None)], False, id="from two hours in"),
        pytest.param(30, [(-9, 29)], False, id="until the last day"),
        pytest.param(50, [(-20, -10), (0, 10), (10 + HOUR, 35), (40, None)], True, id="several times"),
        pytest.param(30, [(0, 0.5), (0.5, None)], True, id="two that meet"),
        pytest.param(50, [(-20, 10), (20, 50)], False, id="before and after it had access"),
    ],
)
def test_a_period_is_unused_if_the_team_was_locked_out_throughout(day, lockouts, throughout):
    account = account_on(day, debt := failed(renewal(0)), lockouts=lockouts)
    assert (is_unused(account), unused.was_locked_out_throughout(account, debt)) == (throughout, throughout)


@pytest.mark.parametrize(("day", "expected"), [(14, True), (15, False)])
def test_a_period_is_unused_if_it_was_cut_short_before_the_team_had_half(day, expected):
    assert is_unused(account_on(20, failed(renewal(0)), plan=ended_on(day))) == expected
    assert is_unused(account_on(20, failed(renewal(0)), paid(restart(day)))) == expected


def test_an_invoice_is_not_cut_short_while_one_of_its_items_goes_on():
    both = failed(issued(0, item(0, 30, 1000), item(0, 360, 9000, "support")))
    assert not is_unused(account_on(40, both, paid(renewal(30))))


@pytest.mark.parametrize(
    "invoices",
    [
        pytest.param([renewal(0, usage=1)], id="usage"),
        pytest.param([issued(0, usage=0)], id="no time"),
        pytest.param([renewal(0, lines=None)], id="lines unknown"),
        pytest.param([renewal(0, processing=True)], id="a debit is on its way"),
        pytest.param([renewal(0, lease_until=at(31))], id="being replaced"),
        pytest.param([renewal(0), restart(10, credits=[credit(10, 30, 2000)])], id="credited"),
    ],
)
def test_some_invoices_are_owed_in_spite_of_a_lockout(invoices):
    assert not is_unused(account_on(30, *invoices, lockouts=LOCKED_OUT))


def test_an_invoice_that_is_being_charged_is_not_unused():
    account = account_on(30, debt := failed(renewal(0)), lockouts=LOCKED_OUT)
    account.attempts.append(in_flight(debt))
    assert not is_unused(account)


def test_a_policy_may_collect_unused_time():
    account = account_on(30, debt := failed(renewal(0)), lockouts=LOCKED_OUT, policy={"collect_unused": True})
    assert (is_unused(account), unused.needs_review(account, debt)) == (False, False)


def test_a_person_decides_about_usage_that_is_billed_with_time_in_a_lockout():
    with_usage, plain = failed(renewal(0, usage=1)), failed(renewal(0), standing="unused")
    assert unused.needs_review(account_on(30, with_usage, lockouts=LOCKED_OUT), with_usage)
    assert not unused.needs_review(account_on(30, with_usage), with_usage)
    assert not unused.needs_review(account_on(30, plain, lockouts=LOCKED_OUT), plain)


def test_when_a_lockout_will_have_covered_an_invoice():
    def when(invoice, lockouts=LOCKED_OUT, **more):
        return unused.locked_out_throughout_at(account_on(5, invoice, lockouts=lockouts, **more), invoice)

    assert when(renewal(0)) == when(renewal(0, subscription=None)) == when(renewal(0), plan=ended_on(40)) == at(30)
    assert when(renewal(0), plan=ended_on(4)) == at(4)
    assert when(issued(0, usage=1)) is None
    assert when(renewal(0), lockouts=[(-9, -1)], plan=ended_on(HOUR)) is None, "It had all of its one hour."


def test_an_invoice_from_another_team_goes_by_the_lockouts_of_whoever_had_it():
    debt = failed(renewal(0), handover=Handover(at=at(10), lockouts=(span(-9, 10),)))
    account = account_on(30, debt, lockouts=[(-5, 2), (3, 10), (8, 12), (14, None)])
    assert unused.lockouts(account, debt, at(30)) == [span(-9, 10), span(10, 12), span(14, 30)]
    debt = failed(renewal(0), handover=Handover(at=at(30), lockouts=(span(-9, 30),)))
    assert unused.was_locked_out_throughout(account_on(30, debt), debt)
