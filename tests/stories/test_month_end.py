"""Each payment, waiver and write-off counts once, in the month in which it happened, and a closed month stays as it is.

Day 0 is 1 October 2026, so November begins on day 31.
"""

import csv
import io
from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import permutations

import pytest
from sqlalchemy.dialects import postgresql

from billing.ledger.reports.month_end import totals_query
from billing.reports import month_end
from billing.sync.reconcile import reconcile
from tests.world import STRIPE

OCTOBER, NOVEMBER, DECEMBER = "2026-10", "2026-11", "2026-12"


@pytest.fixture
def overrides():
    return {"policy": "grace_days = 4\noverdue_reminders = [1]"}


async def csv_rows(world, month):
    lines = await month_end.movements(world.billing.database, month_end.month_named(month, world.clock.now()))
    return list(csv.DictReader(io.StringIO("".join([line async for line in lines]).removeprefix("\ufeff"))))


async def figures(world, month, currency="usd"):
    """The page's amounts by kind, after checking that the CSV adds up to them."""
    now = world.clock.now()
    report = await month_end.report(world.billing.database, now, month_end.month_named(month, now))
    on_the_page, in_the_csv = report.currencies.get(currency, Counter()), Counter()
    for row in await csv_rows(world, month):
        if row["currency"] == currency.upper():
            in_the_csv[row["kind"]] += int(Decimal(row["amount"]) * (1 if currency == "jpy" else 100))
    assert in_the_csv == on_the_page
    return {kind: amount for kind, amount in on_the_page.items() if amount}


async def decide(team, action, invoice=None):
    (await team.as_support(f"invoices/{(invoice or team.invoice)['id']}/{action}")).raise_for_status()
    await team.world.settle()


async def play_two_months(world):
    """Every invoice fails in October. Returns the teams by id."""
    stripe = world.stripe
    amounts = {
        "in-parts": 10_000, "refunded": 2000, "disputed": 3000, "marked": 4000, "waived": 5000, "written-off": 6000,
        "forgiven": 7000, "credited": 8000,
    }  # fmt: skip
    teams = {name: await world.team_with_declined_renewal(name, amount=amount) for name, amount in amounts.items()}
    teams["yen"] = await world.team_with_declined_renewal("yen", amount=900, currency="jpy")
    stripe.reduce(teams["in-parts"].invoice, paid=1500)
    for name in ("refunded", "disputed", "yen"):
        stripe.pay(teams[name].invoice, teams[name].new_card()["id"])
    await world.settle()
    dispute = stripe.dispute(teams["disputed"].invoice)
    stripe.mark_uncollectible(teams["forgiven"].invoice)
    await decide(teams["written-off"], "write-off")

    await world.downtime_until(35)
    for name in ("in-parts", "written-off"):
        stripe.pay(teams[name].invoice, teams[name].new_card()["id"])
    stripe.refund(teams["refunded"].invoice, 500)
    stripe.close_dispute(dispute, "won")
    stripe.reduce(teams["credited"].invoice, credited=8000)
    await decide(teams["marked"], "mark-paid")
    await decide(teams["waived"], "waive")
    return teams


IN_OCTOBER = {"payment": 1500 + 2000 + 3000, "dispute": -3000, "write_off": 6000 + 7000}
IN_NOVEMBER = {
    "payment": 8500 + 6000, "refund": -500, "dispute_won": 3000, "marked_as_paid": 4000, "void": 5000,
    "credit_note": 8000, "write_off_reversed": -6000,
}  # fmt: skip


async def test_each_amount_counts_in_the_month_in_which_it_happened(world):
    await play_two_months(world)
    assert (await figures(world, OCTOBER), await figures(world, NOVEMBER)) == (IN_OCTOBER, IN_NOVEMBER)
    assert (await figures(world, OCTOBER, "jpy"), await figures(world, NOVEMBER, "jpy")) == ({"payment": 900}, {})
    rows = await csv_rows(world, OCTOBER) + await csv_rows(world, NOVEMBER)
    assert {row["team_id"]: row["decided_by"] for row in rows if row["decided_by"]} == dict.fromkeys(
        ("marked", "waived", "written-off"), "support"
    )

    _, usd = (await world.host_api.get("/v1/reports/recovery")).json()["currencies"]
    assert (usd["recovered"], usd["collected"], usd["marked_as_paid"]) == (24_500, 20_500, 4000)
    assert (usd["lost"], usd["still_owed"], usd["gone"], usd["waived"]) == (7500, 0, 7500, 13_000)


