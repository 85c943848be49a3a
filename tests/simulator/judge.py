"""Looking for harm after each moment, in every team that the moment touched.

Each excuse is tied to one invoice or one team, and to one interval, and says why both sides would accept the result.
"""

from collections import Counter, defaultdict

from tests.simulator import books, harm, reading, timetable
from tests.simulator.access import Access
from tests.simulator.agreement import look_at_everything
from tests.simulator.charges import Charges
from tests.simulator.final_actions import FinalActions
from tests.simulator.mail import Mail
from tests.simulator.neighbours import Neighbours
from tests.simulator.records import DAY, FAILURES, Records, Span, is_past_its_renewal, on_terms, original, time_of
from tests.simulator.shown import Shown
from tests.world import START, stage_of

MOST_CALLS_A_MOMENT = 1000
OUR_ERRORS = (
    "event_set_aside", "locked_out", "charged_twice", "restricted_unwarned", "cancelled_unwarned", "debt_forgotten",
)  # fmt: skip


class Broken(BaseException):
    """Not an `Exception`, which the service would catch if it were raised in the middle of a step."""

    def __init__(self, promise, customer, words):
        super().__init__(words)
        self.promise, self.team_id = promise, customer and customer.id


class Judge:
    def __init__(self, business, expected):
        self.business, self.world, self.stripe = business, business.world, business.stripe
        self.expected, self.known_faults = expected, {}
        self.failed_at, self.timetables_kept = {}, 0
        self._policies = defaultdict(set)
        self._read, self._errors_checked = Counter(), START
        self.mail, self.neighbours, self.final_actions = Mail(self), Neighbours(self), FinalActions(self)
        self._access, self._charges, self._shown = Access(self), Charges(self), Shown(self)

    def require(self, holds, promise, customer, words):
        if not holds and promise in self.expected:
            self.known_faults.setdefault(promise, f"{customer and customer.id} on {self.business.now:%b %d}: {words}")
        elif not holds:
            raise Broken(promise, customer, words)

    def report(self, promise, customer, harms):
        for words in harms:
            self.require(False, promise, customer, words)

    # What the checks share

    def records(self, customer):
        def lockouts(subscription):
            return self.business.payers[subscription["customer"]].lockouts(subscription)

        return Records(
            self.stripe, self.business.now, customer.invoices, self.failed_at, self.business.decided, lockouts
        )

    async def lines(self, customer=None):
        only = {"team_id": customer.id} if customer else {}
        answer = await self.world.host_api.get("/v1/loose-ends", params=only | {"limit": 500})
        return answer.raise_for_status().json()["data"]

    def policies_of(self, invoice):
        """Those in force while it was owed, and that of the case which it joined, since an edit changes no case."""
        if noted := self._policies[original(self.stripe, invoice)["id"]]:
            return noted
        # The invoice may have failed, joined the open case and ended, all within this moment.
        owner = self.business.owner_of(invoice)
        return {self.business.policy_file.default, *(owner.policies if owner else ())}

    def _note_policies(self, customer, records):
        if customer.access["state"] == "active":
            customer.policies = set()
        failed = [each for each in customer.unpaid if records.owed_at(each)]
        for invoice in failed:
            yearly = any(each.time.days > 300 for each in records.lines(invoice, "period"))
            items = (records.subscription(invoice) or {"items": {"data": []}})["items"]["data"]
            yearly = yearly or any(each["price"]["recurring"]["interval"] == "year" for each in items)
            trial = records.ends_a_trial(invoice)
            customer.policies |= self.business.policy_file.policies_for(trial=trial, yearly=yearly)
        for invoice in failed:
            self._policies[records.original(invoice)["id"]] |= customer.policies

    def grace_starts(self, customer, subscription, owed_at):
        """Not before the team got the subscription, the service went live, or a pause that covered it ended."""
        starts = [owed_at, self.business.live_since, *(each.end for each in customer.pauses if each.covers(owed_at))]
        return max(*starts, customer.payer.held_since(subscription) if subscription else owed_at)

    # After each moment

    async def review(self, stepped, acted):
        """Takes the teams whose run took a step, and those that were acted on. Returns those whose state changed."""
        self.check_calls()
        await self.neighbours.compare()
        charges, letters = self._read_charges(), self.mail.read(self._new("letters", self.world.mailbox.letters))
        surprised, changed = acted | self._read_events(), []
        told = {each["data"]["team_id"] for each in self._new("told", self.world.sandbox.told)}
        await self.final_actions.review()
        for customer in self.business.customers:
            if customer.id in stepped | told or customer in surprised or customer in charges or customer in letters:
                before = customer.access["state"]
                await self._review(
                    customer, charges.get(customer, ()), letters.get(customer, ()), customer in surprised
                )
                changed += [customer] if customer.access["state"] != before else []
                if (customer in acted or customer in changed) and not (customer.erased or customer.damaged):
                    await self._look(customer)
        if (stepped or acted) and self.business.now >= self._errors_checked + 10 * DAY:
            self._errors_checked = self.business.now
            self._check_no_errors(await self.lines())
        return changed

    async def _review(self, customer, charges=(), letters=(), surprised=False):
        records, was_active, locked_out = self.records(customer), customer.access["state"] == "active", False
        self._note_policies(customer, records)
        for charge in charges:
            self._charges.check(customer, records, charge)
        if customer.button is not None:
            self.report("button_names_its_sum", customer, harm.button_took_more(customer.button, charges))
            customer.button = None
        for letter in letters:
            self.mail.check(customer, letter)
            self.neighbours.check_letter(customer, letter)
        self._charges.check_stripes_retries(customer, records)
        if not (customer.erased or customer.damaged):
            locked_out = await self._access.review(customer, records)
            if not customer.behind:
                await self._shown.check_cash(customer, records)
                await self._shown.check_cancelled_by_stripe(customer, records)
        # A request lasts until the service has had the chance to carry it out.
        if not self.business.is_hindered(customer):
            customer.asked = set()

        if surprised or customer.behind or not all(map(self._is_a_plain_notice, letters)):
            customer.expect_nothing()
        if was_active and customer.access["state"] == "past_due" and self.is_left_to_the_policy(customer):
            customer.timetable = timetable.of_new_debt(customer, records, self.business.policy_file)
        ours = [each for each in charges if each["metadata"]["by"] == "api"]
        self._follow_timetable(customer, ours, letters, locked_out)
        self._follow_forecast(customer, charges, letters, locked_out)
        await self._follow_last_email(customer, letters)

    async def _follow_last_email(self, customer, letters):
        if customer.erased or customer.damaged or not self.is_left_to_the_policy(customer):
            customer.warned = None
            return
        # Neither side wants a team locked out or cancelled on the named date while its debit is on the way, or while
        # its new bank account is being verified.
        if customer.verifying or any(self.stripe.intent_of(each)["status"] == "processing" for each in customer.unpaid):
            customer.warned = None
        now = self.business.now
        if any(is_past_its_renewal(each, now) for each in customer.live):
            customer.warned = None
        if (warned := customer.warned) and not any(self._was_hindered_near(customer, at) for at in warned.times):
            is_late = any(at + DAY < now for at, _ in warned.cancellations)
            is_shown = is_late and any(line["kind"] == "cancel_needs_review" for line in await self.lines(customer))
            self.report("words_are_true", customer, warned.harms(customer, now, is_shown))
        for letter in filter(self._is_a_plain_notice, letters):
            customer.warned = reading.warned_by(letter, customer)

    def _is_a_plain_notice(self, letter):
        return self.mail.may_have_arrived(letter) and stage_of(letter) != "card_expiring"

    def is_left_to_the_policy(self, customer):
        held = customer.is_held(self.business.now) or self.business.is_hindered(customer)
        return not held and customer.access["reachable"] and self.mail.last_one_arrived(customer)

    def _was_hindered_near(self, customer, at):
        """A step that was due during a mishap comes late, and those after it may move."""
        return self.business.days_hindered(customer, Span(at - DAY, at + DAY)) > 0

    def _follow_timetable(self, customer, charges, letters, locked_out):
        if (table := customer.timetable) is None:
            return
        now = self.business.now
        # Each of these ends the plain case: a mishap, a backup card, and Stripe's own limit on attempts.
        hindered = any(self._was_hindered_near(customer, at) for at, _ in table.to_come if at < now + DAY)
        another_card = any(each["payment_method"] != table.card for each in charges)
        if hindered or another_card or self.stripe.intent_of(table.invoice)["status"] == "canceled":
            customer.timetable = None
            return
        # The reminder of an invoice on net terms has its own days, and is no notice about the declined invoice.
        about_it = (each for each in letters if stage_of(each) != "overdue")
        notices = [each for each in about_it if each.to == self.mail.main_address(customer)]
        steps = ["charge"] * len(charges) + ["notice"] * len(notices)
        # Under a free plan, a cancellation at the deadline takes the paid plan away and locks nobody out.
        locked_out = locked_out or not customer.live
        for kind in steps + ["lockout"] * locked_out:
            self.report("policy_is_followed", customer, table.note(now, kind))
        self.report("policy_is_followed", customer, table.missed(now + DAY * locked_out))
        if locked_out:
            self.timetables_kept += bool(table.card)
            customer.timetable = None

    def _follow_forecast(self, customer, charges, letters, locked_out):
        """It supposes that every charge is ours, and is declined for want of funds."""
        # Nobody can foresee when mail will work again, and both sides want a lost notice sent again when it does.
        if not all(map(self._is_a_plain_decline, charges)) or self.mail.follow_a_lost_one(customer, letters):
            customer.forecast = None
        if (forecast := customer.forecast) is None:
            return
        now = self.business.now
        for kind in ["charge"] * len(charges) + ["notice"] * len(letters) + ["lockout"] * locked_out:
            forecast.note(now, kind)
        # Pending items are read just before a cancellation. Both sides would rather have a person decide it then.
        if forecast.awaits_a_cancellation(now) and any(map(self.final_actions.has_items_to_review, customer.live)):
            customer.forecast = None
            return
        overdue, unforeseen = forecast.misses(now)
        if (overdue or unforeseen) and any(self._was_hindered_near(customer, at) for at in forecast.times(until=now)):
            customer.forecast = None
        elif overdue or unforeseen:
            words = f"Forecast, and did not come: {overdue}. Came, and was not forecast: {unforeseen}."
            words += f" The forecast: {sorted(f'{day} {kind}' for day, kind in forecast.promised)}"
            self.require(False, "forecast_comes_true", customer, words)

    def _is_a_plain_decline(self, charge):
        how = (
            charge["metadata"]["by"],
            (charge["outcome"] or {}).get("reason"),
            charge["payment_method_details"]["type"],
        )
        payable = self.stripe.by_id[charge["payment_intent"]]["status"] != "canceled"
        return payable and how == ("api", "insufficient_funds", "card")

    async def _look(self, customer):
        records = self.records(customer)
        try:
            forecast = await look_at_everything(self, customer, records)
        except AssertionError as error:
            raise Broken("screens_answer", customer, str(error)) from None
        # Nobody can foresee a bank's answer, or that Stripe will take no more attempts on an invoice.
        waits = any(self.stripe.intent_of(each)["status"] in ("processing", "canceled") for each in customer.unpaid)
        knowable = customer.access["reachable"] and not (waits or customer.verifying or customer.behind)
        knowable = knowable and not self.business.is_hindered(customer)
        customer.forecast = forecast if knowable and customer.in_trouble else None

    # What has happened since the last moment

    def _new(self, name, items):
        start, self._read[name] = self._read[name], len(items)
        return items[start:]

    def check_calls(self):
        calls, self.world.faults.calls = self.world.faults.calls, []
        self.require(len(calls) < MOST_CALLS_A_MOMENT, "comes_to_rest", None, f"{len(calls)} calls in one moment.")
        if self.business.shadow:
            writes = [call.line for call in calls if not call.line.startswith(("GET", "POST /host"))]
            self.require(not writes, "shadow_is_silent", None, f"Shadow mode made {writes}.")

    def _read_events(self):
        """Notes each invoice's first failure. Returns the teams to which Stripe did what no forecast foresees."""
        surprised = set()
        for event in self._new("events", self.stripe.of_kind["event"]):
            subject = event["data"]["object"]
            about = self.stripe.by_id[subject["charge"]] if subject["object"] == "dispute" else subject
            payer = self.business.payers.get(about["id"] if about["object"] == "customer" else about.get("customer"))
            if payer is None:
                continue
            has_an_owner = about["object"] in ("invoice", "subscription", "charge")
            teams = {payer.owner(self.stripe.by_id[about["id"]])} - {None} if has_an_owner else set(payer.workspaces)
            self.business.may_be_behind(*teams)
            if self._is_a_surprise(event, next(iter(teams), None)):
                surprised |= teams
        return surprised

    def _is_a_surprise(self, event, customer):
        subject = event["data"]["object"]
        if event["type"] in FAILURES:
            if first := subject["id"] not in self.failed_at:
                self.failed_at[subject["id"]] = time_of(event["created"])
                self.business.write(customer, f"  {subject['number']} fails, with {subject['amount_due']} due")
            return first
        if event["type"] == "invoice.finalized" and on_terms(subject):
            due = f"{subject['amount_due']} due on {time_of(subject['due_date']):%b %d}"
            self.business.write(customer, f"  {subject['number']} is sent, with {due}")
        if event["type"] == "customer.subscription.deleted":
            return subject["id"] not in self.final_actions.cancelled_by_us - self.final_actions.ordered_to_cancel
        return event["type"] != "invoice.updated" or bool(subject["next_payment_attempt"])

    def _read_charges(self):
        """Returns them by team. A debit makes no event until the bank has answered."""
        charges = {}
        for charge in self._new("charges", self.stripe.of_kind["charge"]):
            if customer := self.business.owner_of(charge):
                charges.setdefault(customer, []).append(charge)
            if charge["status"] != "failed":
                self.business.payers[charge["customer"]].collection_stopped.clear()
            left = charge["metadata"]["by"] == "api" and not (customer and charge["customer"] == customer.payer.id)
            number = self.stripe.by_id[charge["metadata"]["invoice"]]["number"]
            self.require(not left, "teams_stand_alone", customer, f"We charged {number}, which no team has.")
        return charges

    # The service as a whole

    def _check_no_errors(self, lines):
        """A step that fails is only postponed, and an event that fails only set aside. Both leave a line."""
        damaged = {each.id for each in self.business.customers if each.damaged}
        for line in (each for each in lines if each["team_id"] not in damaged):
            self.require(line["kind"] not in OUR_ERRORS, "no_errors", None, f"{line['team_id']}: {line['text']}")

    async def check_rest(self):
        """Long after everybody has fallen silent, no run is left, and a person has been shown each debt."""
        asleep = self.world.runs.asleep
        self.require(not asleep, "comes_to_rest", None, f"Runs still have steps ahead: {asleep}")
        teams = {row.id for row in await self.world.sql("SELECT id FROM teams")}
        extra = teams - {customer.id for customer in self.business.customers}
        self.require(not extra, "one_team_each", None, f"Teams were made of customers that had one: {extra}")
        self._check_no_errors(lines := await self.lines())
        self.report("books_are_true", None, await books.untrue_amounts(self.world, self.business.now))
        for payer in self.business.payers.values():
            self._shown.check_debts(payer, lines)
        for customer in self.business.customers:
            await self._review(customer, surprised=True)
            if not customer.erased:
                listed = any(each["team_id"] == customer.id for each in lines)
                self.require(listed or customer.access["state"] != "past_due", "comes_to_rest", customer, "Past due.")
                await self._look(customer)
                for entry in await customer.team.timeline("step_postponed"):
                    ours = "in the service" in entry["text"] or "still due" in entry["text"]
                    self.require(not ours, "no_errors", customer, f"{entry['at']}: {entry['text']}")
