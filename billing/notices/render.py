"""Writing the notices. Each has one template, which serves both the HTML and the plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError, select_autoescape

from billing.rules import access, cases, debts, formats, methods, notices, retries
from billing.rules.account import Account
from billing.rules.declines import Remedy
from billing.rules.facts import Decline
from billing.rules.forecast import example
from billing.rules.policy import REMINDERS, Policy, Stage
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
    due = access.payable(account)
    about = [invoice for invoice in due if invoice in (account.blocking or account.chased)] or due
    rest, restoring = [invoice for invoice in due if invoice not in about], debts.restoring(account)
    first = next((invoice for invoice in due if not invoice.processing), due[0] if due else None)
    method = first and methods.method_for(account, first)
    rule = first and methods.diagnosis(account, first)
    deadline = notices.deadline(account) or (case.deadline if case else account.now)
    cancellation = case and notices.announced_cancellation(account, case)
    return {
        "merchant": merchant,
        "team": formats.one_line(team.name),
        "billing_url": merchant.billing_page(team.id),
        "amount": formats.total(about, team.locale),
        "rest": formats.total(rest, team.locale),
        "total": formats.total(due, team.locale),
        "restores": formats.total(restoring, team.locale),
        "blocks": bool(account.blocking),
        "allowed": access.access(account).allowed,
        "was_restricted": bool(case and any(notice.stage == "restricted" for notice in case.notices)),
        "outcome": case and case.outcome,
        "occasion": case and case.resend_for,
        "cancellation": cancellation and formats.moment(cancellation, team.locale, team.time_zone),
        "invoices": [{"id": i.id, "number": i.label, "amount": formats.total([i], team.locale)} for i in due],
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
        said |= {"stage": stage, "pay_url": pay_url if said["invoices"] and not said["ended"] else None}
        name = "minor" if stage in ("first_failure", "day_7") and not said["blocks"] else stage
        words = "\n\n".join(self._templates.get_template(f"{part}.txt").render(said) for part in (name, "rest"))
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
            if not name.endswith(("ended", "paid")) and not (link in email.text and link in email.html):
                return f"{name} has no pay link; use {{{{ pay_url }}}} in both layouts"
        return None


def _samples() -> Iterator[tuple[str, Stage, Account]]:
    now = datetime.now(UTC)
    stages: tuple[Stage, ...] = ("first_failure", *REMINDERS, "restricted")
    for cause in ("insufficient_funds", "expired_card", "authentication_required", "no_card", "bank_debit", "cancel"):
        for stage in stages:
            policy = Policy(on_expiry="cancel" if cause == "cancel" else "restrict")
            account = example(policy, now, Decline(code=cause), "bank debit" if cause == "bank_debit" else "card")
            if cause == "no_card":
                account.invoices[0].methods = ()
            ended = cause == "cancel" and stage == "restricted"
            if stage == "restricted":
                cases.expire(account, account.cases[0])
            if ended:
                account.cases[0].cancels, account.subscriptions[0].status = ("sub_example",), "canceled"
                cases.update(account)
            yield f"{stage}-{'ended' if ended else cause}", stage, account

    minor, cancelling, paid = (example(Policy(cancel_after_days=30), now) for _ in range(3))
    minor.invoices[0].minor = True
    cases.expire(cancelling, cancelling.cases[0])
    paid.invoices[0].status, paid.cases[0].outcome = "paid", "recovered"
    yield from (("first_failure-minor", "first_failure", minor), ("day_7-minor", "day_7", minor))
    yield from (("cancel_warning", "cancel_warning", cancelling), ("recovered-paid", "recovered", paid))
