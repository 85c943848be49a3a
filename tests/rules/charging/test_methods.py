"""Which payment method is charged, what triggers a retry on it, and where it becomes the default."""

from copy import deepcopy

import pytest

from billing.rules.charging import methods
from billing.rules.records import NewDefault
from billing.rules.records.facts import SubscriptionFact
from tests.rules.charging.cards import CARD, NEW, attempt, card, changed, declined, payment
from tests.rules.records import at, failed, paid, renewal

BOTH = {"methods": (CARD, NEW)}
RENEWED = {"methods": (card("usual", expires="2035-01"),)}
OTHER = card("other")


def edited(account, day):
    return changed(account, "team.cards.edited_methods", {CARD.id: at(day)})


@pytest.mark.parametrize(
    ("account", "trigger"),
    [
        pytest.param(declined(5), None, id="nothing has changed"),
        pytest.param(declined(5, debt=BOTH), "new_default", id="a new card"),
        pytest.param(declined(5, attempt(1, NEW), debt=BOTH), None, id="it has been tried"),
        pytest.param(declined(5, attempt(1, NEW, "backup"), debt=BOTH), "new_default", id="only as a backup"),
        pytest.param(declined(5, attempt(1, NEW, invoice_id="x"), debt=BOTH), None, id="on another invoice"),
        pytest.param(declined(5, attempt(0, NEW, invoice_id="x"), debt=BOTH), "new_default", id="before the failure"),
        pytest.param(declined(5, attempt(1, NEW, invoice_id="x", outcome="paid"), debt=BOTH), "new_default", id="paid"),
        pytest.param(declined(5, debt=BOTH | {"ignored_triggers": ("new",)}), None, id="given for another invoice"),
        pytest.param(changed(declined(5), "attempts", []), "new_default", id="never tried"),
        pytest.param(changed(declined(61), "attempts", []), None, id="never tried, and the debt is old"),
        pytest.param(declined(5, debt=RENEWED), "changed_card", id="the network renewed the card"),
        pytest.param(declined(5, attempt(1, *RENEWED["methods"]), debt=RENEWED), None, id="and it was tried"),
        pytest.param(declined(61, debt=RENEWED), None, id="and the debt is old"),
        pytest.param(edited(declined(61, debt=RENEWED), 60), "changed_card", id="the customer edited it"),
        pytest.param(edited(declined(61, attempt(2), debt=RENEWED), 2), None, id="before its last try"),
        pytest.param(declined(5, others=[payment(4)]), "payment", id="it paid another invoice"),
        pytest.param(declined(5, others=[payment(4, paid_at=at(0))]), "payment", id="we heard late"),
        pytest.param(declined(5, others=[payment(4, paid_at=at(-1))]), None, id="before this one was issued"),
        pytest.param(declined(5, attempt(4), others=[payment(4)]), None, id="it has failed since"),
        pytest.param(declined(5, others=[payment(4, OTHER)]), None, id="another card paid"),
        pytest.param(declined(5, others=[payment(4, refunded=3000)]), None, id="refunded"),
        pytest.param(declined(61, others=[payment(60)]), None, id="a payment, and the debt is old"),
        pytest.param(declined(5, others=[payment(4)], debt={"ignored_triggers": ("add-on-4",)}), None, id="ignored"),
    ],
)
def test_what_triggers_a_retry(account, trigger):
    invoice = account.invoices[0]
    assert methods.retry_trigger(account, invoice, invoice.debt.methods[-1]) == trigger


@pytest.mark.parametrize(
    ("account", "method", "reason"),
    [
        pytest.param(declined(5, attempt(1, code="expired_card")), CARD, "expired", id="the only one"),
        pytest.param(declined(5, debt=BOTH), NEW, "unknown", id="a new one"),
        pytest.param(declined(5, attempt(1, NEW), attempt(2), debt=BOTH), NEW, "no_funds", id="the later one"),
        pytest.param(
            declined(5, attempt(1, NEW), attempt(2, NEW, code="expired_card"), debt=BOTH),
            CARD,
            "no_funds",
            id="may work",
        ),
        pytest.param(declined(5, attempt(1, NEW), debt=BOTH, others=[payment(4)]), CARD, "unknown", id="it has paid"),
        pytest.param(changed(declined(5, debt=BOTH), "disputed_elsewhere", [NEW]), CARD, "no_funds", id="disputed"),
        pytest.param(declined(5, debt=BOTH | {"old_defaults": None}), CARD, "no_funds", id="Stripe's choice"),
        pytest.param(declined(5, method=card("usual", excluded=True)), None, "no_method", id="not allowed"),
    ],
)
def test_the_method_to_charge_and_why_it_has_not_paid(account, method, reason):
    invoice = account.invoices[0]
    assert (methods.method_for(account, invoice), methods.diagnosis(account, invoice).reason) == (method, reason)


def test_a_method_that_triggers_a_retry_comes_first_and_then_one_that_has_not_been_tried():
    def chosen(*ignored, others=()):
        account = declined(5, others=others, debt=BOTH | {"ignored_triggers": ignored})
        return methods.method_for(account, account.invoices[0])

    assert (chosen(others=[payment(4)]), chosen("new", others=[payment(4)]), chosen("new")) == (NEW, CARD, NEW)


def test_each_default_that_failed_is_known_by_its_latest_decline():
    account = declined(5, attempt(1, code="expired_card"))
    assert [(id_, rule.reason) for id_, rule in methods.failed(account, *account.invoices).items()] == [
        ("usual", "expired")
    ]


