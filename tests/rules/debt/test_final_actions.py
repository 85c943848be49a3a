"""The check in front of every cancellation, void and write-off. The renewal of day 30 has failed, and it is day 81."""

import pytest

from billing.rules.debt import cancellations, final_actions
from billing.rules.records import CardSetup
from billing.rules.records.facts import Method, Unbilled
from billing.rules.records.policy import DEFAULT, Policies, Policy
from billing.rules.records.team import Cash
from billing.rules.records.timeline import SYSTEM
from tests.rules.debt.test_unused import in_flight
from tests.rules.records import (
    account_on,
    at,
    credit,
    ended_on,
    failed,
    issued,
    ordered,
    paid,
    renewal,
    restart,
    with_debt,
)  # fmt: skip

ACTIONS = ["cancel", "void", "write_off"]
LIMIT = {"review_above": {"usd": 3000}}
CARD = Method(id="pm_card")

CASH = "We found money waiting in the customer's cash balance."
TOO_LARGE = "An unpaid invoice is above `review_above`, or in a currency that it does not list."
PAID_FOR = "Time that is still running has been paid for or credited."
NOT_LISTED = "The Stripe key may not list the customer's pending invoice items."
PENDING = "The subscription has pending invoice items."
NOT_PLAIN = "The invoice has usage, a payment or credit, or Stripe gave credit for its time."
RESTORED = "The service was restored or upgraded after its time began, so the team may have had access."
BLOCKS = "The invoice still costs the team its access."
RUNNING = "The time that it bills for is still running."


def debt(day=30, amount=3000, **more):
    return failed(renewal(day, amount, **more), standing="minor")


def why(action, account, unbilled=None):
    return final_actions.why_refused(account, action, account.invoices[0], account.now, unbilled)


@pytest.mark.parametrize("action", ACTIONS)
def test_a_plain_case_is_allowed_unless_cash_is_waiting(action):
    account = account_on(81, debt(), paid(renewal(0)), failed(renewal(60)), policy=LIMIT)
    assert why(action, account, Unbilled()) is None
    account.team.cash = Cash(amounts={"usd": 1}, read_at=at(80))
    assert why(action, account) == CASH


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize(
    ("other", "reason"),
    [
        pytest.param(debt(0, 3001), TOO_LARGE, id="above"),
        pytest.param(debt(0, 1, currency="pln"), TOO_LARGE, id="another currency"),
        pytest.param(debt(0, 3001, subscription="add-on"), None, id="another subscription"),
        pytest.param(debt(0, 3001, status="void"), None, id="void"),
        pytest.param(ordered(debt(0, 3001), "write_off"), None, id="a person has decided"),
    ],
)
def test_any_unpaid_invoice_of_the_subscription_can_be_above_the_limit(action, other, reason):
    assert why(action, account_on(81, debt(), other, policy=LIMIT)) == reason


def test_the_limit_is_that_of_the_file_as_it_is_now():
    account = account_on(81, debt(amount=3001))
    assert why("cancel", account) is None
    account.policies = Policies({DEFAULT: Policy(**LIMIT)})
    assert why("cancel", account) == TOO_LARGE
    account.cases.clear()
    assert why("cancel", account) == TOO_LARGE


def test_a_case_keeps_its_limit_if_its_policy_has_left_the_file():
    account = account_on(81, debt(amount=3001), policy=LIMIT)
    account.policies, account.case.policy_name = Policies({DEFAULT: Policy()}), "annual"
    assert why("cancel", account) == TOO_LARGE


def test_the_limit_spares_only_a_trial_that_never_had_a_payment_method():
    def trial(invoice):
        return account_on(81, invoice, policy=LIMIT, plan={"trial_end": at(30)})

    account = trial(debt(amount=9000))
    assert why("cancel", account) is None
    account.attempts.append(in_flight(account.invoices[0]).model_copy(update={"method": CARD}))
    assert why("cancel", account) == TOO_LARGE
    assert why("cancel", trial(with_debt(debt(amount=9000), methods=(CARD,)))) == TOO_LARGE
    assert why("cancel", trial(debt(60, 9000))) == TOO_LARGE


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        pytest.param(paid(renewal(60)), PAID_FOR, id="paid"),
        pytest.param(paid(renewal(60, 0)), PAID_FOR, id="free"),
        pytest.param(paid(renewal(51)), None, id="paid until this moment"),
        pytest.param(paid(debt(60), 1), PAID_FOR, id="paid in part"),
        pytest.param(ordered(debt(60), "waive"), PAID_FOR, id="waived"),
        pytest.param(ordered(debt(60, status="void"), "waive", SYSTEM, "done"), None, id="voided by the policy"),
        pytest.param(renewal(60, status="draft"), None, id="a draft"),
        pytest.param(with_debt(debt(60, status="void"), state="replaced"), None, id="replaced"),
        pytest.param(debt(60, credits=[credit(60, 82, 9)]), PAID_FOR, id="credited"),
        pytest.param(debt(60, credits=[credit(60, 81, 9)]), None, id="credited until this moment"),
        pytest.param(debt(60, credits=[credit(60, 70, 2200)]), PAID_FOR, id="a downgrade's credit buys 22 days"),
        pytest.param(debt(60, credits=[credit(60, 70, 2000)]), None, id="a downgrade's credit buys 20 days"),
        pytest.param(debt(50, credits=[credit(60, 70, 9000)]), None, id="a credit buys no more than its invoice"),
        pytest.param(paid(issued(60, usage=500)), None, id="only usage is paid"),
        pytest.param(debt(60, lines=None), None, id="unpaid, with unknown lines"),
    ],
)
def test_time_that_is_paid_for_is_never_cancelled(other, reason):
    account = account_on(81, debt(), other)
    assert [why(action, account) for action in ACTIONS] == [reason, None, None]


