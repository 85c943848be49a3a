"""Loading accounts, in one statement however many teams there are.

Records travel as JSON, which pydantic reads and writes much faster than an ORM builds objects.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from psycopg import DataError
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from billing.ledger.database import Connection, Database
from billing.ledger.ownership import is_shared
from billing.ledger.unloadable import UNLOADABLE_IDS, Unloadable
from billing.rules.cases.lockouts import ENFORCEMENT_LASTS
from billing.rules.charging.limits import FORMS, NETWORK_CAPS
from billing.rules.records import Attempt, CardSetup, CardWarning, Case, Invoice, Message, Subscription, Team
from billing.rules.records.facts import Method
from billing.rules.records.policy import LONGEST_EXPIRY_WARNING


class StoredSummary(TypedDict):
    team: Team
    subscriptions: list[Subscription]
    cases: list[Case]
    invoices: list[Invoice]
    warnings: list[CardWarning]


class Stored(StoredSummary):
    attempts: list[Attempt]
    messages: list[Message]
    setups: list[CardSetup]
    disputed_elsewhere: list[Method]
    shares_its_customer: bool
    named_by_others: frozenset[str]
    enforcing: bool
    tried_elsewhere: dict[str, list[datetime]]


class StoredDebtFree(TypedDict):
    team: Team
    subscriptions: list[Subscription]
    invoices: list[Invoice]
    named_by_others: frozenset[str]


_TEAM_AND_SUBSCRIPTIONS = """
    'team', t,
    'subscriptions', CASE WHEN t.stripe_subscription_ids IS NULL THEN array(
        SELECT s FROM subscriptions s WHERE s.customer_id = t.stripe_customer_id
            AND (SELECT id FROM named_subscriptions WHERE customer_id = s.customer_id AND id = s.id) IS NULL)
    ELSE array(
        SELECT s FROM subscriptions s WHERE s.id = ANY(t.stripe_subscription_ids || array(
                SELECT subscription_id FROM invoices WHERE team_id = t.id AND settled_at IS NULL AND NOT automatic))
            AND (s.id = ANY(t.stripe_subscription_ids) OR s.status = 'canceled')
            AND s.customer_id IS NOT DISTINCT FROM t.stripe_customer_id) END"""
_NAMED_BY_OTHERS = """array(
    SELECT id FROM named_subscriptions WHERE customer_id = t.stripe_customer_id
        AND t.stripe_subscription_ids IS NULL AND team_id IS DISTINCT FROM t.id)"""

_FOR_ACCESS = (
    _TEAM_AND_SUBSCRIPTIONS
    + """,
    'cases', array(SELECT c FROM cases c WHERE c.id = t.case_id),
    'warnings', array(
        SELECT w FROM card_warnings w WHERE w.team_id = t.id AND w.renews_at > %(warnings_since)s ORDER BY w.renews_at),
    'invoices', array(
        SELECT with_its_debt FROM (
            SELECT i.*, coalesce(to_json(d), json_build_object()) AS debt
            FROM invoices i LEFT JOIN debts d ON d.invoice_id = i.id WHERE i.team_id = t.id AND (
                d.case_id = t.case_id OR i.lease_until IS NOT NULL
                OR (d.owed_at IS NOT NULL AND i.settled_at IS NULL AND d.state <> 'written_off') {also})
            ORDER BY i.id) with_its_debt)"""
)

_LOAD_FOR_ACCESS = f"""
SELECT id, CASE WHEN id IN {UNLOADABLE_IDS} THEN '' ELSE json_build_object({_FOR_ACCESS.format(also="")})::text END
FROM teams t WHERE erased_at IS NULL"""

# Beyond what is owed: invoices that will fall due, that have work or a loose end, or that the rules marked as needed.
_OTHER_NEEDED_INVOICES = """
    OR (NOT i.automatic AND i.status = 'open') OR i.id IN (TABLE named) OR d.action ->> 'state' = 'pending'
    OR i.id IN (SELECT invoice_id FROM attempts WHERE team_id = t.id AND outcome IS NULL)
    OR i.id IN (SELECT replacement_id FROM invoices WHERE team_id = t.id AND lease_until IS NOT NULL)
    OR i.id IN (SELECT jsonb_path_query(t.loose_ends, '$[*].invoice_ids[*]') ->> 0)
    OR i.needed OR i.settled_at > %(now)s - interval '1 day'"""
# The last attempt on each method is loaded however old it is, because a card that was reported stolen stays stolen.
_LAST_ON_EACH_METHOD = """
SELECT DISTINCT ON (method ->> 'id') id FROM attempts WHERE team_id = t.id AND outcome IN ('paid', 'declined')
ORDER BY method ->> 'id', at DESC"""
_TRIED_ELSEWHERE = f"""
SELECT coalesce(json_object_agg(card, array(
    SELECT a.at FROM attempts a WHERE a.method ->> 'real_card' = card AND a.at > %(attempts_since)s
        AND a.team_id <> t.id AND coalesce(a.outcome, '') NOT IN ('paid', 'not_made', 'shadow')
    ORDER BY a.at DESC LIMIT {max(NETWORK_CAPS.values())})), '{{}}')
