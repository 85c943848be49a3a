"""One business, from its seed to its rest: the calendar that everybody acts by."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from random import Random

from billing.loose_ends.promises import check_promises
from billing.sync.reconcile import Unfinished, reconcile
from tests.simulator import acts, naming, policies
from tests.simulator.calendar import SECOND, Calendar, bounded
from tests.simulator.customers import sign_up
from tests.simulator.judge import Judge
from tests.simulator.mishaps import MISHAPS, another_policy
from tests.simulator.records import FOR_EVER, Span, original
from tests.simulator.screens import Screens
from tests.world import START

TEAMS, DAYS = 12, 360
DAY, HOUR = timedelta(days=1), timedelta(hours=1)
DAYS_BETWEEN_ACTS = {"attentive": 4, "slow": 12, "gone": 30, "freeloader": 8}
"""On average, while a customer is in trouble."""
QUIET_DAYS_BETWEEN_ACTS, DAYS_BETWEEN_MISHAPS, DAYS_BETWEEN_RECONCILIATIONS = 45, 30, 25
ON_NET_TERMS, ONE_MORE_WORKSPACE = 0.25, 0.3
LONGEST_BACKOFF = 2 * HOUR + SECOND
LONGEST_SILENCE = 400 * DAY


@dataclass(eq=False)
class Hindrance:
    """A mishap, for as long as it may delay the service's steps."""

    time: Span
    customer: object
    """None if it befalls every team."""
    hides_events: bool
    """Whether the service may also miss what happens in Stripe meanwhile."""


