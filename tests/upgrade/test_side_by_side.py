"""During an upgrade, processes of two releases share one database."""

import hashlib
from pathlib import Path

from itsdangerous import URLSafeSerializer

from billing.ledger import schema

MIGRATIONS = Path(schema.__file__).with_name("migrations") / "versions"
RELEASED = {"0001_the_first_schema.py": "d23a9ab16d03c142"}


def test_a_released_migration_is_never_edited():
    assert {name: hashlib.sha256((MIGRATIONS / name).read_bytes()).hexdigest()[:16] for name in RELEASED} == RELEASED


async def test_what_the_next_release_adds_stops_nothing(world):
    await world.restart(policy="grace_days = 2")
    team = await world.team_with_declined_renewal()
    await world.sql("UPDATE schema_version SET version_num = '9999'")
    await world.sql("ALTER TABLE invoices ADD COLUMN of_tomorrow int NOT NULL DEFAULT 0")
    await world.sql("""UPDATE cases SET policy = policy || '{"of_tomorrow": true}'""")
    signer = URLSafeSerializer(world.given["SECRET_KEY"], "pay", signer_kwargs={"digest_method": hashlib.sha256})
    longer = signer.dumps([*signer.loads(team.letters[0].pay_url.rpartition("/")[2]), "of_tomorrow"])

    assert [(await world.http.get(path)).status_code for path in ("/readyz", f"/pay/{longer}")] == [200, 200]
    schema.migrate(world.given["DATABASE_URL"])
    schema.require_current(world.given["DATABASE_URL"])
    await world.advance_to(2)
    assert await team.state() == "restricted"
    assert await world.sql("SELECT policy -> 'of_tomorrow' AS kept FROM cases") == [(True,)]


async def test_the_first_release_still_finds_its_version(world):
    """Its processes ask exactly this, and stop at any other answer."""
    assert await world.sql("SELECT version_num FROM alembic_version") == [("0001",)]


async def test_a_schema_that_lacks_a_migration_is_refused(world):
    await world.sql("UPDATE schema_version SET version_num = '0001'")
    assert "dunning migrate" in (await world.http.get("/readyz")).json()["detail"]
