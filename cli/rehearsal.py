"""`dunning rehearse`: one real renewal fails in a Stripe test account, and is followed to its end."""

import asyncio
import time
from collections.abc import Callable
from typing import Annotated

import typer

from billing.payments import cards
from billing.reports import team
from billing.reports.health import worker_seen_lately
from billing.rules.access import state
from billing.rules.account import Account
from billing.rules.formats import stamp
from billing.rules.people import BILLING_ADDRESS
from billing.rules.registration import Registration
from billing.service import Billing
from billing.teams import register
from cli.common import Failed, out, with_billing
from providers import wiring
from providers.stripe.rehearsal import customer_on_a_test_clock
from settings import Settings, load

PATIENCE = 90
"""Real seconds that any one thing may take beyond its time."""


class _Follower:
    def __init__(self, billing: Billing, team_id: str) -> None:
        self._billing, self._team_id, self._seen = billing, team_id, 0

    async def until(self, reached: Callable[[Account], object], otherwise: str, seconds: float = 0) -> Account:
        """Print the timeline as it grows."""
        give_up = time.monotonic() + seconds + PATIENCE
        while time.monotonic() < give_up:
            account = await self._billing.snapshot(self._team_id)
            for entry in await team.timeline(self._billing.database, self._team_id, 100, self._seen):
                self._seen = entry.id
                out.print(f"{stamp(entry.at)}  {entry.text}")
            if reached(account):
                return account
            await asyncio.sleep(0.25)
        raise Failed(otherwise)


async def _rehearse(billing: Billing, settings: Settings, email: str) -> None:
    if not await worker_seen_lately(billing):
        raise Failed("No worker is running. Start `dunning api` and `dunning worker` with these settings.")
    async with (
        wiring.http_client() as http,
        customer_on_a_test_clock(wiring.stripe_client(settings, http, billing.database)) as customer,
    ):
        team_id = f"rehearsal-{customer.id}"
        await register.register(
            billing, team_id, Registration(name="Rehearsal", stripe_customer_id=customer.id, billing_email=email)
        )
        out.print(f"Making the renewal of team {team_id} fail…")
        await customer.fail_a_renewal()

        follow = _Follower(billing, team_id)
        account = await follow.until(lambda a: a.latest_case, "No webhook opened a case. Run `dunning doctor`.")
        grace = (account.policy.grace * 1.1).total_seconds() / billing.clock.speed
        stalled = f"The run stalled. See `dunning show {team_id}`, and check that the worker has the fast clock too."
        account = await follow.until(lambda a: a.team.next_step is None, stalled, grace)
        if state(account) == "restricted":
            out.print("Paying with a card that works…")
            await cards.use_method(billing, team_id, BILLING_ADDRESS, await customer.attach("pm_card_visa"))
            account = await follow.until(lambda a: a.case is None, "The payment did not close the case.")
        case = account.cases[-1]
        if case.outcome == "cancelled" and not case.cancels:
            raise Failed("Stripe cancelled the subscription. Set it to leave subscriptions past due when retries end.")
    out.print(f"The rehearsal ended as it should: {case.outcome}. Its notices went to {email}.")


def rehearse(email: Annotated[str, typer.Option(help="Where the real notices are sent.")]) -> None:
    """Make a renewal fail in a Stripe test account, and follow it on the fast clock."""
    settings = load(Settings)
    if settings.livemode:
        raise Failed("A rehearsal is refused with a live key. Give DUNNING_STRIPE_API_KEY a test key.")
    if settings.seconds_per_day is None or settings.mode == "shadow":
        raise Failed("A rehearsal needs DUNNING_SECONDS_PER_DAY (try 10) and DUNNING_MODE=live, in every process.")
    with_billing(lambda billing: _rehearse(billing, settings, email), settings)