FROM (
    SELECT DISTINCT unnest(%(cards)s::text[] || array(
        SELECT jsonb_array_elements(methods || backups) ->> 'real_card' FROM debts WHERE case_id = t.case_id))
) AS known (card) WHERE card IS NOT NULL"""
# Postgres hashes `named`. It would search an array from its start, for each row of each team.
_LOAD = f"""
WITH named AS (SELECT unnest(%(also)s::text[]))
SELECT t.id, json_build_object({_FOR_ACCESS.format(also=_OTHER_NEEDED_INVOICES)},
    'attempts', array(
        SELECT a FROM attempts a WHERE a.team_id = t.id AND (
            a.case_id = t.case_id OR a.outcome IS NULL OR a.at > %(attempts_since)s
            OR (SELECT i.settled_at IS NULL FROM invoices i WHERE i.id = a.invoice_id)
            OR a.invoice_id IN (
                SELECT jsonb_array_elements_text(replaces) FROM invoices WHERE team_id = t.id AND settled_at IS NULL)
            OR a.id IN ({_LAST_ON_EACH_METHOD}))
        ORDER BY a.at, a.cause <> 'stripe'),
    'messages', array(
        SELECT m FROM messages m WHERE m.team_id = t.id AND (
            m.case_id = t.case_id OR m.id IN (TABLE named)
            OR (m.case_id IS NULL AND m.at >= least(%(warnings_since)s, t.mail_doubted_at)))
        ORDER BY m.at),
    'setups', array(SELECT u FROM card_setups u WHERE u.team_id = t.id AND (
        u.at > %(setups_since)s OR u.id IN (TABLE named) OR u.intent_id IN (TABLE named)
        OR (coalesce(u.lease_until, u.check_at) IS NOT NULL AND NOT u.done))),
    'disputed_elsewhere', array(
        SELECT method FROM teams o, jsonb_each(o.cards -> 'disputed_methods') AS disputed (invoice_id, method)
        WHERE o.stripe_customer_id = t.stripe_customer_id AND o.id <> t.id
            AND o.cards -> 'disputed_methods' <> '{{}}'),
    'shares_its_customer', {is_shared("t.stripe_customer_id")},
    'named_by_others', {_NAMED_BY_OTHERS},
    'enforcing', EXISTS (SELECT FROM marks WHERE name = 'access_enforced' AND at >= %(enforced_since)s),
    'tried_elsewhere', ({_TRIED_ELSEWHERE})
)::text FROM teams t"""


# A team qualifies if the rules last left it with nothing to do, and none of these invoices was ever owed.
_LOAD_IF_DEBT_FREE = f"""
WITH named AS (SELECT unnest(%(invoices)s::text[]))
SELECT t.id, json_build_object({_TEAM_AND_SUBSCRIPTIONS},
    'invoices', array(SELECT i FROM invoices i WHERE i.team_id = t.id AND i.id IN (TABLE named)),
    'named_by_others', {_NAMED_BY_OTHERS}
)::text FROM teams t
WHERE t.state = 'active' AND NOT t.cancelled AND t.erased_at IS NULL AND t.next_step_at IS NULL AND t.loose_ends = '[]'
    AND NOT EXISTS (
        SELECT FROM invoices i JOIN debts d ON d.invoice_id = i.id
        WHERE i.team_id = t.id AND (i.settled_at IS NULL OR i.id IN (TABLE named)) OFFSET 0)"""


def _among(team_ids: Sequence[str]) -> str:
    """Postgres reuses its plan for one id. It replans for a list, which takes longer than loading one team."""
    return "t.id = (%(ids)s::text[])[1]" if len(team_ids) == 1 else "t.id = ANY(%(ids)s)"


_Shape = TypeVar("_Shape", bound=StoredSummary | StoredDebtFree)


def _parse(shape: TypeAdapter[_Shape], text: str) -> _Shape:
    if not text:
        raise Unloadable("it is among the loose ends")
    try:
        stored = shape.validate_json(text)
        ZoneInfo(stored["team"].time_zone)
    except ValidationError as error:
        raise Unloadable(f"{'.'.join(map(str, error.errors()[0]['loc']))} is not valid") from None
    except (ZoneInfoNotFoundError, ValueError):
        raise Unloadable("team.time_zone is not known") from None
    return stored


_IN_FULL, _DEBT_FREE = TypeAdapter(Stored), TypeAdapter(StoredDebtFree)
parse_summary = partial(_parse, TypeAdapter(StoredSummary))


async def lock(connection: Connection, team_ids: Sequence[str], cards: Sequence[str] = ()) -> None:
    """Lock teams and cards in a fixed order, so that two batches cannot deadlock or use one card at once."""
    sql = """SELECT pg_advisory_xact_lock(hashtextextended(card, 0))
             FROM (SELECT FROM teams WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE) locked
             LEFT JOIN unnest(%s::text[]) card ON true"""
    await connection.execute(sql, [list(team_ids), sorted(cards)])


async def load(
    connection: Connection, team_ids: Sequence[str], now: datetime, about: Sequence[str] = (), cards: Sequence[str] = ()
) -> list[Stored]:
    """Load the records that the rules still need, the records named in `about`, and the attempts on `cards`."""
    parameters = {
        "ids": list(team_ids),
        "now": now,
        "also": list(about),
        "cards": list(cards),
        "attempts_since": now - max(NETWORK_CAPS) - timedelta(days=1),
        "enforced_since": now - ENFORCEMENT_LASTS,
        "setups_since": now - max(FORMS),
        "warnings_since": now - LONGEST_EXPIRY_WARNING,
    }
    return await _load(connection, _IN_FULL, f"{_LOAD} WHERE {_among(team_ids)}", parameters)


async def load_if_debt_free(
    connection: Connection, team_ids: Sequence[str], invoice_ids: Sequence[str]
) -> list[StoredDebtFree]:
    """Load just enough to record these invoices. A team that has debt or unfinished business is left out."""
    sql = f"{_LOAD_IF_DEBT_FREE} AND {_among(team_ids)}"
    return await _load(connection, _DEBT_FREE, sql, {"ids": list(team_ids), "invoices": list(invoice_ids)})


async def _load(
    connection: Connection, shape: TypeAdapter[_Shape], sql: str, parameters: Mapping[str, object]
) -> list[_Shape]:
    try:
        cursor = await connection.execute(sql, parameters)
    except DataError as error:
        raise Unloadable(f"Postgres reports {type(error).__name__}") from None
    return [_parse_team(shape, *row) for row in await cursor.fetchall()]


def _parse_team(shape: TypeAdapter[_Shape], team_id: str, text: str) -> _Shape:
    try:
        return _parse(shape, text)
    except Unloadable as error:
        error.team_id = team_id
        raise


async def load_for_access(database: Database, asked: list[tuple[str, datetime]]) -> dict[str, str]:
    """Load each team's summary as text for `parse_summary`. `asked` has a team id and a time for each request.

    An unloadable team gets an empty string, because it may have made a payment that we could not record.
    """
    team_ids, now = [team_id for team_id, _ in asked], asked[0][1]
    sql, parameters = f"{_LOAD_FOR_ACCESS} AND {_among(team_ids)}", {"ids": team_ids, "warnings_since": now}
    async with database.connection() as connection:
        return dict(await (await connection.execute(sql, parameters)).fetchall())


_HOLDERS = """
SELECT id, team_id FROM invoices WHERE id = ANY(%(invoices)s)
UNION ALL SELECT id, team_id FROM messages WHERE id = ANY(%(others)s)
UNION ALL SELECT id, team_id FROM card_setups WHERE id = ANY(%(others)s)
UNION ALL SELECT intent_id, team_id FROM card_setups WHERE intent_id = ANY(%(others)s)"""


async def holders(connection: Connection, invoice_ids: Sequence[str], others: Sequence[str] = ()) -> dict[str, str]:
    """Return the team of each known invoice, and of each message and card form in `others`.

    An invoice stays with its team, even after its customer has moved to another team.
    """
    cursor = await connection.execute(_HOLDERS, {"invoices": list(invoice_ids), "others": list(others)})
    return dict(await cursor.fetchall())


async def paid_without_failing(connection: Connection, invoice_ids: Sequence[str]) -> set[str]:
    """Return the active teams' invoices that were paid without being owed. Stripe never changes a paid invoice."""
    sql = """SELECT id FROM invoices_with_debts i WHERE id IN (SELECT unnest(%s::text[])) AND status = 'paid'
             AND owed_at IS NULL AND (SELECT state = 'active' FROM teams WHERE id = i.team_id)"""
    return {row[0] for row in await (await connection.execute(sql, [list(invoice_ids)])).fetchall()}
