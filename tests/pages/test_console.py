"""The console, in Chromium."""

import csv
import io
import re

import pytest
from playwright.async_api import expect

from billing.support import operators
from billing.sync.reconcile import reconcile
from tests.world import STRIPE


@pytest.fixture
async def console(world, page):
    await page.goto(f"{world.url}/console")
    await page.get_by_label("Your key").fill(await operators.add(world.billing.database, "day-shift"))
    await page.get_by_role("button", name="Sign in").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Overview")

    async def go(path=""):
        await page.goto(f"{world.url}/console{path}")

    return go


async def act(page, label, until=None):
    form = page.locator("details", has=page.locator("summary", has_text=label))
    await form.locator("summary").click()
    if until:
        await form.get_by_label("Until").fill(until)
    await form.get_by_label("Reason").fill("<i>They rang</i>")
    await form.get_by_role("button").click()
    return await page.get_by_role("status").inner_text()


async def test_signing_in_and_out(world, page, console, look):
    await page.get_by_role("button", name="Sign out").click()
    await page.get_by_label("Your key").fill(world.sandbox.api_key)
    await page.get_by_role("button", name="Sign in").click()
    await expect(page.get_by_role("alert")).to_have_text("That key belongs to no operator.")
    await look("console-sign-in")

    code, key = await world.command("operator", "add", "night-shift")
    assert (code, key.strip() in str(await world.sql("SELECT * FROM operators"))) == (0, False)
    await page.get_by_label("Your key").fill(key)
    await page.get_by_role("button", name="Sign in").click()
    await expect(page.locator("header")).to_contain_text("night-shift")
    assert "night-shift" in (await world.command("operator", "list"))[1]
    await world.command("operator", "remove", "night-shift")
    await console("/cases")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Sign in")


async def test_a_form_from_elsewhere_is_refused(world, page, console):
    team = await world.team_with_declined_renewal()
    form = {"action": "waive", "invoice_id": team.invoice["id"], "reason": "x"}
    for forged in (form, form | {"csrf": "guess"}):
        assert (await page.request.post(f"{world.url}/console/teams/acme", form=forged)).status == 403
    assert team.invoice["status"] == "open"


async def test_each_action(world, page, console, look):
    team = await world.team_with_declined_renewal(billing_email="accounts@acme.example")
    world.mailbox.report(team.letters[0], "opened")
    await world.advance_to(3)
    team.renew(1000)
    await world.settle()
    await console("/teams/acme")
    await expect(page.locator("#coming")).to_contain_text("2026-10-22Restrict the team")
    await expect(page.locator("#notices")).to_contain_text("opened")

    assert (await act(page, "Extend grace", "2026-10-02")).startswith("until: a deadline only moves forward")
    assert await act(page, "Extend grace", "2026-11-05") == "Done."
    assert await act(page, "Pause", "2026-10-10") == "Done."
    await expect(page.locator("#coming")).to_contain_text("2026-10-10End of the pause")
    assert await act(page, "Resume") == "Done."
    assert "insufficient funds" in await act(page, "Retry now")
    assert await act(page, "Send the latest notice again") == "Done."
    await world.settle()
    await page.reload()
    await look("console-team")
    assert await act(page, "Mark as paid") == "Done."
    assert await act(page, "Waive") == "Done."

    assert ([i["status"] for i in team.invoices], team.notices) == (["void", "paid"], ["first_failure"] * 2)
    asked = [
        entry["kind"]
        for entry in await team.timeline()
        if (entry["actor"], entry["reason"]) == ("day-shift", "<i>They rang</i>")
    ]
    assert asked == [
        "grace_extended",
        "paused",
        "resumed",
        "retry_asked",
        "resend_asked",
        "mark_paid_asked",
        "waive_asked",
    ]
    await expect(page.locator("#timeline")).to_contain_text("Reason: <i>They rang</i>")


