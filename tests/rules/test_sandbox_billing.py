"""The sandbox's Stripe bills by itself, as Stripe's documents say that Stripe does."""

from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from sandbox.courier import Courier
from sandbox.stripe import params
from sandbox.stripe.account import WORKS
from sandbox.stripe.endpoints import ENDPOINTS
from sandbox.stripe.invoicing import Stripe
from sandbox.stripe.objects import StripeError

START, DAY, HOUR = datetime(2027, 1, 1, tzinfo=UTC), 86_400, 1 / 24


def day_of(stamp):
    return (stamp - START.timestamp()) / DAY


class Shop:
    """One customer with one payment method."""

    def __init__(self, answer=WORKS, kind="card", seed=None, retries=False):
        self.now = START
        self.stripe = stripe = Stripe(Courier(), lambda: self.now)
        stripe.random.seed(seed)
        stripe.own_retries = retries
        self.customer = stripe.add_customer()
        self.method = stripe.add_method(self.customer, answer, kind)
        self.bank = stripe.banks[self.method["id"]]
        stripe.set_default(self.customer, self.method["id"])

    def start(self, amount=3000, **how):
        return self.stripe.start_subscription(self.customer, amount, **how)

    def until(self, day):
        end = START + timedelta(days=day)
        for _ in range(1000):
            if (due := self.stripe.next_due()) is None or due > end:
                break
            self.now = due
            self.stripe.do_what_is_due()
        self.now = end

    def call(self, line, id_="", query=""):
        type_name, handler = ENDPOINTS[line]
        return self.stripe.shown(handler(self.stripe, id_, params.parse(query, type_name)))

    @property
    def invoices(self):
        return self.stripe.invoices_of(self.customer)

    @property
    def latest(self):
        return self.invoices[-1]

    @property
    def lines(self):
        """Of the latest invoice, as (amount, first day, last day)."""
        lines = self.latest["lines"]["data"]
        return [(each["amount"], day_of(each["period"]["start"]), day_of(each["period"]["end"])) for each in lines]

    @property
    def charge_days(self):
        return [int(day_of(charge["created"])) for charge in self.stripe.charges(self.customer)]


def failing_renewal(answer="insufficient_funds", kind="card"):
    shop = Shop(kind=kind, retries=True)
    subscription = shop.start()
    shop.until(29)
    shop.bank.answer = answer
    shop.until(31)
    return shop, subscription


def test_a_renewal_is_a_draft_for_an_hour():
    shop = Shop()
    assert (shop.start()["status"], shop.latest["billing_reason"]) == ("active", "subscription_create")
    shop.until(30)
    assert (shop.latest["status"], shop.lines) == ("draft", [(3000, 30, 60)])
    shop.until(30 + HOUR)
    assert shop.latest["status"] == "paid"
    assert shop.latest["status_transitions"]["finalized_at"] == shop.latest["created"] + 3600
    shop.until(91)
    assert shop.charge_days == [0, 30, 60, 90]


def test_a_subscription_driven_by_hand_is_left_alone():
    shop = Shop(kind="sepa_debit", retries=True)
    shop.stripe.renew(shop.stripe.subscribe(shop.customer))
    assert shop.stripe.next_due() is None


def test_a_failed_signup_expires_after_23_hours():
    shop = Shop("insufficient_funds", retries=True)
    subscription = shop.start()
    shop.until(22 * HOUR)
    assert (subscription["status"], shop.latest["next_payment_attempt"]) == ("incomplete", None)
    shop.until(23 * HOUR)
    assert (subscription["status"], shop.latest["status"]) == ("incomplete_expired", "void")
    assert shop.stripe.next_due() is None


@pytest.mark.parametrize(("answer", "status"), [(WORKS, "paid"), ("account_closed", "void")])
def test_a_signup_by_debit_is_active_at_once_and_stays_so(answer, status):
    shop = Shop(answer, "sepa_debit")
    subscription = shop.start()
    shop.until(3.9)
    assert (subscription["status"], shop.latest["status"]) == ("active", "open")
    shop.until(4)
    assert (subscription["status"], shop.latest["status"]) == ("active", status)


def test_a_trial_is_free_until_it_ends():
    shop = Shop("lost_card")
    subscription = shop.start(trial_days=14)
    shop.stripe.record_usage(subscription, 500)
    shop.stripe.change_plan(subscription, 6000, proration="always_invoice")
    assert (subscription["status"], shop.latest["status"], shop.lines) == ("trialing", "paid", [(0, 0, 14)])
    shop.until(15)
    assert (subscription["status"], shop.lines) == ("past_due", [(6000, 14, 44)])


def test_stripe_retries_four_times_and_goes_on_renewing():
    shop, _ = failing_renewal()
    shop.until(61)
    assert shop.charge_days == [0, 30, 33, 36, 39, 42, 60]