@pytest.mark.parametrize(
    ("unbilled", "reason"),
    [
        (Unbilled(listed=False), NOT_LISTED),
        (Unbilled(other_items=1), PENDING),
        (Unbilled(metered=True, prorations=1), PENDING),
        (Unbilled(metered=True), None),
        (Unbilled(prorations=1), None),
    ],
)
def test_a_cancellation_must_not_bill_or_lose_anything_by_surprise(unbilled, reason):
    assert [why(action, account_on(81, debt()), unbilled) for action in ACTIONS] == [reason, None, None]


@pytest.mark.parametrize(
    "invoices",
    [
        pytest.param([debt(lines=None)], id="lines unknown"),
        pytest.param([debt(usage=1)], id="usage"),
        pytest.param([debt(credits=[credit(20, 30, 1)])], id="credit"),
        pytest.param([paid(debt(), 1)], id="a payment"),
        pytest.param([debt(), restart(40, credits=[credit(40, 60, 1)])], id="credit for its time"),
    ],
)
def test_only_an_invoice_for_time_alone_is_voided(invoices):
    assert [why(action, account_on(81, *invoices)) for action in ACTIONS] == [None, NOT_PLAIN, None]


@pytest.mark.parametrize(("day", "reason"), [(30, None), (31, RESTORED)])
def test_time_that_began_before_a_restore_is_not_voided(day, reason):
    account = account_on(81, debt())
    account.restored_at = at(day)
    assert [why(action, account) for action in ACTIONS] == [None, reason, None]


@pytest.mark.parametrize(
    ("account", "reason"),
    [
        pytest.param(account_on(81, failed(renewal(30))), BLOCKS, id="blocking"),
        pytest.param(account_on(81, failed(renewal(30), state="subscription_ended")), None, id="no longer chased"),
        pytest.param(account_on(81, debt(52)), RUNNING, id="running"),
        pytest.param(account_on(81, debt(51)), None, id="just over"),
        pytest.param(account_on(81, debt(52), plan=ended_on(70)), None, id="cancelled"),
        pytest.param(account_on(81, failed(issued(30, usage=9), standing="minor")), None, id="only usage"),
    ],
)
def test_a_write_off_gives_away_neither_access_nor_time(account, reason):
    assert (why("write_off", account), why("cancel", account)) == (reason, None)


def test_a_payment_under_way_delays_a_final_action():
    def with_form(**fields):
        account = account_on(81, debt())
        account.setups.append(CardSetup(id="cs_form", team_id="acme", actor="owner", at=at(80), **fields))
        return account

    account = with_form()
    assert not final_actions.must_wait(account)
    account.attempts.append(in_flight(account.invoices[0]))
    waiting = account, account_on(81, debt(processing=True)), with_form(check_at=at(82)), with_form(lease_until=at(82))
    assert all(map(final_actions.must_wait, waiting))


@pytest.mark.parametrize(("paused", "extended", "day"), [(None, None, 81), (70, 75, 81), (90, 85, 90), (85, 90, 90)])
def test_a_pause_or_an_extension_delays_a_final_action(paused, extended, day):
    account = account_on(60, debt())
    account.team.paused_until, account.case.extended_until = at(paused), at(extended)
    assert final_actions.not_before(account, at(81)) == at(day)
    account.case.closed_at = account.now
    assert final_actions.not_before(account, at(81)) == at(day)
    account.cases.clear()
    assert final_actions.not_before(account, at(95)) == at(95)


def test_debt_from_an_earlier_case_does_not_bring_a_cancellation_forward():
    account = account_on(2, debt(-30), debt(0), policy={"cancel_after_days": 30})
    (cancellation,) = cancellations.planned(account, account.case)
    assert cancellation.planned_at == at(21 + 30)


@pytest.mark.parametrize("status", ["open", "void"])
def test_a_renewal_that_was_spent_locked_out_does_not_put_a_cancellation_off(status):
    unused = failed(renewal(0, status=status), standing="unused")
    account = account_on(31, unused, debt(30), policy={"cancel_after_days": 30})
    (cancellation,) = cancellations.planned(account, account.case)
    assert cancellation.planned_at == at(21 + 30)


def test_a_cancellation_is_prevented_by_the_latest_renewal_that_is_still_chased():
    account = account_on(60, used := debt(0), failed(renewal(30), standing="unused"))
    assert cancellations.unpaid_renewals(account) == {"plan": [used]}
