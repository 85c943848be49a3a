"""Looking at everything that shows one team. Each must answer, and agree on the state, the sum and the date."""

from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from tests.simulator.records import DAY, on_terms
from tests.simulator.screens import cents

LEVELS = {
    "active": (None, "card_expiring", "owed", "overdue"),
    "past_due": ("past_due", "last_days", "processing", "owed", "overdue", None),
    "restricted": ("restricted", "processing"),
    "cancelled": (None, "overdue"),
    "suspended": (None,),
}
KINDS = {"Charge": "charge", "Send": "notice", "Restrict": "lockout", "Cancel": "cancellation"}


@dataclass
class Forecast:
    """What the team's page said would come, and what has come since. Each is a set of days with kinds of step."""

    zone: ZoneInfo
    promised: set
    seen: set

    def note(self, at, kind):
        self.seen.add((at.astimezone(self.zone).date(), kind))

    def times(self, until):
        """Noon on each day that had a step."""
        days = {day for day, _ in self.promised | self.seen if day <= until.astimezone(self.zone).date()}
        return [datetime.combine(day, time(12), self.zone) for day in days]

    def awaits_a_cancellation(self, now):
        """Whether one was forecast for today, and has not come."""
        return (now.astimezone(self.zone).date(), "cancellation") in self.promised - self.seen

    def misses(self, now):
        today = now.astimezone(self.zone).date()
        overdue = {each for each in self.promised - self.seen if each[0] < today}
        # A cancellation that ends access is forecast as the one step.
        implied = {(day, "lockout") for day, kind in self.promised & self.seen if kind == "cancellation"}
        unforeseen = self.seen - self.promised - implied
        return sorted(overdue), sorted(unforeseen)


async def look_at_everything(judge, customer, records):
    """Returns the forecast."""
    business, team, access = judge.business, customer.team, customer.access
    zone, state = ZoneInfo(team.profile["time_zone"]), access["state"]
    deadline = access["deadline"] and datetime.fromisoformat(access["deadline"]).astimezone(zone).date()

    def agree(what, shown, true, promise="screens_agree"):
        judge.require(shown == true, promise, customer, f"{what} is {shown!r}, and not {true!r}. Access: {access}")

    def names_the_deadline(what, text):
        if state == "past_due" and deadline:
            day = f"{deadline:%B} {deadline.day}, {deadline.year}"
            judge.require(day in text, "screens_agree", customer, f"{what} does not name {day}: {text}")

    banner = await team.banner()
    level = banner and banner["level"]
    agree("The banner's level", level, level if business.shadow or level in LEVELS[state] else LEVELS[state])
    if level in ("past_due", "last_days", "overdue"):
        names_the_deadline("The banner", banner["text"])

    if access["amount_due"] and customer.self_serve and not (customer.suspension or business.shadow):
        link = await team.as_owner("recovery-link")
        agree("The answer to a request for a link", link.status_code, 200)
        # As the page reloads itself, which reads nothing from Stripe and so repairs nothing.
        page = await business.screens.recovery(link.json()["url"] + "?waiting=1")
        if page.seen_at or page.takes_transfers or (page.takes_card and "verified" not in page.heading):
            names_the_deadline("The recovery page", page.text)
            agree("Whether the page says restricted", "Access is restricted" in page.text, state == "restricted")
            if "Processing" not in page.text:
                agree("The recovery page's total", page.total, access["amount_due"])
            if banner and banner["url"] and level != "card_expiring":
                named = [cents(each) for each in banner["text"].split()]
                # A total that left out old invoices would tell the customer that paying it clears the debt.
                whole = page.total + page.older
                agree("Whether the banner names the page's total", whole in named, True, "one_total")

    shown, invoices, coming = await business.screens.team(customer.id)
    agree("The team's page", (shown.state.lower().replace(" ", "_"), shown.deadline), (state, deadline))
    # The page adds up all that is open, and the API only the one kind of debt that "pay now" pays.
    lines = await judge.lines(customer)
    one_kind = len({on_terms(each) for each in records.debts}) < 2
    chased = customer.self_serve and (
        business.policy_file.default.overdue_reminders or not any(map(on_terms, records.debts))
    )
    too_old = {id_ for each in lines if each["kind"] == "too_old" for id_ in each["invoice_ids"]}
    due = [each for each in customer.unpaid if records.owed_at(each) or not on_terms(each)]
    all_chased = all(each in records.debts and each["id"] not in too_old for each in due)
    if one_kind and chased and all_chased and "Not chased" not in invoices and not customer.behind:
        agree("The sum on the team's page", shown.due, access["amount_due"] + _paid_separately(records))
    if state in ("past_due", "restricted"):
        agree("The row in Cases", await business.screens.latest_case(customer.id), shown)
    ends = _ends_of_access(customer, coming, deadline)
    if (
        state == "past_due"
        and ends
        and deadline
        and not business.is_hindered(customer)
        and not access_is_held(customer, invoices)
    ):
        # A warning that failed is sent again a day later, or at once to a new address. The deadline allows for that.
        failed = not judge.mail.last_one_arrived(customer)
        agree("The forecast's end", ends[0], deadline + DAY if failed and ends[0] > deadline else deadline)

    queue = await business.screens.queue() if lines else ""
    for line in lines:
        if "Next" not in queue:
            agree(f"Whether the queue has {line['id']}", " ".join(line["text"].split("`")[0].split()) in queue, True)
    felt = ((day, what.split()[0]) for day, what in coming if "to support" not in what)
    steps = {(day, KINDS[verb]) for day, verb in felt if verb in KINDS}
    return Forecast(zone, steps, set())


def _paid_separately(records):
    """Beside a live subscription's debt, "pay now" leaves out an ended one's, since paying that restarts nothing."""
    ended = [each for each in records.debts if records.ended_at(each) and not on_terms(each)]
    return sum(each["amount_remaining"] for each in ended) if records.live_debts else 0


def _ends_of_access(customer, coming, deadline):
    """One of several subscriptions may be cancelled before the deadline. The team keeps its access until then."""
    ends = [(day, what) for day, what in coming if what.startswith(("Restrict", "Cancel"))]
    if deadline and len(customer.live) > 1:
        ends = [(day, what) for day, what in ends if day >= deadline or what.startswith("Restrict")] or ends
    return [day for day, _ in ends]


def access_is_held(customer, invoices):
    """Nobody can know when a payment that is processing, or a bank account that is being verified, will end."""
    return "processing" in invoices.lower() or customer.verifying
