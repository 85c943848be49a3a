"""A release runs on its own schema alone, and keeps what it does not know in a policy or a link."""

import hashlib
from pathlib import Path

import pytest
from itsdangerous import URLSafeSerializer

from billing.ledger import schema

MIGRATIONS = Path(schema.__file__).with_name("migrations") / "versions"
RELEASED = {
    "0001_the_first_schema.py": "d23a9ab16d03c142",
    "0002_chased_invoices.py": "09bc3567f4fa8904",
    "0003_which_debt_costs_access.py": "24145d1260a83e83",
    "0004_the_page_is_a_view_of_the_ledger.py": "0a724614b9e2de03",
    "0005_numbers.py": "7a1007c35b1d76ef",
    "0006_the_queue.py": "ade7a7d854b02d53",
    "0007_roles.py": "97eed17a218ea826",
    "0008_one_installation.py": "d521d113754d660c",
    "0009_mail_outages.py": "14c77c981939693c",
    "0010_promises.py": "e4cad82407a1ef82",
    "0011_before_the_failure.py": "cfd37fa9ccffde65",
    "0012_headroom.py": "ebb3271fa5029a96",
    "0013_search_in_table_order.py": "439f08d50d262979",
    "0014_nothing_is_stranded.py": "016e8f93983cd886",
    "0015_unloadable_teams.py": "a7c67a86b368a55c",
    "0016_one_value_for_one_idea.py": "30b48f74b3d1eaae",
    "0017_endings.py": "dd810912215de83f",
    "0018_former_customers.py": "6587d6bf6ed2bb85",
    "0019_net_terms.py": "a7a168022ca5420a",
    "0020_teams_own_subscriptions.py": "42ae708b2d8afab9",
    "0021_unowned_invoices.py": "f629a5f518c5f7c0",
    "0022_retention.py": "22b4966674f1e632",
    "0023_cancelling.py": "c9e2b124429fe727",
    "0024_final_actions.py": "220817a25e48253f",
    "0025_one_comparison.py": "78dff6ee00afc13f",
    "0026_debts.py": "e64592e8c61eb959",
    "0027_statements.py": "8659aebb832865bf",
    "0028_shadow_report.py": "219e3d91cd4fd932",
    "0029_month_end.py": "74e6e605a6196d27",
}


def test_a_released_migration_is_never_edited():
    assert {name: hashlib.sha256((MIGRATIONS / name).read_bytes()).hexdigest()[:16] for name in RELEASED} == RELEASED


async def test_what_a_later_release_adds_to_a_policy_or_a_link_stops_nothing(world):
    await world.restart(policy="grace_days = 2")
    team = await world.team_with_declined_renewal()
    await world.sql("""UPDATE cases SET policy = policy || '{"of_tomorrow": true}'""")
    signer = URLSafeSerializer(world.given["SECRET_KEY"], "pay", signer_kwargs={"digest_method": hashlib.sha256})
    longer = signer.dumps([*signer.loads(team.letters[0].pay_url.rpartition("/")[2]), None, "of_tomorrow"])

    assert (await world.http.get(f"/pay/{longer}")).status_code == 200
    await world.advance_to(2)
    assert await team.state() == "restricted"
    assert await world.sql("SELECT policy -> 'of_tomorrow' AS kept FROM cases") == [(True,)]


async def test_a_schema_that_lacks_a_migration_is_refused(world):
    await world.sql("UPDATE alembic_version SET version_num = '0001'")
    assert "dunning migrate" in (await world.http.get("/readyz")).json()["detail"]


async def test_a_newer_schema_is_refused(world):
    await world.sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in (await world.http.get("/readyz")).json()["detail"]
    for use in (schema.migrate, schema.require_current):
        with pytest.raises(schema.Unusable, match="newer release"):
            use(world.given["DATABASE_URL"])
