"""`make simulate`: its options, and what it prints."""

import argparse
import secrets
import sys
import time
from collections import Counter
from math import ceil
from pathlib import Path

from tests.simulator import ordinary
from tests.simulator.business import DAYS, TEAMS
from tests.simulator.play import LINES_SHOWN
from tests.simulator.processes import results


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


def _measure(options, seeds):
    counts = Counter()
    for seed, of_seed in zip(seeds, results(options, seeds), strict=True):
        counts += of_seed
        print(f"Seed {seed}: {of_seed['lines']} lines for {of_seed['cases']} cases.", flush=True)
    for what, how_many in sorted(counts.items()):
        print(f"{how_many:6,}  {what}")
    print(f"{20 * counts['lines'] / counts['cases']:.2f} lines for every twenty cases.")
    smaller = counts["lines"] - counts["lines above review_above"]
    print(f"{20 * smaller / counts['cases']:.2f} without those about a debt above review_above.")


def _judge(options, seeds):
    teams, troubled, broken, began = 0, 0, Counter(), time.monotonic()
    for result in results(options, seeds):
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
