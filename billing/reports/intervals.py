"""Differences between recovery rates, with intervals that stay valid however often the results are checked.

Each is a normal-mixture confidence sequence. The risk of a wrong interval is shared among all pairs of arms.
"""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from math import comb, log, sqrt
from statistics import NormalDist

from billing.reports.figures import Cases

RISK = 0.05
GAP = 0.10
"""The size of difference that the intervals are tuned to find."""
FEWEST = 30
"""With fewer cases in an arm, the normal approximation is too rough for an interval."""
_NINE_IN_TEN = NormalDist().inv_cdf(0.9)


@dataclass(frozen=True)
class Difference:
    """The recovery rate of `ahead` minus that of `behind`."""

    ahead: str
    behind: str
    gap: float
    low: float
    high: float


@dataclass(frozen=True)
class Comparison:
    differences: list[Difference]
    winner: str | None
    """The arm that is significantly ahead of every other arm, if there is one."""
    close: bool
    """Whether the interval shows that the two best arms are within `GAP` of each other."""
    more_cases: int
    """Roughly how many more cases, across all arms, would detect a true difference of `GAP` nine times in ten."""


def compare(arms: Mapping[str, Cases]) -> Comparison:
    risk = RISK / max(comb(len(arms), 2), 1)
    ranked = sorted(arms, key=lambda name: -(arms[name].rate or 0))
    differences = [
        _difference(arms, ahead, behind, risk)
        for ahead, behind in combinations(ranked, 2)
        if min(arms[ahead].counted, arms[behind].counted) >= FEWEST
    ]
    leads = [each for each in differences if each.ahead == ranked[0]]
    known = bool(leads) and len(leads) == len(arms) - 1
    needed = _cases_an_arm(2 * max(map(_spread, arms.values())), risk)
    return Comparison(
        differences,
        winner=ranked[0] if known and all(each.low > 0 for each in leads) else None,
        close=known and leads[0].high < GAP,
        more_cases=sum(max(needed - cases.counted, 0) for cases in arms.values()),
    )


def _difference(arms: Mapping[str, Cases], ahead: str, behind: str, risk: float) -> Difference:
    gap = (arms[ahead].rate or 0) - (arms[behind].rate or 0)
    margin = _margin(sum(_spread(arms[name]) / arms[name].counted for name in (ahead, behind)), risk)
    return Difference(ahead, behind, gap, max(gap - margin, -1), min(gap + margin, 1))


def _spread(cases: Cases) -> float:
    """The variance of one case. Two of each outcome are added, so that a run of luck cannot make it zero."""
    rate = (cases.recovered + 2) / (cases.counted + 4)
    return rate * (1 - rate)


def _margin(variance: float, risk: float) -> float:
    growth = 1 + GAP**2 / variance
    return variance / GAP * sqrt(growth * log(growth / risk**2))


def _cases_an_arm(spread: float, risk: float) -> int:
    def enough(cases: int) -> bool:
        return _margin(spread / cases, risk) + _NINE_IN_TEN * sqrt(spread / cases) <= GAP

    return bisect_left(range(100_000), True, lo=FEWEST, key=enough)
