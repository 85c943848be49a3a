"""The hourly check finds each broken promise, and nothing in ordinary stories."""

import re
from copy import deepcopy
from datetime import timedelta

from billing.loose_ends.promises import check_promises
from billing.sync.reconcile import reconcile
from tests.world import STRIPE

SHORT = "grace_days = 3\n[policies.harsh]\ngrace_days = 3\non_expiry = 'cancel'\n"


async def suspected(world):
    """All that a check sees, even what it would wait to see again."""
    await check_promises(world.billing)
    return sorted(await world.sql("SELECT team_id, promise FROM breaches"))


async def queue(world):
    listed = (await world.host_api.get("/v1/loose-ends")).json()["data"]
    return {(each["team_id"], each["kind"]): each for each in listed}


async def metrics(world):
    found = re.findall(r"^dunning_(\S+) (\S+)$", (await world.host_api.get("/metrics")).text, re.MULTILINE)
    return {name: float(value) for name, value in found}


async def broken(world):
    found = await metrics(world)
    return {name.split('"')[1]: n for name, n in found.items() if name.startswith("broken_promises") and n}


async def past_the_deadline(world):
    await world.downtime_until(2)
    await world.advance_to(3.2)


async def test_ordinary_stories_break_no_promise(world):
    await world.restart(SHORT)
    names = ("pays", "in-parts", "never", "left", "suspended", "erased")
    teams = {name: await world.team(name) for name in names}
    teams |= {"nobody": await world.team("nobody", members=[]), "harsh": await world.team("harsh", policy="harsh")}
    for team in teams.values():
        team.renew()
    await world.settle()
    world.stripe.reduce(teams["in-parts"].invoice, paid=900)
    world.stripe.cancel(teams["left"].subscription)
    await teams["suspended"].register(suspended=True)
    await world.host_api.delete("/v1/teams/erased")
    for name in ("pays", "in-parts"):
        teams[name].bank_answers()
    await world.settle()
    assert await suspected(world) == []

    await past_the_deadline(world)
    await teams["nobody"].register(billing_email="late@nobody.example")
    states = [await teams[name].state() for name in ("pays", "in-parts", "never", "nobody", "harsh")]
    assert states == ["active", "active", "restricted", "restricted", "cancelled"]
    assert await suspected(world) == []
    assert (await metrics(world))["promise_check_age_seconds"] < 60


async def test_each_breach_is_reported_until_it_ends_or_is_dismissed(world):
    await world.restart(SHORT)
    names = ("lost-event", "owes-nothing", "unwarned", "two-attempts", "two-charges", "overpaid", "replaced")
    teams = {name: await world.team(name) for name in names} | {"harsh": await world.team("harsh", policy="harsh")}
    for team in teams.values():
        team.renew()
    await world.settle()
    for name in ("two-attempts", "two-charges", "overpaid", "replaced"):
        teams[name].bank_answers()
    await past_the_deadline(world)
    await world.team_with_declined_renewal("forgotten")
    spare = teams["replaced"].renew()
    await world.settle()

    held = world.hold_webhooks()
    world.stripe.pay_out_of_band(teams["lost-event"].invoice)
    teams["overpaid"].invoice["amount_paid"] += 4900
    twice = teams["two-charges"]
    first = {key: value for key, value in twice.charges("succeeded")[0].items() if key not in ("id", "object")}
    second = world.stripe.make("charge", "ch", **first | {"payment_intent": None})
    payments = twice.invoice["payments"]["data"]
    payments.append(
        deepcopy(payments[0]) | {"is_default": False, "payment": {"type": "charge", "charge": second["id"]}}
    )
    for damage in (
        "UPDATE invoices SET amount_remaining = 0 WHERE team_id = 'owes-nothing'",
        "UPDATE messages SET reports = '[\"failed\"]' WHERE team_id IN ('unwarned', 'harsh')",
        "UPDATE attempts SET outcome = 'paid' WHERE team_id = 'two-attempts'",
        "UPDATE invoices SET replacement_id = %(spare)s WHERE team_id = 'replaced' AND id <> %(spare)s",
        "UPDATE teams SET next_step_at = NULL WHERE id = 'forgotten'",
    ):
        await world.sql(damage, spare=spare["id"])

    assert await suspected(world) == [
        ("forgotten", "debt_forgotten"),
        ("harsh", "cancelled_unwarned"),
        ("lost-event", "locked_out"),
        ("overpaid", "charged_twice"),
        ("owes-nothing", "locked_out"),
        ("replaced", "charged_twice"),
        ("two-attempts", "charged_twice"),
        ("two-charges", "charged_twice"),
        ("unwarned", "restricted_unwarned"),
    ]
    at_once = {"charged_twice": 4, "restricted_unwarned": 1, "cancelled_unwarned": 1}
    assert await broken(world) == at_once
    await world.skip_to(world.clock.now() + timedelta(hours=1))
    await check_promises(world.billing)
    assert await broken(world) == at_once | {"locked_out": 2, "debt_forgotten": 1}
    items = await queue(world)
    assert {item["amount"] for (_, kind), item in items.items() if kind == "charged_twice"} == {4900}

    await world.skip_to(world.clock.now() + timedelta(hours=1))
    world.faults.add(STRIPE, 401)
    assert len(await suspected(world)) == 9
    assert (await metrics(world))["promise_check_age_seconds"] > 3500
    world.faults.clear()

    world.stripe.refund(teams["overpaid"].invoice)
    await world.deliver(*held)
    dismissal = f"/v1/loose-ends/{items['harsh', 'cancelled_unwarned']['id']}/dismiss"
    await world.host_api.post(dismissal, json={"actor": "sam", "reason": "Wrote to them."})
    await check_promises(world.billing)
    assert {team for team, kind in items.keys() - (await queue(world)).keys()} == {"lost-event", "overpaid", "harsh"}


