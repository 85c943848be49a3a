"""Renders the notices, and builds the template values that they share with the recovery page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any
from urllib.parse import quote

from billing.notices.languages import PAGE, Languages, Voice
from billing.notices.requested_invoices import RequestedInvoices, requested_invoices, transfer
from billing.rules import formats
from billing.rules.charging import backups, methods, retries
from billing.rules.charging.declines import Reason
from billing.rules.debt import access, cancellations, deadlines
from billing.rules.notices import calendar
from billing.rules.records import CardWarning, Email, Invoice, Team
from billing.rules.records.account import Account
from billing.rules.records.facts import Method
from billing.rules.records.policy import REMINDERS, Stage

DEBIT_FAILED = "debit_failed.txt"
"""This paragraph opens the email. It is rendered last and then moved, since the subject comes from the first part."""
NET_TERMS = "net_terms.txt"
_ON_TERMS = {"overdue": "overdue.txt", "day_19": "overdue_warning.txt", "restricted": "overdue_restricted.txt"}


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
        """The text colour, black or white, that is readable on the merchant's colour."""
        red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(self.colour[1:]))
        return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


class Wording:
    """Renders the text that customers read."""

    def __init__(self, merchant: Merchant, overrides: Path | None = None) -> None:
        self.merchant, self.languages = merchant, Languages(overrides)

    def email(
        self,
        account: Account,
        stage: Stage,
        pay_url: str,
        named: Sequence[Method] = (),
        warning: CardWarning | None = None,
    ) -> Email:
        """Render the HTML and the plain text from the same templates. The first paragraph is the subject."""
        paid_by = backups.paid_by(account) if stage == "recovered" else None
        asked = requested_invoices(account, calendar.is_on_terms(account, stage))
        parts = ["card_expiring.txt"] if warning else _parts(account, stage, asked, names_a_card=bool(named or paid_by))
        layouts = ("layout.txt", "layout.html")
        voice = self.languages.voice(account.team.locale, *parts, *layouts, *([NET_TERMS] if asked.on_terms else []))
        values = self.situation(account, voice, asked)
        values |= {"stage": stage, "ended": calendar.announces_cancellation(account, stage)}
        for invoice in values["invoices"]:
            # Stripe's links expire, so ours fetches a new one when it is clicked.
            invoice["pdf_url"] = f"{pay_url}/pdf?invoice={invoice['id']}"
        # A team with no subscription left is sent to the billing page, where it can subscribe again.
        values["pay_url"] = pay_url if values["invoices"] and not (values["ended"] and account.unsubscribed) else None
        if values["ended"] and not values["amount"]:
            # Nothing is asked for, but a merchant's own `restricted.txt` may still say what was not collected.
            of_the_case = [each for each in account.invoices if each.debt.case_id == account.team.case_id]
            values["amount"] = formats.total(of_the_case, voice.locale)
        cards = [paid_by] if paid_by else named
        values["backups"] = formats.listed([voice.phrases.method_label(card).strip() for card in cards], voice.locale)
        values["backup_becomes_default"] = any(card.becomes_default for card in cards)
        if warning:
            values |= self.expiring_card(account.team, warning, voice) | {"invoices": [], "pay_url": pay_url}
            values["expired"] = warning.card.expired_by(account.now)
        words = "\n\n".join(voice.templates.get_template(part).render(values) for part in parts)
        subject, *paragraphs = [line for part in re.split(r"\n\s*\n", words) if (line := one_paragraph(part))] or [""]
        if DEBIT_FAILED in parts:
            paragraphs.insert(0, paragraphs.pop())
        values |= {"subject": subject, "paragraphs": paragraphs}
        text, html = (voice.templates.get_template(layout).render(values) for layout in layouts)
        return Email(subject=subject, text=text, html=html)

    def voice_of_the_page(self, locale: str) -> Voice:
        return self.languages.voice(locale, PAGE.name, NET_TERMS)

    def reason(self, reason: Reason, locale: str = "en-US") -> str:
        return str(self.languages.voice(locale).phrases.reason(reason)).strip()

    def expiring_card(self, team: Team, warning: CardWarning, voice: Voice) -> dict[str, str]:
        return {
            "method_label": voice.phrases.method_label(warning.card).strip(),
            "expires": formats.month(warning.card.expires, voice.locale) if warning.card.expires else "",
            "renewal_day": formats.day(warning.renews_at, voice.locale, team.time_zone),
            "button": voice.phrases.button("replace", "card").strip(),
        }

    def situation(self, account: Account, voice: Voice, asked: RequestedInvoices) -> dict[str, Any]:
        """Return the values that are passed to the templates."""
        team, case, locale, phrases = account.team, account.latest_case, voice.locale, voice.phrases
        due = asked.due
        failed = due[0] if due and not asked.on_terms else None
        method = methods.method_for(account, failed) if failed else None
        rule = methods.diagnosis(account, failed) if failed else None
        button = rule and phrases.button(rule.remedy, method and method.kind).strip()
        deadline = deadlines.deadline(account) or (case.grace_ends_at if case else account.now)
        coming = _cancellations(account, locale)
        ended = cancellations.ended_for_debt(account, case) if case else []
        return {
            "merchant": self.merchant,
            "language": voice.language.replace("_", "-"),
            "team": formats.one_line(team.name),
            "billing_url": self.merchant.billing_page(team.id),
            "amount": formats.total(asked.about, locale),
            "rest": formats.total(asked.rest, locale),
            "total": formats.total(due, locale),
            "restores": formats.total(asked.restoring, locale),
            "apart": formats.total(asked.apart, locale),
            "beside": formats.total(asked.beside, locale),
            "beside_blocks": asked.beside_blocks,
            "transfer": transfer(account, locale),
            "restarts_nothing": asked.restarts_nothing,
            "invoices": [
                {
                    "id": invoice.id,
                    "number": invoice.label,
                    "amount": formats.total([invoice], locale),
                    "product": formats.one_line(invoice.description or ""),
                    "processing": invoice.processing,
                    "details": details(invoice, team, voice),
                }
                for invoice in asked.listed
            ],
            "method": method and method.kind,
            "method_label": method and phrases.method_label(method).strip(),
            "reason": rule and phrases.reason(rule.reason).strip(),
            "remedy": rule and rule.remedy,
            "button": button_on_terms(voice) if asked.on_terms else button,
            "will_retry": any(retries.will_retry(account, invoice) for invoice in account.chased),
            "deadline": formats.moment(deadline, locale, team.time_zone),
            "deadline_day": formats.day(deadline, locale, team.time_zone),
            "cancellation": coming[0]["deadline"] if coming else None,
            "cancellations": coming,
            "cancels": bool(case and cancellations.at_the_deadline(account, case)),
            "ended": bool(ended),
            "ended_products": _products([i for i in account.invoices if i.subscription_id in ended], locale),
            "keeps_a_subscription": _keeps_a_subscription(account),
            "subscribed": not account.unsubscribed,
            "free_plan": account.has_a_free_plan,
            "trial": account.latest_policy.for_trials,
            "blocks": _access_is_at_stake(account, asked),
            "restricted": access.state(account) == "restricted",
            "allowed": access.allowed(account),
            "was_restricted": bool(case and any(notice.stage == "restricted" for notice in case.notices)),
            "outcome": case and case.outcome,
            "occasion": case and case.owed_notice and case.owed_notice.occasion,
        }