async def test_an_event_that_is_late_counts_on_stripes_date_until_the_month_closes(world):
    paid, voided, forgiven, too_late = [await world.team_with_declined_renewal(name) for name in "abcd"]
    world.stripe.cancel(too_late.subscription)  # Otherwise its next step would read Stripe and find the payment.
    await world.downtime_until(30)
    parcels = world.hold_webhooks()
    world.stripe.pay(paid.invoice, paid.new_card()["id"])
    world.stripe.void(voided.invoice)
    world.stripe.mark_uncollectible(forgiven.invoice)
    await world.settle()
    very_late = world.hold_webhooks()
    world.stripe.pay(too_late.invoice, too_late.new_card()["id"])

    await world.downtime_until(31)
    await world.deliver(*parcels)
    assert await figures(world, OCTOBER) == {"payment": 4900, "void": 4900, "write_off": 4900}
    as_closed = await csv_rows(world, OCTOBER)

    await world.downtime_until(32)
    await world.deliver(*very_late)
    (row,) = await csv_rows(world, NOVEMBER)
    assert (row["team_id"], row["booked_at_utc"][:10], row["happened_at_utc"][:10]) == ("d", "2026-11-02", "2026-10-31")
    assert await csv_rows(world, OCTOBER) == as_closed


async def test_the_order_of_events_changes_no_total(world):
    orders = list(permutations(range(3)))
    for number, order in enumerate(orders):
        team, parcels = await world.team(f"team-{number}", amount=10_000), world.hold_webhooks()
        invoice = team.renew()
        world.stripe.reduce(invoice, paid=3000, credited=1000)
        world.stripe.try_automatically(invoice)
        await world.relay()
        about = [
            each for each in parcels if b'"invoice.payment_failed"' in each.body or b'"invoice.updated"' in each.body
        ]
        assert len(about) == 3
        await world.deliver(*(about[each] for each in order))
    assert await figures(world, OCTOBER) == {"payment": 3000 * len(orders), "credit_note": 1000 * len(orders)}


@pytest.mark.parametrize("part", [0, 1000], ids=["voided", "partly-paid"])
async def test_a_replaced_invoice_is_neither_waived_nor_collected_twice(world, part):
    team = await world.team_with_declined_renewal()
    if part:
        world.stripe.reduce(team.invoice, paid=part)
    world.stripe.intent_of(team.invoice)["status"] = "canceled"
    team.bank_answers()
    (await team.as_owner("pay")).raise_for_status()
    await world.settle()
    if part:
        # Stripe cannot void it, so a person closes it with a credit note.
        world.stripe.reduce(team.invoice, credited=4900 - part)
        await world.settle()
    assert await figures(world, OCTOBER) == {"payment": 4900}
    assert team.invoice["id"] in [row["replaces"] for row in await csv_rows(world, OCTOBER)]


@pytest.mark.parametrize("names_its_subscription", [False, True])
async def test_a_replacement_that_is_marked_as_paid_in_the_dashboard_is_not_collected(world, names_its_subscription):
    team = await world.team_with_declined_renewal()
    await team.register(stripe_subscription_ids=[team.subscription["id"]] if names_its_subscription else None)
    world.stripe.intent_of(team.invoice)["status"] = "canceled"
    await team.as_owner("pay")
    await world.settle()
    (replacement,) = (each for each in team.bills if each["metadata"].get("dunning_replaces"))
    world.stripe.pay_out_of_band(replacement)
    await world.settle()
    assert await figures(world, OCTOBER) == {"marked_as_paid": 4900}


