"""Writes the banner that the application shows to one member."""

from collections.abc import Hashable
from functools import lru_cache

from billing.notices.languages import Voice
from billing.notices.render import NET_TERMS, Wording, button_on_terms, one_paragraph
from billing.notices.requested_invoices import requested_invoices, transfer
from billing.recovery.links import Links
from billing.rules import formats
from billing.rules.charging import methods
from billing.rules.debt import cancellations, deadlines
from billing.rules.notices import banner
from billing.rules.notices.banner import Level
from billing.rules.records.account import Summary
from billing.rules.records.facts import Value
from billing.rules.records.people import payers


class Banner(Value):
    level: Level
    text: str
    button: str | None
    url: str | None
    html: str


def write(wording: Wording, links: Links, account: Summary, viewer: str | None) -> Banner | None:
    """Return the viewer's banner, if any. A viewer who may not pay gets no amount and no link."""
    team, case = account.team, account.case
    payer = next((each for each in payers(team) if each.id == viewer), None)
    if (level := banner.level(account, may_pay=payer is not None)) is None:
        return None
    asked, deadline = requested_invoices(account), deadlines.deadline(account)
    on_terms = asked.on_terms and level not in ("card_expiring", "processing", "owed")
    words = ("overdue_banner.txt", NET_TERMS) if on_terms else ("banner.txt",)
    voice = wording.languages.voice(team.locale, *words, "banner.html")
    warning = banner.expiring(account) if level == "card_expiring" else None
    restricted, needs_action = team.state == "restricted", level != "processing"
    first = next(iter(asked.due), None)
    values: dict[str, Hashable] = {
        "merchant": wording.merchant,
        "language": voice.language.replace("_", "-"),
        "amount": formats.total(asked.restoring if restricted else asked.about, voice.locale) if payer else None,
        "total": formats.total(asked.due, voice.locale) if payer else None,
        "beside_blocks": asked.beside_blocks,
        "transfer": transfer(account, voice.locale) if payer else None,
        "no_method": bool(first and first.read_at and not methods.usable(first)),
        "voucher": any(method.kind == "voucher" for invoice in asked.due for method in invoice.debt.methods),
        "restarts_nothing": asked.restarts_nothing,
        "deadline": deadline and formats.moment(deadline, voice.locale, team.time_zone),
        "renewal_day": warning and formats.day(warning.renews_at, voice.locale, team.time_zone),
        "restricted": restricted,
        "trial": account.policy.for_trials,
        "cancels": bool(case and cancellations.at_the_deadline(account, case)),
        "cancels_later": bool(case and _cancels_later(account)),
        "ask_somebody": needs_action and payer is None,
        "ask": None if payer else banner.whom_to_ask(team, viewer),
    }
    url = links.url(team, payer, warning_id=warning.id if warning else None) if payer and needs_action else None
    return _render(voice, level, url, on_terms, **values)


def _cancels_later(account: Summary) -> bool:
    """Only emails give the date, because it depends on when they arrived and a summary does not know that."""
    return account.policy.time_to_cancellation is not None and bool(cancellations.unpaid_renewals(account))


@lru_cache(maxsize=4096)
def _render(voice: Voice, level: Level, url: str | None, on_terms: bool, **values: Hashable) -> Banner:
    """The result is cached, because the application asks again for every page that a member opens."""
    words = voice.templates.get_template("overdue_banner.txt" if on_terms else "banner.txt")
    text = one_paragraph(words.render(values, level=level))
    button = _button(voice, level, on_terms, bool(values["no_method"])) if url else None
    html = voice.templates.get_template("banner.html").render(values, level=level, text=text, url=url, button=button)
    return Banner(level=level, text=text, button=button, url=url, html=html)


@lru_cache(maxsize=1024)
def _button(voice: Voice, level: Level, on_terms: bool, no_method: bool) -> str:
    if on_terms:
        return button_on_terms(voice)
    to_pay = "new_card" if no_method else "pay"
    return str(voice.phrases.button("replace" if level == "card_expiring" else to_pay, None)).strip()
