"""`dunning audit` reports what a Stripe account loses to failed payments. It needs only a Stripe key."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer
from pydantic import Field, SecretStr, field_validator
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from billing.installation.clock import wall
from billing.reports import audit as report
from billing.reports import audit_page
from billing.rules.records.policy import DEFAULT
from cli.output import Failed, out, table
from providers.stripe.audit import PERMISSIONS, StripeHistory
from providers.wiring import open_stripe_to_read
from settings import BaseUrl, PolicySettings, Settings, load


class AuditSettings(PolicySettings):
    stripe_api_key: SecretStr = Field(SecretStr(""), validate_default=True)
    stripe_rate_limit: Annotated[int, Field(ge=1)] = Settings.model_fields["stripe_rate_limit"].default
    stripe_api_base: BaseUrl = Settings.model_fields["stripe_api_base"].default

    @field_validator("stripe_api_key")
    @classmethod
    def _check_key(cls, key: SecretStr) -> SecretStr:
        if not (given := key.get_secret_value()).startswith(("sk_", "rk_")) or not given.isascii():
            raise ValueError(f"must be set to a restricted key (rk_) that can read {PERMISSIONS}")
        return key


def audit(
    months: Annotated[int, typer.Option(min=1, max=120, help="How far back to read.")] = 12,
    json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    html: Annotated[Path | None, typer.Option(dir_okay=False, help="Also write a page with charts here.")] = None,
) -> None:
    settings = load(AuditSettings)
    if html and not html.parent.is_dir():
        raise Failed(f"There is no folder {html.parent} to write the page in.")
    found = asyncio.run(_read(settings, months))
    if json:
        print(found.model_dump_json(indent=2))
    else:
        out.print(audit_page.opening(found), end="\n\n")
        notes = audit_page.notes(found)
        for title, rows in audit_page.tables(found).items():
            table(title, rows)
            if title in notes:
                out.print(notes[title], style="dim", end="\n\n")
        table("What Stripe's records cannot tell", ([each] for each in found.cannot_tell))
    if html:
        html.write_text(audit_page.render(found), encoding="utf-8")


async def _read(settings: AuditSettings, months: int) -> report.Audit:
    errors, tasks = Console(stderr=True), {}
    columns = TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[count]:,}"), TimeElapsedColumn()
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:

        def show(name: str, count: int, share: float | None) -> None:
            if name not in tasks:
                tasks[name] = bar.add_task(f"Reading {name}", total=None, count=count)
            bar.update(tasks[name], total=None if share is None else 1, completed=share, count=count)

        key = settings.stripe_api_key.get_secret_value()
        async with open_stripe_to_read(key, settings.stripe_api_base, settings.stripe_rate_limit) as client:
            return await report.audit(StripeHistory(client, show), wall(), months, settings.policies[DEFAULT].grace)
