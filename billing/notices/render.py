"""Writing the notices. Each has one template, which serves both the HTML and the plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, get_args
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError, select_autoescape

from billing.rules import cases, formats, notices, retries
from billing.rules.account import Account
from billing.rules.declines import Remedy
from billing.rules.facts import Decline
from billing.rules.forecast import example
from billing.rules.policy import Policy, Stage
from billing.rules.records import Email

BUILT_IN = Path(__file__).parents[1] / "templates"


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
    rule = first and retries.diagnosis(account, first)
    deadline = notices.announced_deadline(account, case) if case else account.now
    return {
        "merchant": merchant,
        "team": formats.one_line(team.name),
        "billing_url": merchant.billing_page(team.id),
        "amount": formats.total(invoices, team.locale),
        "invoices": [{"id": i.id, "number": i.label, "amount": formats.total([i], team.locale)} for i in invoices],
        "method": method and method.kind,
        "method_label": method and method.label,
        "reason": rule and rule.words,
        "remedy": rule and rule.remedy,
        "button": rule and _button(rule.remedy, method.kind if method else None),
        "will_retry": any(retries.will_retry(account, invoice) for invoice in account.chased),
        "deadline": formats.moment(deadline, team.locale, team.time_zone),
        "deadline_day": formats.day(deadline, team.locale, team.time_zone),
        "cancels": bool(case and cases.cancelled_on_expiry(account, case)),
        "ended": bool(case and notices.ended_by_policy(account, case)),
    }


class Emails:
    def __init__(self, merchant: Merchant, overrides: Path | None = None) -> None:
        self.merchant, self._overrides = merchant, overrides
        self._templates = Environment(
            loader=FileSystemLoader([overrides, BUILT_IN] if overrides else BUILT_IN, encoding="utf-8-sig"),
            autoescape=select_autoescape(["html"]),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )

    def write(self, account: Account, stage: Stage, pay_url: str) -> Email:
        """A notice's first paragraph is its subject, and the rest is its body."""
        said = situation(account, self.merchant)
        said |= {"stage": stage, "pay_url": None if said["ended"] else pay_url}
        words = self._templates.get_template(f"{stage}.txt").render(said)
        subject, *paragraphs = [line for part in re.split(r"\n\s*\n", words) if (line := formats.one_line(part))] or [
            ""
        ]
        said |= {"subject": subject, "paragraphs": paragraphs}
        text, html = (self._templates.get_template(f"layout.{kind}").render(said) for kind in ("txt", "html"))
        return Email(subject=subject, text=text, html=html)

    def samples(self, pay_url: str) -> Iterator[tuple[str, Email]]:
        """Every notice, for every cause and both ends of a policy."""
        for name, stage, account in _samples():
            yield name, self.write(account, stage, pay_url)

    def problem(self) -> str | None:
        """What is wrong with the merchant's own templates, if anything."""
        if self._overrides is None:
            return None
        known = sorted(path.name for path in BUILT_IN.iterdir())
        for path in self._overrides.iterdir():
            if path.name not in known and not path.name.startswith("."):
                return f"{path.name} overrides nothing; the names are {', '.join(known)}"
        link = "https://pay.example/link"
        for name, stage, account in _samples():
            try:
                email = self.write(account, stage, link)
            except (TemplateError, TypeError, ValueError) as error:
                where = f"{error.name}, line {error.lineno}" if isinstance(error, TemplateSyntaxError) else name
                return f"{where}: {error}"
            if not email.subject:
                return f"{stage}.txt has no subject; it is the first paragraph"
            if not name.endswith("ended") and not (link in email.text and link in email.html):
                return f"{name} has no pay link; use {{{{ pay_url }}}} in both layouts"
        return None


def _samples() -> Iterator[tuple[str, Stage, Account]]:
    now = datetime.now(UTC)
    for cause in ("insufficient_funds", "expired_card", "authentication_required", "no_card", "bank_debit", "cancel"):
        for stage in get_args(Stage):
            policy = Policy(on_expiry="cancel" if cause == "cancel" else "restrict")
            account = example(policy, now, Decline(code=cause), "bank debit" if cause == "bank_debit" else "card")
            if cause == "no_card":
                account.invoices[0].methods = ()
            ended = cause == "cancel" and stage == "restricted"
            if stage == "restricted":
                cases.expire(account, account.cases[0])
            if ended:
                account.subscriptions[0].status = "canceled"
                cases.update(account)
            yield f"{stage}-{'ended' if ended else cause}", stage, account
