"""What must hold once the dust has settled, judged from the sandbox's records and the public API.

Each promise yields a line of evidence for every time that it was broken. Harm to a customer or to the merchant is
measured as in the simulator.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from temporalio.client import Client

from benchmarks.chaos.blows import SEND
from benchmarks.chaos.fates import Life
from benchmarks.chaos.history import records_at
from benchmarks.chaos.mistakes import RACE, Mistakes
from billing.installation.clock import wall
from billing.rules.records.policy import DAY
from billing.service import Billing
from sandbox.stack import Stack
from sandbox.stripe.objects import Json
from tests.simulator import harm
from tests.simulator.records import FOR_EVER, Records, Span, time_of

LISTED_AFTER = 30 * DAY
FREE_DAYS = 30
"""The most that a team may have for nothing before a person is shown it. Grace is 5, and a kill delays steps."""
PATIENCE = 300
"""Seconds. The watchdog takes up to 150 to wake a run that has stalled."""
SECOND = timedelta(seconds=1)
"""A webhook's timestamp is cut to whole real seconds, so it may be this much early."""


@dataclass
class Outcome:
    """How a life ended."""

    life: Life
    state: str
    loose_ends: list[Json]
    restrictions: list[Span]
    asked_at: datetime
    mistakes: Mistakes

    @classmethod
    async def of(cls, life: Life, mistakes: Mistakes) -> "Outcome":
        team, asked_at = life.team, life.clock.now()
        listed = (await team.host_api.get("/v1/loose-ends", params={"team_id": team.id})).raise_for_status()
        return cls(life, await team.state(), listed.json()["data"], restrictions(life), asked_at, mistakes)

    def records(self, at: datetime) -> Records:
        return records_at(self.life.team, at, self.restrictions)


def restrictions(life: Life) -> list[Span]:
    """Each restriction that the application was told of, on the service's clock."""
    told = [each for each in life.team.sandbox.told if each["data"]["team_id"] == life.team.id]
    spans, was_restricted = list[Span](), False
    for event in sorted(told, key=lambda each: each["data"]["access"]["sequence"]):
        at = life.clock.now() - life.clock.span(wall() - datetime.fromisoformat(event["timestamp"]))
        restricted = event["data"]["access"]["state"] == "restricted"
        if restricted and not was_restricted:
            spans.append(Span(at, at + FOR_EVER))
        elif was_restricted and not restricted:
            spans[-1].end = at
        was_restricted = restricted
    return spans


def double_charges(end: Outcome) -> Iterator[str]:
    yield from harm.paid_twice(end.records(end.asked_at), end.life.team.charges("succeeded"))


def charges_for_nothing(end: Outcome) -> Iterator[str]:
    """A charge is on-session when an owner has just asked for it."""
    life = end.life
    race = life.clock.span(RACE)
    # The service and this judge may date each end of a restriction a moment apart.
    surely = [Span(each.start + race, each.end - race) for each in end.restrictions]
    for charge in life.team.charges():
        if charge["metadata"]["by"] == "api" and charge["metadata"]["off_session"]:
            records = records_at(life.team, time_of(charge["created"]) - race, surely)
            yield from harm.charged_for_nothing(records, life.stripe.by_id[charge["metadata"]["invoice"]])


def attempts_overlapping(end: Outcome) -> Iterator[str]:
    team = end.life.team
    for invoice in team.invoices:
        line = f"POST /v1/invoices/{invoice['id']}/pay"
        for first, second in pairwise(call for call in team.sandbox.faults.calls if call.line == line):
            if first.key != second.key and first.ended and second.began < first.ended:
                yield f"{first} and {second}"


def charges_after_an_order(end: Outcome) -> Iterator[str]:
    for invoice_id, made_before in end.life.ordered.items():
        for charge in end.life.stripe.of_kind["charge"][made_before:]:
            if charge["metadata"]["invoice"] == invoice_id:
                yield f"a charge of {invoice_id} {charge['status']}"


