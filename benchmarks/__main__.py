"""`make bench`, or `python -m benchmarks NAME...` for some. It prints a Markdown table, and a miss as a miss."""

import sys

import uvloop

from benchmarks import audit, intake, large, runs, wave
from billing import logs

BENCHMARKS = {
    "intake": intake.measure,
    "wave": wave.measure,
    "large": large.measure,
    "history": runs.history,
    "scale": runs.scale,
    "audit": audit.measure,
}


async def main(names: list[str]) -> None:
    print("| Work | Measured | Comparison | Goal | |\n|---|---|---|---|---|")
    for name in names:
        async for f in BENCHMARKS[name]():
            print(
                f"| {f.work} | {f.ours} | {f.comparison} | {f.goal} | {'met' if f.met else '**missed**'} |", flush=True
            )


if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"There is no benchmark {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")
logs.configure("error")
uvloop.run(main(sys.argv[1:] or list(BENCHMARKS)))
