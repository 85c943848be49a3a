"""What cannot be undone: cancelling, voiding and writing off, when the policy does it and no person has asked."""

import re

from sandbox.stripe.account import is_metered
from tests.simulator import harm
from tests.simulator.records import DAY, SLACK, on_terms, time_of

NOT_WORTH_BILLING = 2 / 24
"""Days. Stripe charges a renewal an hour into its period, and neither side wants a month billed for that hour."""
_GIVING_UP = re.compile(r"POST /v1/invoices/([^/]+)/(void|mark_uncollectible)")
_CANCELLING = re.compile(r"DELETE /v1/subscriptions/([^/]+)")


class FinalActions:
    def __init__(self, judge):
        self.judge, self.business, self.stripe = judge, judge.business, judge.stripe
        self.ordered_to_cancel, self.cancelled_by_us = set(), set()
        self._given_up, self._cancelling, self._may_drop_usage = [], {}, set()
        judge.world.faults.on_call = self._note_call

    def withdraw_cancellations(self, customer):
        """Whoever gives a team more time no longer wants it cancelled."""
        self.ordered_to_cancel -= {each["id"] for each in customer.live}

    async def _note_call(self):
        """Just before Stripe hears of it."""
        line = self.judge.world.faults.calls[-1].line
        if found := _CANCELLING.fullmatch(line):
            subscription = self.stripe.by_id[found[1]]
            if subscription["status"] != "canceled":
                self.cancelled_by_us.add(found[1])
                balance = self.stripe.by_id[subscription["customer"]]["balance"]
                self._cancelling[found[1]] = list(self._why_not_cancel(subscription)), balance
                if found[1] in self.ordered_to_cancel and any(
                    each["proration"] for each in self._pending(subscription)
                ):
                    # Stripe can bill the usage only with the prorations. The customer would not accept a charge for
                    # time that it never gets, and the operator who chose to cancel was told what would be dropped.
                    self._may_drop_usage.add(found[1])
        elif found := _GIVING_UP.fullmatch(line):
            invoice = self.stripe.by_id[found[1]]
            replaced = self.stripe.intent_of(invoice)["status"] == "canceled" and found[2] == "void"
            if replaced or invoice["id"] in self.business.decided:
                return
            customer = self.business.owner_of(invoice)
            self.judge.require(customer, "debt_is_kept", None, f"{found[2]} of nobody's {invoice['number']}")
            if customer:
                access = None if customer.erased else await customer.team.get("access")
                self._given_up.append((customer, invoice, found[2], access))

    async def review(self):
        cancelling, given_up = self._cancelling, self._given_up
        self._cancelling, self._given_up = {}, []
        for id_, (why_not, balance) in cancelling.items():
            if (subscription := self.stripe.by_id[id_])["status"] != "canceled":
                self.cancelled_by_us.remove(id_)
                continue
            customer = self.business.owner_of(subscription)
            unbilled = id_ not in self._may_drop_usage and self.stripe.unbilled_usage(subscription)
            self.judge.require(not unbilled, "debt_is_kept", customer, f"A cancellation dropped {unbilled} of usage.")
            if id_ not in self.ordered_to_cancel:
                self._check_cancellation(customer, subscription, why_not)
                credit = balance - self.stripe.by_id[subscription["customer"]]["balance"]
                self.judge.require(credit <= 0, "debt_is_kept", customer, f"A cancellation gave {credit} of credit.")
        for customer, invoice, how, before in given_up:
            await self._check_giving_up(customer, invoice, how, before)

    def _check_cancellation(self, customer, subscription, why_not):
        self.business.write(customer, "  has a subscription cancelled by the policy")
        if customer:
            records = self.judge.records(customer)
            self.judge.report("paid_days_are_kept", customer, harm.paid_days_lost(records, subscription))
            if customer.forecast:
                customer.forecast.note(records.now, "cancellation")
        self.judge.report("cancelled_as_agreed", customer, why_not)

    def _why_not_cancel(self, subscription):
        if (customer := self.business.owner_of(subscription)) is None:
            yield f"{subscription['id']} was cancelled, and no team has it."
            return
        records = self.judge.records(customer)
        debts = records.debts_of(subscription)
        if not debts or on_terms(subscription) or not customer.self_serve:
            yield "The subscription has no failed invoice that we chase."
            return
        yield from self._why_not_now(customer, records, debts[-1])
        for item in (each for each in self._pending(subscription) if not each["proration"]):
            yield f"An item of {item['amount']} was waiting for its next invoice, and may now never be billed."
        paid = [each for each in records.renewals(subscription) if each["status"] == "paid" and each["amount_paid"]]
        failures = filter(None, map(records.owed_at, records.of(subscription)))
        since = min((at for at in failures if not paid or at > time_of(paid[-1]["created"])), default=records.now)
        days = min(each.grace + each.days_to_cancel for debt in debts for each in self.judge.policies_of(debt))
        if (records.now + SLACK - self.judge.grace_starts(customer, subscription, since)) / DAY < days:
            yield f"It was cancelled less than {days} days after its grace began."
        if not self.judge.mail.was_warned(customer, since, of_cancellation=True):
            yield "It was cancelled with no warning."

    def has_items_to_review(self, subscription):
        """Whether cancelling would drop an item, or bill prorations along with the usage."""
        metered = any(map(is_metered, subscription["items"]["data"]))
        return any(metered or not each["proration"] for each in self._pending(subscription))

    def _pending(self, subscription):
        for item in self.stripe.of_kind["invoiceitem"].of(subscription["customer"]):
            own = item["parent"] and item["parent"]["subscription_details"]["subscription"] == subscription["id"]
            if own and not item["invoice"]:
                yield item

    def _why_not_now(self, customer, records, invoice):
        """What stands in the way of every final action."""
        debts = records.debts_of(records.subscription(invoice))
        if customer.is_paused(records.now) or customer.extended_until(invoice) > records.now:
            yield "Support had promised the team more time."
        if customer.payer_of(invoice).cash or any(map(records.is_processing, debts)):
            yield "The customer's money was on its way, or waiting in its cash balance."
        most = max(each.review_above for each in self.judge.policies_of(invoice))
        earlier = (each for each in debts if not self._is_a_new_final_invoice(records, each))
        for debt in (each for each in earlier if each["amount_remaining"] > most and not records.ends_a_trial(each)):
            yield f"{debt['number']} is above review_above, so the decision was a person's."

    def _is_a_new_final_invoice(self, records, invoice):
        """Stripe makes it between a cancellation and the void that comes with it.

        It stays owed in full, so the merchant loses nothing that the policy had not already given away.
        """
        made_at = time_of(invoice["created"])
        return made_at == records.ended_at(invoice) and records.now < made_at + SLACK

    async def _check_giving_up(self, customer, invoice, how, before):
        self.business.write(customer, f"  {invoice['number']} is ended by the policy: {how}")
        records = self.judge.records(customer)
        why_not = self._why_not_void if how == "void" else self._why_not_write_off
        reasons = [*why_not(records, invoice), *self._why_not_now(customer, records, invoice)]
        reasons += ["It is on net terms."] * on_terms(invoice)
        self.judge.report("debt_is_kept", customer, (f"{how} of {invoice['number']}: {each}" for each in reasons))
        if before and not customer.erased:
            after = await customer.team.get("access")
            self.judge.require(after["allowed"] <= before["allowed"], "debt_is_kept", customer, f"{how} let it in.")

    def _why_not_void(self, records, invoice):
        if not any(each.voids for each in self.judge.policies_of(invoice)):
            yield "No policy asks for it."
        if any(each.amount for each in records.lines(invoice, "usage")):
            yield "It bills for usage."
        if records.was_credited(invoice):
            yield "The customer keeps the credit that Stripe gave for its time."
        # The merchant who cancels an unpaid trial has chosen to give its grace away.
        if records.ends_a_trial(invoice) and records.ended_at(invoice):
            return
        for line in records.lines(invoice, "period", "proration"):
            served = records.served(invoice, line)
            if (
                days := records.days_of_access(invoice, served)
            ) > NOT_WORTH_BILLING or served.end > records.now + SLACK:
                yield f"The team had {days:.1f} days of its time, which runs until {served.end:%b %d}."

    def _why_not_write_off(self, records, invoice):
        days = min(each.days_to_write_off for each in self.judge.policies_of(invoice))
        if (records.now + SLACK - (records.owed_at(invoice) or records.now)) / DAY < days:
            yield f"The policy gives {days} days."
        if any(
            records.served(invoice, each).end > records.now for each in records.lines(invoice, "period", "proration")
        ):
            yield "Its time is still running."
