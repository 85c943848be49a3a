"""Webhook events that we have acknowledged, stored until the relay applies them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlmodel import col, delete, select, update

from billing.installation.clock import Clock
from billing.ledger.batching import Batched
from billing.ledger.database import Connection, Database
from billing.ledger.expressions import Condition, constant, one_of
from billing.ledger.ownership import is_shared, owner
from billing.ledger.sessions import session_on
from billing.ledger.tables import MessageRow, StoredEvent, TeamRow
from billing.rules.records.facts import ChargeFact, DeliveryFact, DeliveryReport, Event, Fact

State = Literal["unplaced", "pending", "applied", "ignored", "set_aside"]

_parse = TypeAdapter[Fact](Fact).validate_json

_ITS_TEAM = owner("e.customer_id", "e.subscription_id")
_STORE = f"""
INSERT INTO events (id, type, customer_id, subscription_id, fact, error, state, received_at, urgent)
SELECT id, type, customer_id, subscription_id, fact, error,
       CASE WHEN fact IS NULL THEN 'set_aside' WHEN customer_id IS NULL THEN 'unplaced' ELSE 'pending' END,
       %(now)s + ordinality * interval '1 microsecond',
       type IN ('invoice.paid', 'invoice.voided') AND coalesce((
           SELECT state <> 'active' FROM teams WHERE id = {_ITS_TEAM}), false)
FROM json_populate_recordset(NULL::events, %(events)s::json) WITH ORDINALITY e
ORDER BY id ON CONFLICT DO NOTHING RETURNING urgent"""


@dataclass
class Pending:
    id: str
    customer_id: str
    team_id: str | None
    """The team that owns the event's subscription, or else the customer's team that names no subscriptions."""
    shared: bool
    """Whether the customer is shared, so that the event may concern another team."""
    stored_fact: str

    @cached_property
    def fact(self) -> Fact:
        """The fact is parsed on first use, so that an unreadable event does not fail its whole batch."""
        return _parse(self.stored_fact)


def _is(state: State) -> Condition:
    return col(StoredEvent.state) == constant(state)


async def store(connection: Connection, events: Sequence[Event], now: datetime) -> bool:
    """Store the events, and return whether any of the new ones is urgent."""
    rows = [
        {"id": e.id, "type": e.type, "customer_id": e.customer_id, "subscription_id": e.subscription_id}
        | {"error": e.error, "fact": e.fact and to_json(e.fact)}
        for e in events
    ]
    cursor = await connection.execute(_STORE, {"events": to_json(rows).decode(), "now": now})
    return (True,) in await cursor.fetchall()


async def store_again(connection: Connection, events: Sequence[Event], now: datetime) -> None:
    """Store the events, replacing any earlier copies that were ignored or set aside."""
    copies = one_of(StoredEvent.id, [event.id for event in events])
    async with session_on(connection) as session:
        await session.exec(delete(StoredEvent).where(copies, _is("ignored") | _is("set_aside")))
    await store(connection, events, now)


def intake(database: Database, clock: Clock, urgent_events: asyncio.Event) -> Batched[Sequence[Event], None]:
    """Stores events that arrive together in one commit. Each caller still waits for that commit."""

    async def store_together(batch: list[Sequence[Event]]) -> None:
        async with database.connection() as connection:
            if await store(connection, [event for events in batch for event in events], clock.real()):
                urgent_events.set()

    return Batched(store_together)


async def delivery_events(database: Database, reports: Sequence[DeliveryReport]) -> list[Event]:
    """Turn the delivery reports about our own messages into events, and drop the others."""
    ids = [report.message_id or report.provider_id or "" for report in reports]
    rows = await database.fetch(
        select(MessageRow.id, MessageRow.provider_id, TeamRow.stripe_customer_id)
        .join_from(MessageRow, TeamRow)
        .where(one_of(MessageRow.id, ids) | one_of(MessageRow.provider_id, ids))
    )
    ours = {key: row for row in rows for key in (row.id, row.provider_id) if key}
    return [
        Event(r.event_id, f"email.{r.status}", row.stripe_customer_id, DeliveryFact(id=row.id, status=r.status))
        for r in reports
        if (row := ours.get(r.message_id or r.provider_id))
    ]


# Skip the events of a locked team, so that they do not hold up other teams' events.
_NOT_LOCKED = f"""NOT EXISTS (
    SELECT FROM teams held WHERE id = {_ITS_TEAM}
    AND NOT EXISTS (SELECT FROM teams WHERE id = held.id FOR NO KEY UPDATE SKIP LOCKED) OFFSET 0)"""
_CLAIM = f"""
WITH oldest AS (
    SELECT customer_id FROM events e WHERE state = 'pending' {{only}} AND {_NOT_LOCKED}
    ORDER BY received_at LIMIT %s FOR UPDATE SKIP LOCKED),
