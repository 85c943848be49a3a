"""The times and counts behind the service's metrics."""

from typing import Any

from sqlalchemy import column, func, select, true

from billing.ledger.columns import JSON
from billing.ledger.database import Database
from billing.ledger.expressions import constant, look_up, one_of
from billing.ledger.sources import attempts, cases, events, marks, messages, outbox, pruned, teams
from billing.ledger.unloadable import is_loadable


async def times(database: Database) -> Any:
    """Since when each queue has been waiting, and when the periodic jobs last finished."""
    oldest_outgoing, latest_mark = select(func.min(outbox.c.created_at)), select(func.max(marks.c.at))
    (row,) = await database.fetch(
        select(
            select(func.min(teams.c.next_step_at)).label("step_due"),
            select(func.min(events.c.received_at)).where(events.c.state == constant("pending")).label("oldest_event"),
            oldest_outgoing.where(outbox.c.channel == "run").label("run"),
            oldest_outgoing.where(outbox.c.channel == "host").label("host"),
            latest_mark.where(one_of(marks.c.name, ["installed", "reconciled"])).label("reconciled"),
            latest_mark.where(one_of(marks.c.name, ["installed", "upgraded", "promises_checked"])).label("checked"),
        )
    )
    return row


async def postponed_teams(database: Database) -> dict[str, int]:
    """Count the teams that are waiting for an outage to end, by provider."""
    outages = func.jsonb_array_elements(teams.c.outages).table_valued(column("value", JSON))
    provider = outages.c.value["provider"].astext
    return dict(
        await database.fetch(
            select(provider, func.count(teams.c.id.distinct()))
            .join_from(teams, outages, true())
            .where(teams.c.next_step_at.is_not(None), is_loadable(teams.c.id))
            .group_by(provider)
        )
    )


async def open_cases(database: Database) -> dict[str, int]:
    counts = select(func.count(), func.count(cases.c.restricted_at)).where(cases.c.closed_at.is_(None))
    ((in_all, restricted),) = await database.fetch(counts)
    return {"past_due": in_all - restricted, "restricted": restricted}


async def our_finished_attempts(database: Database) -> dict[str, int]:
    """Count our finished payment attempts by outcome."""
    finished = (attempts.c.cause != "stripe") & (attempts.c.outcome != "processing")
    counts = select(attempts.c.outcome, func.count()).where(finished).group_by(attempts.c.outcome)
    return dict(await database.fetch(counts))


async def notices(database: Database) -> dict[str, int]:
    deleted = func.coalesce(look_up(pruned.c.rows, pruned.c.name == messages.name), 0)
    (row,) = await database.fetch(
        select(
            (func.count(messages.c.provider_id) + deleted).label("sent"),
            func.count().filter(messages.c.status == "refused").label("refused"),
            func.count().filter(messages.c.status == "unconfirmed").label("unconfirmed"),
            func.count().filter(messages.c.reports.has_key("bounced")).label("bounced"),
        )
    )
    return dict(row._asdict())
