"""The list of cases, with those that need a person first."""

import asyncio
from typing import Any

from billing.ledger import history
from billing.ledger.reports import cases
from billing.logs import log
from billing.loose_ends import queue
from billing.reports import standing
from billing.rules.debt.deadlines import deadline
from billing.rules.forecast import next_up
from billing.rules.records.account import Account
from billing.service import Billing

PAGE = 50


def _trimmed(search: str) -> str:
    """Strip punctuation that comes with text pasted from an email, as in “#INV-0070” or <ann@example.com>."""
    return search.strip(" \t\xa0\u200b#\"'“”<>.,;:") or search.strip()


def _forecasts(accounts: list[Account]) -> dict[str | None, dict[str, Any]]:
    """Forecast each case. This is slow, so run it in a thread. A forecast that fails is logged and left out."""
    ahead = {}
    for account in accounts:
        try:
            ahead[account.team.case_id] = {
                "deadline": deadline(account),
                "hold": standing.hold(account),
                "next": next_up(account),
            }
        except Exception:
            log.exception("forecast_failed", team=account.team.id)
    return ahead


async def listed(billing: Billing, search: str = "", page: int = 0) -> list[Any]:
    """One page, and one more row if another page follows. A search also finds teams that never had a case."""
    rows = await cases.page(billing.database, queue.times(billing), _trimmed(search), page * PAGE, PAGE + 1)
    owed = await history.amounts_due(billing.database, [row.team_id for row in rows], billing.clock.now())
    in_dunning = await billing.snapshots([row.team_id for row in rows if row.case_id and not row.outcome])
    ahead = await asyncio.to_thread(_forecasts, in_dunning)
    return [
        row._asdict()
        | {"due": owed.get(row.team_id, {}) if row.latest else {}}
        | ahead.get(row.case_id, {"deadline": None, "hold": None, "next": None})
        for row in rows
    ]
