"""An ordinary year under the recommended policy, to count what reaches a person. Nothing is down, and no operator acts.

Each team's failures are drawn beforehand. A team with none makes no case and no line, so it is not played, and any
other is played from the renewal before its first.
"""

from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from random import Random

from billing.loose_ends.promises import check_promises
from billing.sync.reconcile import reconcile
from tests.simulator.calendar import Calendar
from tests.simulator.customers import sign_up
from tests.simulator.policies import RECOMMENDED
from tests.world import START
from tests.world.light import LightWorld

SUBSCRIPTIONS = 200
"""To a seed."""
PLANS = {(4900, "month"): 60, (20_000, "month"): 25, (49_000, "year"): 10, (240_000, "year"): 5}
ADD_ON = (1000, "month")
WITH_AN_ADD_ON, WITH_A_TRIAL = 0.1, 0.1
RENEWALS_FAIL, TRIALS_FAIL = 0.05, 0.3
AFTER_A_RENEWAL = {"bank_relents": 45, "gives_a_card": 27, "gives_a_card_late": 5, "cancels": 7, "is_gone": 16}
AFTER_A_TRIAL = {"gives_a_card": 20, "is_gone": 80}
DAYS_TO_ANSWER = {"bank_relents": (1, 12), "gives_a_card": (0, 20), "gives_a_card_late": (22, 45), "cancels": (0, 25)}
REFUSALS = {"insufficient_funds": 4, "do_not_honor": 3, "expired_card": 2, "stolen_card": 1}
GONE_WITH_THEIR_MAILBOX = 0.1

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
DAYS_IN = {"month": 30, "year": 360}
TRIAL_DAYS, DAYS_BETWEEN_RECONCILIATIONS = 14, 15
FIRST_DAY, LAST_DAY = 360, 720
"""The year before it is for yearly subscriptions to begin in."""
DAYS_TO_END = 150
"""After the year no new trouble begins, and its last debts reach their endings."""


@dataclass
class _Subscription:
    amount: int
    interval: str
    renewals: list
    """Their days, within the year."""
    trial: bool = False


async def play(seed, database_url, folder):
    """Returns how many there were of each thing, with each kind of line as `line: kind`."""
    async with AsyncExitStack() as exits:
        return await _Year(await LightWorld.start(exits, database_url, folder, {}, seed), seed).play()


class _Year(Calendar):
    def __init__(self, world, seed):
        super().__init__(world)
        self.random, self.counts = Random(seed), Counter()
        self._lines, self._troubled = set(), set()

    async def play(self):
        self.stripe.own_retries, self.world.mailbox.usual_fate = True, "delivered"
        await self.world.restart(RECOMMENDED.text)
        for number in range(SUBSCRIPTIONS):
            if self.counts["subscriptions"] < SUBSCRIPTIONS:
                self._draw_a_team(f"team-{number:03}")
        for day in range(FIRST_DAY, LAST_DAY + DAYS_TO_END):
            self._on(day, partial(self._read_the_queue, day))
        await self._until(START + (LAST_DAY + DAYS_TO_END) * DAY, self.stripe.next_due)
        for case in await self.world.sql("SELECT outcome FROM cases"):
            self.counts.update(["cases", f"case: {case.outcome or 'still open'}"])
        return self.counts

    def _on(self, day, do):
        self.plan(START + day * DAY - self.now, do)

    def _pick(self, weights):
        return self.random.choices(list(weights), weights.values())[0]

    def _draw_a_team(self, team_id):
        random, trial = self.random, self.random.random() < WITH_A_TRIAL
        plans = [self._pick(PLANS)] + [ADD_ON] * (not trial and random.random() < WITH_AN_ADD_ON)
        subscriptions, failures = [], []
        for amount, interval in plans:
            first = FIRST_DAY + random.uniform(0, 360 if trial else DAYS_IN[interval])
            renewals = [first + days for days in range(0, 360, DAYS_IN[interval]) if first + days < LAST_DAY]
            subscriptions.append(_Subscription(amount, interval, renewals, trial))
            for day in renewals:
                ends_a_trial = trial and day == first
                if random.random() < (TRIALS_FAIL if ends_a_trial else RENEWALS_FAIL):
                    failures.append((day, self._pick(AFTER_A_TRIAL if ends_a_trial else AFTER_A_RENEWAL)))
        self.counts["subscriptions"] += len(subscriptions)
        if failures:
            self.counts["subscriptions played"] += len(subscriptions)
            self._on(0, partial(self._welcome, team_id, subscriptions, sorted(failures)))

    async def _welcome(self, team_id, subscriptions, failures):
        customer = await sign_up(self.world, self.random, team_id)
        customer.team.card = customer.team.new_card()
        self.stripe.set_default(customer.team.customer, customer.team.card["id"])
        for each in subscriptions:
            before = each.renewals[0] - (TRIAL_DAYS if each.trial else DAYS_IN[each.interval])
            begins = max([before, *(day for day in each.renewals if day < failures[0][0])])
            self._on(begins, partial(self._subscribe, customer, each, TRIAL_DAYS * (each.trial and begins == before)))
        for day, answer in failures:
            self._on(day, partial(self._fail, customer, answer))

    async def _subscribe(self, customer, plan, trial_days):
        made = self.stripe.start_subscription(customer.team.customer, plan.amount, plan.interval, trial_days=trial_days)
        customer.subscriptions.append(made)

    async def _fail(self, customer, answer):
        """Stripe tries a renewal an hour after it is due."""
        if customer.id in self._troubled or not customer.live:
            return
        self._troubled.add(customer.id)
        self.counts[f"failure: {answer}"] += 1
        customer.team.bank_answers("insufficient_funds" if answer == "bank_relents" else self._pick(REFUSALS))
        if answer != "is_gone":
            wait = 2 * HOUR + self.random.uniform(*DAYS_TO_ANSWER[answer]) * DAY
            self.plan(wait, partial(self._answer, customer, answer))
        elif self.random.random() < GONE_WITH_THEIR_MAILBOX:
            self.world.mailbox.fates |= dict.fromkeys(customer.recipients, "bounced")

    async def _answer(self, customer, answer):
        self._troubled.remove(customer.id)
        if answer == "bank_relents":
            customer.team.bank_answers()
        elif answer == "cancels":
            for subscription in customer.live:
                self.stripe.cancel(subscription)
        elif customer.live:
            await self._give_a_card(customer)

    async def _give_a_card(self, customer):
        link = [each.pay_url for each in customer.team.letters if each.pay_url][-1]
        session = self.stripe.by_id[(await self.http.post(f"{link}/card")).headers["location"].rpartition("/")[2]]
        back = self.stripe.complete_checkout(session)
        customer.team.card = self.stripe.by_id[self.stripe.by_id[session["setup_intent"]]["payment_method"]]
        await self.http.get(back)

    async def _read_the_queue(self, day):
        self.world.faults.calls.clear()
        if day % DAYS_BETWEEN_RECONCILIATIONS == 0:
            await reconcile(self.world.billing)
            await self.world.settle()
            await check_promises(self.world.billing)
        answer = (await self.world.host_api.get("/v1/loose-ends", params={"limit": 500})).raise_for_status()
        for line in answer.json()["data"]:
            if line["id"] not in self._lines:
                self._lines.add(line["id"])
                self.counts.update(["lines", f"line: {line['kind']}"] + ["lines within the year"] * (day <= LAST_DAY))
                debts = (self.stripe.by_id[each]["amount_remaining"] for each in line["invoice_ids"])
                self.counts["lines above review_above"] += max(debts, default=0) > RECOMMENDED.default.review_above
