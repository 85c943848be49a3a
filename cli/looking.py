"""`dunning show`."""

from typing import Annotated

import typer

from billing.reports.team import story
from billing.rules.formats import money, stamp
from cli.common import with_billing
from cli.output import plain, table


def show(team: str, as_json: Annotated[bool, typer.Option("--json", help="For programs.")] = False) -> None:
    report = with_billing(lambda billing: story(billing, team))
    if as_json:
        print(report.model_dump_json(indent=2))
        return
    access, step = report.access, report.next
    not_before = "not before " if report.hold and report.hold.open_ended and access.allowed else ""
    standing = {
        "Access": access.state.replace("_", " "),
        "Why": report.why,
        **{heading: " ".join(sentences) for heading, sentences in report.explanation.items()},
        "Owes and has paid": " ".join(each.verdict for each in report.sums),
        "Due": ", ".join(money(amount, currency) for currency, amount in report.due.items()),
        "Needs a person": " ".join(each.text for each in report.queued),
        "Subscriptions": ", ".join(report.subscriptions),
        "Deadline": access.deadline and f"{not_before}{stamp(access.deadline)}",
        "Next": step and f"{step.what}, at {stamp(step.at)}",
    }
    table(plain(f"{report.team.name} ({team})"), (line for line in standing.items() if line[1]))
    table("Invoices", ((i.label, i.id, i.status, money(i.total, i.currency)) for i in report.invoices))
    table("Notices", ((stamp(m.at), m.stage, m.address, m.delivery) for m in reversed(report.messages)))
    table(
        "Timeline",
        (
            (stamp(e.at), e.actor, e.text + (f" Reason: {e.reason}" if e.reason else ""))
            for e in reversed(report.timeline)
        ),
    )
    table("Still to come, if nobody pays", ((stamp(each.at), each.what) for each in report.coming))
