"""The rules need little of a team's history. We load and read only that, and a new rule is applied gently."""

from datetime import timedelta

import pytest

from billing.rules.debt import comparison
from billing.rules.update import finish_change
from tests.stories.test_endings import RECOMMENDED


def decisions(account):
    finish_change(account)
    team, standings = account.team, {each.id: each.debt.standing for each in account.unpaid}
    step = team.next_step and (team.next_step.action, team.next_step.due_at.date())
    return comparison.compare(account), standings, team.state, [each.text for each in team.loose_ends], step


async def with_two_subscriptions(world):
    team = await world.subscriber()
    team.customer["invoice_settings"]["default_payment_method"] = None
    team.subscribe(24_000, "year", items=[(500, "month")], default_payment_method=team.new_card()["id"])
    return team


@pytest.mark.parametrize("policy", ["", RECOMMENDED], ids=["no-policy", "recommended"])
async def test_a_partial_load_and_a_full_one_decide_alike(world, policy):
    await world.restart(policy=policy.replace("backup_methods = true", ""))
    team, left_out = await with_two_subscriptions(world), []
    for day in range(10, 250, 20):
        team.bank_answers("works" if day < 100 or 160 < day < 200 else "insufficient_funds")
        await world.live_to(day)
        partial = await world.billing.snapshot(team.id)
        full = await world.billing.snapshot(team.id, *(each["id"] for each in team.bills))
        assert decisions(partial) == decisions(full), day
        left_out.append(len(full.invoices) - len(partial.invoices))
    assert max(left_out) >= 6


async def test_a_notice_lists_no_invoices_from_before_the_previous_period(world):
    team = await world.subscriber()
    team.bank_answers()
    await world.live_to(350)
    team.bank_answers("insufficient_funds")
    asked = []
    world.wires.on_call = lambda method, url, body: asked.append(url)
    await world.live_to(360)
    since = {url.partition("created[gte]=")[2][:10] for url in asked if "/v1/invoices?" in url or "/v1/charges?" in url}
    assert team.notices == ["first_failure"]
    assert min(map(int, since)) > world.date(320).timestamp()


async def test_debt_that_blocks_only_after_an_upgrade_gets_a_quiet_day_and_a_full_grace(world):
    await world.restart(policy="grace_days = 45")
    team = await world.subscriber(amount=600_000, interval="year")
    await world.live_to(1)
    world.stripe.add_item(team.subscription, 70_000, "year", proration="always_invoice")
    await world.live_to(50)
    letters, charges = len(team.letters), len(team.charges())

    # A stricter rule, as a new release might bring.
    await world.restart(policy="grace_days = 45\nminor_percent = 0")
    await world.sql("""UPDATE cases SET policy = policy || '{"minor_percent": 0}'""")
    await world.sql("INSERT INTO marks VALUES ('upgraded', %(at)s)", at=world.clock.now())
    await world.sql("UPDATE teams SET reassessed_at = %(at)s", at=world.clock.now() - timedelta(seconds=1))
    await world.restart()
    await world.live_to(50.8)
    assert (len(team.letters), len(team.charges()), await team.state()) == (letters, charges, "past_due")
    await world.live_to(52)
    assert (world.day_of(await team.deadline()), team.notices[letters:]) == (51 + 45, ["first_failure"])


async def test_attempts_on_a_replaced_invoice_count_for_as_long_as_its_replacement_is_unpaid(world):
    world.stripe.confirmation_limit = 3
    team = await world.team_with_declined_renewal()
    await world.advance_to(6)
    await team.as_owner("pay")
    for mode in ("shadow", "live"):
        await world.restart(MODE=mode)
        await world.settle()
    await world.downtime_until(40)
    account = await world.billing.snapshot(team.id)
    assert (team.statuses, len(account.attempts_on(*account.owed))) == (["void", "open"], len(team.charges()))
