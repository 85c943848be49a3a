"""Which debt costs access, worked out from Stripe's records and from when the team was locked out.

It imports none of the product's rules. Each question has a sure answer and a possible one, and between the two the
product may do either. Times are seconds of Stripe's clock.
"""

from math import inf

SLACK = 600
"""The service hears and acts a little after the fact."""


class Books:
    def __init__(self, stripe, team):
        self.stripe, self.team = stripe, team
        self.periods, self.owed_beside, self.paid_beside = {}, {}, {}
        self.lockouts = []

    def enter(self, invoice, days, *, heard):
        """A new invoice. If the service hears of it late, it may weigh it with any other."""
        self.periods[invoice["id"]] = (invoice["created"], invoice["created"] + days * 86_400)
        self.owed_beside[invoice["id"]] = self.unpaid if heard else self.team.invoices
        self.paid_beside[invoice["id"]] = [each for each in self.team.invoices if each["status"] == "paid"]

    def follow_access(self, changes):
        """From each change of state, as (time, state)."""
        ends = [at for at, _ in changes[1:]] + [inf]
        self.lockouts = [(at, end) for (at, state), end in zip(changes, ends, strict=False) if state == "restricted"]

    @property
    def unpaid(self):
        return [invoice for invoice in self.team.invoices if invoice["status"] == "open"]

    def received(self, invoice):
        charges = [c for c in self.team.charges("succeeded") if c["metadata"]["invoice"] == invoice["id"]]
        disputed = {each["charge"] for each in self.stripe.of_kind["dispute"] if each["status"] != "won"}
        return invoice["amount_paid"] - sum(c["amount" if c["id"] in disputed else "amount_refunded"] for c in charges)

    def unused(self, invoice, *, surely):
        start, end = self.periods[invoice["id"]]
        if len(invoice["lines"]["data"]) > 1:
            start -= end - start  # Usage is billed for the period before.
        slack = SLACK if surely else -SLACK
        return any(
            since + slack <= start and end + slack <= min(until, self.stripe.now()) for since, until in self.lockouts
        )

    def surely_minor(self, invoice):
        """All that was owed when it failed is under a tenth of what had been paid for running periods."""
        running = [i for i in self.paid_beside[invoice["id"]] if self.periods[i["id"]][1] > invoice["created"] + SLACK]
        return 10 * sum(each["total"] for each in self.owed_beside[invoice["id"]]) < sum(map(self.received, running))

    def maybe_minor(self, invoice):
        """It alone is under a tenth of what has been paid for any period that has run since it failed."""
        since = [i for i in self.team.invoices if self.periods[i["id"]][1] > invoice["created"] - SLACK]
        return 10 * invoice["total"] < sum(map(self.received, since))

    def overtaken(self, invoice):
        """Whether a later renewal of its subscription is paid, with at least half its amount."""
        return any(
            (later["parent"], later["billing_reason"]) == (invoice["parent"], "subscription_cycle")
            and later["created"] > invoice["created"]
            and 2 * self.received(later) >= invoice["total"]
            for later in self.team.invoices
        )

    @property
    def may_block(self):
        return self._blocking(lambda each: self.surely_minor(each) or self.unused(each, surely=True))

    @property
    def plainly_blocks(self):
        return self._blocking(lambda each: self.maybe_minor(each) or self.unused(each, surely=False))

    def _blocking(self, excused):
        """A subscription has one superseded debt at most. Of two that could be it, either may be the one to block."""
        live = [each for each in self.unpaid if self.stripe.subscription_of(each)["status"] != "canceled"]
        debts = [each for each in live if not excused(each)]
        overtaken = [each for each in debts if self.overtaken(each)]
        return [each for each in debts if [o for o in overtaken if o["parent"] == each["parent"]] != [each]]