def test_stripe_retries_only_while_auto_advance_is_on():
    shop, _ = failing_renewal()
    shop.stripe.set_auto_advance(shop.latest, False)
    shop.until(40)
    shop.stripe.set_auto_advance(shop.latest, True)
    shop.until(44)
    assert shop.charge_days == [0, 30, 43]


def test_after_a_hard_decline_stripe_counts_retries_but_waits_for_a_new_method():
    shop, subscription = failing_renewal("stolen_card")
    shop.until(37)
    assert (shop.charge_days, shop.latest["attempt_count"]) == ([0, 30], 3)
    shop.stripe.set_default(shop.customer, shop.stripe.add_method(shop.customer)["id"])
    shop.until(50)
    assert (shop.charge_days, subscription["status"]) == ([0, 30, 39], "active")


@pytest.mark.parametrize(("answer", "days"), [("insufficient_funds", [0, 30, 37, 44]), ("account_closed", [0, 30])])
def test_a_debit_is_retried_twice_for_want_of_funds_and_never_while_it_is_processing(answer, days):
    shop, _ = failing_renewal(answer, "us_bank_account")
    shop.until(59)
    assert shop.charge_days == days


def test_stripe_does_not_retry_a_failed_debit_on_net_terms():
    shop = Shop("insufficient_funds", "sepa_debit", retries=True)
    shop.start(days_until_due=30)
    shop.until(31)
    shop.stripe.pay(shop.latest)
    shop.until(59)
    assert (shop.charge_days, shop.latest["next_payment_attempt"]) == ([31], None)


def test_an_older_invoice_that_fails_leaves_the_subscription_active_and_charges_say_who_made_them():
    shop, subscription = failing_renewal("stolen_card")
    older, good = shop.latest, shop.stripe.add_method(shop.customer)
    shop.until(61)
    shop.stripe.pay(shop.latest, good["id"])
    with pytest.raises(StripeError):
        shop.call("POST /v1/invoices/{id}/pay", older["id"])
    assert subscription["status"] == "active"
    assert [each["metadata"]["by"] for each in shop.stripe.charges(shop.customer)[-3:]] == ["stripe", "customer", "api"]


def test_a_debit_on_a_one_off_invoice_clears_too():
    shop = Shop(kind="sepa_debit")
    shop.start()
    invoice = shop.stripe.draft(shop.customer["id"], "usd", auto_advance=False)
    shop.stripe.add_line(invoice, 700)
    shop.stripe.pay(shop.stripe.finalize(invoice))
    shop.until(4)
    assert invoice["status"] == "paid"


def test_prorations_usage_and_items_ride_on_the_next_renewal():
    shop = Shop()
    subscription, signup = shop.start(), shop.latest
    shop.until(10)
    shop.stripe.add_invoice_item(subscription, 50)
    shop.stripe.record_usage(subscription, 700)
    assert shop.stripe.change_plan(subscription, 6000) is None
    shop.until(31)
    assert shop.lines == [(-2000, 10, 30), (4000, 10, 30), (50, 10, 10), (700, 0, 30), (6000, 30, 60)]
    details = [line["parent"][line["parent"]["type"]] for line in shop.latest["lines"]["data"]]
    assert [each["proration"] for each in details] == [True, True, False, False, False]
    credited = {"invoice": signup["id"], "invoice_line_items": [signup["lines"]["data"][0]["id"]]}
    assert details[0]["proration_details"]["credited_items"] == credited
    shop.until(61)
    assert shop.lines == [(6000, 60, 90)]


@pytest.mark.parametrize(
    ("how", "lines", "next_renewal"),
    [
        ({"proration": "always_invoice"}, [(-2000, 10, 30), (4000, 10, 30)], 30),
        ({"interval": "year"}, [(-2000, 10, 30), (6000, 10, 370)], 370),
        ({"new_period": True, "proration": "none"}, [(6000, 10, 40)], 40),
    ],
)
def test_a_change_that_is_invoiced_at_once(how, lines, next_renewal):
    shop = Shop()
    subscription = shop.start()
    shop.until(10)
    invoice = shop.stripe.change_plan(subscription, 6000, **how)
    assert (invoice["billing_reason"], invoice["status"], shop.lines) == ("subscription_update", "paid", lines)
    assert shop.stripe.next_due() == START + timedelta(days=next_renewal)


def test_a_downgrade_credits_time_that_was_never_paid_for():
    shop, subscription = failing_renewal()
    shop.until(45)
    shop.stripe.change_plan(subscription, 600, proration="always_invoice")
    assert (shop.latest["total"], shop.latest["amount_due"], shop.customer["balance"]) == (-1200, 0, -1200)
    shop.until(61)
    assert (shop.latest["status"], shop.latest["amount_paid"], shop.customer["balance"]) == ("paid", 0, -600)


