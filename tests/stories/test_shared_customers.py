"""Workspaces that one Stripe customer pays for."""

import asyncio

import pytest

from billing.reports.team import story
from billing.sync.reconcile import reconcile
from billing.teams.bulk_import import import_teams
from billing.teams.csv_file import TeamFile
from tests.stories.test_net_terms import on_net_30
from tests.stories.test_promises import suspected
from tests.world import PAY, Team

POLICY = 'stripe_retries = "take_over"\nbackup_methods = true\nexpiry_warning_days = 14\n'


@pytest.fixture
def overrides():
    return {"policy": POLICY}


async def workspace(world, beside, team_id, card="works", amount=9900, named=True):
    """With a subscription of its own. Without a card of its own, that goes by the customer's default."""
    method = beside.new_card(card) if card else {}
    subscription = world.stripe.subscribe(beside.customer, amount, default_payment_method=method.get("id"))
    profile = {
        "name": team_id,
        "stripe_customer_id": beside.customer["id"],
        "stripe_subscription_ids": [subscription["id"]] if named else [],
        "members": [{"id": "owner", "email": f"owner@{team_id}.example", "role": "owner"}],
    }
    team = Team(team_id, world.sandbox, world.host_api, beside.customer, subscription, method, profile)
    team.world = world
    await team.register()
    await world.settle()
    return team


def cards_charged_by_us(team):
    return {each["payment_method"] for each in team.charges() if each["metadata"]["by"] == "api"}


async def name(team, *subscriptions):
    ids = [each["id"] for each in subscriptions]
    answer = await team.host_api.patch(f"/v1/teams/{team.id}", json={"stripe_subscription_ids": ids})
    await team.world.settle()
    return answer


async def lines(world):
    return [(each["kind"], each["team_id"]) for each in (await world.host_api.get("/v1/loose-ends")).json()["data"]]


@pytest.mark.parametrize("first_names_its_own", [True, False])
async def test_87_each_workspace_stands_alone(world, first_names_its_own):
    first = await world.team("first", "works")
    if first_names_its_own:
        await name(first, first.subscription)
    second = await workspace(world, first, "second", "insufficient_funds")
    first.renew(100_000), second.renew()
    await world.advance_to(21)
    assert (await first.state(), await first.owes(), first.letters) == ("active", 0, [])
    assert (await second.state(), len(second.letters)) == ("restricted", 5)
    assert cards_charged_by_us(second) == {second.card["id"]}
    assert ((await reconcile(world.billing)).repairs, await lines(world)) == ([], [])

    await second.finish_checkout_from(second.letters[-1].pay_url)
    await world.settle()
    assert (await second.state(), second.notices[-1]) == ("active", "recovered")
    defaults = first.subscription, first.customer["invoice_settings"]
    assert [each["default_payment_method"] for each in defaults] == [first.card["id"]] * 2


async def test_a_new_card_leaves_the_customers_default_to_the_other_teams(world):
    first = await world.team("first")
    second, third = [await workspace(world, first, team_id, card=None) for team_id in ("second", "third")]
    second.renew(), third.renew()
    await world.settle()
    card = second.new_card()
    await second.as_owner("payment-method", payment_method_id=card["id"])
    await world.advance_to(4)
    assert (await second.state(), await third.state(), second.paid) == ("active", "past_due", [9900])
    assert [each.subscription["default_payment_method"] for each in (second, third)] == [card["id"], None]

    world.stripe.set_default(first.customer, first.new_card()["id"])
    await world.settle()
    assert await third.state() == "active"


async def test_two_teams_cannot_have_one_subscription_or_both_have_the_rest(world):
    first = await world.team("first")
    second, third = await workspace(world, first, "second"), await workspace(world, first, "third")
    refusals = [
        await name(third, third.subscription, second.subscription),
        await world.host_api.put("/v1/teams/new", json=second.profile),
        await world.host_api.patch("/v1/teams/second", json={"stripe_subscription_ids": None}),
        await name(third, {"id": "price_1"}),
    ]
    assert [each.json()["code"] for each in refusals] == ["subscription_taken"] * 2 + ["customer_taken", "invalid"]
    assert await world.count("teams") == 3


