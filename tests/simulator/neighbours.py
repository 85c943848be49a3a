"""What one team does never changes another's access, mail or charges, except through their customer's money."""

import re


class Neighbours:
    def __init__(self, judge):
        self.judge, self.business, self.stripe = judge, judge.business, judge.stripe
        self._watched = {}

    async def watch(self, actor):
        """Just before it does something that touches neither the customer's balances nor its cards."""
        if actor.neighbours:
            # Work that the clock has made due, such as the daily search for expiring cards, is not the actor's doing.
            await self.business.world.settle()
        others = (each for each in actor.neighbours if not each.behind and not each.damaged)
        self._watched = {each: (actor, await self._standing(each)) for each in others}

    def excuse(self, customer):
        """This one moment is its own affair too, because it gives or takes a subscription, or a mishap begins."""
        self._watched.pop(customer, None)

    async def compare(self):
        """Once all that follows from the act has been done."""
        watched, self._watched = self._watched, {}
        for neighbour, (actor, before) in watched.items():
            after = await self._standing(neighbour)
            same = all(before[each] == after[each] for each in before.keys() & after.keys())
            self._require(same, neighbour, f"What {actor.id} did changed {before} to {after}.")

    async def _standing(self, customer):
        access, default = await customer.team.get("access"), customer.team.customer["invoice_settings"]
        # While a warning cannot go out, the deadline slides with the clock whoever acts.
        slides = customer.suspension or not self.judge.mail.last_one_arrived(customer)
        slides = slides or self.business.is_hindered(customer)
        deadline = {} if slides else {"deadline": (access["deadline"] or "")[:10]}
        return deadline | {
            "access": (access["state"], access["amount_due"]),
            "letters": sum(len(self.business.world.mailbox.to(each)) for each in customer.addresses),
            "charges": len(customer.charges()),
            "cards": [each["default_payment_method"] or default["default_payment_method"] for each in customer.live],
        }

    def check_charge(self, customer, records, charge, invoice):
        """Of one that nobody asked for."""
        if customer.neighbours:
            defaults = map(self.stripe.default_method, (records.original(invoice), invoice))
            words = f"{invoice['number']} was charged to a method that is neither its default nor the team's."
            self._require(charge["payment_method"] in (*defaults, *customer.given_methods), customer, words)

    def check_letter(self, customer, letter):
        had = {each["number"] for each in customer.invoices + customer.former_invoices}
        others = set(re.findall(r"INV-\d+", letter.text)) - had
        self._require(not others, customer, f"{letter.subject!r} names {others}, which the team does not have.")

    def _require(self, holds, customer, words):
        self.judge.require(holds, "teams_stand_alone", customer, words)
