"""The timeline's entries about what shadow mode would have done."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Date, Text, case, cast, func, select

from billing.ledger.database import Database
from billing.ledger.expressions import Condition, one_of
from billing.ledger.sources import teams, timeline


def _is_a_shadow_entry(kinds: Iterable[str]) -> Condition:
    return timeline.c.shadow & one_of(timeline.c.kind, kinds)


async def count_by_kind(database: Database, kinds: Iterable[str]) -> dict[str, int]:
    counts = select(timeline.c.kind, func.count()).where(_is_a_shadow_entry(kinds)).group_by(timeline.c.kind)
    return dict(await database.fetch(counts))


async def latest(database: Database, kinds: Iterable[str], most: int) -> list[Any]:
    """The timeline has an entry for each recipient of a notice. Those are merged into one row."""
    entries = select(timeline).where(_is_a_shadow_entry(kinds)).order_by(timeline.c.id.desc()).limit(most).subquery()
    entry = entries.c
    recipients = func.count(entry.recipient.distinct())
    to_several = func.rtrim(entry.text, ".", type_=Text) + " to " + cast(recipients, Text) + " people."
    text = case((recipients > 1, to_several), else_=entry.text)
    return await database.fetch(
        select(func.min(entry.at).label("at"), entry.team_id, teams.c.name, text.label("text"))
        .join_from(entries, teams, teams.c.id == entry.team_id)
        .group_by(entry.team_id, teams.c.name, entry.case_id, entry.invoice_id, entry.text, cast(entry.at, Date))
        .order_by(func.max(entry.id).desc())
    )