async def test_the_overview_and_the_csv_against_a_history_worked_out_separately(world, page, console, look):
    """
    team       owes      failed with         ends
    retry      $10.00    insufficient_funds  day 3, by a retry
    click      $20.00    insufficient_funds  day 1, by pay now
    card       €30.00    expired_card        day 2, by a new card
    manual     ¥4,000    do_not_honor        day 6, marked as paid
    void       $50.00    expired_card        voided
    gone       $60.00    insufficient_funds  cancelled
    open       $70.00    insufficient_funds  still open
    open-euro  €80.00    stolen_card         still open

    So 4 of 6 closed cases are recovered, and the median of 1.125, 2.125, 3 and 6.125 days is 2.6.
    """
    teams = {
        name: await world.team(name, card, amount=amount, currency=currency)
        for name, card, amount, currency in [
            ("retry", "insufficient_funds", 1000, "usd"),
            ("click", "insufficient_funds", 2000, "usd"),
            ("card", "expired_card", 3000, "eur"),
            ("manual", "do_not_honor", 4000, "jpy"),
            ("void", "expired_card", 5000, "usd"),
            ("gone", "insufficient_funds", 6000, "usd"),
            ("open", "insufficient_funds", 7000, "usd"),
            ("open-euro", "stolen_card", 8000, "eur"),
        ]
    }
    await teams["void"].register(name='=HYPERLINK("x");\n@Ö')
    for team in teams.values():
        team.renew()
    await world.advance_to(1)
    teams["click"].bank_answers()
    await teams["click"].as_owner("pay")
    world.stripe.void(teams["void"].invoice)
    world.stripe.cancel(teams["gone"].subscription)
    await world.advance_to(2)
    await teams["card"].as_owner("payment-method", payment_method_id=teams["card"].new_card()["id"])
    teams["retry"].bank_answers()
    await world.advance_to(6)
    await teams["manual"].as_support(f"invoices/{teams['manual'].invoice['id']}/mark-paid")

    await console()
    for section, words in {
        "at-risk": "€80.00 $70.00 2 open",
        "recovered": "€30.00 ¥4,000 $30.00",
        "rate": "67% 4 of 6 closed cases; 1 voided, 1 cancelled",
        "time": "2.6 days",
        "by-cause": "A retry 1 A new card 1 Pay now 1 Marked as paid 1 Paid in Stripe itself 0",
        "by-decline": "Insufficient funds 2 of 3 Expired card 1 of 2 Do not honor 1 of 1",
    }.items():
        assert words in " ".join((await page.locator(f"#{section}").inner_text()).split())
    await expect(page.locator("#by-day svg")).to_have_attribute(
        "aria-label", "Day 1: 1. Day 2: 1. Day 3: 1. Day 6: 1. "
    )
    await look("console-overview")

    async with page.expect_download() as download:
        await page.get_by_role("button", name="Download CSV").click()
    rows = {
        row["team_id"]: row
        for row in csv.DictReader(io.StringIO((await (await download.value).path()).read_text("utf-8-sig")))
    }
    figures = {
        name: (row["currency"], row["paid"], row["outstanding"], row["case_outcome"]) for name, row in rows.items()
    }
    assert (len(rows), rows["void"]["team_name"]) == (8, '\'=HYPERLINK("x"); @Ö')
    assert [figures[name] for name in ("manual", "void", "open")] == [
        ("JPY", "4000", "0", "recovered"),
        ("USD", "0.00", "0.00", "voided"),
        ("USD", "0.00", "70.00", ""),
    ]
    other_days = await page.request.get(f"{world.url}/console/export.csv?first=2026-10-02&last=2026-10-30")
    assert len((await other_days.text()).splitlines()) == 1


async def test_cases_that_need_a_person_come_first_and_any_can_be_found(world, page, console, look):
    await world.restart(policy="[policies.brief]\ngrace_days = 2")
    await world.team_with_declined_renewal("forgotten", "stolen_card", policy="brief")
    await world.advance_to(33)
    await world.team_with_declined_renewal("silent", members=[])
    world.stripe.confirmation_limit = 1
    await world.team_with_declined_renewal("locked")
    world.stripe.confirmation_limit = 10
    stalled = await world.team("stalled")
    world.faults.add(f"{stalled.renew()['id']}", 503)
    await world.advance_to(33.02)
    usual = await world.team_with_declined_renewal("usual", name="100% Ünique", billing_email="Pay@Else.example")
    await world.team("never-failed", "works")

    await console("/cases")
    await look("console-cases")
    rows = [" ".join(row.split()) for row in await page.locator("tbody tr").all_inner_texts()]
    needs = [
        "Stalled past due Stalled",
        "Unpayable invoice",
        "Nobody can be reached",
        "Restricted for 30 days",
        "Ünique past due $49",
    ]
    assert all(need in row for need, row in zip(needs, rows, strict=True))

    for words, name in {
        "% ÜNIQUE": "100% Ünique",
        "pay@else": "100% Ünique",
        usual.invoice["number"].lower(): "100% Ünique",
        usual.customer["id"]: "100% Ünique",
        "owner@never-failed.example": "Never Failed",
    }.items():
        await page.get_by_role("searchbox").fill(words)
        await page.get_by_role("button", name="Search").click()
        await expect(page.locator("tbody tr td:first-child")).to_have_text([name])


async def test_loose_ends_are_listed_and_an_event_is_replayed(world, page, console, look):
    team, stranger = await world.team(), await world.team("stranger")
    await world.host_api.delete("/v1/teams/stranger")
    stranger.renew()
    await reconcile(world.billing)
    world.courier.lose = 1
    team.renew()
    event = next(each for each in reversed(world.stripe.of_kind["event"]) if each["type"] == "invoice.payment_failed")
    await world.post_event(event | {"data": {"object": {}}})

    await console("/loose-ends")
    await expect(page.locator("#findings")).to_contain_text(re.compile("INV-0001 failed.*belongs to no team"))
    await look("console-loose-ends")
    await page.get_by_role("button", name="Replay").click()
    await expect(page.locator("#events")).to_contain_text("None.")
    await world.settle()
    assert (await team.state(), bool(world.faults.matching(STRIPE + "events/"))) == ("past_due", True)


@pytest.mark.parametrize("overrides", [{"MODE": "shadow"}])
async def test_the_shadow_report(world, page, console, look):
    await world.team_with_declined_renewal()
    await world.advance_to(21)
    await console("/shadow")
    tiles = " ".join((await page.locator(".tiles").inner_text()).split())
    assert tiles == "Cases opened 1 Charges 7 Emails 5 Restrictions 1 Cancellations 0"
    await look("console-shadow")
