"""100,000 teams: importing them, checking their access, and the console over a million timeline rows."""

import asyncio
import random
import re
import statistics
import sys
import time
from collections.abc import AsyncIterator

import psutil
from pydantic import BaseModel

from benchmarks import load
from benchmarks.figure import Figure, ratio
from benchmarks.seeding import HERE, server
from billing.clock import wall
from billing.rules.forecast import example
from billing.rules.policy import Policy
from billing.rules.records import Notice
from billing.service import Billing
from billing.support import operators
from sandbox.processes import free_port
from sandbox.stack import DUNNING, Stack, environment, stack

TEAMS, CASES, OPEN, LINES = 100_000, 50_000, 10_000, 1_000_000
PAGES = (
    "", "?days=90", "/cases", "/cases?n=400", "/cases?q=owner-777", "/cases?q=inv-4242", "/cases?q=example",
    "/teams/team-7", "/loose-ends", "/experiment", "/shadow",
)  # fmt: skip


async def importing(system: Stack) -> Figure:
    with (system.folder / "teams.csv").open("w") as file:
        file.write("team_id,name,stripe_customer_id,email,role,time_zone\n")
        for n in range(TEAMS):
            for role in ("owner", "admin", "member")[: 1 + n % 3]:
                file.write(f"team-{n},Company {n},cus_{n},{role}-{n}@company-{n}.example,{role},Europe/Berlin\n")
    began, peak = time.perf_counter(), 0
    child = psutil.Popen(
        [*DUNNING, "import", "teams.csv"], cwd=system.folder, env=environment(system.settings), stdout=-3
    )
    while child.poll() is None:
        peak = max(peak, child.memory_info().rss / 1e6)
        await asyncio.sleep(0.05)
    took = time.perf_counter() - began
    assert child.returncode == 0
    return Figure(
        "Import 100,000 teams, 200,000 rows",
        f"{took:.1f} s, {peak:.0f} MB",
        "",
        "< 30 s, 300 MB",
        took < 30 and peak < 300,
    )


async def add_history(billing: Billing) -> None:
    """Half the teams have had a case, a tenth have one now, and each has three paid invoices."""

    async def copies(table: str, record: BaseModel, count: int, **varying: str) -> None:
        columns = ", ".join(f'"{name}"' for name in record.model_dump())
        values = ", ".join(varying.get(name, f'r."{name}"') for name in record.model_dump())
        await billing.database.rows(
            f"""INSERT INTO {table} ({columns}) SELECT {values}
                FROM json_populate_record(NULL::{table}, %(record)s::json) r, generate_series(0, {count - 1}) n""",
            record=record.model_dump_json(),
        )

    def closed(value: object) -> str:
        return f"CASE WHEN n >= {OPEN} THEN {value} END"

    account = example(Policy(), wall())
    case, invoice = account.cases[0], account.invoices[0]
    case.notices = tuple(Notice(stage=stage, key=f"{stage}@2027-01-01", at=wall()) for stage in ("day_7", "day_14"))
    team, opened = f"'team-' || mod(n, {TEAMS})", f"now() - (n::float / {CASES} * 365) * interval '1 day'"
    ended = closed(f"{opened} + mod(n, 25) * interval '1 day'")
    await copies(
        "cases", case, CASES, id="md5(n::text)", team_id=team, opened_at=opened, closed_at=ended,
        unreachable="mod(n, 50) = 0", restricted_at=f"CASE WHEN mod(n, 5) = 0 THEN {opened} END",
        outcome=closed("(ARRAY['recovered', 'recovered', 'voided', 'cancelled'])[1 + mod(n, 4)]"),
        recovered_by=closed("(ARRAY['retry', 'new_card', 'pay_now'])[1 + mod(n, 3)]"),
        experiment="'trial'", policy_name="(ARRAY['default', 'other'])[1 + mod(n, 2)]",
        decline_code="'code_' || mod(n, 11)",
    )  # fmt: skip
    await copies(
        "invoices", invoice, CASES + 3 * TEAMS, id="'in_' || n", number="'INV-' || n", team_id=team,
        case_id=f"CASE WHEN n < {CASES} THEN md5(n::text) END", failed_at=f"CASE WHEN n < {CASES} THEN {opened} END",
        chased=f"n < {OPEN}", settled_at=ended, status=f"coalesce({closed(repr('paid'))}, 'open')",
        amount_paid=f"coalesce({closed(4900)}, 0)", recovered_by=closed("'retry'"),
        recovered_after="'retry_' || mod(n, 7)",
        currency="(ARRAY['usd', 'eur'])[1 + mod(n, 2)]",
    )  # fmt: skip
    await copies(
        "subscriptions", account.subscriptions[0], TEAMS, id="'sub_' || n", team_id=team, customer_id="'cus_' || n"
    )
    await copies("timeline", account.timeline[0], LINES, team_id=f"'team-' || mod(n, {CASES})", shadow="n < 20000")
    await billing.database.rows("UPDATE teams t SET case_id = c.id FROM cases c WHERE c.team_id = t.id")
    await billing.database.rows(
        "UPDATE teams SET next_step_at = 'tomorrow' WHERE case_id IN (SELECT id FROM cases WHERE closed_at IS NULL)"
    )
    await billing.database.rows(
        """UPDATE teams t SET loose_ends = jsonb_build_array(jsonb_build_object(
               'id', 'left_behind:' || id, 'kind', 'left_behind', 'text', 'An invoice is no longer chased.',
               'since', now(), 'amount', length(name) * 700, 'currency', 'usd'))
           WHERE id LIKE '%%77'"""
    )
    await billing.database.rows("VACUUM ANALYZE")


async def access_check(system: Stack) -> Figure:
    key, bare_port = {"authorization": f"Bearer {system.sandbox.api_key}"}, free_port()
    rates: dict[int, list[float]] = {int(system.url.rpartition(":")[2]): [], bare_port: []}
    with server(
        system, "bare", ["python", str(HERE / "bare.py"), system.postgres.url(), str(bare_port)], bare_port
    ) as bare:
        await asyncio.to_thread(bare.wait_until_ready)
        for _ in range(3):
            checks = [load.request(f"GET /v1/teams/team-{random.randrange(TEAMS)}/access", key) for _ in range(12_000)]
            for port, found in rates.items():
                found.append(len(checks) / await load.send_all(port, checks))
    return ratio("Access check, 100,000 teams", *map(statistics.median, rates.values()), "a bare route", 0.7)


async def console(system: Stack, billing: Billing) -> Figure:
    http = await system.host_api()
    csrf = re.search(r'name="csrf" value="([^"]+)"', (await http.get("/console/sign-in")).text)[1]
    await http.post("/console/sign-in", data={"csrf": csrf, "key": await operators.add(billing.database, "bench")})
    times = {}
    for page in PAGES:
        answers = [(await http.get(f"/console{page}")).raise_for_status() for _ in range(15)]
        times[f"/console{page}"] = statistics.median(answer.elapsed.total_seconds() * 1000 for answer in answers)
    print(times, file=sys.stderr)
    slowest, typical = max(times, key=times.get), f"median page {statistics.median(times.values()):.0f} ms"
    return Figure(
        f"Slowest console page ({slowest})", f"{times[slowest]:.0f} ms", typical, "< 200 ms", times[slowest] < 200
    )


async def measure() -> AsyncIterator[Figure]:
    async with stack() as system:
        yield await importing(system)
        await add_history(billing := await system.billing())
        await system.add_api()
        yield await access_check(system)
        yield await console(system, billing)
