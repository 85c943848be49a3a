"""Commands about the installation as a whole."""

import asyncio
from typing import Annotated

import typer

from billing.installation import membership
from billing.installation.identity import UNCONFIRMED_RESTORE
from billing.ledger.database import Database
from billing.ports import Unavailable
from billing.rules.formats import stamp
from billing.service import Billing
from billing.support import operators
from billing.sync.restoring import Checklist, confirm_restore
from cli.common import ledger, with_billing
from cli.output import Failed, out, table
from providers import wiring
from providers.stripe.gateway import StripeGateway
from providers.temporal import namespace, server
from settings import Settings, load

_MOST_TEAMS = 50
"""The most teams that the restore checklist names."""


def installation(
    accept: Annotated[
        bool,
        typer.Option(
            "--accept", help="Make these keys, policy file and Temporal namespace the installation's. Links may die."
        ),
    ] = False,
) -> None:
    settings = load(Settings)
    if accept:
        with ledger(settings):
            asyncio.run(_accept(settings))

    async def show(billing: Billing) -> None:
        found = billing.membership.installation
        assert found
        facts = {
            "Stripe account": f"{found.account_id or 'unknown'}, {'live' if found.livemode else 'test'}",
            "Mode": found.mode,
            "Secret keys": len(found.secret_keys),
            "Last restore": stamp(found.restored_at) if found.restored_at else "none",
        }
        table("This installation", facts.items())
        if found.unconfirmed_restore:
            out.print(UNCONFIRMED_RESTORE)

    with_billing(show, settings)


async def _accept(settings: Settings) -> None:
    async with Database(settings.database_url.get_secret_value()) as database, wiring.open_stripe(settings) as client:
        account_id = await StripeGateway(client, settings.livemode).account_id()
        await membership.accept(database, wiring.identity(settings), account_id)
        if settings.data_folder:
            return  # Its Temporal is its own.
        try:
            temporal = await server.connect(settings)
            await server.ensure_search_attributes(temporal)
            await namespace.take(temporal, database)
        except server.Unusable as error:
            out.print(f"{error} The namespace was left as it is.")
        else:
            out.print(f"The Temporal namespace {temporal.namespace!r} is this installation's.")


def restored() -> None:
    async def work(billing: Billing) -> tuple[Checklist, list[str]]:
        names = [f"{each.name} ({each.role})" for each in await operators.listed(billing.database)]
        return await confirm_restore(billing), names

    try:
        found, names = with_billing(work)
    except membership.WrongInstallation:
        raise
    except Unavailable as error:
        raise Failed(f"The restore is not confirmed, because Stripe could not be read. {error} Run it again.") from None
    out.print("Stripe has been read, and this database is now the real one. Nobody else loses access for a day.\n")
    backup = f"The backup is from {stamp(found.backup_at)} or later" if found.backup_at else "Look up the backup's time"
    teams, more = found.restricted_teams[:_MOST_TEAMS], len(found.restricted_teams) - _MOST_TEAMS
    restricted = (", ".join(teams) or "none") + (f", and {more:,} more in the console" if more > 0 else "")
    checklist = {
        "Backup": f"{backup}. What was done here after it is lost, unless Stripe knows of it.",
        "Original": "Never serve the database that this was copied from again. Both would charge and mail.",
        "Operators": f"Remove again any that you removed since: {', '.join(names) or 'there are none'}.",
        "Pauses": "Within a day, repeat each pause, extension, suspension and pending action since the backup.",
        "Restricted": f"Start with the teams that are restricted now: {restricted}.",
        "Teams": "Have your application send again each team that it added, changed or erased since the backup.",
    }
    table("Check these now", checklist.items())