async def test_a_subscription_changes_hands_with_its_debt_and_leaves_its_history(world):
    first = await world.team_with_declined_renewal("first")
    second = await workspace(world, first, "second")
    await world.advance_to(21)
    assert (await name(second, second.subscription, first.subscription)).is_success
    assert (await first.state(), await first.owes(), await first.outcomes()) == ("active", 0, ["moved"])
    assert (await second.state(), await second.owes(), second.notices) == ("past_due", 4900, ["first_failure"])
    assert (world.day_of(await second.deadline()), len(await first.timeline("attempt_declined"))) == (42, 8)
    assert "Pay" not in (await world.http.get(first.letters[0].pay_url)).text.partition("<main")[2]

    first.bank_answers()
    await world.advance_to(24)
    assert first.paid == [], "The schedule's attempts were used up before the move."
    await second.as_owner("pay")
    assert (await second.state(), first.paid, len(first.letters), await lines(world)) == ("active", [4900], 6, [])
    (usd,) = (await world.host_api.get("/v1/reports/recovery")).json()["currencies"]
    assert (usd["failed"], usd["recovered"]) == (4900, 4900)


async def test_it_does_not_change_hands_during_a_charge(world):
    first = await world.team_with_declined_renewal("first")
    second = await workspace(world, first, "second")
    first.bank_answers()
    world.faults.latency = 0.3
    paying = asyncio.create_task(first.as_owner("pay"))
    await world.until(lambda: world.faults.matching(PAY))
    ids = {"stripe_subscription_ids": [first.subscription["id"]]}
    assert (await world.host_api.patch("/v1/teams/second", json=ids)).json()["code"] == "attempt_in_flight"
    assert ((await paying).json()["outcome"], await second.owes()) == ("paid", 0)


async def test_what_was_paid_before_the_host_named_it_counts_for_its_team_alone(world):
    first = await world.team("first")
    second = await workspace(world, first, "second", named=False)
    second.renew(600_000, days=365)
    await world.settle()
    await name(second, second.subscription)
    second.bank_answers("insufficient_funds")
    first.renew(), second.renew(70_000, "subscription_update")
    await world.advance_to(22)
    assert (await first.state(), await second.state(), await second.owes()) == ("restricted", "active", 70_000)


async def test_a_year_that_was_paid_late_counts_for_the_team_that_takes_it_over(world):
    first = await world.team("first")
    second = await workspace(world, first, "second", "insufficient_funds")
    first.renew(600_000, days=365), second.renew()
    await world.settle()
    first.bank_answers()
    await world.advance_to(22)
    assert (first.paid, await second.state()) == ([600_000], "restricted")
    await name(second, second.subscription, first.subscription)
    assert ((await second.get("access"))["allowed"], await first.outcomes()) == (True, ["recovered"])
    (usd,) = (await world.host_api.get("/v1/reports/recovery")).json()["currencies"]
    assert (usd["failed"], usd["recovered"]) == (609_900, 600_000)


@pytest.mark.parametrize("why", ["never named", "released", "erased", "moved away"])
async def test_a_failure_that_nobody_owns_is_listed_and_chased_once_it_is_named(world, why):
    first = await world.team("first", "works")
    if why in ("never named", "released"):
        await name(first, first.subscription)
    second = await workspace(world, first, "second", "insufficient_funds", named=why != "never named")
    if why == "released":
        await name(second)
    elif why == "erased":
        await world.host_api.delete("/v1/teams/second")
    elif why == "moved away":
        await second.register(stripe_customer_id=world.stripe.add_customer("", "")["id"], stripe_subscription_ids=None)
    second.renew()
    await world.advance_to(2)
    assert (("unowned", None) in await lines(world), await first.state()) == (True, "active")
    await reconcile(world.billing)
    assert (await lines(world)).count(("unowned", None)) == 1

    third = await workspace(world, first, "third")
    await name(third, second.subscription)
    await reconcile(world.billing)
    await world.settle()
    assert (await third.owes(), third.notices) == (9900, ["first_failure"])
    assert ("unowned", None) not in await lines(world)


