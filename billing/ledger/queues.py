"""Which of a worker's queues hold work, in one statement."""

from datetime import datetime
from typing import Literal

from billing.ledger.database import Database

Queue = Literal["urgent_events", "events", "backlog", "unplaced_events", "signals", "host_webhooks", "restore"]

# Each query has an ORDER BY, so that Postgres uses the index however many rows it expects to match.
_WAITING: dict[Queue, str] = {
    "urgent_events": "FROM events WHERE state = 'pending' AND urgent ORDER BY received_at",
    "events": "FROM events WHERE state = 'pending' ORDER BY received_at",
    "backlog": "FROM events WHERE state = 'pending' ORDER BY received_at OFFSET %(batch)s",
    "unplaced_events": "FROM events WHERE state = 'unplaced' ORDER BY received_at",
    "signals": "FROM outbox WHERE channel = 'run' AND due_at <= %(now)s ORDER BY due_at",
    "host_webhooks": "FROM outbox WHERE channel = 'host' AND due_at <= %(now)s ORDER BY due_at",
    "restore": """FROM installation WHERE (record ->> 'restored_at')::timestamptz
                  <> coalesce((SELECT at FROM marks WHERE name = 'restore_fetched'), '-infinity')""",
}
_WITH_WORK = " UNION ALL ".join(f"(SELECT '{queue}' {rows} LIMIT 1)" for queue, rows in _WAITING.items())


async def with_work(database: Database, now: datetime, batch: int) -> set[Queue]:
    """Return the queues that have work. There is a backlog if more than `batch` events are pending."""
    async with database.connection() as connection:
        cursor = await connection.execute(_WITH_WORK, {"now": now, "batch": batch})
        return {queue for (queue,) in await cursor.fetchall()}
