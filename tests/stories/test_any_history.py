"""Any mix of failures, payments, support and time, with webhooks repeated, reordered and lost.

The model knows only what Stripe and the mailbox saw, and imports none of the product's rules.
"""

import asyncio
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from itertools import count, pairwise
from time import monotonic

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from billing.sync.reconcile import reconcile
from tests.world import World, stage_of

DAY, GRACE = timedelta(days=1), timedelta(days=5)
POLICY = "grace_days = 5\ncharge_days = [1, 2]\nreminders = [3, 1]"
MOST_RETRIES = 3
answers = st.sampled_from(["insufficient_funds", "insufficient_funds", "stolen_card", "works"])
numbers = count()


class Histories(RuleBasedStateMachine):
    def __init__(self, world, loop):
        super().__init__()
        self.world, self.stripe = world, world.stripe
        self.wait = lambda work: asyncio.run_coroutine_threadsafe(work, loop).result()
        self.in_post, self.team = [], None
        self.first_failed = {}
        self.extended_to = self.paused_until = None
        self.allowed, self.cancelled = True, False
        self.charges_seen, self.letters_seen, self.unasked = 0, 0, []

    @property
    def now(self):
        return self.world.clock.real()

    @property
    def unpaid(self):
        return [invoice for invoice in self.team.invoices if invoice["status"] == "open"]

    def does(self, act, asked=True):
        """Do one thing, let the service come to rest, and judge what it did."""

        async def play():
            self.world.courier.held = self.in_post
            if asyncio.iscoroutine(result := act()):
                result = await result
            if asked:
                self.charges_seen = len(self.team.charges())
            await self.world.settle()
            return result

        result = self.wait(play())
        self.judge_charges_and_letters()
        return result

    @initialize(answer=st.sampled_from(["insufficient_funds", "stolen_card"]))
    def sign_up_and_fail(self, answer):
        self.team = self.wait(self.world.team(f"team-{next(numbers)}", answer))
        self.renew()
        self.deliver(list(self.in_post))

    @precondition(lambda self: not self.cancelled and len(self.team.invoices) < 3)
    @rule()
    def renew(self):
        self.first_failed[self.does(self.team.renew)["id"]] = self.now - timedelta(minutes=5)

    @precondition(lambda self: self.unpaid)
    @rule(how=st.sampled_from(["pay_out_of_band", "void"]), data=st.data())
    def settle_in_stripe(self, how, data):
        invoice = self.unpaid[data.draw(st.integers(0, len(self.unpaid) - 1))]
        self.does(lambda: getattr(self.stripe, how)(invoice))

    @precondition(lambda self: not self.cancelled and self.charges_seen > 1)
    @rule()
    def cancel(self):
        self.cancelled = True
        self.does(lambda: self.stripe.cancel(self.team.subscription))

    @rule(answer=answers)
    def change_card_in_stripe(self, answer):
        self.does(lambda: self.stripe.set_default(self.team.customer, self.team.new_card(answer)["id"]))

    @rule()
    def pay_now(self):
        self.does(lambda: self.team.as_owner("pay"))

    @rule(action=st.sampled_from(["grace", "pause"]), days=st.integers(1, 8))
    def support(self, action, days):
        until = self.world.clock.now() + days * DAY
        if self.does(lambda: self.team.as_support(action, until=until.isoformat())).status_code == 200:
            setattr(self, "extended_to" if action == "grace" else "paused_until", self.now + days * DAY - DAY / 100)
            self.case = self.wait(self.team.timeline("case_opened"))[-1]["case_id"]

    @rule(days=st.sampled_from([0.3, 1, 2, 6]), down=st.booleans())
    def time_passes(self, days, down):
        day = (self.world.clock.now() - self.world.date(0)) / DAY + days
        self.does(lambda: (self.world.downtime_until if down else self.world.advance_to)(day), asked=False)

    @rule()
    def a_week_passes(self):
        self.time_passes(6.5, down=False)

    @precondition(lambda self: self.in_post)
    @rule(data=st.data())
    def some_webhooks_arrive_in_any_order(self, data):
        picks = data.draw(st.lists(st.integers(0, len(self.in_post) - 1), min_size=1, max_size=5))
        self.deliver([self.in_post[pick] for pick in picks])

    def deliver(self, parcels):
        self.does(lambda: self.world.deliver(*parcels), asked=False)

    @rule()
    def reconciling_reaches_the_truth(self):
        left = {each.id for each in self.does(lambda: reconcile(self.world.billing), asked=False).loose_ends}
        # A failure that we first hear of after 60 days is for a person to decide on.
        owed = [i for i in self.unpaid if i["id"] not in left or self.now - self.first_failed[i["id"]] < 60 * DAY]
        access = self.wait(self.team.get("access"))
        expected = ["cancelled"] if self.cancelled else ["past_due", "restricted"] if owed else ["active"]
        assert access["state"] in expected
        assert access["amount_due"] == sum(invoice["amount_remaining"] for invoice in owed)
        ledger = {
            row["id"]: (row["status"], len(row["payments"])) for row in self.wait(self.team.get("invoices"))["data"]
        }
        assert ledger == {each["id"]: (each["status"], each["status"] == "paid") for each in self.team.invoices}

    def still_in_force(self, promise):
        """An extension or a pause belongs to its case."""
        return promise and self.wait(self.team.timeline("case_opened"))[-1]["case_id"] == self.case

    def judge_charges_and_letters(self):
        charges, letters = self.team.charges()[self.charges_seen :], self.team.letters[self.letters_seen :]
        self.charges_seen, self.letters_seen = len(self.team.charges()), len(self.team.letters)
        self.unasked += charges
        if self.cancelled:
            assert not charges and not letters
        if self.still_in_force(self.paused_until):
            assert all(letter.at >= self.paused_until for letter in letters)
            assert all(charge["created"] >= self.paused_until.timestamp() for charge in charges)

    @invariant()
    def no_invoice_is_paid_twice(self):
        paid = [charge["metadata"]["invoice"] for charge in self.team.charges("succeeded")]
        assert len(paid) == len(set(paid))

    @invariant()
    def cards_are_spared(self):
        for card in {charge["payment_method"] for charge in self.unasked}:
            ours = [
                charge for charge in self.unasked if charge["payment_method"] == card and charge["status"] == "failed"
            ]
            assert all(later["created"] - earlier["created"] > 22.9 * 3600 for earlier, later in pairwise(ours))
            assert len(ours) <= (1 if self.stripe.banks[card].answer == "stolen_card" else (MOST_RETRIES + 1) * 3)

    @invariant()
    def access_is_lost_only_for_cause_after_full_grace_and_a_warning(self):
        was, self.allowed = self.allowed, self.wait(self.team.get("access"))["allowed"]
        if self.allowed or not was or self.cancelled:
            return
        restricted = datetime.fromisoformat(self.wait(self.team.timeline("restricted"))[-1]["at"])
        restricted = self.world.clock.real_time_of(restricted).astimezone(UTC)
        assert restricted >= min(self.first_failed[invoice["id"]] for invoice in self.unpaid) + GRACE
        warnings = [letter.at for letter in self.team.letters if stage_of(letter) == "day_19"]
        assert restricted - warnings[-1] > DAY - timedelta(minutes=1)
        for promise in (self.extended_to, self.paused_until):
            assert not self.still_in_force(promise) or restricted >= promise

    def teardown(self):
        if self.team is None:
            return
        try:
            self.reconciling_reaches_the_truth()
            for _ in range(3):
                self.time_passes(5, down=True)
            assert self.wait(self.team.state()) != "past_due", "A case that nobody pays must end."
        finally:
            self.wait(self.world.host_api.delete(f"/v1/teams/{self.team.id}"))
            self.wait(self.world.settle())
            for kind in ("event", "invoice"):
                self.stripe.of_kind[kind].clear()


async def play_histories(world, budget):
    await world.restart(policy=POLICY)
    world.stripe.confirmation_limit = None
    loop = asyncio.get_running_loop()
    await asyncio.to_thread(run_state_machine_as_test, lambda: Histories(world, loop), settings=budget)


async def test_the_invariants_hold_in_any_history(new_database, tmp_path, pytestconfig):
    """One batch of histories, or as many as begin within `--history-minutes`. Each batch has a new world."""
    budget = settings(max_examples=8, stateful_step_count=14)
    if minutes := pytestconfig.getoption("history_minutes"):
        # Shrinking a failure would take up to five minutes more.
        budget = settings(budget, max_examples=20, phases=[Phase.generate])
    ends = monotonic() + minutes * 60
    while True:
        async with AsyncExitStack() as exits:
            world = await World.start(exits, exits.enter_context(new_database()), tmp_path, {})
            await play_histories(world, budget)
        if monotonic() >= ends:
            break
