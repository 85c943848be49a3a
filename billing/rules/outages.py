"""Postponing a step whose provider is not answering."""

from datetime import timedelta
from typing import NamedTuple

from billing.rules.records import Outage, Provider, Step, StepKind
from billing.rules.records.account import Account

FIRST_BACKOFF = timedelta(seconds=2)
LONGEST_BACKOFF = timedelta(hours=2)


class Failure(NamedTuple):
    """Why a step could not be taken."""

    provider: Provider
    what: str
    quote: str | None = None


def delayed(account: Account, step: Step) -> Step:
    """Delay a step until its own outage ends, so that a mail outage delays no charge.

    A restriction or a final action waits until every outage has ended.
    """
    waits_for_all = step.action in ("restrict", "cancel", "void", "write_off")
    waits = [outage.until for outage in account.team.outages if waits_for_all or outage.kind == step.kind]
    if (until := max(waits, default=step.due_at)) <= step.due_at:
        return step
    return step.model_copy(update={"due_at": until, "summary": f"{step.summary} (postponed)"})


def postpone(account: Account, kind: StepKind, failure: Failure, before: tuple[Outage, ...]) -> None:
    """Wait twice as long as last time. `before` holds the outages from before the step. Each cause is noted once."""
    outages = {outage.kind: outage for outage in before}
    if all(outage.what != failure.what for outage in outages.values()):
        account.note("step_postponed", f"Postponed: {failure.what}", reason=failure.quote)
    since, tries = (outages[kind].since, outages[kind].tries) if kind in outages else (account.now, 0)
    until = account.now + min(FIRST_BACKOFF * 2 ** min(tries, 20), LONGEST_BACKOFF)
    outages[kind] = Outage(kind=kind, since=since, tries=tries + 1, until=until, **failure._asdict())
    account.team.outages = tuple(outages.values())