async def test_a_dispute_a_bounce_and_an_expiring_card_reach_only_their_own_team(world):
    first = await world.team("first", "works")
    second = await workspace(world, first, "second")
    first.renew(), second.renew()
    await world.settle()
    world.stripe.dispute(second.invoice)
    world.mailbox.fates["owner@second.example"] = "bounced"
    second.card_expires_before_a_renewal_in(10)
    await world.day_by_day_to(2)
    assert (await lines(world), len(second.letters), first.letters) == ([("disputed", "second")], 1, [])
    assert [(await each.get("access"))["reachable"] for each in (first, second)] == [True, False]


async def test_one_ends_alone_and_all_end_with_their_customer(world):
    first = await world.team("first", "works")
    second, third = await workspace(world, first, "second"), await workspace(world, first, "third")
    world.stripe.cancel(first.subscription)
    await world.settle()
    assert [await each.state() for each in (first, second, third)] == ["cancelled", "active", "active"]
    world.stripe.delete_customer(first.customer)
    await world.settle()
    assert [await each.state() for each in (second, third)] == ["cancelled"] * 2


async def test_a_team_that_is_kept_locked_holds_up_no_other_of_its_customer(world):
    first = await world.team("first")
    second = await workspace(world, first, "second", "insufficient_funds")
    first.renew(), second.renew()
    async with world.billing.database.transaction() as connection:
        await connection.execute("SELECT FROM teams WHERE id = 'first' FOR UPDATE")
        await world.relay()
        assert [await each.state() for each in (first, second)] == ["active", "past_due"]


async def test_the_import_takes_subscriptions_and_says_what_to_do_about_a_refused_row(world, tmp_path):
    async def imported(*rows):
        header = "team_id,name,stripe_customer_id,email,role,Stripe Subscription IDs"
        (path := tmp_path / "teams.csv").write_text("\n".join((header, *rows)))
        return await import_teams(world.billing, TeamFile(path), dry_run=False, progress=lambda _: None)

    first = await world.team_with_declined_renewal("first")
    row = "{0},{0}," + first.customer["id"] + ",owner@{0}.example,owner,{1}"
    refused = await imported(row.format("a", ""), row.format("b", "sub_1"), row.format("c", "sub_1; sub_2"))
    assert [fault.rpartition(". ")[2] for fault in refused.faults] == [
        "To share a customer, give each team but one its stripe_subscription_ids",
        "Take it off that team first",
    ]
    assert [fault[:5] for fault in refused.faults] == ["row 2", "row 4"]
    assert (await imported(row.format("b", f'"{{{first.subscription["id"]},sub_2}}"'))).created == 1
    await world.settle()
    assert (await first.owes(), len(world.mailbox.to("owner@b.example"))) == (0, 1)
    assert (await imported(row.format("b", f"sub_2 {first.subscription['id']}"))).existing == 1


async def test_another_teams_new_card_or_unheard_payment_does_nothing_for_a_debt(world):
    first = await world.team("first", "works")
    second = await workspace(world, first, "second", "insufficient_funds")
    world.courier.lose = True
    first.renew(600_000, days=365)
    world.courier.lose = False
    second.renew()
    await world.advance_to(2)
    world.stripe.set_default(first.customer, first.new_card()["id"])
    await world.advance_to(21)
    assert (await second.state(), cards_charged_by_us(second)) == ("restricted", {second.card["id"]})


async def test_a_debt_is_not_forgiven_because_its_new_team_was_locked_out_meanwhile(world):
    await world.restart(policy="void_unused = true")
    first = await world.team("first")
    second = await workspace(world, first, "second")
    world.stripe.cancel(second.subscription)
    await world.advance_to(1)
    first.renew(days=5)
    await world.advance_to(10)
    await name(second, first.subscription)
    await world.advance_to(11)
    assert (await second.owes(), first.invoice["status"]) == (4900, "open")


