"""What the notices and the recovery page both say about a team."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from billing.rules import cases, formats, notices, retries
from billing.rules.account import Account
from billing.rules.declines import Remedy


@dataclass(frozen=True)
class Merchant:
    name: str
    billing_url: str
    support_email: str
    colour: str
    logo_url: str | None = None

    def billing_page(self, team_id: str) -> str:
        return self.billing_url.replace("{team_id}", quote(team_id, safe=""))

    @property
    def ink(self) -> str:
        """Black or white, whichever can be read on the colour."""
        red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(self.colour[1:]))
        return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


def _button(remedy: Remedy, method: str | None) -> str:
    """The one thing that can work."""
    if remedy == "new_card":
        return {"card": "Update card and pay", None: "Add a card and pay"}.get(method, "Pay another way")
    return "Confirm payment" if remedy == "confirm" else "Pay now"


def situation(account: Account, merchant: Merchant) -> dict[str, Any]:
    """The values that templates get, in the team's locale and time zone."""
    team, case = account.team, account.latest_case
    invoices = account.chased or [invoice for invoice in account.owed if case and invoice.case_id == case.id]
    first = next((invoice for invoice in invoices if not invoice.processing), invoices[0] if invoices else None)
    method = first and retries.method_for(account, first)
    verdict = first and retries.diagnosis(account, first)
    deadline = notices.announced_deadline(account, case) if case else account.now
    return {
        "merchant": merchant,
        "team": formats.one_line(team.name),
        "billing_url": merchant.billing_page(team.id),
        "amount": formats.total(invoices, team.locale),
        "invoices": [{"id": i.id, "number": i.label, "amount": formats.total([i], team.locale)} for i in invoices],
        "method": method and method.kind,
        "method_label": method and method.label,
        "reason": verdict and verdict.words,
        "remedy": verdict and verdict.remedy,
        "button": verdict and _button(verdict.remedy, method.kind if method else None),
        "will_retry": any(retries.will_retry(account, invoice) for invoice in account.chased),
        "deadline": formats.moment(deadline, team.locale, team.time_zone),
        "deadline_day": formats.day(deadline, team.locale, team.time_zone),
        "cancels": bool(case and cases.cancelled_on_expiry(account, case)),
        "ended": bool(case and notices.ended_by_policy(account, case)),
    }
