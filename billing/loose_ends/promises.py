"""The hourly check that the promises are kept. It changes no team.

It reads stored rows and Stripe, and calls none of the rules, so that a fault in a rule cannot hide itself.
For the same reason it works out from the facts which debt may cost access and who can be reached, and does not read
what the rules concluded. Where the facts leave a doubt, it reports nothing.
"""

import asyncio
from datetime import timedelta
from typing import Any

from billing.ledger import breaches, marks
from billing.ledger.tables import Breach
from billing.logs import log
from billing.service import AT_ONCE, Billing

LASTING = timedelta(minutes=10)
"""A breach that may be temporary is reported only once two checks this far apart have seen it."""
RECENT = timedelta(days=14)
"""How long a paid debt is watched in Stripe. A bank debit can take that long to arrive."""
TEAMS_A_CHECK = 100
"""How many teams each check compares with Stripe, in rotation. Up to as many with a known breach are added."""
TIME_FOR_STRIPE = 120

_UNPAID = "i.owed_at IS NOT NULL AND i.status IN ('open', 'uncollectible') AND i.amount_remaining > 0"
_RESTRICTED = "c.closed_at IS NULL AND c.restricted_at IS NOT NULL AND NOT c.shadow"
_DUE = "coalesce(nullif(i.failed_amount - i.paid_offset, 0), i.total)"
_WARNING = """SELECT FROM messages m WHERE m.case_id = c.id AND m.status = 'sent'
    AND (m.reports = '[]' OR m.reports ?| '{delivered,opened,complained}')"""

_RECEIVED = "greatest(p.amount_paid - p.refunded - p.disputed, 0)"
_OTHER_DEBTS = (
    "invoices_with_debts o WHERE o.team_id = i.team_id AND o.id <> i.id AND o.status IN ('open', 'uncollectible')"
)

_PLAINLY_MINOR = f"""
100 * (i.amount_remaining + (SELECT coalesce(sum(o.amount_remaining), 0) FROM {_OTHER_DEBTS}))
< (SELECT jsonb_path_query_first(c.policy, '$.minor_percent ? (@ >= 0)')::numeric * sum({_RECEIVED}) FROM invoices p
   WHERE p.team_id = i.team_id AND p.currency = i.currency
       AND EXISTS (SELECT FROM subscriptions s WHERE s.id = p.subscription_id AND s.status <> 'canceled'
                   AND s.customer_id = (SELECT stripe_customer_id FROM teams WHERE id = p.team_id))
       AND coalesce((SELECT n.team_id IS NOT DISTINCT FROM p.team_id FROM named_subscriptions n
                     WHERE n.id = p.subscription_id ORDER BY n.team_id LIMIT 1), true)
       AND NOT EXISTS (
           SELECT FROM invoices_with_debts n WHERE n.team_id = p.team_id AND n.subscription_id = p.subscription_id
               AND n.period_start > p.period_start
               AND (n.billing_reason <> 'subscription_update' OR n.lines ->> 'period' IS NOT NULL)))"""
"""The invoice plus the team's other debts is small compared with what it paid for periods not yet renewed."""

_PLAINLY_SUPERSEDED = f"""
NOT EXISTS (SELECT FROM {_OTHER_DEBTS} AND o.subscription_id = i.subscription_id)
AND EXISTS (SELECT FROM invoices_with_debts p WHERE p.team_id = i.team_id AND p.subscription_id = i.subscription_id
    AND p.billing_reason = 'subscription_cycle' AND p.period_start >= i.period_end AND p.status = 'paid'
    AND p.currency = i.currency AND {_RECEIVED} >= i.amount_remaining)"""
"""The invoice is its subscription's only debt, its period is over, and a later renewal paid at least as much."""

_MAY_COST_ACCESS = f"""
i.team_id = c.team_id AND {_UNPAID} AND (i.automatic OR i.due_at <= i.owed_at)
AND EXISTS (SELECT FROM subscriptions s WHERE s.id = i.subscription_id AND s.status <> 'canceled')
AND ({_PLAINLY_MINOR}) IS NOT TRUE AND NOT ({_PLAINLY_SUPERSEDED})"""
"""Whether the invoice `i` could be a reason to restrict in the case `c`."""

_PAYERS = """'$[*] ? (@.active == true && !(@.may_pay == false)
    && (@.may_pay == true || @.role like_regex "^(owner|admin)$" flag "i")).email'"""