async def test_a_dispute_is_heard_behind_a_thousand_payments_of_other_workspaces(world):
    first = await world.team("first", "works")
    second = await workspace(world, first, "second")
    second.renew()
    await world.settle()
    world.courier.lose = True
    for _ in range(1000):
        first.renew()
    await world.settle()
    world.courier.lose = False
    world.stripe.dispute(second.invoice)
    await world.settle()
    assert await lines(world) == [("disputed", "second")]


async def test_the_card_of_a_team_with_no_subscription_just_now_is_no_backup(world):
    first = await world.team("first", "lost_card")
    await workspace(world, first, "second", named=False)
    first.renew()
    await world.advance_to(5)
    assert cards_charged_by_us(first) == set()


async def test_time_that_ends_soon_after_a_subscription_changed_hands_is_unused(world):
    first = await world.team("first")
    second = await workspace(world, first, "second")
    first.renew(720_000, days=365)
    await world.advance_to(5)
    await name(second, second.subscription, first.subscription)
    world.stripe.cancel(first.subscription)
    await world.settle()
    assert (await second.owes(), await second.loose_ends()) == (0, ["unused"])


async def test_a_debt_is_chased_again_when_its_team_takes_the_subscription_back(world):
    team = await world.team_with_declined_renewal()
    await name(team)
    await world.advance_to(5)
    assert (await team.state(), await team.owes()) == ("active", 0)
    await name(team, team.subscription)
    assert (await team.owes(), world.day_of(await team.deadline())) == (4900, 26)


async def test_a_damaged_team_keeps_its_customers_news_from_no_other(world):
    first = await world.team_with_declined_renewal("first")
    second = await workspace(world, first, "second", card=None)
    second.renew()
    await world.settle()
    await world.sql("""UPDATE teams SET cards = '"nonsense"' WHERE id = 'first'""")
    world.stripe.set_default(first.customer, first.new_card()["id"])
    await world.settle()
    assert (await second.state(), await lines(world)) == ("active", [("unloadable", "first")])


@pytest.mark.parametrize("why", ["released", "erased"])
async def test_an_overdue_invoice_that_nobody_owns_is_listed_and_is_no_teams_due(world, why):
    await world.restart(policy="overdue_reminders = [1]")
    first = await world.team("first", "works")
    await name(first, first.subscription)
    second = await workspace(world, first, "second")
    await name(second, second.subscribe(700, days_until_due=7))
    await reconcile(world.billing)
    await (name(second) if why == "released" else world.host_api.delete("/v1/teams/second"))
    await world.advance_to(8)
    await reconcile(world.billing)
    (line,) = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    assert (line["kind"], line["amount"], "is overdue" in line["text"]) == ("unowned", 700, True)
    assert why == "erased" or (await story(world.billing, "second")).due == {}


async def test_debt_that_goes_to_an_enterprise_team_goes_back_to_stripes_retries(world):
    first = await world.team("first", "works", plan="enterprise")
    await name(first, first.subscription)
    second = await workspace(world, first, "second", "insufficient_funds")
    invoice = second.renew()
    await world.settle()
    assert not invoice["auto_advance"]
    await name(second)
    await name(first, first.subscription, second.subscription)
    assert invoice["auto_advance"]


@pytest.mark.parametrize("why", ["erased", "moved away"])
async def test_a_paid_year_follows_its_subscription_from_a_team_that_is_gone(world, why):
    first = await world.team("first", "works", amount=1_200_000, interval="year")
    await name(first, first.subscription)
    first.renew()
    second = await workspace(world, first, "second", "insufficient_funds")
    if why == "erased":
        await world.host_api.delete("/v1/teams/first")
    else:
        await first.register(stripe_customer_id=world.stripe.add_customer("", "")["id"], stripe_subscription_ids=None)
    await name(second, second.subscription, first.subscription)
    second.renew()
    await world.advance_to(22)
    assert (await second.state(), await second.owes()) == ("active", 9900)