class Business(Calendar):
    def __init__(self, world, seed, expected=(), calm=False):
        """A `calm` one has the recommended policy, and no mishap."""
        super().__init__(world)
        self._calm = calm
        self.random = Random(seed)
        self.screens, self.judge = Screens(world), Judge(self, expected)
        self.customers, self.calendar, self.hindrances = [], [], []
        self.payers = {}
        self.decided, self.decided_in_stripe = set(), set()
        """The invoices that a person has waived, written off or marked as paid: anywhere, and in the Dashboard."""
        self.policy_file, self.policy_since, self.live_since = None, START, START
        self._next_act = {}
        self._stepped, self._acted = set(), set()
        self._requests = 0
        for client in (world.http, world.host_api):
            client.event_hooks["request"].append(self._count_request)
        # Each business leaves some acts out, so that the rest meet more often.
        self.acts = [each for each in acts.ACTS if each.do is acts.bank_refuses or self.random.random() < 0.75]
        self.mishaps = [each for each in MISHAPS if self.random.random() < 0.6 and not calm]

    @property
    def shadow(self):
        return self.world.given["MODE"] == "shadow"

    def _hindrances_of(self, customer):
        return (each for each in self.hindrances if each.customer in (None, customer))

    def is_hindered(self, customer):
        now = self.now
        return any(each.time.covers(now) for each in self._hindrances_of(customer))

    def days_hindered(self, customer, time):
        return sum(each.time.within(time).days for each in self._hindrances_of(customer))

    def _events_are_hidden(self, customer):
        now = self.now
        return any(each.hides_events and each.time.covers(now) for each in self._hindrances_of(customer))

    def may_be_behind(self, *customers):
        """Something has happened to them. Until a mishap that hides it is over, the service cannot be blamed."""
        for each in customers:
            each.behind = each.behind or self._events_are_hidden(each)

    def owner_of(self, made_in_stripe):
        return self.payers[made_in_stripe["customer"]].owner(made_in_stripe)

    def concerns(self, *customers):
        """Something was done to them, if not by them."""
        self._acted |= set(customers) - {None}
        self.may_be_behind(*filter(None, customers))

    def write(self, customer, words):
        self.calendar.append((self.now, customer and customer.id, words))

    async def play(self, teams, days):
        await self.play_until(teams, days)
        await self._fall_silent()

    async def play_until(self, teams, day):
        await self._open(teams)
        await self._until(START + day * DAY, self.stripe.next_due)

    async def _open(self, teams):
        self.stripe.own_retries = self.random.random() < 0.6
        self.stripe.after_last_retry = self.random.choice(["past_due", "past_due", "cancel", "uncollectible"])
        self.world.mailbox.usual_fate = self.random.choice(["delivered", None])
        self.world.runs.after_step = self._note_step
        if recommended := self.random.random() < 0.35 or self._calm:
            self.mishaps = [each for each in self.mishaps if each is not another_policy]
        await self.restart(policies.RECOMMENDED if recommended else policies.draw(self.random))
        policy = "the recommended one" if recommended else repr(self.policy_file.text)
        retries = f"on, and then {self.stripe.after_last_retry}" if self.stripe.own_retries else "off"
        self.write(None, f"Stripe's own retries are {retries}. The policy: {policy}")
        await self.screens.sign_in()
        for number in range(teams):
            self.plan(self.random.uniform(0, 10) * DAY, partial(self._welcome, f"team-{number:02}"))
        self.plan(DAYS_BETWEEN_RECONCILIATIONS * DAY, self._reconcile_regularly)
        self._plan_a_mishap()

    async def restart(self, policy_file=None, **settings):
        self.judge.check_calls()
        was_shadow = self.shadow
        if policy_file:
            self.policy_file, self.policy_since = policy_file, self.now
        for customer in self.customers if policy_file or settings else ():
            # Invoices on net terms go by the new policy at once, and going live starts every grace again.
            customer.forecast = None
            customer.timetable, customer.warned = None if settings else customer.timetable, None
            self.judge.neighbours.excuse(customer)
        await self.world.restart(policy_file and policy_file.text, **settings)
        self.live_since = self.now if was_shadow else self.live_since
        self._stepped |= {customer.id for customer in self.customers}

    # Time

    async def _moment(self, stripe_acts):
        await super()._moment(stripe_acts)
        stepped, acted = self._stepped, self._acted
        self._stepped, self._acted = set(), set()
        for customer in await self.judge.review(stepped, acted):
            self._plan_an_act(customer)

    async def _note_step(self, team_id, kind):
        self._stepped.add(team_id)

    async def _fall_silent(self):
        """Mishaps run out. After that nobody acts, Stripe neither, and every run has to end."""
        self.acts, self.mishaps = [], []
        # The service reads a cash balance daily until it is empty, so somebody has to empty it.
        for customer in self.customers:
            if customer.payer.cash:
                self.write(customer, await acts.has_its_cash_returned(self, customer))
        await self._until(self.now + 25 * DAY, self.stripe.next_due)
        self.write(None, "Everybody falls silent")
        self._plans.clear()
        await self._until(end := self.now + LONGEST_SILENCE, lambda: None)
        await self.world.skip_to(end)
        await self.reconcile()
        await self._moment(stripe_acts=False)
        await self._until(self.now + LONGEST_SILENCE, lambda: None)
        with bounded():
            await self.judge.check_rest()

    # Customers

    async def _welcome(self, team_id):
        random, settled = self.random, [each for each in self.customers[1:] if not (each.erased or each.damaged)]
        beside = random.choice(settled) if settled and random.random() < ONE_MORE_WORKSPACE else None
        self.customers.append(customer := await sign_up(self.world, random, team_id, beside and beside.payer))
        self.payers[customer.payer.id] = customer.payer
        if len(self.customers) == 1:
            await self._welcome_a_silent_customer(customer)
            return
        customer.days_until_due = random.choice([7, 30, 30]) if random.random() < ON_NET_TERMS else None
        if beside:
            self.write(customer, f"shares the Stripe customer of {beside.id}")
            if not beside.names_its_own and random.random() < 0.5:
                await naming.name_all(self, beside)
        how = await acts.subscribe(self, customer, trial_days=random.choice([0, 0, 0, 14]))
        self.write(customer, f"is {customer.habit}, and {how}")
        self._plan_an_act(customer)

    async def _welcome_a_silent_customer(self, customer):
        """Each business has one whose card is declined and who never acts, so that the policy's timetable shows."""
        customer.habit, customer.team.card = "silent", customer.team.new_card()
        await naming.start(self, customer, 4900, default_payment_method=customer.team.card["id"])
        customer.team.bank_answers("insufficient_funds")
        self.write(customer, "is silent, and subscribes at 4900 a month")

    def _plan_an_act(self, customer):
        """In place of any that was planned, since trouble makes people act sooner."""
        if customer.habit == "silent":
            return
        days = DAYS_BETWEEN_ACTS[customer.habit] if customer.in_trouble else QUIET_DAYS_BETWEEN_ACTS
        self._next_act[customer.id] = turn = next(self._numbers)
        wait = max(self.random.expovariate(1 / days) * DAY, self.postponed_until - self.now)
        self.plan(wait, partial(self._act, customer, turn))

    async def _act(self, customer, turn):
        if self._next_act[customer.id] != turn or not self.acts:
            return
        possible = [each for each in self.acts if each.weights[customer.habit] and each.when(customer)]
        if possible and not customer.damaged:
            (act,) = self.random.choices(possible, [each.weights[customer.habit] for each in possible])
            self.write(customer, act.do.__name__)
            if not act.shared:
                await self.judge.neighbours.watch(customer)
            if act.asks:
                customer.asked |= {(original(self.stripe, each)["id"], act.asks) for each in customer.unpaid}
            customer.payer.collection_stopped.clear()
            place, heard = len(self.calendar) - 1, self._heard_so_far()
            self.calendar[place] = (self.now, customer.id, await act.do(self, customer))
            if self._heard_so_far() != heard:
                self.concerns(customer, *(customer.neighbours if act.shared else ()))
            else:
                # Such as a bank that changes its mind. The service has nothing new to show, and cannot foresee it.
                for each in customer.payer.workspaces:
                    each.expect_nothing()
        self._plan_an_act(customer)

    def _heard_so_far(self):
        return len(self.stripe.of_kind["event"]), self._requests

    async def _count_request(self, request):
        self._requests += 1

    # Mishaps

    def _plan_a_mishap(self):
        self.plan(self.random.expovariate(1 / DAYS_BETWEEN_MISHAPS) * DAY, self._mishap)

    async def _mishap(self):
        if self.mishaps:
            await self.befall(self.random.choice(self.mishaps))
        if self.acts:
            self._plan_a_mishap()

    async def befall(self, mishap):
        """The same mishap does not begin again while it lasts."""
        if mishap in self.mishaps:
            self.mishaps.remove(mishap)
            self.write(None, await mishap(self))
            self.plan(21 * DAY, partial(self._allow_again, mishap))

    async def _allow_again(self, mishap):
        self.mishaps += [mishap] if self.acts else []

    def fail_for(self, hours, *fault, customer=None, hides_events=True, **how):
        added = self.world.faults.add(*fault, **how)

        async def mend():
            self.world.faults.active.remove(added)

        self.hinder_for(hours, mend, customer, hides_events)

    def hinder_for(self, hours, mend, customer=None, hides_events=True):
        """It lasts until it is mended, every postponed step has had its turn, and the service has reconciled."""
        hindrance = self._hinder(customer, hides_events)

        async def end():
            await mend()
            self.write(customer, f"What began {hours} hours ago is over")
            self.plan(LONGEST_BACKOFF, partial(self._catch_up, hindrance))

        self.plan(hours * HOUR, end)

    def await_reconciliation(self, customer, hours=1):
        """The service reconciles every hour, and only then takes up what was nobody's, or was left alone."""
        self.plan(hours * HOUR, partial(self._catch_up, self._hinder(customer, hides_events=True)))
        customer.behind = True

    def _hinder(self, customer, hides_events):
        self.hindrances.append(Hindrance(Span(self.now, self.now + FOR_EVER), customer, hides_events))
        return self.hindrances[-1]

    async def _catch_up(self, hindrance):
        if hindrance.hides_events:
            await self.reconcile()
        # The moment in which it catches up is the last that it excuses.
        hindrance.time.end = self.now + SECOND
        self._stepped |= {each.id for each in self.customers if each.behind or each.asked}
        self.plan(SECOND, self._note_who_has_caught_up)

    async def _note_who_has_caught_up(self):
        for customer in self.customers:
            if customer.behind or customer.asked:
                customer.behind = customer.behind and self._events_are_hidden(customer)
                self._stepped.add(customer.id)

    async def _reconcile_regularly(self):
        await self.reconcile()
        self.plan(DAYS_BETWEEN_RECONCILIATIONS * DAY, self._reconcile_regularly)

    async def reconcile(self):
        if not self.world.worker_runs:
            return
        try:
            await reconcile(self.world.billing)
        except Unfinished as unfinished:
            during_a_mishap = any(each.hides_events and each.time.covers(self.now) for each in self.hindrances)
            self.judge.require(during_a_mishap, "no_errors", None, str(unfinished))
        await self.world.settle()
        await check_promises(self.world.billing)
