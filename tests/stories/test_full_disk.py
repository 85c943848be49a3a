"""A Postgres that has no room left."""

from pathlib import Path

import pytest

FULL = Path("/dev/full")


@pytest.mark.skipif(not FULL.exists(), reason="It needs Linux's device that is always full.")
async def test_137_a_full_disk_is_not_ready(world):
    assert (await world.http.get("/readyz")).status_code == 200

    # The next temporary files of our connections lead to that device, so Postgres gets the kernel's own error.
    folder = Path((await world.sql("SHOW data_directory"))[0][0], "base", "pgsql_tmp")
    backends = await world.sql("SELECT pid FROM pg_stat_activity WHERE datname = current_database()")
    files = [folder / f"pgsql_tmp{backend.pid}.{number}" for backend in backends for number in range(10)]
    for file in files:
        file.symlink_to(FULL)
    answer = await world.http.get("/readyz")
    for file in files:
        file.unlink(missing_ok=True)
    assert (answer.status_code, answer.json()["code"]) == (503, "database_unavailable")
    assert "is full" in answer.json()["detail"]

    assert (await world.http.get("/healthz")).status_code == (await world.http.get("/readyz")).status_code == 200
