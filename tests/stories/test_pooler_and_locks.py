"""Working through PgBouncer in transaction mode, and beside somebody who keeps a lock."""

import asyncio
import os
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import psycopg
import pytest
from sqlmodel import func, select

from billing.installation.clock import wall
from billing.ledger import marks, schema
from billing.ledger.batching import Batched
from billing.ledger.database import Database
from billing.sync.reconcile import reconcile
from sandbox.embedded import PgBouncer
from tests.world.full import FullWorld

SETTINGS = "SELECT current_setting('timezone') a, current_setting('lock_timeout') b, current_setting('jit') c"


@pytest.fixture
def pooled_url(database_url):
    if not (PgBouncer.PROGRAM or os.environ.get("CI")):
        pytest.skip("PgBouncer is not installed.")
    with psycopg.connect(database_url, autocommit=True) as admin:
        admin.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET timezone = 'Asia/Tokyo'")
    with tempfile.TemporaryDirectory(prefix="dunning-") as folder, PgBouncer(Path(folder), database_url) as pooler:
        pooler.wait_until_ready()
        yield pooler.url


async def test_a_whole_case_through_pgbouncer(pooled_url, tmp_path):
    schema.migrate(pooled_url)
    async with AsyncExitStack() as exits:
        world = await FullWorld.start(exits, pooled_url, tmp_path, {})
        team = await world.team_with_declined_renewal()
        await world.restrict_by_day_21()
        assert await team.state() == "restricted"
        world.stripe.pay_out_of_band(team.invoice)
        await world.settle()
        assert (await team.state(), team.notices[-1]) == ("active", "recovered")
        assert await team.timeline("case_closed")
        assert (await reconcile(world.billing)).repairs == []

        assert await world.sql(SETTINGS) == [("UTC", "2s", "off")]
        async with world.billing.database.transaction() as connection:
            assert await (await connection.execute(SETTINGS)).fetchone() == ("UTC", "2s", "off")
        async with world.billing.database.session() as session:
            assert (await session.exec(select(func.current_setting("timezone")))).one() == "UTC"
        with psycopg.connect(pooled_url) as neighbour:
            assert neighbour.execute(SETTINGS).fetchone() == ("Asia/Tokyo", "0", "on")
            assert neighbour.execute("SELECT FROM pg_prepared_statements").fetchall() == []


async def test_a_direct_connection_prepares_its_statements(database_url):
    async with Database(database_url, size=1) as database:
        for _ in range(7):
            assert await database.rows(SETTINGS) == [("UTC", "2s", "off")]
        assert await database.rows("SELECT statement FROM pg_prepared_statements") == [(SETTINGS,)]


async def test_a_session_is_part_of_the_callers_transaction(database_url):
    async with Database(database_url, size=1) as database, database.connection() as connection:
        async with connection.transaction(force_rollback=True):
            await marks.move(connection, "reconciled", at := wall())
            assert await marks.get(connection, "reconciled") == at
        assert await marks.get(connection, "reconciled") is None


async def test_a_session_raises_the_drivers_errors_and_survives_being_cancelled(database_url):
    async with Database(database_url, size=1) as database:
        with pytest.raises(psycopg.errors.DivisionByZero):
            async with database.session() as session:
                await session.exec(select(func.div(1, 0)))
        with pytest.raises(TimeoutError):
            async with database.session() as session, asyncio.timeout(0.05):
                await session.exec(select(func.pg_sleep(60)))
        async with database.session() as session:
            assert (await session.exec(select(func.current_setting("lock_timeout")))).one() == "2s"


async def test_a_statement_that_hangs_fails_its_own_batch_and_not_the_next(database_url):
    async with Database(database_url) as database:
        sleep = Batched(lambda asked: database.rows("SELECT %(s)s AS s FROM pg_sleep(%(s)s)", s=max(asked)), patience=1)
        hung = await asyncio.gather(sleep(60), sleep(0), return_exceptions=True)
        assert ([type(each) for each in hung], await sleep(0)) == ([TimeoutError] * 2, [(0,)])


async def test_a_locked_team_is_told_to_try_again_and_holds_up_no_other(world, database_url):
    locked, free = await world.team(), await world.team("free")
    for team in (locked, free):
        team.renew()
    with psycopg.connect(database_url) as holder:
        holder.execute("SELECT FROM teams WHERE id = 'acme' FOR UPDATE")
        await world.relay()
        assert (await locked.state(), await free.state()) == ("active", "past_due")
        answer = await world.host_api.delete("/v1/teams/acme")
    await world.relay()
    assert await locked.state() == "past_due"
    assert (answer.status_code, answer.json()["detail"]) == (
        503,
        "Something else is changing this record. Try again shortly.",
    )


def test_a_migration_gives_up_on_a_lock(database_url):
    with psycopg.connect(database_url) as holder:
        holder.execute("LOCK alembic_version")
        with pytest.raises(schema.Unusable, match="keeps a lock"):
            schema.migrate(database_url)