async def test_a_wrong_flag_neither_hides_a_broken_promise_nor_invents_one(world):
    await world.restart(SHORT)
    teams = {name: await world.team(name) for name in ("owes", "small", "superseded", "unwarned")}
    teams["nobody"] = await world.team("nobody", members=[])
    for team in teams.values():
        team.renew()
    await world.settle()
    await past_the_deadline(world)
    await world.team_with_declined_renewal("forgotten")

    for wrong_flag in (
        "UPDATE debts SET standing = 'unused' WHERE invoice_id IN (SELECT id FROM invoices WHERE team_id = 'owes')",
        "UPDATE cases SET unreachable = NOT unreachable",
        """UPDATE teams SET bounced = jsonb_path_query_array(members, '$[*].email'), loose_ends = jsonb_build_array(
               jsonb_build_object('id', 'suspended:1', 'kind', 'suspended', 'text', '', 'since', now(),
                   'invoice_id', (SELECT id FROM invoices WHERE team_id = teams.id AND status = 'open')))""",
    ):
        await world.sql(wrong_flag)
    assert await suspected(world) == []

    await record_a_payment(world, "small", 100_000, "period_start")
    await record_a_payment(world, "superseded", 4900, "period_end")
    await world.sql("UPDATE messages SET reports = '[\"failed\"]' WHERE team_id = 'unwarned'")
    await world.sql("UPDATE teams SET next_step_at = NULL WHERE id = 'forgotten'")
    assert await suspected(world) == [
        ("forgotten", "debt_forgotten"),
        ("small", "locked_out"),
        ("superseded", "locked_out"),
        ("unwarned", "restricted_unwarned"),
    ]


async def test_the_check_expects_a_warning_for_exactly_the_members_who_may_pay(world):
    await world.restart(SHORT)
    for name, role, may_pay in [
        ("allowed", "billing_manager", True),
        ("barred", "owner", False),
        ("by-role", "owner", None),
        ("stored-earlier", "owner", None),
        ("viewer", "viewer", None),
    ]:
        member = {"id": "u1", "email": f"u1@{name}.example", "role": role, "may_pay": may_pay}
        await world.team_with_declined_renewal(name, members=[member])
    await past_the_deadline(world)
    await world.sql("UPDATE teams SET members = members #- '{0,may_pay}' WHERE id = 'stored-earlier'")
    await world.sql("UPDATE messages SET reports = '[\"failed\"]'")
    await world.sql("DELETE FROM timeline WHERE kind = 'team_unreachable'")
    assert await suspected(world) == [
        (name, "restricted_unwarned") for name in ("allowed", "by-role", "stored-earlier")
    ]


async def record_a_payment(world, team_id, amount, start):
    """Store a paid renewal that the rules have not seen, from the start or the end of the unpaid one's period."""
    await world.sql(
        f"""INSERT INTO invoices SELECT (jsonb_populate_record(i, jsonb_build_object(
                'id', id || '_paid', 'status', 'paid', 'amount_paid', {amount}, 'amount_remaining', 0,
                'period_start', {start}, 'period_end', {start} + interval '30 days'))).*
            FROM invoices i WHERE team_id = %(team)s AND status = 'open'""",
        team=team_id,
    )


async def test_processes_that_differ_in_their_policies_need_a_person(world):
    assert await queue(world) == {}
    await world.sql("INSERT INTO processes VALUES ('stray', 'another', 1, now())")
    assert list(await queue(world)) == [(None, "policies_differ")]
    await world.sql("UPDATE processes SET seen_at = now() - interval '11 seconds' WHERE id = 'stray'")
    assert await queue(world) == {}
    assert (await world.http.get("/metrics", headers={"Authorization": "Bearer"})).status_code == 401


async def test_a_warned_cancellation_is_no_breach_once_its_restriction_has_lifted(world):
    await world.restart(policy='grace_days = 7\non_expiry = "cancel"')
    team = await world.team_with_declined_renewal()
    await world.advance_to(6)
    team.renew(of=world.stripe.subscribe(team.customer, 9900, default_payment_method=team.card["id"]))
    await world.advance_to(8)
    assert (team.subscription["status"], await team.state(), await suspected(world)) == ("canceled", "past_due", [])


async def test_debt_that_waits_behind_another_invoices_refused_order_is_not_forgotten(world):
    team = await world.team_with_declined_renewal()
    world.stripe.reduce(partly_paid := team.invoice, paid=900)
    team.renew()
    await world.settle()
    assert (await team.as_support(f"invoices/{partly_paid['id']}/waive")).json()["code"] == "refused_by_stripe"
    await world.advance_to(40)
    assert (await team.loose_ends(), await suspected(world)) == (["order_refused"], [])


async def test_a_write_off_that_waits_for_another_invoices_debit_is_not_forgotten(world):
    await world.restart(policy="write_off_after_days = 30")
    team = await world.team_with_declined_renewal()
    world.stripe.cancel(team.subscription)
    await world.advance_to(1)
    debit = team.new_card(kind="sepa_debit")
    team.renew(of=world.stripe.subscribe(team.customer, default_payment_method=debit["id"]))
    await reconcile(world.billing)
    await world.settle()
    assert (world.runs.asleep, await suspected(world)) == ({}, [])
