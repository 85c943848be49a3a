"""Commands for support actions, for managing operators, and for events that were set aside."""

import getpass
from typing import Annotated

import typer

from billing.ledger import history, inbox
from billing.rules.formats import stamp
from billing.service import Billing
from billing.support import actions, answers, operators
from billing.support.operators import Role
from billing.sync.apply_events import replay
from cli.common import with_billing, with_database
from cli.output import Failed, out, table

InvoiceName = Annotated[str, typer.Argument(help="Its id (in_…) or its number.")]
Reason = Annotated[str, typer.Option(help="Why, for the timeline.")]
Actor = Annotated[str | None, typer.Option(help="Who asks. By default, your login name.")]
Until = Annotated[str, typer.Option(help="A date, which means its end in the team's zone, or an RFC 3339 time.")]


def _act(action: str, team: str, actor: str | None, id_: str = "", **fields: str) -> None:
    fields["actor"] = actor or getpass.getuser()

    async def work(billing: Billing) -> tuple[bool, str]:
        perform = actions.ACTIONS[action]
        subject = await _invoice_id(billing, team, id_) if perform.about == "invoice_id" else id_
        return await answers.in_words(billing, team, action, await perform(billing, team, fields, subject))

    worked, words = with_billing(work)
    if not worked:
        raise Failed(words)
    out.print(words)


async def _invoice_id(billing: Billing, team: str, id_or_number: str) -> str:
    found = await history.invoices_numbered(billing.database, team, id_or_number)
    if len(found) > 1:
        raise Failed(f"Several of the team's invoices have this number. Give the id of one: {', '.join(found)}.")
    return found[0] if found else id_or_number


def extend(team: str, until: Until, reason: Reason, actor: Actor = None) -> None:
    _act("extend_grace", team, actor, until=until, reason=reason)


def pause(team: str, until: Until, reason: Reason, actor: Actor = None) -> None:
    _act("pause", team, actor, until=until, reason=reason)


def resume(team: str, reason: Reason, actor: Actor = None) -> None:
    _act("resume", team, actor, reason=reason)


def retry(team: str, reason: Reason, actor: Actor = None) -> None:
    _act("retry_now", team, actor, reason=reason)


def resend_notice(team: str, reason: Reason, actor: Actor = None) -> None:
    _act("resend_notice", team, actor, reason=reason)


def mark_paid(team: str, invoice: InvoiceName, reason: Reason, actor: Actor = None) -> None:
    _act("mark_paid", team, actor, invoice, reason=reason)


def waive(team: str, invoice: InvoiceName, reason: Reason, actor: Actor = None) -> None:
    _act("waive", team, actor, invoice, reason=reason)


def write_off(team: str, invoice: InvoiceName, reason: Reason, actor: Actor = None) -> None:
    _act("write_off", team, actor, invoice, reason=reason)


def cancel(team: str, subscription: str, reason: Reason, actor: Actor = None) -> None:
    _act("cancel", team, actor, subscription, reason=reason)


operator = typer.Typer(no_args_is_help=True)
events = typer.Typer(no_args_is_help=True)


@operator.command("add")
def add_operator(
    name: str,
    role: Annotated[
        Role, typer.Option(help="A viewer changes nothing. Only finance settles an invoice or cancels.")
    ] = Role.FINANCE,
) -> None:
    """Add an operator and print their key. The key is not shown again."""
    out.print(with_database(lambda database: operators.add(database, name, role)))


@operator.command("list")
def list_operators() -> None:
    """List the operators."""
    table(
        "Operators",
        ((each.name, each.role, f"added {stamp(each.added_at)}") for each in with_database(operators.listed)),
    )


@operator.command("remove")
def remove_operator(name: str) -> None:
    """Remove an operator, who is signed out at once."""
    with_database(lambda database: operators.remove(database, name))
    out.print("Removed.")


@events.command("list")
def list_events() -> None:
    """List the events that were set aside, each with its error."""
    found = with_database(inbox.set_aside)
    table("Set aside", ((each.id, each.type, stamp(each.received_at), each.error) for each in found))
    out.print(f"{len(found)} set aside.")


@events.command("replay")
def replay_event(event_id: str) -> None:
    """Try again to apply an event that was set aside."""
    with_billing(lambda billing: replay(billing, event_id))
    out.print("The event will be tried again.")
