"""Whether Loose ends shows a person what only a person can settle."""

from math import inf

from tests.simulator import harm
from tests.simulator.records import Records, on_terms, time_of


class Shown:
    def __init__(self, judge):
        self.judge, self.business, self.stripe = judge, judge.business, judge.stripe

    async def check_cash(self, customer, records):
        """A transfer that Stripe has not matched stays where it is until somebody applies it."""
        failed = [each for each in records.live_debts if not on_terms(each)]
        if customer.payer.cash and failed and customer.access["amount_due"] and customer.self_serve:
            listed = any(each["kind"] == "cash_waiting" for each in await self.judge.lines(customer))
            words = f"{customer.payer.cash} waits in the cash balance, and nobody is shown it."
            self.judge.require(listed, "nothing_is_stranded", customer, words)

    async def check_cancelled_by_stripe(self, customer, records):
        """The customer loses its subscription on a day that we did not name, because of a Billing setting."""
        for subscription in customer.subscriptions:
            if (subscription["cancellation_details"] or {}).get("reason") != "payment_failed":
                continue
            ended_at, debts = time_of(subscription["ended_at"]), records.debts_of(subscription)
            if (records.now - ended_at).total_seconds() >= 1 or not (debts and customer.self_serve):
                continue
            self.business.write(customer, "  has a subscription cancelled by Stripe")
            lines = await self.judge.lines(customer)
            shown = any(harm.is_shown(records, each, lines, customer.id) for each in debts)
            self.judge.require(shown, "nothing_is_stranded", customer, "Nobody is shown that Stripe cancelled.")
            if self.judge.is_left_to_the_policy(customer):
                told = any(each.at >= ended_at for each in customer.letters)
                self.judge.require(told, "warned_first", customer, "The team is not told that Stripe cancelled.")

    def check_debts(self, payer, lines):
        """At rest. A decision that Stripe never took leaves its invoice open there, so that counts too."""
        records = Records(self.stripe, self.business.now, payer.invoices, self.judge.failed_at, (), None)
        reminds = self.business.policy_file.default.overdue_reminders
        for invoice in records.debts:
            owner = payer.owner(invoice)
            # Invoices on net terms are the merchant's own affair, unless the policy reminds this team of them.
            reminded = reminds and (owner.self_serve and owner.payer is payer if owner else payer.present)
            retried = invoice["next_payment_attempt"] or self._waits_for_a_bank(records, invoice)
            is_settled = self._is_written_off(invoice, owner) or self._is_voided_at_the_next_renewal(invoice, owner)
            if (reminded or not on_terms(invoice)) and not (retried or is_settled):
                shown = harm.is_shown(records, invoice, lines, owner and owner.id)
                self.judge.require(shown, "nothing_is_stranded", owner, f"Nobody is shown {invoice['number']}.")

    def _waits_for_a_bank(self, records, invoice):
        """The simulator stops before the bank answers for this invoice, or for another of its subscription.

        Nobody wants a subscription ended, or a person called, over a payment that is on its way.
        """
        unpaid = (each for each in records.of(records.subscription(invoice)) if each["status"] == "open")
        return any(map(records.is_processing, (invoice, *unpaid)))

    def _is_written_off(self, invoice, owner):
        """Writing off an invoice that Stripe has already marked uncollectible leaves no trace there.

        If no self-serve team has the invoice, or none had it then, we never chase it. It has ended as the merchant's
        own Billing setting says.
        """
        by_policy = any(each.days_to_write_off < inf for each in self.judge.policies_of(invoice))
        is_given_up = by_policy or owner is None or not owner.self_serve or invoice["id"] in self.business.decided
        return invoice["status"] == "uncollectible" and (is_given_up or self._was_marked_while_nobodys(invoice))

    def _was_marked_while_nobodys(self, invoice):
        subscription = self.stripe.subscription_of(invoice)
        marked_at = time_of(invoice["status_transitions"]["marked_uncollectible_at"])
        return subscription and self.business.payers[invoice["customer"]].was_nobodys(subscription, marked_at)

    def _is_voided_at_the_next_renewal(self, invoice, owner):
        """The simulator stops Stripe before that renewal. Nobody is asked to pay it, and the policy says to void it."""
        if not (owner and any(each.voids for each in self.judge.policies_of(invoice))):
            return False
        records = self.judge.records(owner)
        is_the_latest = records.renewals(subscription := records.subscription(invoice))[-1:] == [invoice]
        return is_the_latest and subscription in records.live and records.was_spent_locked_out(invoice)