def details(invoice: Invoice, team: Team, voice: Voice) -> list[str]:
    """Return the due date and custom fields of an invoice on net terms, which help accounts payable to find it."""
    if not (invoice.on_terms and invoice.due_at):
        return []
    words: Any = voice.templates.get_template(NET_TERMS).module
    fields = (words.field(each.name, each.value) for each in invoice.custom_fields or ())
    due = words.due(formats.day(invoice.due_at, voice.locale, team.time_zone))
    return [formats.one_line(line) for line in (due, *fields)]


def button_on_terms(voice: Voice) -> str:
    words: Any = voice.templates.get_template(NET_TERMS).module
    return formats.one_line(words.button())


def _parts(account: Account, stage: Stage, asked: RequestedInvoices, names_a_card: bool) -> list[str]:
    """Return only the templates that apply, because a language is used only if it translates all of them."""
    case = account.latest_case
    owed = case.owed_notice if case else None
    cancels = case and (cancellations.planned(account, case) or _ends_at_the_deadline(account))
    wanted = {
        "rest.txt": stage != "overdue",
        "cancellations.txt": cancels and not asked.on_terms,
        "beside.txt": asked.beside,
        "apart.txt": asked.apart,
        "backups.txt": names_a_card,
        DEBIT_FAILED: owed and owed.occasion == "debit_failed" and not (asked.on_terms and account.failed),
    }
    return [_template(account, stage, asked), *(part for part, applies in wanted.items() if applies)]