def paying_teams_left_without_access(end: Outcome) -> Iterator[str]:
    if end.life.fate.ends == "active" != end.state:
        yield f"it is {end.state}"


def freeloaders_left_with_access(end: Outcome) -> Iterator[str]:
    if end.life.fate.ends == "restricted" != end.state:
        yield f"it is {end.state}"


def free_service(end: Outcome) -> Iterator[str]:
    records, team_id = end.records(end.asked_at), end.life.team.id
    for subscription in records.live if end.state != "restricted" else ():
        if not any(harm.is_shown(records, each, end.loose_ends, team_id) for each in records.of(subscription)):
            yield from harm.free_service(records, subscription, lambda _: FREE_DAYS)


def paying_teams_restricted(end: Outcome) -> Iterator[str]:
    # A payment can land between the service's last read of Stripe and the restriction.
    moments = [each.start - end.life.clock.span(RACE) for each in end.restrictions]
    for at in moments + [end.asked_at] * (end.state == "restricted"):
        yield from (f"at {at}: {words}" for words in harm.paying_team_restricted(end.records(at)))


def reachable_teams_restricted_unwarned(end: Outcome) -> Iterator[str]:
    letters = [letter for letter in end.life.team.letters if "Final warning" in letter.subject]
    for at in (each.start for each in end.restrictions):
        if any(letter.to in end.mistakes.bounced for letter in end.life.team.letters):
            continue
        warnings = [letter.at for letter in letters if at <= end.mistakes.undelivered.get(letter.id, at)]
        if not any(warned + DAY <= at + end.life.clock.span(SECOND) for warned in warnings):
            yield f"it was restricted at {at}, and warned at {warnings}"


def debts_with_no_next_step_and_no_line(end: Outcome) -> Iterator[str]:
    """At rest no team has a next step, so each debt needs a line. A restricted team has one, within 30 days."""
    if end.state == "restricted" and end.restrictions:
        not_yet = end.asked_at < end.restrictions[-1].start + end.life.clock.span(SECOND) + LISTED_AFTER
        if not_yet or any(line["kind"] in ("long_restricted", "unreachable") for line in end.loose_ends):
            return
    listed = " ".join(line["text"] for line in end.loose_ends)
    for invoice in end.life.team.invoices:
        if invoice["status"] == "open" and invoice["number"] not in listed:
            yield f"{invoice['id']} is open, and the team is {end.state}"


def lives_stuck(end: Outcome) -> Iterator[str]:
    if not end.life.finished:
        yield "what it waited for never happened"


OF_EACH_TEAM: tuple[Callable[[Outcome], Iterator[str]], ...] = (
    double_charges,
    charges_for_nothing,
    attempts_overlapping,
    charges_after_an_order,
    paying_teams_left_without_access,
    freeloaders_left_with_access,
    free_service,
    paying_teams_restricted,
    reachable_teams_restricted_unwarned,
    debts_with_no_next_step_and_no_line,
    lives_stuck,
)


async def runs_stuck(system: Stack, billing: Billing) -> list[str]:
    """Waits for the service to come to rest."""
    busy = """SELECT 'a step of ' || id AS what FROM teams WHERE next_step_at IS NOT NULL
              UNION SELECT 'the outbox' FROM outbox
              UNION SELECT 'the restore' WHERE NOT EXISTS (SELECT FROM marks WHERE name = 'restore_fetched')
              UNION SELECT 'event ' || id FROM events WHERE state IN ('pending', 'unplaced')"""
    running = "WorkflowType = 'DunningWorkflow' AND ExecutionStatus = 'Running'"
    temporal, left = await Client.connect(system.temporal.address), ["webhooks"]
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE + (30 * DAY / billing.clock.speed).total_seconds()):
            while left:
                await asyncio.sleep(1)
                await system.sandbox.courier.delivered()
                left = [row.what for row in await billing.database.rows(busy)]
                left += ["a run"] * (await temporal.count_workflows(running)).count
    return left