@pytest.mark.parametrize("overrides", [{"TEAMS": "registered"}, {"TEAMS": "from_stripe"}])
@pytest.mark.parametrize("how", ["erased", "moved"])
async def test_a_payment_reverses_a_write_off_after_its_team_has_left_the_customer(world, how):
    team = await world.team_with_declined_renewal()
    await decide(team, "write-off")
    if how == "erased":
        (await world.host_api.delete("/v1/teams/acme")).raise_for_status()
    else:
        await team.register(stripe_customer_id=world.stripe.add_customer("Acme", "owner@acme.example")["id"])
    await world.settle()
    letters = team.letters
    world.stripe.pay(team.invoice, team.new_card()["id"])
    await world.advance_to(1)
    assert await figures(world, OCTOBER) == {"payment": 4900, "write_off": 4900, "write_off_reversed": -4900}
    assert (team.letters, world.runs.asleep) == (letters, {})


async def test_nothing_counts_until_stripe_confirms_it(world):
    team = await world.team_with_declined_renewal()
    await decide(team, "write-off")
    world.faults.add(STRIPE, 500, times=1000)
    await team.as_support(f"invoices/{team.invoice['id']}/waive")
    assert await figures(world, OCTOBER) == {"write_off": 4900}
    world.faults.clear()
    await world.advance_to(1)
    assert await figures(world, OCTOBER) == {"write_off": 4900, "write_off_reversed": -4900, "void": 4900}


async def test_an_old_invoice_that_is_marked_as_paid_in_stripe_is_not_collected(world):
    team = await world.team_with_declined_renewal()
    world.stripe.reduce(team.invoice, paid=900)
    world.stripe.cancel(team.subscription)
    await world.settle()
    await world.downtime_until(70)
    world.stripe.pay_out_of_band(team.invoice)
    await world.settle()
    assert await figures(world, OCTOBER) == {"payment": 900}
    assert [(row["kind"], row["amount"]) for row in await csv_rows(world, DECEMBER)] == [("marked_as_paid", "40.00")]


async def test_what_the_policy_voids_is_written_off_and_not_waived(world):
    await world.restart(policy='grace_days = 3\non_expiry = "cancel"\nvoid_unused = true')
    team = await world.trial_without_a_card(12_000, "year")
    await world.live_to(18)
    assert team.statuses == ["paid", "void"]
    (row,) = await csv_rows(world, OCTOBER)
    assert (row["category"], row["kind"], row["amount"]) == ("written_off", "void_by_policy", "120.00")


async def test_an_overdue_invoice_counts_but_not_one_that_was_never_a_debt(world):
    (await world.team("pays", "works")).renew()
    signup = await world.team("signup")
    signup.subscription["status"] = "incomplete_expired"
    signup.subscribe(4900)
    overdue = await world.team("overdue", "works")
    invoice = world.stripe.send_invoice(overdue.customer, 5000, days_until_due=1)
    world.stripe.reduce(invoice, paid=1000)
    await world.advance_to(2)
    world.stripe.void(signup.bills[0])
    world.stripe.reduce(invoice, paid=4000)
    await world.settle()
    await reconcile(world.billing)
    rows = [(row["team_id"], row["collection"], row["amount"]) for row in await csv_rows(world, OCTOBER)]
    assert rows == [("overdue", "net_terms", "40.00")]


async def test_going_live_neither_repeats_nor_undoes_a_part_payment(world):
    await world.restart(MODE="shadow")
    team = await world.team_with_declined_renewal()
    world.stripe.reduce(team.invoice, paid=900)
    await world.settle()
    await world.restart(MODE="live")
    team.bank_answers()
    (await team.as_owner("pay")).raise_for_status()
    await world.settle()
    assert sorted(row["amount"] for row in await csv_rows(world, OCTOBER)) == ["40.00", "9.00"]


async def test_a_months_totals_are_read_from_the_index_alone(world):
    team = await world.team_with_declined_renewal()
    start = datetime(2026, 3, 1, tzinfo=UTC)
    await world.sql(
        """INSERT INTO movements (invoice_id, kind, amount, currency, booked_at)
           SELECT %(id)s, 'payment', 1, 'usd', timestamptz '2026-01-01Z' + n * interval '1 hour'
           FROM generate_series(1, 8000) n""",
        id=team.invoice["id"],
    )
    await world.sql("VACUUM ANALYZE movements")
    query = totals_query(start, start + timedelta(days=31)).compile(dialect=postgresql.dialect())
    assert "Index Only Scan using movements_by_time" in str(await world.sql(f"EXPLAIN {query}", **query.params))
    assert await figures(world, "2026-03") == {"payment": 31 * 24}
