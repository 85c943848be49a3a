from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    work: str
    ours: str
    comparison: str
    goal: str
    met: bool


def ratio(work: str, ours: float, theirs: float, whose: str, at_least: float) -> Figure:
    """Two rates, each a second."""
    shown = f"{ours:,.0f}/s" if ours > 100 else f"{ours:.1f}/s"
    comparison = f"{ours / theirs:.2f}× {whose} ({theirs:,.{0 if theirs > 100 else 1}f}/s)"
    return Figure(work, shown, comparison, f"≥ {at_least}×", ours / theirs >= at_least)
