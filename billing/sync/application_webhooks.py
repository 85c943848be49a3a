"""Delivers our webhooks to the application. If the application is down, nothing else is delayed."""

import asyncio
from datetime import timedelta

from billing.ledger import outbox
from billing.ledger.tables import Outgoing
from billing.ledger.unloadable import Unloadable
from billing.logs import log
from billing.ports import Application, Unavailable
from billing.service import Billing

GIVE_UP_AFTER = timedelta(days=3)
FIRST_BACKOFF = timedelta(seconds=1)
LONGEST_BACKOFF = timedelta(hours=1)
BATCH = 20
LEASE = timedelta(seconds=30)


async def tell_application(billing: Billing) -> int:
    """Deliver one batch, and return its size."""
    if billing.application is None:
        return 0
    due = await outbox.claim(billing.database, "host", BATCH, billing.clock.real(), LEASE)
    await asyncio.gather(*(_deliver(billing, billing.application, webhook) for webhook in due))
    return len(due)


async def _deliver(billing: Billing, application: Application, webhook: Outgoing) -> None:
    try:
        await application.tell(
            webhook.id,
            {"type": webhook.name, "timestamp": f"{webhook.created_at:%Y-%m-%dT%H:%M:%SZ}", "data": webhook.data},
        )
    except Unavailable as error:
        now = billing.clock.real()
        log.warning("host_webhook_failed", team=webhook.team_id, correlation_id=webhook.correlation_id, why=str(error))
        await billing.enforcement.note_webhook_failed(billing.clock.now())
        if now - webhook.created_at < GIVE_UP_AFTER or await _is_latest(billing, webhook):
            wait = min(FIRST_BACKOFF * 2 ** min(webhook.tries, 20), LONGEST_BACKOFF)
            await outbox.postpone(billing.database, [webhook.id], now + wait)
            return
        async with billing.change(webhook.team_id) as account:
            account.note("webhook_abandoned", f"Your application did not take {webhook.name} for three days. {error}")
    else:
        await billing.enforcement.note_webhook_taken(billing.clock.now())
    await outbox.remove(billing.database, [webhook.id])


async def _is_latest(billing: Billing, webhook: Outgoing) -> bool:
    """We never give up on a team's latest webhook, or the application's copy of its access would stay wrong."""
    try:
        team = (await billing.snapshot(webhook.team_id)).team
    except Unloadable:
        return True
    return not team.erased_at and (webhook.data or {}).get("sequence") == team.sequence