async def test_an_erased_teams_debt_goes_to_the_team_that_names_its_subscription(world):
    first = await world.team("first", "works")
    second = await workspace(world, first, "second", "insufficient_funds")
    second.renew()
    await world.settle()
    await world.host_api.delete("/v1/teams/second")
    await name(first, first.subscription, second.subscription)
    assert (await first.owes(), first.notices) == (9900, ["first_failure"])


async def test_erasing_a_team_that_is_locked_out_does_not_make_its_time_count_as_used(world):
    await world.restart(policy="grace_days = 2")
    gone = await world.team_with_declined_renewal()
    taker = await workspace(world, gone, "taker", named=False)
    await world.advance_to(30)
    gone.renew()
    await world.advance_to(31)
    (await world.host_api.delete("/v1/teams/acme")).raise_for_status()
    await world.downtime_until(61)
    await name(taker, gone.subscription)
    assert [entry["invoice_id"] for entry in await taker.timeline("invoice_unused")] == [gone.invoice["id"]]


async def test_a_renewal_that_failed_after_a_locked_out_team_was_erased_is_not_charged_to_the_next_team(world):
    await world.restart(policy="grace_days = 2")
    gone = await world.team_with_declined_renewal()
    taker = await workspace(world, gone, "taker", named=False)
    await world.advance_to(29)
    (await world.host_api.delete("/v1/teams/acme")).raise_for_status()
    await world.advance_to(30)
    gone.renew()
    await world.advance_to(61)
    await name(taker, gone.subscription)
    await reconcile(world.billing)
    await world.settle()
    assert [entry["invoice_id"] for entry in await taker.timeline("invoice_unused")] == [gone.invoice["id"]]
    assert await taker.owes() == 4900


async def test_the_days_between_two_teams_are_not_used_if_the_new_team_was_locked_out(world):
    await world.restart(policy="grace_days = 2")
    giver = await world.team_with_declined_renewal()
    taker = await workspace(world, giver, "taker", "insufficient_funds")
    taker.renew(days=365)
    await world.advance_to(30)
    giver.renew()
    await world.advance_to(31)
    await name(giver)
    await world.advance_to(35)
    await name(taker, taker.subscription, giver.subscription)
    await world.advance_to(61)
    assert [entry["invoice_id"] for entry in await taker.timeline("invoice_unused")] == [giver.invoice["id"]]


async def test_144_a_subscription_that_is_moved_in_two_steps_never_reaches_the_team_that_names_none(world):
    rest = await world.team("rest", "works")
    giver, taker = await workspace(world, rest, "giver", "insufficient_funds"), await workspace(world, rest, "taker")
    giver.renew()
    await world.advance_to(2)
    await name(giver)
    await world.advance_to(4)
    await reconcile(world.billing)
    assert (await rest.state(), await rest.owes(), rest.letters, rest.paid) == ("active", 0, [], [])
    assert await lines(world) == [("unowned", None)]

    await name(taker, taker.subscription, giver.subscription)
    assert (await taker.owes(), world.day_of(await taker.deadline()), rest.letters) == (9900, 25, [])


async def test_144_an_ended_subscriptions_debt_stays_with_the_team_that_subscribes_again(world):
    await world.restart(policy="collect_unused = true")
    rest = await world.team("rest", "works")
    team = await workspace(world, rest, "team", "insufficient_funds")
    team.renew()
    await world.advance_to(2)
    world.stripe.cancel(team.subscription)
    await world.settle()
    await name(team, world.stripe.subscribe(team.customer, 500))
    await reconcile(world.billing)
    await world.advance_to(4)
    assert (await team.state(), await team.owes()) == ("active", 9900)
    assert (await rest.owes(), rest.letters, await lines(world)) == (0, [], [("left_behind", "team")])