def test_voiding_gives_back_what_the_balance_paid():
    shop, _ = failing_renewal()
    shop.stripe.credit_balance(shop.customer, 1000)
    shop.until(61)
    assert [shop.latest[key] for key in ("starting_balance", "ending_balance", "amount_due")] == [-1000, 0, 2000]
    assert shop.customer["balance"] == 0
    shop.stripe.void(shop.latest)
    assert shop.customer["balance"] == -1000


def test_cancelling_stops_all_collection_and_drops_what_is_unbilled():
    shop, subscription = failing_renewal()
    shop.until(60)
    shop.stripe.record_usage(subscription, 700)
    shop.stripe.cancel(subscription)
    left = [(each["status"], each["auto_advance"], each["next_payment_attempt"]) for each in shop.invoices[1:]]
    assert left == [("open", False, None), ("draft", False, None)]
    assert shop.stripe.next_due() is None


def test_cancelling_with_invoice_now_collects_the_usage():
    shop = Shop()
    subscription = shop.start()
    shop.until(10)
    shop.stripe.record_usage(subscription, 700)
    shop.call("DELETE /v1/subscriptions/{id}", subscription["id"], "invoice_now=true")
    assert (subscription["status"], shop.latest["status"], shop.lines) == ("canceled", "paid", [(700, 0, 10)])


def test_a_subscription_that_ends_with_its_period_invoices_its_usage():
    shop = Shop()
    subscription = shop.start()
    shop.stripe.record_usage(subscription, 700)
    shop.stripe.update_subscription(subscription, cancel_at_period_end=True)
    shop.until(100)
    assert (day_of(subscription["ended_at"]), shop.latest["status"], shop.lines) == (30, "paid", [(700, 0, 30)])


def test_an_invoice_shows_ten_lines_and_the_rest_are_paged():
    shop = Shop()
    subscription = shop.start()
    for amount in range(1, 12):
        shop.stripe.add_invoice_item(subscription, amount)
    shop.until(31)
    first = shop.call("GET /v1/invoices")["data"][0]["lines"]
    rest = shop.call("GET /v1/invoices/{id}/lines", shop.latest["id"], f"starting_after={first['data'][-1]['id']}")
    assert (len(first["data"]), first["has_more"]) == (10, True)
    assert ([line["amount"] for line in rest["data"]], rest["has_more"]) == ([11, 3000], False)


def test_writing_off_the_latest_invoice_makes_the_subscription_active():
    shop, subscription = failing_renewal()
    invoice = shop.call("POST /v1/invoices/{id}/mark_uncollectible", shop.latest["id"])
    shop.until(59)
    assert (invoice["status"], subscription["status"], shop.charge_days) == ("uncollectible", "active", [0, 30])
    assert invoice["status_details"] == {"uncollectible": {"reason": "user_forgiven"}}


def test_a_seed_replays_every_object():
    def play(seed):
        shop = Shop("insufficient_funds", seed=seed, retries=True)
        shop.start(trial_days=7)
        shop.stripe.start_checkout(shop.customer["id"], "", "")
        shop.until(100)
        return shop.stripe.by_id

    assert play(1) == play(1) != play(2)


def pending(shop):
    """As (amount, whether it is a proration, its subscription), oldest first."""
    found = shop.call("GET /v1/invoiceitems", query=f"customer={shop.customer['id']}&pending=true")["data"][::-1]
    return [
        (each["amount"], each["proration"], each["parent"]["subscription_details"]["subscription"]) for each in found
    ]


def test_a_renewal_bills_only_the_items_that_are_due_and_each_line_names_its_item():
    shop = Shop()
    subscription = shop.start(600_000, interval="year", items=[(3000, "month")])
    assert shop.lines == [(600_000, 0, 360), (3000, 0, 30)]
    shop.until(40)
    assert shop.lines == [(3000, 30, 60)]
    added = shop.stripe.add_item(subscription, 900)
    assert (shop.latest["status"], shop.lines) == ("paid", [(600, 40, 60)])
    shop.stripe.change_plan(subscription, 1200, item=added, proration="none")
    shop.until(361)
    assert shop.lines == [(600_000, 360, 720), (3000, 360, 390), (1200, 360, 390)]
    named = [line["parent"]["subscription_item_details"]["subscription_item"] for line in shop.latest["lines"]["data"]]
    assert named == [item["id"] for item in subscription["items"]["data"]]


