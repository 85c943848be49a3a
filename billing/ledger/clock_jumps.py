"""Finding times that were stored while a clock ran ahead. `billing.rules.clock_jumps` corrects a team's times."""

from datetime import datetime, timedelta

from sqlmodel import col, update

from billing.ledger.database import Database
from billing.ledger.expressions import one_of
from billing.ledger.tables import Mark
from billing.ledger.unloadable import UNLOADABLE_IDS
from billing.rules.clock_jumps import PAST
from billing.rules.outages import LONGEST_BACKOFF
from billing.rules.records import Attempt, Case, Debt, Invoice
from billing.rules.records.policy import DAY

_AHEAD = {kind: f"greatest({', '.join(names)}) > %(latest)s" for kind, names in PAST.items()}
_TEAMS = f"""
SELECT id FROM teams t WHERE next_step_at IS NOT NULL AND id NOT IN {UNLOADABLE_IDS} AND (
    review_at > %(latest)s OR lease_until > %(last_lease)s
    OR EXISTS (
        SELECT FROM jsonb_to_recordset(outages) AS o (since timestamptz, until timestamptz)
        WHERE since > %(latest)s OR until > %(last_backoff)s)
    OR EXISTS (
        SELECT FROM cases WHERE id = t.case_id AND ({_AHEAD[Case]}
            OR (owed_notice ->> 'at')::timestamptz > %(latest)s + interval '1 hour'
            OR (closed_at IS NULL AND lease_until > %(last_lease)s)
            OR (notices -> -1 ->> 'at')::timestamptz > %(latest)s))
    OR EXISTS (
        SELECT FROM invoices_with_debts WHERE team_id = t.id AND (
            (chased AND ({_AHEAD[Invoice]} OR {_AHEAD[Debt]})) OR lease_until > %(last_lease)s
            OR (action ->> 'state' = 'pending'
                AND (action ->> 'due_at')::timestamptz > %(last_lease)s)))
    OR id IN (
        SELECT cancellation ->> 'team_id' FROM subscriptions
        WHERE cancellation IS NOT NULL AND (cancellation ->> 'due_at')::timestamptz > %(last_lease)s)
    OR EXISTS (
        SELECT FROM attempts WHERE team_id = t.id AND (
            (case_id = t.case_id AND {_AHEAD[Attempt]}) OR (outcome IS NULL AND lease_until > %(last_lease)s)))
    OR EXISTS (
        SELECT FROM card_setups WHERE team_id = t.id AND NOT done
            AND (lease_until > %(last_lease)s OR check_at > %(last_check)s)))
LIMIT %(most)s"""


async def teams(database: Database, latest: datetime, last_lease: datetime, most: int) -> list[str]:
    """Return the teams whose next step may be waiting for a time that is too far in the future."""
    limits = {"last_lease": last_lease, "last_backoff": latest + LONGEST_BACKOFF, "last_check": latest + DAY}
    return [row.id for row in await database.rows(_TEAMS, latest=latest, most=most, **limits)]


async def pull_back_slack(database: Database, now: datetime) -> None:
    too_far_ahead = col(Mark.at) > now + timedelta(hours=2)
    slacks_marks = update(Mark).where(one_of(Mark.name, ["slack_turn", "slack_digest"]))
    async with database.session() as session:
        await session.exec(slacks_marks.where(too_far_ahead).values(at=now))
