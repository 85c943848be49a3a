"""A backup card is tried once, and only after a notice has named it."""

import pytest

from billing.rules.charging import backups
from billing.rules.charging.retries import Charge, Skip
from billing.rules.records import CardSetup, Message
from billing.rules.records.facts import InvoiceFact, Reading
from tests.rules.charging.cards import CARD, attempt, card, changed, declined
from tests.rules.records import HOUR, at, ended_on

FIRST, SECOND, THIRD = SAVED = card("first"), card("second"), card("third")


def told(day, *attempts, saved=SAVED, named=SAVED, notice=None, debt=None, **more):
    account = declined(day, *attempts, debt={"backups": saved} | (debt or {}), **more)
    usual = {"team_id": "acme", "case_id": "case", "stage": "first_failure", "key": "first_failure", "at": at(0)}
    usual |= {"recipient": "owner", "address": "owner@acme.example", "status": "sent", "backups": named}
    account.messages.append(Message(**usual | (notice or {})))
    return account


def form(**fields):
    return [CardSetup(id="cs_form", team_id="acme", actor="owner", at=at(2), **fields)]


def decision(account):
    return backups.scheduled(account, account.invoices[0])


NOT_CHARGED = {
    "its subscription has ended": [told(3, plan=ended_on(2))],
    "it takes no more attempts": [
        told(21, debt={"standing": "minor"}),
        told(3, invoice={"unpayable": True}),
        told(3, debt={"stripe_retries": "stopped"}),
        changed(told(3), "case.closed_at", at(3)),
    ],
    "the customer has given a new method": [
        changed(told(3), "setups", form(check_at=at(4))),
        changed(told(3), "setups", form(lease_until=at(4))),
    ],
    "a backup card has already been tried today": [told(4 - 2 * HOUR, attempt(3, FIRST, "backup"))],
    "the usual method may yet work": [told(3 - 2 * HOUR)],
    "no notice has named a card that is left": [
        told(3, named=()),
        told(3, notice={"status": "sending"}),
        told(3, notice={"reports": ("bounced",)}),
        told(3, notice={"case_id": "earlier"}),
        told(3, notice={"at": at(2.6)}),
        told(3, saved=(card("first", becomes_default=True),)),
        told(3, saved=(card("first", expires="2026-09"), card("second", country="IN"))),
        told(5, attempt(3, FIRST, "backup"), attempt(4, SECOND, "backup")),
        told(3, attempt(-9, FIRST, code="stolen_card", case_id="earlier"), saved=(FIRST,)),
        told(3, code="stop_payment_order"),
        told(3, code="fraudulent"),
        changed(told(3), "shares_its_customer", True),
        changed(told(3), "team.cards.disputed_methods", {"other": card("disputed")}),
        changed(told(22), "case.restricted_at", at(21)),
    ],
}


@pytest.mark.parametrize("why", NOT_CHARGED)
def test_no_backup_card_is_charged_when(why):
    assert [decision(account) for account in NOT_CHARGED[why]] == [Skip(why)] * len(NOT_CHARGED[why])


@pytest.mark.parametrize(
    ("account", "charged"),
    [
        pytest.param(told(3 - HOUR), FIRST, id="after three days"),
        pytest.param(told(3, attempt(3)), FIRST, id="after today's retry"),
        pytest.param(told(0.5, code="stolen_card"), FIRST, id="half a day after the notice of a hard decline"),
        pytest.param(told(3, named=(SECOND,)), SECOND, id="only what was named"),
        pytest.param(told(4 - HOUR, attempt(3, FIRST, "backup")), SECOND, id="the next day"),
        pytest.param(told(3, attempt(3, THIRD, "backup", outcome="paid")), THIRD, id="one that has paid"),
        pytest.param(told(3, attempt(-9, FIRST, "backup", case_id="earlier", invoice_id="x")), FIRST, id="a new case"),
        pytest.param(told(21 - HOUR, debt={"standing": "minor"}), FIRST, id="a minor debt's last hour"),
        pytest.param(told(22), FIRST, id="a restriction is late"),
        pytest.param(
            told(3, saved=(), debt={"methods": (CARD, FIRST), "old_defaults": ("usual", "first")}),
            FIRST,
            id="an older default",
        ),
    ],
)
def test_a_backup_card_is_charged(account, charged):
    assert decision(account) == Charge("backup", charged)


def test_a_notice_names_two_cards_at_most():
    assert (backups.cards_to_announce(told(0)), backups.cards_to_announce(told(0, plan=ended_on(0)))) == (
        (FIRST, SECOND),
        (),
    )


def test_saved_cards_are_read_only_if_the_policy_asks_for_them():
    asks = {"backup_methods": True}
    accounts = told(0, policy=asks), told(0), told(0, policy=asks, code="fraudulent")
    assert [backups.customer_to_read(each) for each in accounts] == ["cus_acme", None, None]


def test_each_card_that_the_invoice_allows_is_kept_once():
    account = declined(0)
    invoice = InvoiceFact(**dict(account.invoices[0]))
    copies = card("copy", fingerprint="usual"), card("again", fingerprint="first"), card("link", type="link")
    backups.record(account, Reading(invoice, methods=(CARD,), allowed_types=("card",)), [FIRST, *copies, SECOND])
    assert account.invoices[0].debt.backups == (FIRST, SECOND)


def test_the_backup_card_that_paid():
    assert backups.paid_by(told(4, attempt(3, FIRST, "backup"), attempt(4, SECOND, "backup", outcome="paid"))) == SECOND
    assert backups.paid_by(told(4, attempt(3, outcome="paid"))) is None
