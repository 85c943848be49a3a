"""Finding teams by what they need, and erasing what is personal."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from billing.ledger.database import Connection, Database
from billing.ledger.ownership import owner
from billing.ledger.unloadable import LISTED


async def _ids(database: Database, sql: str, **parameters: Any) -> list[str]:
    return [row[0] for row in await database.rows(sql, **parameters)]


async def with_stopped_runs(database: Database, stopped: Mapping[str, str]) -> list[tuple[str, str]]:
    """Of these run ids and their teams, those with a next step and no restart on the timeline."""
    return await database.rows(
        """SELECT run.id AS run_id, t.id FROM unnest(%(runs)s::text[], %(teams)s::text[]) AS run (id, team_id)
           JOIN teams t ON t.id = run.team_id AND t.next_step_at IS NOT NULL
           WHERE NOT EXISTS (SELECT FROM timeline e WHERE e.team_id = t.id AND e.detail ->> 'run_id' = run.id)""",
        runs=list(stopped),
        teams=list(stopped.values()),
    )


async def unsignalled(database: Database, due_before: datetime | None = None, most: int | None = None) -> list[str]:
    """Teams with a next step, the most overdue first, whose run has no signal on its way."""
    sql = f"""SELECT id FROM teams t WHERE next_step_at < coalesce(%(before)s::timestamptz, 'infinity')
             AND NOT EXISTS (SELECT FROM outbox WHERE channel = 'run' AND team_id = t.id) AND id NOT IN {LISTED}
             ORDER BY next_step_at LIMIT %(most)s"""
    return await _ids(database, sql, before=due_before, most=most)


async def of_the_other_mode(database: Database, shadow: bool, free_plan: bool) -> list[str]:
    """Also those with a write to Stripe ahead of them, and those whose access a change of `free_plan` has changed."""
    sql = """SELECT team_id FROM cases WHERE closed_at IS NULL AND shadow <> %(shadow)s
             UNION SELECT id FROM teams WHERE cancelled AND (state = 'cancelled') = %(lets_in)s
             UNION SELECT "order" ->> 'team_id' FROM subscriptions
                 WHERE "order" IS NOT NULL AND "order" ->> 'state' IN ('pending', 'sent')
             UNION SELECT team_id FROM invoices_with_debts WHERE settled_at IS NULL AND (
                 "order" ->> 'state' = 'pending' OR (not_chased IS NOT NULL AND takeover = 'taken'))"""
    return await _ids(database, sql, shadow=shadow, lets_in=shadow or free_plan)


async def waiting_for_a_policy(database: Database) -> list[str]:
    sql = """SELECT id FROM teams WHERE loose_ends <> '[]' AND loose_ends @> '[{"kind": "unknown_policy"}]' """
    return await _ids(database, sql)


async def with_overdue_invoices(database: Database) -> list[str]:
    """Those go by the policy as it is now, and a restricted team has no step at which it would learn of a new one."""
    return await _ids(database, "SELECT DISTINCT team_id FROM invoices_with_debts WHERE chased AND NOT automatic")


async def with_former_subscriptions(database: Database) -> list[tuple[str, dict[str, str]]]:
    return await database.rows("SELECT id, former_subscriptions FROM teams WHERE former_subscriptions <> '{}'")


async def in_dunning(database: Database) -> list[str]:
    """Teams with an open case, a debt, or a paused subscription."""
    sql = f"""SELECT team_id FROM cases WHERE closed_at IS NULL
             UNION SELECT team_id FROM invoices_with_debts WHERE chased OR (settled_at IS NULL AND owed_at IS NOT NULL)
             UNION SELECT t.id FROM subscriptions s JOIN teams t ON t.id = {owner("s.customer_id", "s.id")}
             WHERE s.status = 'paused' """
    return await _ids(database, sql)


async def without_access(database: Database) -> list[str]:
    sql = "SELECT id FROM teams WHERE state NOT IN ('active', 'past_due') AND erased_at IS NULL ORDER BY id"
    return await _ids(database, sql)


async def customers_among(database: Database, customer_ids: Sequence[str | None]) -> list[str]:
    """Those that have a team, or had one that was erased."""
    sql = "SELECT DISTINCT stripe_customer_id FROM teams WHERE stripe_customer_id = ANY(%(ids)s)"
    return await _ids(database, sql, ids=list(customer_ids))


async def strangers_among(database: Database, customer_ids: Sequence[str | None]) -> list[str]:
    """Those that never had a team, and whose id is no team's. An erased team counts, and so does one that moved."""
    sql = """SELECT given FROM unnest(%(ids)s::text[]) AS given WHERE given IS NOT NULL
             AND NOT EXISTS (SELECT FROM teams WHERE stripe_customer_id = given)
             AND NOT EXISTS (SELECT FROM teams WHERE id = given)
             AND NOT EXISTS (SELECT FROM teams WHERE former_customers <> '[]' AND former_customers ? given)"""
    return await _ids(database, sql, ids=list(customer_ids))


