"""Commands that need no running service: what each policy does, and what customers would read."""

import re
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from billing.installation.clock import wall
from billing.notices import preview as samples
from billing.reports.policies import example_under, habits, scope
from billing.rules.examples import example_on_terms
from billing.rules.forecast import Planned, forecast
from billing.rules.records.account import Account
from billing.rules.records.policy import Policy
from billing.rules.support.registration import Amendment
from cli.output import out, plain, table
from settings import PolicySettings, WordingSettings, load


def policy(
    time_zone: Annotated[str, typer.Option(help="The team's, such as Asia/Tokyo.")] = "UTC",
    failed_at: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d %H:%M"], help="In that zone. Now, if not given.")
    ] = None,
) -> None:
    zone, policies = ZoneInfo(Amendment(time_zone=time_zone).time_zone), load(PolicySettings).policies
    start = failed_at.replace(tzinfo=zone).astimezone(UTC) if failed_at else wall()
    for name, each in policies.items():
        account = example_under(name, policies, start, zone.key)
        heading = "\n".join(map(plain, [f"Policy: {name}", *scope(name, policies), *habits(name, policies)]))
        table(heading, [*_calendar(account, zone), ("Then", _what_is_left(each), "")])
    on_terms: dict[tuple[tuple[str, str, str], ...], list[str]] = {}
    for name, each in policies.items():
        if each.overdue_reminders:
            on_terms.setdefault(tuple(_calendar(example_on_terms(each, start, zone.key), zone)), []).append(name)
    for days, names in on_terms.items():
        heading = f"An invoice on net terms, from its due date: {', '.join(names)}"
        table(plain(heading), [*days, ("Then", "Nothing more: a person must collect or waive it", "")])


def _calendar(account: Account, zone: ZoneInfo) -> list[tuple[str, str, str]]:
    times: dict[tuple[str, str], list[str]] = {}
    for planned in forecast(account):
        when = f"Day {planned.day}", f"{planned.at.astimezone(zone):%a %d %b %H:%M %Z}"
        times.setdefault(when, []).append(_without_the_number(planned))
    return [(day, ". ".join(what), time) for (day, time), what in times.items()]


def _without_the_number(step: Planned) -> str:
    return re.sub(r" invoice \S+", "" if step.result == "charge" else " the invoice", step.what)


def _what_is_left(each: Policy) -> str:
    if each.time_to_cancellation is None:
        return "Nothing more: a person must end the subscription and its debt"
    return "Nothing more" if each.write_off_after_days else "Nothing more: a person must end any debt that is left"


def preview(folder: Annotated[Path, typer.Argument(file_okay=False)] = Path("preview")) -> None:
    wording, index = load(WordingSettings).wording, ["<!doctype html><meta charset=utf-8><title>Notices</title>"]
    for language in wording.languages.all:
        prefix = "" if language == "en" else f"{language}/"
        (folder / prefix).mkdir(parents=True, exist_ok=True)
        index.append(f"<h1>{language}</h1>")
        for name, email in samples.emails(wording, language):
            (folder / f"{prefix}{name}.html").write_text(email.html, "utf-8")
            (folder / f"{prefix}{name}.txt").write_text(f"Subject: {email.subject}\n\n{email.text}", "utf-8")
            links = f'<a href="{prefix}{name}.html">{escape(email.subject)}</a> (<a href="{prefix}{name}.txt">text</a>)'
            index.append(f"<p>{name}: {links}")
        index += [f"<p>{banner.html}" for banner in samples.banners(wording, language)]
        if not wording.languages.catalog(language).covers(wording.languages.messages):
            out.print(f"{language} lacks some messages, so each email or page that needs one is in English.")
    (folder / "index.html").write_text("\n".join(index), "utf-8")
    (folder / "messages.pot").write_bytes(samples.messages_to_translate(wording))
    out.print(f"Open {folder / 'index.html'}")
