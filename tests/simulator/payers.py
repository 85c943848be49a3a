"""A Stripe customer, and which team has had each of its subscriptions, as the host has told the service."""

from collections import defaultdict

from tests.simulator.records import FOR_EVER, Span, original


class Payer:
    def __init__(self, stripe, in_stripe):
        self.stripe, self.in_stripe, self.id = stripe, in_stripe, in_stripe["id"]
        self.workspaces = []
        """All that it has ever paid for."""
        self.unnamed = None
        """The one that names no subscriptions. It has the one-off invoices."""
        self.collection_stopped = set()
        """The invoices whose collection support has turned off, until the customer next pays or acts."""
        self.cash_last_seen = None
        self.cash_since = None
        """When a transfer last came into an empty balance."""
        self._holders = defaultdict(list)
        """For each subscription: from when, and which team, or None."""

    @property
    def present(self):
        return [each for each in self.workspaces if each.payer is self and not each.erased]

    @property
    def heir(self):
        """The team that gets a subscription which no team has ever named."""
        return self.unnamed if self.unnamed in self.present else None

    @property
    def subscriptions(self):
        return [self.stripe.by_id[id_] for id_ in self._holders]

    @property
    def invoices(self):
        return self.stripe.invoices_of(self.in_stripe)

    @property
    def cash(self):
        return (self.stripe.cash_balance(self.id)["available"] or {}).get("usd", 0)

    def owner(self, made):
        """Of a charge, an invoice or a subscription. None if it is nobody's."""
        if made["object"] == "charge":
            made = self.stripe.by_id[made["metadata"]["invoice"]]
        if made["object"] == "invoice" and not (made := self.stripe.subscription_of(original(self.stripe, made))):
            return self.unnamed
        return self._holders[made["id"]][-1][1]

    def give(self, subscription, taker, at):
        giver = self.owner(subscription) if subscription["id"] in self._holders else None
        self._holders[subscription["id"]].append((at, taker))
        if giver:
            giver.subscriptions.remove(subscription)
        if taker:
            taker.subscriptions.append(subscription)

    def held_since(self, subscription):
        return self._holders[subscription["id"]][-1][0]

    def was_nobodys(self, subscription, at):
        holders = [team for since, team in self._holders[subscription["id"]] if since <= at]
        return holders[-1:] == [None]

    def lockouts(self, subscription):
        """Those of each team, while it had the subscription. One that waits to be named gives nobody else access."""
        holders, team = [], None
        for since, holder in reversed(self._holders[subscription["id"]]):
            holders.insert(0, (since, team := holder or team))
        ends = [at for at, _ in holders[1:]] + [holders[-1][0] + FOR_EVER]
        return [
            lockout.within(Span(since, until))
            for (since, team), until in zip(holders, ends, strict=True)
            for lockout in (team.lockouts if team else ())
        ]
