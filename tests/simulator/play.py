"""Playing one seed on a database, and telling what went wrong."""

import traceback
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from tests.simulator.business import DAYS, TEAMS, Business
from tests.simulator.judge import Broken
from tests.simulator.trace import Trace
from tests.world import START
from tests.world.light import LightWorld

LINES_SHOWN = 40
_TIMELINE = """SELECT at, text FROM timeline WHERE team_id = %(id)s
               AND kind NOT IN ('retry_skipped', 'notice_delivered') ORDER BY id DESC LIMIT 12"""


@dataclass
class Result:
    seed: int
    teams: int
    troubled: int
    """The teams of which a payment failed, or an invoice fell due."""
    timetables: int
    """The plain cases that were followed from their failure to their deadline."""
    trace: list | None
    promise: str | None = None
    report: str | None = None
    known_faults: dict = field(default_factory=dict)


async def play(
    seed, database_url, folder, expected=(), lines=LINES_SHOWN, traced=False, teams=TEAMS, days=DAYS, calm=False
):
    async with AsyncExitStack() as exits:
        # Every customer is registered, so `from_stripe` must change nothing, whoever is erased or moves.
        settings = {"TEAMS": "from_stripe" if seed % 2 else "registered"}
        world = await LightWorld.start(exits, database_url, folder, settings, seed)
        business, trace, broken = Business(world, seed, expected, calm), Trace(world) if traced else None, None
        timeline = []
        try:
            await business.play(teams, days)
        except Broken as error:
            broken, timeline = error, await world.sql(_TIMELINE, id=error.team_id)
        except Exception as error:
            broken = Broken("no_errors", None, "".join(traceback.format_exception(error, limit=-4)))
    customers, calendar = business.customers, business.calendar
    records = [business.judge.records(each) for each in customers]
    return Result(
        seed,
        len(customers),
        sum(any(map(each.owed_at, each.invoices)) for each in records),
        business.judge.timetables_kept,
        trace and trace.lines,
        broken and broken.promise,
        broken and _report(f"SEED={seed} DAYS={days}", calendar, timeline, broken, lines),
        business.judge.known_faults,
    )


def _day(at):
    return f"Day {(at - START).total_seconds() / 86_400:7.2f}"


def _report(replay, calendar, timeline, broken, lines):
    """The end of the calendar, of the team at fault if there is one."""
    team_id = broken.team_id or next((id_ for _, id_, _ in calendar if id_ and id_ in str(broken)), None)
    concerned = [each for each in calendar if each[2] and (team_id is None or each[1] in (None, team_id))]
    policy = [each for each in concerned[:-lines] if "policy" in each[2]][-1:]
    days = [f"{_day(at)}  {id_ + ' ' if id_ else ''}{words}" for at, id_, words in policy + concerned[-lines:]]
    days += [f"{_day(each.at)}  The service wrote: {each.text}" for each in reversed(timeline)]
    return "\n".join([f"Broken: {broken.promise}. Replay it: make simulate {replay}", *days, str(broken)])
