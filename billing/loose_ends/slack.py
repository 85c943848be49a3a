"""Posting new loose ends and a daily digest to Slack. No other work waits for these posts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from billing.ledger import dismissals, marks
from billing.ledger.reports import recovery
from billing.logs import log
from billing.loose_ends import queue
from billing.ports import Chat, Rejected, Unavailable
from billing.rules.formats import money, one_line
from billing.rules.loose_ends import KINDS, kind_named
from billing.service import Billing

PAUSE = timedelta(seconds=30)
"""The time between posts. Loose ends that appear within it share one post."""
LONGEST_PAUSE = timedelta(minutes=15)
LEASE = timedelta(minutes=1)
DIGEST_HOUR = 9
SHOWN = 10

_ADDRESS_OR_LINK = re.compile(r"\S+@\S+|\S*://\S+")


@dataclass
class SlackReporter:
    billing: Billing
    chat: Chat
    public_url: str
    pause: timedelta = PAUSE

    async def take_turn(self) -> None:
        """Make at most one post, unless another worker has the turn or it is too soon."""
        if self.billing.shadow:
            return
        database, now = self.billing.database, self.billing.clock.real()
        async with database.connection() as connection:
            if not await marks.claim(connection, "slack_turn", now, now + LEASE):
                return
            digested = await marks.first(connection, "slack_digest", now)
        try:
            await (self._post_digest(now) if _digest_day(digested) < _digest_day(now) else self._post_new_loose_ends())
            self.pause = PAUSE
        except Unavailable as error:
            log.warning("slack_post_postponed", why=str(error))
            self.pause = min(2 * self.pause, LONGEST_PAUSE)
        async with database.connection() as connection:
            await marks.move(connection, "slack_turn", self.billing.clock.real() + self.pause)

    async def _post_new_loose_ends(self) -> None:
        if not (new := await queue.unposted(self.billing)):
            return
        lines = [_describe(item) for item in new[:SHOWN]]
        if len(new) > SHOWN:
            lines.append(f"And {len(new) - SHOWN:,} more.")
        await self._post("A new loose end" if len(new) == 1 else f"{len(new):,} new loose ends", lines)
        async with self.billing.database.connection() as connection:
            await dismissals.mark_posted(connection, [(item.id, item.since) for item in new])

    async def _post_digest(self, now: datetime) -> None:
        counts, at_risk = await queue.counts(self.billing), await recovery.at_risk(self.billing.database)
        owed = ", ".join(money(amount, currency) for currency, amount in at_risk.items())
        lines = [f"Unpaid in open cases: {owed or 'nothing'}."]
        lines += [f"{kind_named(kind).label}: {n:,}" for kind, n in counts.items()]
        total = sum(counts.values())
        await self._post(f"Daily digest: {total or 'no'} loose end{'' if total == 1 else 's'}", lines)
        async with self.billing.database.connection() as connection:
            await marks.move(connection, "slack_digest", now)

    async def _post(self, heading: str, lines: Sequence[str]) -> None:
        try:
            await self.chat.post(heading, lines, f"{self.public_url}/console/loose-ends")
        except Rejected as refusal:
            log.error("slack_post_refused", why=str(refusal))


def _digest_day(at: datetime) -> int:
    return (at - timedelta(hours=DIGEST_HOUR)).toordinal()


def _describe(item: Any) -> str:
    """Describe a loose end, hiding any email addresses and links in the team's name or in text from Stripe."""
    about = [item.name or item.team_id or item.customer_id, KINDS[item.kind].label if item.kind in KINDS else None]
    about.append(item.currency and money(item.amount, item.currency))
    return _ADDRESS_OR_LINK.sub("[hidden]", one_line(f"{' · '.join(filter(None, about))}. {item.text}"))