def _template(account: Account, stage: Stage, asked: RequestedInvoices) -> str:
    if asked.on_terms:
        return _ON_TERMS.get(stage, f"{stage}.txt")
    if stage in ("first_failure", "day_7") and not _access_is_at_stake(account, asked):
        if not any(map(account.chases, asked.about)):
            return "owed.txt"
        return "final.txt" if all(map(account.is_final, asked.about)) else "minor.txt"
    gently = stage in ("first_failure", *REMINDERS) and account.policy.for_trials
    return "trial.txt" if gently else f"{stage}.txt"


def _access_is_at_stake(account: Account, asked: RequestedInvoices) -> bool:
    """Whether the kind of debt that the message is about can cost the team its access."""
    blocks = any(invoice.on_terms == asked.on_terms for invoice in account.blocking)
    return bool(blocks and account.case and account.case.blocked_at)


def _ends_at_the_deadline(account: Account) -> tuple[str, ...]:
    case = account.case
    return cancellations.at_the_deadline(account, case) if case and not case.restricted_at else ()


def _keeps_a_subscription(account: Account) -> bool:
    """Whether the team will still have a subscription after the planned cancellations."""
    planned = cancellations.planned(account, account.case) if account.case else []
    ending = {*_ends_at_the_deadline(account), *(id_ for each in planned for id_ in each.subscription_ids)}
    return any(each.live and each.id not in ending for each in account.subscriptions)


def _cancellations(account: Account, locale: str) -> list[dict[str, str]]:
    """Describe each planned cancellation, soonest first, with the payment that would prevent it."""
    if (case := account.case) is None:
        return []
    found, renewals, restoring = (
        [],
        cancellations.unpaid_renewals(account),
        requested_invoices(account, False).restoring,
    )
    for each in cancellations.planned(account, case):
        unpaid = [invoice for id_ in each.subscription_ids for invoice in renewals[id_]]
        at = cancellations.announced_at(account, case, each)
        found.append(
            {
                "product": _products(unpaid, locale),
                "amount": formats.total([invoice for invoice in unpaid if invoice in restoring] or unpaid, locale),
                "deadline": formats.moment(at, locale, account.team.time_zone),
            }
        )
    return found


def _products(invoices: list[Invoice], locale: str) -> str:
    """Name each subscription by the description of its latest failed renewal."""
    failed = [each for each in invoices if each.renewal and each.debt.owed_at and each.description]
    names = {each.subscription_id: each.description or "" for each in sorted(failed, key=attrgetter("debt.owed_at"))}
    return formats.listed([formats.one_line(name) for name in names.values()], locale)


def one_paragraph(paragraph: str) -> str:
    """Join a paragraph into one line. Japanese has no space between sentences."""
    return formats.one_line(paragraph).replace("。 ", "。")