async def test_144_a_payment_from_before_it_was_named_stops_counting_for_the_team_that_names_none(world):
    rest = await world.team_with_declined_renewal("rest")
    other = await workspace(world, rest, "other", amount=100_000, named=False)
    other.renew()
    await world.advance_to(1)
    assert await rest.deadline() is None
    await name(other, other.subscription)
    assert world.day_of(await rest.deadline()) == 22


async def test_145_a_dispute_and_the_attempts_so_far_move_with_a_subscription(world):
    giver = await world.team("giver", "works")
    taker = await workspace(world, giver, "taker")
    world.stripe.dispute(giver.renew())
    await world.advance_to(30)
    giver.bank_answers("insufficient_funds")
    giver.renew()
    await world.settle()
    await name(taker, taker.subscription, giver.subscription)
    await world.advance_to(45)
    assert (await taker.owes(), world.faults.matching(PAY)) == (4900, [])


async def test_145_an_invoice_that_is_long_overdue_keeps_its_dates_and_gets_a_full_grace(world):
    await world.restart(policy="overdue_reminders = [1, 7]\nrestrict_overdue_after_days = 20")
    giver = await on_net_30(world, "giver")
    taker = await workspace(world, giver, "taker")
    await world.live_to(95)
    await name(taker, taker.subscription, giver.subscription)
    (invoice,) = (await taker.get("invoices"))["data"]
    assert (world.day_at(invoice["owed_at"]), world.day_of(await taker.deadline())) == (30, 115)
    assert (await giver.owes(), await taker.state(), taker.notices) == (0, "past_due", ["overdue"])


async def test_an_invoice_that_moves_before_it_is_due_remembers_that_its_first_team_had_access(world):
    await world.restart(policy="grace_days = 2\noverdue_reminders = [1]")
    giver = await world.team("giver", "works")
    taker = await workspace(world, giver, "taker", "insufficient_funds")
    taker.renew(days=365)
    await world.advance_to(5)
    on_terms = giver.subscribe(500, "month", days_until_due=30)
    await world.live_to(20)
    await name(taker, taker.subscription, on_terms)
    await world.live_to(37)
    assert (await taker.state(), await taker.timeline("invoice_unused")) == ("restricted", [])


async def test_a_plan_that_is_taken_off_a_team_no_longer_covers_its_debt(world):
    await world.restart(policy="grace_days = 3")
    team = await world.team(card="works", amount=100_000)
    add_on = world.stripe.subscribe(team.customer, 600, default_payment_method=team.new_card("do_not_honor")["id"])
    await name(team, team.subscription, add_on)
    team.renew(), team.renew(of=add_on)
    await world.advance_to(1)
    await name(team, add_on)
    await world.advance_to(5)
    assert (await team.state(), await suspected(world)) == ("restricted", [])


async def test_a_workspaces_notice_reads_only_its_own_subscription(world):
    agency = await world.team()
    studio = await workspace(world, agency, "studio")
    paid = studio.renew()
    await world.settle()
    asked = []
    world.wires.on_call = lambda method, url, body: asked.append(url)
    studio.bank_answers("insufficient_funds")
    studio.renew()
    await world.settle()

    assert (paid["status"], studio.notices) == ("paid", ["first_failure"])
    lists = {path: [url for url in asked if f"/v1/{path}?" in url] for path in ("subscriptions", "invoices", "charges")}
    assert lists["subscriptions"] == []
    assert lists["invoices"] and all(studio.subscription["id"] in url for url in lists["invoices"])
    assert lists["charges"] and all("payment_intent=" in url for url in lists["charges"])


async def test_a_team_that_moves_to_another_customer_does_not_get_back_the_debt_that_it_gave_up(world):
    await world.restart(policy="overdue_reminders = [1, 7]")
    team = await on_net_30(world)
    other = team.subscribe(900)
    await name(team, team.subscription, other)
    await world.advance_to(32)
    await name(team, other)
    new = world.stripe.add_customer("Acme", "owner@acme.example")
    await team.register(stripe_customer_id=new["id"], stripe_subscription_ids=None)
    await world.advance_to(40)
    assert (team.notices, await team.state()) == (["overdue"], "active")