def test_only_allowed_cards_among_the_older_defaults_are_backups():
    defaults = (CARD, card("debit", kind="bank debit"), card("excluded", excluded=True), OTHER)
    invoice = failed(renewal(0), methods=defaults, old_defaults=tuple(each.id for each in defaults))
    assert methods.older_defaults(invoice) == [OTHER]


def test_a_card_is_spared_until_the_customer_chooses_or_edits_it():
    def is_spared(account, method=CARD):
        account.team.cards.spared_methods = {method.id: at(2)}
        return methods.is_spared(account, account.invoices[0], method)

    assert [is_spared(edited(declined(5), day)) for day in (2, 3)] == [True, False]
    assert (is_spared(declined(5), NEW), is_spared(declined(5, debt=BOTH), NEW)) == (True, False)


def test_a_button_triggers_no_retry_of_an_invoice_that_it_did_not_name():
    others = [failed(renewal(1, replaces=("named",))), paid(failed(renewal(2))), renewal(3)]
    account = declined(5, others=others, debt={"ignored_triggers": ("earlier",)})
    for _ in range(2):
        methods.ignore_trigger_for_others(account, ["named"], "new")
    assert [each.debt.ignored_triggers for each in account.invoices] == [("earlier", "new"), (), (), ()]


def test_a_method_that_is_given_replaces_those_that_failed():
    account = declined(5, attempt(1, NEW), attempt(3, OTHER, "backup"), debt={"methods": (card("present"),)})
    assert methods.replaced_by_one_given(account, account.invoices, at(4)) == {"usual", "new", "present"}
    account.attempts += [attempt(-9, OTHER, case_id="earlier"), attempt(4, OTHER, "new_card", outcome="processing")]
    account.attempts.append(attempt(5, OTHER, outcome="paid"))
    assert methods.replaced_by_one_given(account, [], at(4)) == {"usual", "new"}
    assert methods.replaced_by_one_given(account, [], at(3)) == set(), "One that was given later is paying."
    account.attempts.append(attempt(5, OTHER, "new_card", outcome="paid"))
    assert methods.replaced_by_one_given(account, [], at(4)) == set()


@pytest.mark.parametrize(
    ("account", "through_us", "moves"),
    [
        pytest.param(declined(5, debt=BOTH), False, True, id="given in Stripe"),
        pytest.param(declined(5, attempt(1, NEW), debt=BOTH), False, True, id="it failed once"),
        pytest.param(
            declined(5, attempt(3, OTHER, "backup", outcome="paid"), debt=BOTH), False, True, id="other backup"
        ),
        pytest.param(declined(5, debt=BOTH), True, False, id="given through us"),
        pytest.param(declined(5), False, False, id="it is no default"),
        pytest.param(declined(5, debt=BOTH | {"old_defaults": ("usual", "new")}), False, False, id="an older default"),
        pytest.param(declined(5, attempt(3, NEW, "backup", outcome="paid"), debt=BOTH), False, False, id="a backup"),
        pytest.param(changed(declined(5, debt=BOTH), "shadow", True), False, False, id="shadow mode"),
        pytest.param(changed(declined(5, debt=BOTH), "attempts", []), False, False, id="nothing failed"),
    ],
)
def test_a_default_that_the_customer_chose_replaces_the_failed_one_once_it_has_paid(account, through_us, moves):
    account = deepcopy(account)  # mutmut runs the test again, with the same parameters.
    invoice = account.invoices[0]
    methods.record_paid_by(account, invoice, NEW, **{"through_us": True} if through_us else {})
    assert account.team.cards.new_default == (NewDefault(method_id="new", failed=("usual",)) if moves else None)
    assert (invoice.paid_by, account.team.review_at) == (NEW, at(5) if moves else None)


@pytest.mark.parametrize(("paid_on", "spared"), [(2, ["new", "other"]), (3, ["other"]), (None, ["other"])])
def test_a_card_that_the_customer_pays_with_is_no_longer_spared(paid_on, spared):
    account = declined(5, invoice={"paid_at": at(paid_on)})
    account.team.cards.spared_methods = {"new": at(2), "other": at(2)}
    methods.record_paid_by(account, account.invoices[0], NEW)
    assert list(account.team.cards.spared_methods) == spared


@pytest.mark.parametrize(
    ("shared", "of_customer", "defaults", "replaced", "places"),
    [
        (False, "good", ["bad", "good", None], None, (True, ["0", "1", "2"])),
        (False, "good", ["bad", "good", None], {"bad"}, (False, ["0"])),
        (False, "bad", ["good"], {"bad"}, (True, [])),
        (False, None, ["good", None], {"bad"}, (True, [])),
        (False, None, ["good"], {"bad"}, (False, [])),
        (False, None, [], {"bad"}, (True, [])),
        (True, "good", ["bad", "good", None], None, (False, ["0", "1", "2"])),
        (True, "good", ["bad", "good", None], {"bad"}, (False, ["0"])),
        (True, "bad", ["good", None], {"bad"}, (False, ["1"])),
        (True, None, ["good", None], {"bad"}, (False, ["1"])),
    ],
)
def test_where_a_method_becomes_the_default(shared, of_customer, defaults, replaced, places):
    account = changed(changed(declined(5), "shares_its_customer", shared), "named_by_others", {"theirs"})
    subscriptions = [
        *(SubscriptionFact(id=str(n), status="active", default_method_id=id_) for n, id_ in enumerate(defaults)),
        SubscriptionFact(id="theirs", status="active", default_method_id="bad"),
        SubscriptionFact(id="ended", status="canceled", default_method_id="bad"),
    ]
    assert methods.where_to_set_default(account, of_customer, subscriptions, replaced) == methods.Places(*places)