customers AS MATERIALIZED (
    SELECT customer_id, count(*) AS events, {is_shared("oldest.customer_id")} AS shared FROM oldest GROUP BY 1)
SELECT e.id, e.customer_id, {_ITS_TEAM}, shared, fact FROM customers c, LATERAL (
    SELECT id, customer_id, subscription_id, fact, received_at FROM events e
    WHERE state = 'pending' AND customer_id = c.customer_id AND (NOT shared OR {_NOT_LOCKED})
    ORDER BY received_at LIMIT c.events + 5 FOR UPDATE SKIP LOCKED) e
ORDER BY received_at"""


def _only(urgent: bool) -> str:
    return "AND urgent" if urgent else ""


async def any_pending(database: Database, *, urgent: bool) -> bool:
    sql = f"SELECT FROM events WHERE state = 'pending' {_only(urgent)} ORDER BY received_at LIMIT 1"
    async with database.connection() as connection:
        return (await connection.execute(sql)).rowcount == 1


async def claim(connection: Connection, most: int, *, urgent: bool) -> list[Pending]:
    """Lock and return the oldest pending events that no other worker holds, each with its team if it has one.

    A few later events of the same customers are included: a renewal sends several, and loading a team is expensive.
    """
    cursor = await connection.execute(_CLAIM.format(only=_only(urgent)), [most])
    return [Pending(*row) for row in await cursor.fetchall()]


async def finish(connection: Connection, ids: Sequence[str], state: State, error: str | None = None) -> None:
    """Set the events' state. Applied and ignored events lose their facts, which we no longer need."""
    if ids:
        sql = "UPDATE events SET state = %s, error = %s, fact = CASE WHEN %s THEN fact END WHERE id = ANY(%s)"
        await connection.execute(sql, [state, error, state not in ("applied", "ignored"), list(ids)])


async def _oldest(database: Database, state: State, most: int) -> list[StoredEvent]:
    oldest = select(StoredEvent).where(_is(state)).order_by(col(StoredEvent.received_at)).limit(most)
    async with database.session() as session:
        return list(await session.exec(oldest))


async def set_aside(database: Database, most: int = 1000) -> list[StoredEvent]:
    return await _oldest(database, "set_aside", most)


async def unplaced(database: Database, most: int) -> list[StoredEvent]:
    return await _oldest(database, "unplaced", most)


async def find(database: Database, event_id: str) -> StoredEvent | None:
    async with database.session() as session:
        return await session.get(StoredEvent, event_id)


async def replay_all_of(database: Database, team_ids: list[str]) -> None:
    customers = select(TeamRow.stripe_customer_id).where(one_of(TeamRow.id, team_ids))
    can_be_replayed = _is("set_aside") & col(StoredEvent.fact).is_not(None)
    theirs = update(StoredEvent).where(can_be_replayed, col(StoredEvent.customer_id).in_(customers))
    async with database.session() as session:
        await session.exec(theirs.values(state="pending", error=None))


async def place(database: Database, ids: list[str], customer_id: str | None) -> None:
    """Assign unplaced events to a customer. They become pending if it has a team, and are otherwise ignored."""
    sql = """UPDATE events SET customer_id = %(customer)s, fact = CASE WHEN ours THEN fact END,
                 state = CASE WHEN ours THEN 'pending' ELSE 'ignored' END
             FROM (SELECT EXISTS (SELECT FROM teams WHERE stripe_customer_id = %(customer)s AND erased_at IS NULL))
                 AS team (ours)
             WHERE id = ANY(%(ids)s) AND state = 'unplaced'"""
    await database.rows(sql, ids=ids, customer=customer_id)


async def place_charge(database: Database, event_id: str, fact: ChargeFact, subscription_id: str | None) -> None:
    event = update(StoredEvent).where(col(StoredEvent.id) == event_id, _is("unplaced"))
    async with database.session() as session:
        await session.exec(event.values(fact=fact.model_dump_json(), subscription_id=subscription_id, state="pending"))


async def send_to_the_back(database: Database, ids: list[str], now: datetime) -> None:
    sql = """UPDATE events SET received_at = %(now)s + array_position(%(ids)s, id::text) * interval '1 microsecond'
             WHERE id = ANY(%(ids)s) AND state = 'unplaced'"""
    await database.rows(sql, ids=ids, now=now)
