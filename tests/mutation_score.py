"""Prints how many mutants `mutmut run` killed in each file, and fails if that is under 90% of them all."""

import json
import sys
from pathlib import Path

LEAST = 0.9
TESTS_FAILED = 1
"""pytest's exit code. A mutant that timed out, or that no test reaches, counts as a survivor."""


def main():
    killed = total = 0
    for path in sorted(Path("mutants").rglob("*.py.meta")):
        if codes := list(json.loads(path.read_text())["exit_code_by_key"].values()):
            print(f"{codes.count(TESTS_FAILED):5} of {len(codes):4}  {path.relative_to('mutants').with_suffix('')}")
            killed, total = killed + codes.count(TESTS_FAILED), total + len(codes)
    if not total:
        sys.exit("There are no results in mutants/. Run `make mutate`.")
    print(f"{killed:5} of {total:4}  killed, which is {killed / total:.1%}. `mutmut results` lists the others.")
    if killed < LEAST * total:
        sys.exit(f"At least {LEAST:.0%} must be killed.")


if __name__ == "__main__":
    main()