_REACHABLE = f"""EXISTS (
SELECT FROM (SELECT t.billing_email UNION ALL SELECT jsonb_path_query(t.members, {_PAYERS}) ->> 0
    UNION ALL SELECT jsonb_path_query(t.extra_recipients, '$[*].email') ->> 0) payer (address)
WHERE payer.address <> '' AND (
    SELECT count(*) FILTER (WHERE m.status = 'refused' OR m.reports ? 'bounced') = 0
        AND count(*) FILTER (WHERE m.reports ? 'failed' AND m.stage IN ('day_19', 'cancel_warning')) < 3
    FROM messages m WHERE m.team_id = t.id AND lower(m.address) = lower(payer.address)))"""
"""Whether the team `t` has a payer whose address has never bounced, been refused or missed three warnings."""

_LOCKED_OUT = f"""
SELECT 'locked_out' AS promise, team_id AS subject, team_id,
    'The team is restricted, and owes nothing that costs access.' AS text
FROM (SELECT id AS team_id FROM teams WHERE state = 'restricted' AND erased_at IS NULL
      UNION SELECT team_id FROM cases c WHERE {_RESTRICTED}) t
WHERE NOT EXISTS (SELECT FROM cases c, invoices_with_debts i
                  WHERE c.team_id = t.team_id AND c.closed_at IS NULL AND {_MAY_COST_ACCESS})"""

_TWO_ATTEMPTS = """
SELECT 'charged_twice' AS promise, i.id AS subject, i.team_id, i.id AS invoice_id, a.spare - i.refunded AS amount,
    i.currency, true AS certain, concat('Invoice ', coalesce(i.number, i.id), ' was charged ', a.n, ' times.') AS text
FROM (SELECT invoice_id, count(*) AS n, (sum(amount) - max(amount))::bigint AS spare FROM attempts
      WHERE outcome = 'paid' AND method ->> 'id' IS NOT NULL GROUP BY 1 HAVING count(*) > 1) a
JOIN invoices_with_debts i ON i.id = a.invoice_id WHERE a.spare > i.refunded"""

_BOTH_INVOICES = f"""
SELECT 'charged_twice' AS promise, i.id AS subject, i.team_id, i.id AS invoice_id, spare AS amount, i.currency,
    true AS certain,
    concat('Invoice ', coalesce(i.number, i.id), ' was paid, as was its replacement ', coalesce(n.number, n.id), '.')
    AS text
FROM (SELECT id AS old, replacement_id AS new FROM invoices_with_debts WHERE replacement_id IS NOT NULL
      UNION SELECT jsonb_array_elements_text(replaces), id FROM invoices_with_debts WHERE replaces <> '[]') pair
JOIN invoices_with_debts i ON i.id = pair.old JOIN invoices_with_debts n ON n.id = pair.new,
LATERAL (SELECT i.amount_paid - i.refunded + n.amount_paid - n.refunded - {_DUE} AS spare) paid
WHERE i.status = 'paid' AND n.status = 'paid' AND spare > 0"""

_HAD_NO_ADDRESS = f"""EXISTS (
SELECT FROM timeline e WHERE e.team_id = c.team_id AND e.kind = 'team_unreachable'
    AND e.at BETWEEN c.opened_at AND c.restricted_at
    AND NOT EXISTS ({_WARNING} AND m.at > e.at AND m.at <= c.restricted_at))"""
"""An address may have been added since the restriction. Past members are not stored, so only the timeline can tell."""

_RESTRICTED_UNWARNED = f"""
SELECT 'restricted_unwarned' AS promise, c.id AS subject, c.team_id, true AS certain,
    'The team was restricted, and no final warning had reached it.' AS text
FROM cases c JOIN teams t ON t.id = c.team_id WHERE {_RESTRICTED}
    AND NOT EXISTS ({_WARNING} AND m.stage = 'day_19' AND m.at <= c.restricted_at)
    AND {_REACHABLE} AND NOT {_HAD_NO_ADDRESS}"""