def test_usage_needs_a_metered_item_and_removing_that_item_leaves_the_usage_pending():
    shop = Shop()
    subscription = shop.start()
    shop.stripe.record_usage(subscription, 700)
    items = subscription["items"]["data"]
    assert [item["price"]["recurring"]["usage_type"] for item in items] == ["licensed", "metered"]
    shop.stripe.remove_item(subscription, items[1])
    assert pending(shop) == [(700, False, subscription["id"])]
    shop.stripe.key_may_list_invoice_items = False
    with pytest.raises(StripeError, match="permission"):
        pending(shop)


def test_a_subscription_for_usage_alone_bills_in_arrears():
    shop = Shop()
    subscription = shop.start(0, metered=True)
    shop.stripe.record_usage(subscription, 700)
    shop.until(31)
    assert (len(subscription["items"]["data"]), shop.latest["status"], shop.lines) == (1, "paid", [(700, 0, 30)])


@pytest.mark.parametrize(
    ("invoice_now", "billed_at_once", "billed_later"),
    [(True, [-2000, 4000, 50, 700], [100]), (False, [100], [50, 100])],
)
def test_cancelling_drops_prorations_and_leaves_other_items_for_the_next_invoice(
    invoice_now, billed_at_once, billed_later
):
    shop = Shop()
    subscription = shop.start()
    shop.start(100)
    shop.until(10)
    shop.stripe.change_plan(subscription, 6000)
    shop.stripe.add_invoice_item(subscription, 50)
    shop.stripe.record_usage(subscription, 700)
    assert [each[:2] for each in pending(shop)] == [(-2000, True), (4000, True), (50, False)]
    shop.stripe.cancel(subscription, invoice_now=invoice_now)
    assert [line[0] for line in shop.lines] == billed_at_once
    shop.until(31)
    assert ([line[0] for line in shop.lines], pending(shop)) == (billed_later, [])


@pytest.mark.parametrize("day", [45, 60])
def test_cancel_at_ends_a_subscription_unless_it_is_taken_back(day):
    shop = Shop()
    subscription = shop.start()
    shop.stripe.set_cancel_at(subscription, START + timedelta(days=10))
    shop.stripe.set_cancel_at(subscription, None)
    shop.until(31)
    shop.stripe.set_cancel_at(subscription, START + timedelta(days=day))
    shop.until(100)
    assert (day_of(subscription["ended_at"]), subscription["cancel_at_period_end"]) == (day, False)
    assert (subscription["cancellation_details"]["reason"], shop.charge_days) == ("cancellation_requested", [0, 30])


@pytest.mark.parametrize("answer", ["insufficient_funds", "stolen_card"])
@pytest.mark.parametrize(
    ("setting", "cancellation", "details"),
    [
        ("past_due", None, None),
        ("cancel", {"comment": None, "reason": "payment_failed"}, None),
        ("uncollectible", None, {"uncollectible": {"reason": "max_payment_attempts"}}),
    ],
)
def test_a_billing_setting_says_what_follows_the_last_retry(answer, setting, cancellation, details):
    shop, subscription = failing_renewal(answer)
    shop.stripe.after_last_retry = setting
    shop.until(41)
    assert (subscription["status"], shop.latest["status"]) == ("past_due", "open")
    shop.until(43)
    assert (subscription["cancellation_details"], shop.latest["status_details"]) == (cancellation, details)


def test_each_phase_of_a_schedule_sets_its_payment_method_on_the_subscription():
    shop = Shop()
    subscription = shop.start()
    own, newer = (shop.stripe.add_method(shop.customer)["id"] for _ in range(2))
    phases = [{"days": 30}, {"days": 30, "default_payment_method": own}, {"days": 30}]
    schedule = shop.stripe.add_schedule(subscription, phases, default_payment_method=shop.method["id"])
    shop.until(31)
    assert subscription["default_payment_method"] == own
    shop.call(
        "POST /v1/subscription_schedules/{id}", schedule["id"], f"default_settings[default_payment_method]={newer}"
    )
    shop.until(91)
    assert (subscription["default_payment_method"], subscription["schedule"]) == (newer, None)
    assert shop.call("GET /v1/subscription_schedules/{id}", schedule["id"])["status"] == "released"


def test_no_event_says_that_the_cash_balance_is_empty():
    shop = Shop()
    shop.stripe.wire(shop.customer, 500)
    events = len(shop.stripe.of_kind["event"])
    shop.stripe.return_cash(shop.customer)
    assert shop.stripe.cash_balance(shop.customer["id"])["available"] is None
    assert len(shop.stripe.of_kind["event"]) == events


def test_a_period_does_not_begin_before_its_invoice_however_fast_the_clock_runs():
    hours = count()
    stripe = Stripe(Courier(), lambda: START + timedelta(hours=next(hours)))
    invoice = stripe.bill(stripe.subscribe(stripe.add_customer()))
    assert invoice["lines"]["data"][0]["period"]["start"] >= invoice["created"]
