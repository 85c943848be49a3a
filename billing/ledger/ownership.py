"""A subscription belongs to the team that names it, or else to the customer's one team that names none.

`named_subscriptions` indexes the subscriptions that teams name. A row without a team was named in the past.
That subscription has no owner until it is named again. Otherwise its debt would pass to a team that never had it.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from billing.ledger.database import Connection, Database
from billing.ledger.unloadable import UNLOADABLE_IDS


def _default_team(customer: str) -> str:
    """Build SQL for the id of the customer's team that names no subscriptions."""
    return f"""(SELECT rest.id FROM teams rest WHERE rest.stripe_customer_id = {customer}
                AND rest.erased_at IS NULL AND rest.stripe_subscription_ids IS NULL)"""


def owner(customer: str, subscription: str) -> str:
    """Build SQL for the owning team's id, or null. A null subscription maps to the team that names none."""
    return f"""(SELECT CASE WHEN named.id IS NULL THEN {_default_team(customer)} ELSE named.team_id END FROM (SELECT) _
                LEFT JOIN named_subscriptions named ON named.customer_id = {customer} AND named.id = {subscription})"""


def is_shared(customer: str) -> str:
    """Build SQL that tests whether a customer's events may concern a team other than the one that names none."""
    return f"""(EXISTS (SELECT FROM named_subscriptions named WHERE named.customer_id = {customer})
                OR EXISTS (SELECT FROM teams naming WHERE naming.stripe_customer_id = {customer}
                           AND naming.stripe_subscription_ids IS NOT NULL))"""


async def team_of(database: Database, customer_id: str | None, subscription_id: str) -> str | None:
    sql = f"SELECT {owner('%(customer)s::text', '%(subscription)s::text')} AS id"
    team_id: str | None = (await database.rows(sql, customer=customer_id, subscription=subscription_id))[0].id
    return team_id


async def naming(connection: Connection, subscription_ids: Sequence[str]) -> dict[str, str]:
    """Map each subscription to the team that names it, if there is one."""
    sql = "SELECT id, team_id FROM named_subscriptions WHERE id = ANY(%s) AND team_id IS NOT NULL"
    return dict(await (await connection.execute(sql, [list(subscription_ids)])).fetchall())


_FOLLOW = (
    # A team that stops naming any subscriptions keeps those that it had.
    """DELETE FROM named_subscriptions n USING teams t
       WHERE t.id = ANY(%(ids)s) AND n.team_id = t.id AND n.customer_id = t.stripe_customer_id AND erased_at IS NULL
           AND t.stripe_subscription_ids IS NULL""",
    "UPDATE named_subscriptions SET team_id = NULL WHERE team_id = ANY(%(ids)s)",
    """DELETE FROM named_subscriptions n USING teams t
       WHERE t.id = ANY(%(ids)s) AND n.team_id IS NULL AND n.customer_id = t.stripe_customer_id
           AND n.id = ANY(t.stripe_subscription_ids) AND erased_at IS NULL""",
    """INSERT INTO named_subscriptions SELECT stripe_customer_id, unnest(stripe_subscription_ids), id FROM teams
       WHERE id = ANY(%(ids)s) AND erased_at IS NULL""",
)


async def teams_sharing_a_customer(connection: Connection, team_ids: Sequence[str]) -> list[str]:
    """Return the given teams that share or once shared a customer, plus that customer's team that names none."""
    sql = f"""SELECT DISTINCT unnest(ARRAY[t.id, coalesce({_default_team("t.stripe_customer_id")}, t.id)]) FROM teams t
              WHERE t.id = ANY(%s) AND ({is_shared("t.stripe_customer_id")}
                  OR EXISTS (SELECT FROM named_subscriptions WHERE team_id = t.id))"""
    return [row[0] for row in await (await connection.execute(sql, [list(team_ids)])).fetchall()]


async def update_index(connection: Connection, team_ids: Sequence[str]) -> None:
    """Update `named_subscriptions` to match the subscriptions that these teams name now."""
    for statement in _FOLLOW:
        await connection.execute(statement, {"ids": list(team_ids)})


class Stray(NamedTuple):
    invoice_id: str
    holder: str
    owner: str


# A team that was erased, or has left the customer, passes on only what another team has since named. The debt of an
# ended subscription stays with a team that had named it.
_STRAYS = f"""
WITH customers AS (SELECT DISTINCT stripe_customer_id AS id FROM teams WHERE id = ANY(%(ids)s)),
holders AS (
    SELECT t.id, c.id AS customer_id, t.erased_at IS NULL AS present,
        t.erased_at IS NULL AND t.stripe_subscription_ids IS NOT NULL AS names_its_own
    FROM customers c JOIN teams t ON t.stripe_customer_id = c.id
    UNION ALL SELECT t.id, c.id, false, false FROM customers c JOIN teams t ON t.former_customers ? c.id
    WHERE t.former_customers <> '[]')
SELECT * FROM (
    SELECT i.id, i.team_id, {owner("h.customer_id", "i.subscription_id")} AS owner
    FROM holders h JOIN invoices_with_debts i ON i.team_id = h.id
    WHERE (SELECT customer_id FROM subscriptions WHERE id = i.subscription_id) = h.customer_id
        AND NOT (h.names_its_own AND (i.not_chased IS NOT DISTINCT FROM 'subscription_ended' OR (
            NOT i.automatic AND (SELECT status FROM subscriptions WHERE id = i.subscription_id) = 'canceled')))
        AND (h.present OR i.subscription_id IN (SELECT id FROM named_subscriptions WHERE customer_id = h.customer_id))
        AND coalesce(i.not_chased, '') NOT IN ('replaced', 'written_off', 'customer_changed')
        AND (i.settled_at IS NULL OR i.needed OR i.period_end > %(now)s)) found
WHERE owner <> team_id ORDER BY id"""


async def invoices_to_move(connection: Connection, team_ids: Sequence[str], now: datetime) -> list[Stray]:
    """Find the invoices of these teams' customers that must move to another team with their subscription.

    These are the unpaid invoices, and the paid ones that the access rule compares them with.
    """
    cursor = await connection.execute(_STRAYS, {"ids": list(team_ids), "now": now})
    return [Stray(*row) for row in await cursor.fetchall()]


async def move_history(connection: Connection, invoice_ids: Sequence[str]) -> None:
    """Payments and attempts belong to their invoice, and follow it to its new team."""
    for table in ("payments", "attempts"):
        sql = f"UPDATE {table} t SET team_id = i.team_id FROM invoices i WHERE i.id = t.invoice_id AND i.id = ANY(%s)"
        await connection.execute(sql, [list(invoice_ids)])


_LISTENING = f"""
SELECT id FROM teams t
WHERE stripe_customer_id = %(customer)s AND erased_at IS NULL AND id NOT IN {UNLOADABLE_IDS} AND (
    %(all)s OR state <> 'active' OR next_step_at IS NOT NULL OR follows_stripe
    OR EXISTS (SELECT FROM invoices_with_debts WHERE team_id = t.id AND settled_at IS NULL AND owed_at IS NOT NULL)
    OR EXISTS (SELECT FROM card_warnings WHERE team_id = t.id AND renews_at > %(now)s))"""


async def affected_teams(connection: Connection, customer_id: str, now: datetime, *, everybody: bool) -> list[str]:
    """Return the customer's teams that a change to its cards, address or cash balance could affect."""
    cursor = await connection.execute(_LISTENING, {"customer": customer_id, "now": now, "all": everybody})
    return [row[0] for row in await cursor.fetchall()]