_CANCELLED_UNWARNED = f"""
SELECT 'cancelled_unwarned' AS promise, c.id AS subject, team_id, true AS certain,
    'A subscription was cancelled, and no warning had reached the team.' AS text
FROM cases c JOIN teams t ON t.id = c.team_id
WHERE c.cancels <> '[]' AND NOT c.shadow AND t.erased_at IS NULL
    AND (c.closed_at IS NULL OR (t.cancelled AND t.case_id = c.id) OR c.closed_at > %(recent)s)
    AND NOT EXISTS ({_WARNING} AND m.at <= coalesce(c.cancelled_at, c.restricted_at, (
                        SELECT min(ended_at) FROM jsonb_array_elements_text(c.cancels) cancelled (id)
                        JOIN subscriptions USING (id)))
                    AND m.stage = CASE WHEN c.cancelled_at IS NULL THEN 'day_19' ELSE 'cancel_warning' END)"""

_IN_HAND = f"""
t.next_step_at IS NOT NULL OR c.restricted_at IS NOT NULL OR c.shadow OR t.suspended
OR EXISTS (SELECT FROM invoices_with_debts o WHERE o.team_id = t.id AND (o.id = i.id OR o.case_id = c.id)
           AND o.action ->> 'state' <> 'done' AND o.settled_at IS NULL)
OR (c.id IS NULL AND t.policy IS NOT NULL) OR (c.id IS NOT NULL AND NOT {_REACHABLE})"""
"""A step is planned, or the debt has a valid reason to wait: a restriction, shadow mode, a suspension, an unfinished
pending action, or a policy or address that a person must supply."""

_LISTED_OR_ENDING = """t.loose_ends @> jsonb_build_array(jsonb_build_object('invoice_ids', jsonb_build_array(i.id)))
OR ((i.write_off_at IS NOT NULL OR i.action IS NOT NULL OR i.standing = 'unused')
    AND (t.next_step_at IS NOT NULL OR EXISTS (SELECT FROM invoices p WHERE p.team_id = t.id AND p.processing)))
OR i.processing"""
"""Unchased debt is not forgotten if it appears in Loose ends or is processing. Nor is it if it has a final action that
is planned, or that is waiting for another invoice's payment."""

_FORGOTTEN = f"""
SELECT 'debt_forgotten' AS promise, i.id AS subject, i.team_id, i.id AS invoice_id, i.amount_remaining AS amount,
    i.currency, concat('Invoice ', coalesce(i.number, i.id), ' is unpaid, and no step is planned for it.') AS text
FROM invoices_with_debts i JOIN teams t ON t.id = i.team_id LEFT JOIN cases c ON c.id = i.case_id
WHERE {_UNPAID} AND t.erased_at IS NULL AND coalesce(i.not_chased, 'subscription_ended') = 'subscription_ended'
    AND CASE WHEN i.not_chased IS NULL AND c.closed_at IS NULL THEN {_IN_HAND} ELSE {_LISTED_OR_ENDING} END
        IS NOT TRUE
    AND NOT EXISTS (SELECT FROM findings f WHERE f.id = i.id AND f.settled_at IS NULL)"""

_INVARIANTS = (_LOCKED_OUT, _TWO_ATTEMPTS, _BOTH_INVOICES, _RESTRICTED_UNWARNED, _CANCELLED_UNWARNED, _FORGOTTEN)

_WHOSE_TURN = f"""
WITH wanted AS (
    SELECT team_id, max(paid_at) AS paid_at, bool_or(breached) AS breached FROM (
        SELECT team_id, settled_at AS paid_at, false AS breached FROM invoices_with_debts
        WHERE case_id IS NOT NULL AND status = 'paid' AND settled_at > %(recent)s
        UNION ALL SELECT team_id, NULL, false FROM cases c WHERE {_RESTRICTED}
        UNION ALL SELECT team_id, NULL, true FROM breaches WHERE in_stripe) reasons GROUP BY 1),
queued AS (
    SELECT w.*, row_number() OVER (PARTITION BY breached, paid_at IS NULL
        ORDER BY (paid_at > r.at) IS FALSE AND r.at IS NOT NULL, r.at NULLS FIRST, team_id) AS place
    FROM wanted w LEFT JOIN promise_reads r USING (team_id)),
turns AS (SELECT *, row_number() OVER (PARTITION BY breached ORDER BY place) AS turn FROM queued)
SELECT t.id, t.stripe_customer_id, breached OR paid_at IS NOT NULL AS has_paid
FROM turns JOIN teams t ON t.id = team_id WHERE turn <= %(most)s ORDER BY turn"""
"""Paid and restricted teams alternate. In each group, teams never read or that paid since their last read go first."""

