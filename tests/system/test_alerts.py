"""Each alert fires on its fault, and none before."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.skipif(not (shutil.which("promtool") or os.environ.get("CI")), reason="promtool is not installed")
def test_the_alert_rules():
    rules, tests = DEPLOY / "alerts.yml", DEPLOY / "alerts.test.yml"
    assert set(re.findall(r"alert: (\w+)", rules.read_text())) == set(re.findall(r'name="(\w+)"', tests.read_text()))
    done = subprocess.run(["promtool", "test", "rules", tests], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
