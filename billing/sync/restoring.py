"""Confirming that a restored database is the real one, and what a person should check afterwards."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from billing.installation import membership
from billing.ledger import teams
from billing.service import Billing
from billing.sync import watchdog
from billing.sync.reconcile import reconcile


@dataclass(frozen=True)
class Checklist:
    backup_at: datetime | None
    """When the service last ran on the original before the backup was made, if that is known."""
    restricted_teams: list[str]


async def confirm_restore(billing: Billing) -> Checklist:
    """Read Stripe, and only then let the service act. If Stripe cannot be read, it raises and confirms nothing."""
    database = billing.database
    await membership.declare_restored(database, billing.clock.real())
    await billing.membership.confirm(within=0)
    await watchdog.after_a_restore(billing, partial(reconcile, billing))
    backup_at = await membership.mark_restore_confirmed(database)
    await billing.membership.confirm(within=0)
    return Checklist(backup_at=backup_at, restricted_teams=await teams.restricted(database))