_PAID_DEBTS = f"""
SELECT i.id, greatest({_DUE}, i.total, 0) AS due, least(i.period_start, i.issued_at, i.settled_at) AS since,
    (SELECT max(amount) FROM attempts a WHERE a.team_id = i.team_id AND a.invoice_id = i.id AND outcome = 'paid'
     AND method ->> 'id' IS NOT NULL) AS collected
FROM invoices_with_debts i WHERE i.team_id = %(team)s AND i.case_id IS NOT NULL AND i.status = 'paid'"""

_BLOCKING = f"""
SELECT i.id FROM cases c, invoices_with_debts i WHERE c.team_id = %(team)s AND {_RESTRICTED} AND {_MAY_COST_ACCESS}
ORDER BY i.id"""


async def check_promises(billing: Billing) -> None:
    """Store the current breaches. If most Stripe reads fail, the ledger is still checked, but the check is late."""
    database, now = billing.database, billing.clock.now()
    teams = await database.rows(_WHOSE_TURN, recent=now - RECENT, most=TEAMS_A_CHECK)
    asked, read = await _ask_stripe(billing, teams)
    found = [breach for of_team in read.values() for breach in of_team]
    for invariant in _INVARIANTS:
        found += [Breach.model_validate(row._asdict()) for row in await database.rows(invariant, recent=now - RECENT)]
    async with database.transaction() as connection:
        await breaches.replace(connection, found, list(read), now, lasting=now - billing.clock.span(LASTING))
        await breaches.mark_asked(connection, asked, now)
        if 2 * len(read) >= len(teams):
            await marks.move(connection, "promises_checked", billing.clock.real())
    log.info("promises_checked", found=len(found), read=len(read), unread=len(teams) - len(read))


async def _ask_stripe(billing: Billing, teams: list[Any]) -> tuple[list[str], dict[str, list[Breach]]]:
    """Return the teams that were tried, and the breaches of each one that was read. One failure stops no others."""
    asked, read, waiting = list[str](), dict[str, list[Breach]](), iter(teams)

    async def take_turns() -> None:
        for team in waiting:
            asked.append(team.id)
            try:
                overpaid = await _overpaid(billing, team.id, team.stripe_customer_id) if team.has_paid else []
                read[team.id] = overpaid + await _settled_in_stripe(billing, team.id)
            except Exception as error:
                log.warning("promise_unread", team=team.id, error=type(error).__name__)

    try:
        async with asyncio.timeout(TIME_FOR_STRIPE):
            await asyncio.gather(*(take_turns() for _ in range(AT_ONCE)))
    except TimeoutError:
        log.warning("promises_out_of_time", asked=len(asked))
    return asked, read


async def _overpaid(billing: Billing, team_id: str, customer_id: str) -> list[Breach]:
    """Find invoices that were overpaid, or charged again besides our full charge. Partial payments don't count."""
    debts = {row.id: row for row in await billing.database.rows(_PAID_DEBTS, team=team_id)}
    found = []
    since = min((each.since for each in debts.values()), default=None)
    for payment in await billing.gateway.payments(customer_id, since - timedelta(days=1)) if since else ():
        invoice, charges = payment.invoice, len(payment.charge_ids)
        if (debt := debts.get(invoice.id)) is None:
            continue
        spare = invoice.amount_paid - payment.refunded - debt.due
        if spare > 0 or (charges > 1 and (debt.collected or 0) >= debt.due and not payment.refunded):
            found.append(
                Breach(
                    promise="charged_twice", subject=invoice.id, team_id=team_id, invoice_id=invoice.id,
                    text=f"Stripe has taken more for invoice {invoice.label} than was due.",
                    amount=spare if spare > 0 else debt.due, currency=invoice.currency, in_stripe=True, certain=True,
                )
            )  # fmt: skip
    return found


async def _settled_in_stripe(billing: Billing, team_id: str) -> list[Breach]:
    """Report a breach if the team is restricted although Stripe says that its blocking invoices are settled."""
    if not (blocking := [row.id for row in await billing.database.rows(_BLOCKING, team=team_id)]):
        return []
    account = await billing.snapshot(team_id, *blocking)
    for id_ in blocking:
        if (await billing.gateway.read(account.known_invoice(id_))).invoice.status in ("open", "uncollectible"):
            return []
    text = "The team is restricted over invoices that Stripe says are settled."
    return [Breach(promise="locked_out", subject=team_id, team_id=team_id, text=text, in_stripe=True)]
