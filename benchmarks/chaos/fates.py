"""What customers, their banks and support do. Every team begins with a card that is declined."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

import httpx

from billing.installation.clock import Clock
from billing.rules.records.policy import DAY
from sandbox.stripe.objects import Json, StripeError
from sandbox.teams import Team

PERIOD = 8
"""Days from one renewal to the next. Grace, in policy.toml, is shorter."""

VoidOrWriteOff = Literal["active", "restricted"]
Story = Callable[["Life"], Awaitable[None]]


@dataclass(frozen=True)
class Fate:
    story: Story
    ends: VoidOrWriteOff


FATES: list[Fate] = []


def ends(ending: VoidOrWriteOff) -> Callable[[Story], Story]:
    def add(story: Story) -> Story:
        FATES.append(Fate(story, ending))
        return story

    return add


@dataclass
class Life:
    team: Team
    fate: Fate
    clock: Clock
    chance: random.Random
    finished: bool = False
    ordered: dict[str, int] = field(default_factory=dict)
    """For each invoice with an accepted order, how many charges the sandbox had made by then."""

    def __post_init__(self) -> None:
        self.stripe, self._renewed_at = self.team.sandbox.stripe, self.clock.now()

    def __str__(self) -> str:
        return f"{self.team.id} ({self.fate.story.__name__})"

    async def live(self, at_most: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(at_most):
                await self.sleep(0, 2)
                await self.fate.story(self)
                self.finished = True

    async def sleep(self, fewest_days: float, most_days: float) -> None:
        await asyncio.sleep((self.chance.uniform(fewest_days, most_days) * DAY / self.clock.speed).total_seconds())

    async def next_period(self) -> None:
        await asyncio.sleep(((self._renewed_at + PERIOD * DAY - self.clock.now()) / self.clock.speed).total_seconds())

    async def restriction(self) -> None:
        told, seen = self.team.sandbox.told, 0
        while not any(
            e["data"]["team_id"] == self.team.id and e["data"]["access"]["state"] == "restricted" for e in told[seen:]
        ):
            seen = len(told)
            await asyncio.sleep(0.5)

    def renew(self, amount: int | None = None, days: int = PERIOD, **more: Any) -> Json:
        self._renewed_at = self.clock.now()
        return self.team.renew(amount, days=days, **more)

    def pay_one_renewal(self, amount: int | None = None, **more: Any) -> Json:
        """The bank lets this one through, and nothing after it."""
        self.team.bank_answers()
        invoice = self.renew(amount, **more)
        self.team.bank_answers("insufficient_funds")
        return invoice

    def set_in_the_portal(self, answer: str = "works") -> None:
        self.stripe.set_default(self.team.customer, self.team.new_card(answer)["id"])

    async def click(self, path: str = "pay", **body: Any) -> None:
        """An impatient owner clicks twice, and again each second, until the latest invoice is settled."""
        while self.team.invoice["status"] == "open":
            with suppress(httpx.HTTPError):
                await asyncio.gather(self.team.as_owner(path, **body), self.team.as_owner(path, **body))
            await asyncio.sleep(1)

    async def order(self, action: str) -> None:
        """Support asks until the order is accepted."""
        invoice_id = self.team.invoice["id"]
        while True:
            with suppress(httpx.HTTPError):
                (await self.team.as_support(f"invoices/{invoice_id}/{action}")).raise_for_status()
                self.ordered[invoice_id] = len(self.stripe.of_kind["charge"])
                return
            await asyncio.sleep(1)


@ends("restricted")
async def never_pays(life: Life) -> None:
    life.renew()
    for usage in (700, 0):
        await life.next_period()
        life.renew(usage=usage)


@ends("active")
async def money_arrives(life: Life) -> None:
    life.renew()
    await life.sleep(0.5, 7)
    life.team.bank_answers()
    for _ in range(2):
        await life.next_period()
        life.renew(usage=700)


@ends("active")
async def pays_now_each_period(life: Life) -> None:
    for _ in range(2):
        life.team.bank_answers("insufficient_funds")
        life.renew()
        await life.sleep(0.5, 6)
        life.team.bank_answers()
        await life.click()
        await life.next_period()


@ends("active")
async def gives_a_new_card(life: Life) -> None:
    life.renew()
    await life.sleep(0.5, 7)
    await life.click("payment-method", payment_method_id=life.team.new_card()["id"])
    await life.next_period()
    life.renew()


@ends("active")
async def has_a_backup_card(life: Life) -> None:
    """The owner makes it the default, perhaps just as we charge it."""
    life.team.bank_answers("lost_card")
    backup = life.team.new_card()
    life.renew()
    await life.sleep(1, 6)
    life.stripe.set_default(life.team.customer, backup["id"])


@ends("active")
async def is_voided_in_stripe(life: Life) -> None:
    invoice = life.renew()
    await life.sleep(0.5, 7)
    with suppress(StripeError):
        life.stripe.void(invoice)
    await life.next_period()
    life.renew(0)


@ends("active")
async def returns_after_a_period_locked_out(life: Life) -> None:
    life.renew()
    await life.restriction()
    life.renew()
    await life.next_period()
    life.renew()
    life.team.bank_answers()
    await life.click()


@ends("active")
async def uses_the_portal_while_restricted(life: Life) -> None:
    life.team.bank_answers("expired_card")
    life.renew()
    await life.restriction()
    life.set_in_the_portal("do_not_honor")
    await life.sleep(0, 3)
    life.set_in_the_portal()


@ends("active")
async def fails_a_proration_on_a_paid_year(life: Life) -> None:
    life.pay_one_renewal(1_200_000, days=365)
    for _ in range(2):
        await life.sleep(0, PERIOD)
        life.renew(300, days=300, reason="subscription_update")


@ends("active")
async def fails_on_a_second_subscription(life: Life) -> None:
    team = life.team
    add_on = life.stripe.subscribe(team.customer, 400, default_payment_method=team.new_card("lost_card")["id"])
    team.bank_answers()
    for _ in range(2):
        life.renew()
        life.renew(of=add_on)
        await life.next_period()


@ends("restricted")
async def disputes_the_payment_that_excused_its_debt(life: Life) -> None:
    life.renew()
    await life.next_period()
    paid = life.pay_one_renewal()
    await life.sleep(1, 6)
    life.stripe.dispute(paid)


async def _tempts_a_charge_after(life: Life, action: str, slow_call: str, failures: int) -> None:
    """The card is lost, so no charge can be on its way as the order is given. Stripe is slow to carry it out."""
    life.team.bank_answers("lost_card")
    invoice = life.renew()
    await life.sleep(2, 7)
    life.team.sandbox.faults.add(f"{invoice['id']}/{slow_call}", 500, times=failures)
    await life.order(action)
    life.set_in_the_portal()
    await life.click()


@ends("active")
async def is_waived(life: Life) -> None:
    await _tempts_a_charge_after(life, "waive", "void", failures=8)


@ends("active")
async def is_marked_as_paid(life: Life) -> None:
    await _tempts_a_charge_after(life, "mark-paid", "pay", failures=1)


@ends("restricted")
async def freeloads(life: Life) -> None:
    """Pays every other period. Having had most of one, it tries a free renewal, a token one, and a dead card."""
    life.renew()
    await life.next_period()
    life.pay_one_renewal()
    await life.next_period()
    life.renew()
    await life.sleep(0.6 * PERIOD, 0.9 * PERIOD)
    life.renew(0)
    life.pay_one_renewal(100)
    # One that cost more than the token renewal would be its main plan, and the old debt would then cost no access.
    life.pay_one_renewal(of=life.stripe.subscribe(life.team.customer, 50))
    await life.sleep(0.5, 2)
    life.set_in_the_portal("do_not_honor")
