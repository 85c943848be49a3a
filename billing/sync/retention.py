"""Deleting old rows in batches. `billing.ledger.retention` decides which rows."""

from billing.ledger import retention
from billing.loose_ends import queue
from billing.service import Billing

BATCH, MOST_BATCHES = 5000, 200
"""These limits apply to each table. Any rows that remain are deleted the next time."""


async def prune(billing: Billing, batch: int = BATCH) -> None:
    """Each batch has its own transaction, so that nothing waits long for it."""
    times = queue.times(billing)
    for table, expired in retention.expired_rows(times.now, billing.clock.real()).items():
        for _ in range(MOST_BATCHES):
            if await retention.delete_batch(billing.database, table, expired, times, batch) < batch:
                break