async def taken_over(database: Database) -> list[str]:
    """Teams with an invoice for which Stripe's retries may be off by our doing, left-behind debt aside."""
    sql = """SELECT DISTINCT i.team_id FROM invoices_with_debts i JOIN cases c ON c.id = i.case_id
             WHERE i.settled_at IS NULL AND (i.chased OR i.not_chased IN ('enterprise', 'team_erased'))
                 AND (i.takeover IS NOT NULL OR c.policy ->> 'stripe_retries' = 'take_over') ORDER BY 1"""
    return await _ids(database, sql)


async def named(connection: Connection, team_ids: list[str], customer_ids: list[str | None]) -> list[Any]:
    """These teams, and those that have the rest of these customers' subscriptions. A row is an id and a whole team."""
    cursor = await connection.execute(
        """SELECT id, to_jsonb(t) FROM teams t WHERE id = ANY(%s)
           OR (stripe_customer_id = ANY(%s) AND erased_at IS NULL AND stripe_subscription_ids IS NULL)""",
        [team_ids, customer_ids],
    )
    return await cursor.fetchall()


async def with_subscriptions(connection: Connection, team_ids: list[str]) -> set[str]:
    sql = """SELECT id FROM teams t WHERE id = ANY(%s)
             AND EXISTS (SELECT FROM subscriptions WHERE customer_id = t.stripe_customer_id)"""
    return {row[0] for row in await (await connection.execute(sql, [team_ids])).fetchall()}


_CARD_DETAILS = "'{fingerprint,real_card,brand,last4,country,expires,wallet}'::text[]"
_ERASE = (
    "UPDATE teams SET cards = cards - 'disputed_methods' WHERE id = ANY(%(ids)s)",
    "UPDATE messages SET address = id, recipient = '', email = NULL, backups = '[]' WHERE team_id = ANY(%(ids)s)",
    """UPDATE invoices SET pdf_url = NULL, paid_by = NULL, finalization_error = NULL, description = NULL,
       custom_fields = NULL WHERE team_id = ANY(%(ids)s)""",
    # Stripe's reason for a refusal can name a person.
    """UPDATE debts SET methods = '[]', backups = '[]', "order" = "order" - 'why_not'
       WHERE invoice_id IN (SELECT id FROM invoices WHERE team_id = ANY(%(ids)s))""",
    """UPDATE subscriptions SET "order" = "order" - 'why_not'
       WHERE "order" IS NOT NULL AND "order" ->> 'team_id' = ANY(%(ids)s)""",
    f"UPDATE card_warnings SET card = card - {_CARD_DETAILS} WHERE team_id = ANY(%(ids)s)",
    f"""UPDATE attempts SET actor = regexp_replace(actor, '^member:.*', 'member'),
        method = method - {_CARD_DETAILS} WHERE team_id = ANY(%(ids)s)""",
    "UPDATE card_setups SET actor = 'member', done = true, verification_url = NULL WHERE team_id = ANY(%(ids)s)",
    """UPDATE timeline SET reason = NULL, recipient = NULL, actor = regexp_replace(actor, '^member:.*', 'member'),
       text = CASE kind WHEN 'loose_end_dismissed' THEN 'Dismissed a loose end.' ELSE text END
       WHERE team_id = ANY(%(ids)s)""",
)


async def erase_history(connection: Connection, team_ids: list[str]) -> None:
    """Remove names, addresses and card details from all the records of these teams, loaded or not."""
    for statement in _ERASE if team_ids else ():
        await connection.execute(statement, {"ids": team_ids})
