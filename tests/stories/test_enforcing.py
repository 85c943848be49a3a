"""Knowing whether the application keeps restricted teams out."""

from datetime import timedelta

import pytest

from billing.rules.records.policy import DAY

HOST = "POST /host/webhooks"


async def last_enforced(world):
    """How long ago, in whole days."""
    marks = await world.sql("SELECT at FROM marks WHERE name = 'access_enforced'")
    return (world.clock.now() - marks[0].at) // DAY if marks else None


async def test_an_application_that_takes_webhooks_is_enforcing_until_one_fails(world):
    team = await world.team(card="lost_card")
    await world.advance_to(30)
    assert (await last_enforced(world), world.sandbox.told) == (0, [])

    world.faults.add(HOST, 500)
    team.renew()
    await world.advance_to(40)
    assert await last_enforced(world) == 10

    world.faults.clear()
    await world.advance_to(41)
    await world.advance_to(90)
    assert await last_enforced(world) == 0

    await world.restart(HOST_WEBHOOK_URL="")
    await world.advance_to(99)
    assert await last_enforced(world) == 9


@pytest.mark.parametrize("overrides", [{"CHECKS_ACCESS": "false"}])
async def test_teams_without_access_are_updated_whenever_checks_start_or_stop(world):
    async def updated_by(day):
        """Every change works a team's next step out again, and so removes the one that is planted here."""
        await world.sql("UPDATE teams SET next_step_at = %(at)s", at=world.date(999))
        await world.skip_to(world.date(day) + timedelta(hours=3))
        await world.settle()
        return [row.id for row in await world.sql("SELECT id FROM teams WHERE next_step_at IS NULL")]

    paying = await world.team("paying", "works")
    await world.team_with_declined_renewal(card="lost_card")
    await world.restrict_by_day_21()
    await world.advance_to(85)
    assert world.told("access.changed") and await last_enforced(world) is None

    await paying.get("access")
    assert (await updated_by(86), await last_enforced(world)) == (["acme"], 1)
    await paying.get("access")
    assert await updated_by(92) == []
    assert await updated_by(94) == ["acme"], "A week has passed with no check."
    assert await updated_by(100) == []
    await paying.get("access")
    assert await updated_by(101) == ["acme"]
