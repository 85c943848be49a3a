"""`make simulate`: many seeds, each on a database of its own."""

import argparse
import gc
import secrets
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from pathlib import Path

import psycopg
import uvloop

from billing import logs
from billing.ledger import schema
from sandbox.embedded import Postgres
from tests.simulator import ordinary
from tests.simulator.business import DAYS, TEAMS
from tests.simulator.play import LINES_SHOWN, play
from tests.simulator.trace import comparable


def _play(server_url, options, seed):
    logs.configure("error")
    gc.freeze()
    gc.set_threshold(20_000)
    with psycopg.connect(f"{server_url}postgres", autocommit=True) as admin, tempfile.TemporaryDirectory() as folder:
        admin.execute(f"CREATE DATABASE seed_{seed} TEMPLATE migrated")
        url = f"{server_url}seed_{seed}"
        if options.ordinary:
            result = uvloop.run(ordinary.play(seed, url, Path(folder)))
        else:
            traced = bool(options.traces)
            result = uvloop.run(play(seed, url, Path(folder), options.expect, options.lines, traced, days=options.days))
            if traced:
                options.traces.mkdir(parents=True, exist_ok=True)
                (options.traces / f"{seed}.txt").write_text("\n".join(comparable(result.trace)))
        admin.execute(f"DROP DATABASE seed_{seed} WITH (FORCE)")
    return result


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.simulator")
    parser.add_argument("--teams", type=int, default=200, help=f"how many to play, {TEAMS} to a seed")
    parser.add_argument("--days", type=int, default=DAYS, help="for which each seed is played")
    parser.add_argument("--seed", type=int, nargs="+", help="replay only these")
    parser.add_argument("--first", type=int, default=secrets.randbelow(10**6), help="the first of a run of seeds")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--expect", nargs="*", default=(), help="promises whose breach does not end a seed")
    parser.add_argument("--lines", type=int, default=LINES_SHOWN, help="of a failure's calendar")
    parser.add_argument("--traces", type=Path, help="a folder for all that left the service, to compare")
    parser.add_argument(
        "--ordinary", type=int, nargs="?", const=4000, metavar="SUBSCRIPTIONS",
        help="instead, count the lines that an ordinary year brings to the queue",
    )  # fmt: skip
    return parser.parse_args()


def _results(options, seeds):
    with tempfile.TemporaryDirectory(prefix="dunning-") as folder, Postgres(Path(folder), durable=False) as server:
        server.wait_until_ready()
        with psycopg.connect(server.url(), autocommit=True) as admin:
            admin.execute("CREATE DATABASE migrated")
        schema.migrate(server.url("migrated"))
        with ProcessPoolExecutor(options.jobs) as pool:
            yield from pool.map(partial(_play, server.url(""), options), seeds)


def _measure(options, seeds):
    counts = Counter()
    for seed, of_seed in zip(seeds, _results(options, seeds), strict=True):
        counts += of_seed
        print(f"Seed {seed}: {of_seed['lines']} lines for {of_seed['cases']} cases.", flush=True)
    for what, how_many in sorted(counts.items()):
        print(f"{how_many:6,}  {what}")
    print(f"{20 * counts['lines'] / counts['cases']:.2f} lines for every twenty cases.")
    smaller = counts["lines"] - counts["lines above review_above"]
    print(f"{20 * smaller / counts['cases']:.2f} without those about a debt above review_above.")


def _judge(options, seeds):
    teams, troubled, broken, began = 0, 0, Counter(), time.monotonic()
    for result in _results(options, seeds):
        for promise, words in result.known_faults.items():
            print(f"As expected, seed {result.seed} breaks {promise}. {words}", flush=True)
        if result.promise:
            broken[result.promise] += 1
            print(result.report, end="\n\n", flush=True)
        else:
            teams, troubled = teams + result.teams, troubled + result.troubled
    minutes = (time.monotonic() - began) / 60
    print(f"Seeds {seeds[0]} to {seeds[-1]}: {teams:,} teams came through, {troubled:,} of them with a debt.")
    print(f"{troubled * options.days / 360 / minutes / options.jobs:.0f} troubled team-years a minute in each process.")
    return f"Seeds that broke a promise: {dict(broken)}" if broken else 0


def main():
    options = _options()
    how_many = options.ordinary / ordinary.SUBSCRIPTIONS if options.ordinary else options.teams / TEAMS
    seeds = options.seed or range(options.first, options.first + ceil(how_many))
    return (_measure if options.ordinary else _judge)(options, seeds)


if __name__ == "__main__":
    sys.exit(main())
