"""How often a card may be tried, and what each decline means."""

from datetime import timedelta

import pytest

from billing.rules.charging import limits
from billing.rules.charging.declines import DeclineRule, decline_rule
from billing.rules.records import CardSetup
from billing.rules.records.facts import Decline
from billing.rules.refusal import Refused
from tests.rules.charging.cards import CARD, NEW, attempt, card, declined
from tests.rules.records import HOUR, at


@pytest.mark.parametrize(
    ("days", "spare", "free"),
    [
        ([8, 9], 0, None),
        ([9, 7, 8], 0, 12),
        ([6, 7, 8, 9], 0, 12),
        ([8, 9], 1, 13),
        ([5, 8, 9], 0, 10),
        ([4, 8, 9], 0, None),
    ],
)
def test_there_is_room_once_the_oldest_attempt_that_counts_is_old_enough(days, spare, free):
    assert limits.free_at({timedelta(days=5): 3}, [at(day) for day in days], at(10), spare) == at(free)


@pytest.mark.parametrize(
    ("attempts", "for_an_owner", "for_an_operator"),
    [
        pytest.param([attempt(5, cause="owner")] * 4, None, None, id="four in an hour"),
        pytest.param([attempt(5, cause="owner")] * 5, 5 + HOUR, None, id="five in an hour"),
        pytest.param([attempt(5, cause="new_card", actor="owner")] * 5, 5 + HOUR, None, id="entered five times"),
        pytest.param([attempt(5, cause="new_card")] * 5, None, None, id="not by the owner"),
        pytest.param([attempt(5, NEW, "owner")] * 5, None, None, id="on another card"),
        pytest.param([attempt(5)] * 10, 6, 6, id="Mastercard's cap"),
        pytest.param([attempt(5, cause="owner", outcome="paid")] * 10, None, None, id="paid"),
        pytest.param([attempt(2)] * 19, 30, 30, id="Visa's cap"),
        pytest.param([attempt(5, card(str(n)), "owner") for n in range(10)], 6, None, id="ten cards"),
        pytest.param([attempt(5, card(str(n), fingerprint="x"), "owner") for n in range(10)], None, None, id="one"),
    ],
)
def test_when_a_person_may_try_the_card_again(attempts, for_an_owner, for_an_operator):
    account = declined(5, *attempts)
    assert limits.attempt_free_at(account, CARD) == at(for_an_owner)
    assert limits.attempt_free_at(account, CARD, by_owner=False) == at(for_an_operator)


def test_card_forms_stop_after_too_many_forms_or_cards():
    assert limits.form_free_at(declined(5, *(attempt(5, card(str(n)), "owner") for n in range(10)))) == at(6)
    account = declined(5)
    account.setups = [CardSetup(id=str(n), team_id="acme", actor="owner", at=at(5)) for n in range(19)]
    limits.require_free(limits.form_free_at(account))
    account.setups.append(account.setups[0])
    with pytest.raises(Refused, match="Try again after 2026-10-06 01:00") as refusal:
        limits.require_free(limits.form_free_at(account))
    assert refusal.value.code == "too_many_attempts"


@pytest.mark.parametrize(
    ("decline", "rule"),
    [
        (None, DeclineRule()),
        (Decline(code="unheard_of"), DeclineRule()),
        (Decline(code="stolen_card"), DeclineRule("never", "declined", "new_card")),
        (Decline(code="insufficient_funds", advice="do_not_try_again"), DeclineRule("never", "no_funds", "new_card")),
        (
            Decline(code="authentication_required", network_advice="01"),
            DeclineRule("once_corrected", "unconfirmed", "confirm"),
        ),
        (Decline(network_advice="01", network="Visa"), DeclineRule("never", remedy="new_card")),
        (Decline(network_advice="26"), DeclineRule(wait=timedelta(days=2))),
    ],
)
def test_a_decline_has_its_own_reason_and_the_strictest_rule_of_its_codes(decline, rule):
    assert decline_rule(decline) == rule
