"""`dunning policy` tells each calendar to its end."""

import re

from sandbox.demo import RECOMMENDED, TRIAL
from tests.commands import run_command


async def calendars(folder, path):
    code, printed = await run_command(folder, {"POLICY_FILE": str(path)}, "policy")
    assert code == 0
    return {each.split()[0]: " ".join(each.split()) for each in re.split("Policy: |An invoice on ", printed)[1:]}


async def test_each_recommended_calendar_has_an_end_or_says_who_must_make_one(tmp_path):
    found = await calendars(tmp_path, RECOMMENDED)
    assert re.search("Day 51 Cancel the subscription.* Day 120 Write off the invoice.* Nothing more$", found["default"])
    assert re.search("Day 3 Cancel the subscription.* Void the.* Nothing more$", found["trial"])
    assert re.search("Day 45 Restrict the team.* Day 75 Cancel the subscription", found["annual"])
    assert all("Leaves a final action to a person above $1,000.00" in found[name] for name in ("default", "annual"))
    assert re.findall(r"Day (\d+) Send the reminder of an overdue", found["net"]) == ["1", "7", "14", "30"]


async def test_115_an_arm_that_leaves_its_retries_to_stripe_shows_no_charges(tmp_path):
    found = await calendars(tmp_path, TRIAL)
    charges = {name: re.findall(r"Day (\d+) Charge", calendar) for name, calendar in found.items()}
    assert charges == {"default": ["1", "3", "5", "7", "10", "14", "20"], "stripe": []}
    assert "Day 21 Restrict the team" in found["stripe"]
