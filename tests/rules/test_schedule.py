from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from billing.rules.cases import grace
from billing.rules.charging import attempts, retries
from billing.rules.charging.declines import CODES, decline_rule
from billing.rules.examples import example
from billing.rules.forecast import forecast
from billing.rules.next_step import next_step
from billing.rules.records.facts import Decline
from billing.rules.records.policy import DAY, Policy
from tests.world import START

HARD = (
    "incorrect_number", "lost_card", "pickup_card", "stolen_card", "revocation_of_authorization", "highest_risk_level",
    "revocation_of_all_authorizations", "authentication_required", "transaction_not_allowed",
)  # fmt: skip


@st.composite
def policies(draw):
    grace = draw(st.integers(2, 60))
    days = st.integers(1, grace - 1)
    return Policy(
        grace_days=grace,
        charge_days=draw(st.just("daily") | st.sets(days).map(tuple)),
        reminders=tuple(draw(st.sets(days, min_size=1, max_size=3))),
    )


def times(account, words):
    return [planned.at for planned in forecast(account) if words in planned.what]


def test_the_reminders_of_a_failure_on_1_october():
    account = example(Policy(), datetime(2026, 10, 1, tzinfo=UTC))
    assert [at.day for at in times(account, "Send")] == [1, 8, 15, 20, 22]
    grace.move_end(account, account.case, datetime(2026, 11, 5, tzinfo=UTC))
    assert [f"{at:%d %b}" for at in times(account, "Send")] == ["01 Oct", "22 Oct", "29 Oct", "03 Nov", "05 Nov"]


@settings(max_examples=settings().max_examples // 3)
@given(policies(), st.integers(0, 60), st.integers(1, 4))
def test_one_card_stays_within_the_networks_caps_under_any_policy(policy, extension, invoices):
    account = example(policy, START)
    for number in range(1, invoices):
        account.invoices.append(another := account.invoices[0].model_copy(update={"id": f"in_{number}"}))
        first_try = attempts.begin(account, another, "stripe", another.debt.methods[0], "stripe")
        attempts.end(account, first_try, "declined")
    account.case.grace_ends_at += extension * DAY
    ours = times(account, "Charge")
    charges = [START] * invoices + ours
    assert all(sum(first <= at <= first + 30 * DAY for at in charges) <= 20 for first in charges)
    assert len({at.date() for at in ours}) == len(ours)


@given(st.integers(0, 100))
def test_an_unchanged_card_is_charged_seven_times_whatever_the_extension(extension):
    account = example(Policy(), START)
    account.case.grace_ends_at += extension * DAY
    assert [(at - START).days for at in times(account, "Charge")] == [1, 3, 5, 7, 10, 14, 20 + extension]


@given(policies(), st.integers(0, 100))
def test_restriction_comes_a_day_or_more_after_the_final_warning(policy, days_down):
    account = example(policy, START)
    account.now += days_down * DAY
    (warning,), (restriction,) = times(account, "final warning"), times(account, "Restrict")
    assert restriction == max(account.case.grace_ends_at, warning + DAY)


@pytest.mark.parametrize("code", HARD)
def test_a_hard_decline_is_never_retried(code):
    assert times(example(Policy(charge_days="daily"), START, Decline(code=code)), "Charge") == []


@pytest.mark.parametrize(
    ("advice", "day"), [("24", 1), ("25", 1), ("26", 2), ("27", 4), ("28", 6), ("29", 8), ("30", 10)]
)
def test_mastercards_waiting_times(advice, day):
    account = example(Policy(charge_days="daily"), START, Decline(code="do_not_honor", network_advice=advice))
    assert times(account, "Charge")[0] == START + day * DAY


def test_the_same_stolen_card_entered_again_is_not_charged():
    account = example(Policy(), START, Decline(code="stolen_card"))
    (invoice,), (attempt,) = account.invoices, account.attempts
    attempt.method = attempt.method.model_copy(update={"fingerprint": "same"})
    invoice.debt.methods = (attempt.method.model_copy(update={"id": "pm_again"}),)
    assert isinstance(retries.scheduled(account, invoice), retries.Skip)


def test_a_card_from_india_is_not_retried():
    account = example(Policy(), START)
    debt = account.invoices[0].debt
    debt.methods = (debt.methods[0].model_copy(update={"country": "IN"}),)
    assert times(account, "Charge") == []


def test_no_words_reveal_fraud():
    plain = decline_rule(Decline(code="generic_decline")).reason
    for code in ("lost_card", "stolen_card", "pickup_card", "fraudulent", "merchant_blacklist", "highest_risk_level"):
        assert CODES[code].reason == plain


def test_in_a_backlog_a_notice_waits_for_one_retry_and_no_more():
    account = example(Policy(), START)
    account.now += 2 * DAY
    assert next_step(account).kind == "retry"
    account.case.retried_at, account.now = account.now, account.now + 2 * DAY
    assert next_step(account).kind == "notice"
