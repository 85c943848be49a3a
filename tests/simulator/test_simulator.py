"""A fixed run of the simulator."""

import pytest

from tests.simulator.play import play

SEEDS, DAYS = range(1, 6), 120


@pytest.mark.timeout(600)
async def test_months_of_fifty_teams_break_no_promise(new_database, tmp_path):
    teams = timetables = 0
    for seed in SEEDS:
        with new_database() as url:
            result = await play(seed, url, tmp_path, days=DAYS)
        if result.promise:
            pytest.fail(result.report, pytrace=False)
        teams, timetables = teams + result.teams, timetables + result.timetables
        assert result.troubled >= result.teams / 2
    assert teams >= 50
    assert timetables >= 2, "Too few plain cases were held to the days of their policy. Choose other seeds."


async def test_a_seed_replays_exactly(new_database, tmp_path):
    traces = []
    for _ in range(2):
        with new_database() as url:
            traces.append((await play(7, url, tmp_path, traced=True, teams=4, days=60)).trace)
    assert traces[0] == traces[1]
    assert any("/v3/mail/send" in line for line in traces[0])
