"""Updates the teams that have no access when the application starts or stops enforcing access.

A lockout is recorded only by a change to its team, and a team with no access may have no other change for months.
"""

from billing.ledger import marks, teams
from billing.rules.cases.lockouts import ENFORCEMENT_LASTS
from billing.service import Billing


async def follow(billing: Billing) -> None:
    """The mark `enforcement_followed` is the latest `access_enforced` that we have acted on. A lapse clears it."""
    now, database = billing.clock.now(), billing.database
    await billing.enforcement.renew(now)
    async with database.connection() as connection:
        latest = await marks.get(connection, "access_enforced")
        followed = await marks.get(connection, "enforcement_followed")
    current = latest if latest and now - latest <= ENFORCEMENT_LASTS else None
    if current == followed:
        return

    unbroken = current and followed and current - followed <= ENFORCEMENT_LASTS
    if not unbroken:
        await billing.change_each(await teams.without_access(database), lambda _: None)
    # Move the mark last, so that another worker repeats the work if this one dies partway through.
    async with database.connection() as connection:
        if current:
            await marks.move(connection, "enforcement_followed", current)
        else:
            await marks.clear(connection, "enforcement_followed")
