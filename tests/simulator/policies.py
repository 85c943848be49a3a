"""Policy files drawn at random, and what a merchant who has read the manual takes one to say."""

import tomllib
from dataclasses import dataclass
from math import inf
from pathlib import Path


@dataclass(frozen=True)
class Policy:
    grace: int
    charge_days: tuple
    reminders: tuple
    """In days before the deadline."""
    days_to_cancel: float
    """From the end of grace. Here and below, `inf` is never."""
    days_to_write_off: float
    voids: bool
    review_above: float
    every_debt_blocks: bool
    takes_over: bool
    overdue_reminders: tuple
    overdue_grace: float

    @classmethod
    def of(cls, keys):
        grace = keys.get("grace_days", 21)
        charge_days = keys.get("charge_days") or [day for day in (1, 3, 5, 7, 10, 14) if day < grace]
        return cls(
            grace=grace,
            charge_days=tuple(range(1, grace) if charge_days == "daily" else sorted({*charge_days, grace - 1})),
            reminders=tuple(keys.get("reminders") or [day for day in (14, 7, 2) if day < grace]),
            days_to_cancel=0 if keys.get("on_expiry") == "cancel" else keys.get("cancel_after_days") or inf,
            days_to_write_off=keys.get("write_off_after_days") or inf,
            voids=keys.get("void_unused", False),
            review_above=(keys.get("review_above") or {}).get("usd", inf),
            every_debt_blocks=keys.get("minor_percent") == 0,
            takes_over=keys.get("stripe_retries") == "take_over",
            overdue_reminders=tuple(keys.get("overdue_reminders", ())),
            overdue_grace=keys.get("restrict_overdue_after_days", inf),
        )


class PolicyFile:
    def __init__(self, text):
        self.text, keys = text, tomllib.loads(text)
        self.default = Policy.of(keys)
        self.named = {name: Policy.of(keys | changes) for name, changes in keys.get("policies", {}).items()}

    def policies_for(self, *, trial, yearly):
        """Those that an invoice may get."""
        names = ["trial"] * trial + ["annual"] * yearly
        return {self.default, *(self.named[name] for name in names if name in self.named)}


RECOMMENDED = PolicyFile((Path(__file__).parents[2] / "examples/policy.toml").read_text())


def draw(random):
    grace, minor_percent = random.choice([3, 7, 7, 14, 21, 21]), random.choice([0, 25, 50, 50])
    wait, write_off = random.choice([0, 7, 10, 30, None, None]), random.choice([30, 120, None])
    lines = [f"grace_days = {grace}", f"minor_percent = {minor_percent}"]
    lines.append('on_expiry = "cancel"' if wait == 0 else f"cancel_after_days = {wait or 'false'}")
    lines.append(f"write_off_after_days = {write_off or 'false'}")
    choices = [
        ["void_unused = true", "void_unused = true", ""],
        ['stripe_retries = "take_over"', ""],
        ["backup_methods = true", ""],
        ["expiry_warning_days = 14", "", ""],
        ['charge_days = "daily"', "charge_days = [1, 2]", "charge_days = [2]", ""],
        ["reminders = [1]", "", ""],
        ["confirm_recovery = false", "", "", ""],
        ["free_plan = true", "", "", ""],
        ["review_above = { usd = 100000 }", "review_above = { usd = 10000 }", ""],
    ]
    lines += [random.choice(each) for each in choices]
    reminders = random.choice([[1, 7, 14, 30], [1, 7, 14, 30], [3], [5, 45], None])
    overdue_grace = reminders and random.choice([7, 20, 20, 45, None])
    lines += [f"overdue_reminders = {reminders}"] * bool(reminders)
    lines += [f"restrict_overdue_after_days = {overdue_grace}"] * bool(overdue_grace)
    if random.random() < 0.5:
        lines += ["[policies.trial]", "when = { trial = true }", "grace_days = 3", "charge_days = [1]"]
        lines += ["reminders = [1]", 'on_expiry = "cancel"']
    if random.random() < 0.3:
        lines += ["[policies.annual]", 'when = { interval = "year" }', "grace_days = 45"]
        if random.random() < 0.5:
            lines += ['on_expiry = "restrict"', "cancel_after_days = false", "write_off_after_days = false"]
    return PolicyFile("\n".join(filter(None, lines)))
