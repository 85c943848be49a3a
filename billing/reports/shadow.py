"""What shadow mode would have done."""

from dataclasses import dataclass
from typing import Any

from billing.ledger.database import Database
from billing.ledger.reports import shadow
from billing.rules.records.timeline import Kind

LATEST = 200
KINDS: dict[Kind, str] = {
    "case_opened": "Cases opened",
    "attempt_shadow": "Charges",
    "notice_sent": "Emails",
    "restricted": "Restrictions",
    "cancel_skipped": "Cancellations",
    "void_skipped": "Invoices voided",
    "write_off_skipped": "Invoices written off",
}
ASSUMPTION = (
    "None of this was done. It assumes that each of our charges would have been declined, and that no email would "
    "have led to a payment. So it is the most that live mode would have done. A case still ends when Stripe collects."
)


@dataclass(frozen=True)
class ShadowReport:
    counts: dict[str, int]
    latest: list[Any]


async def shadow_report(database: Database) -> ShadowReport:
    counts = await shadow.count_by_kind(database, KINDS)
    latest = await shadow.latest(database, KINDS, LATEST)
    return ShadowReport({name: counts.get(kind, 0) for kind, name in KINDS.items()}, latest)