async def acknowledged_events_lost(system: Stack, billing: Billing, forgotten: set[str]) -> list[str]:
    applied = {row.id for row in await billing.database.rows("SELECT id FROM events WHERE state = 'applied'")}
    # A delivery report's id has its letter's in it.
    lost = [
        id_ for id_ in system.sandbox.courier.acknowledged - applied if forgotten.isdisjoint((id_, *id_.split("_")))
    ]
    types = {id_: system.sandbox.stripe.by_id.get(id_, {}).get("type") for id_ in lost}
    return [f"{id_} ({type_})" for id_, type_ in types.items() if type_ != "customer.subscription.created"]


async def spare_emails_with_no_lost_answer(system: Stack, billing: Billing, forgotten: set[str]) -> list[str]:
    # A message keeps count of its sends whose answer never reached the ledger, and of the one that did.
    unanswered = dict(await billing.database.rows("SELECT id, unanswered FROM messages"))
    copies = {id_: times for id_, times in _copies(system).items() if id_ not in forgotten}
    return [f"{id_} came {times} times" for id_, times in copies.items() if times > min(unanswered[id_], 3)]


def _copies(system: Stack) -> Counter[str]:
    return Counter(letter.tags["dunning_message"] for letter in system.sandbox.mailbox.letters)


async def _until_the_first_restriction_is_listed(billing: Billing, lives: list[Life]) -> None:
    clock = billing.clock
    lasting = [each.start for life in lives if life.fate.ends == "restricted" for each in restrictions(life)[-1:]]
    assert lasting, "The host was told of no restriction, so none was judged."
    await asyncio.sleep((clock.real_time_of(min(lasting) + LISTED_AFTER) + SECOND - wall()).total_seconds())


async def judge(system: Stack, billing: Billing, mistakes: Mistakes) -> dict[str, int]:
    """Prints the evidence, and returns how often each promise was broken."""
    broken = {"runs_stuck": await runs_stuck(system, billing), "misfits_left_running": mistakes.misfits_left_running}
    for of_all in (acknowledged_events_lost, spare_emails_with_no_lost_answer):
        broken[of_all.__name__] = await of_all(system, billing, mistakes.forgotten)
    await _until_the_first_restriction_is_listed(billing, mistakes.lives)
    ends = [await Outcome.of(life, mistakes) for life in mistakes.lives]
    for promise in OF_EACH_TEAM:
        broken[promise.__name__] = [f"{end.life}: {line}" for end in ends for line in promise(end)]

    for end in ends:
        if any(str(end.life) in line for lines in broken.values() for line in lines):
            for entry in (await end.life.team.get("timeline?limit=500"))["data"]:
                print(end.life.team.id, entry["at"], entry["text"])
    for name, lines in broken.items():
        for line in lines:
            print(f"{name}: {line}")
    sandbox, copies = system.sandbox, _copies(system)
    lost = sum(call.status not in (202, 500) for call in sandbox.faults.matching(SEND))
    ((takeovers, backups),) = await billing.database.rows(
        "SELECT count(stripe_retries) AS off, count(*) FILTER (WHERE recovered_by = 'backup') FROM invoices_with_debts"
    )
    print(
        f"{len(sandbox.stripe.of_kind['invoice']):,} invoices, {len(sandbox.stripe.of_kind['charge']):,} charges, "
        f"{len(sandbox.courier.acknowledged):,} events, {copies.total():,} emails, "
        f"{sum(len(end.restrictions) for end in ends)} restrictions, "
        f"{takeovers} takeovers, {backups} paid by a backup. "
        f"Spare emails: {copies.total() - len(copies)}, for {lost} answers that SendGrid lost, and the kills."
    )
    return {name.replace("_", " "): len(lines) for name, lines in broken.items()}
