"""Whether a team that is locked out should be, and whether one that is let in has been let in for too long."""

from datetime import datetime
from math import inf

from tests.simulator import harm
from tests.simulator.records import DAY, FOR_EVER, SLACK, Span, is_past_its_renewal, on_terms

PATIENCE = 21
"""Days beyond the policy's own, for a late warning, a debit that is processing, or a debt that begins to block late."""
CASH_HOLDS_FOR = 14 * DAY
FIRST_REMINDER_WITHIN = 4
"""Days beyond the policy's own, for the team's morning and for a working day."""


class Access:
    def __init__(self, judge):
        self.judge, self.business = judge, judge.business
        self._last_shown, self._deadline_given = {}, {}
        self._shown_at_last_review = {}

    async def review(self, customer, records):
        """Returns whether the team has just been locked out."""
        before, customer.access = customer.access, await customer.team.get("access")
        access, now = customer.access, records.now
        for invoice in records.debts:
            self._deadline_given.setdefault((invoice["id"], self.business.policy_since), before["deadline"])
        if access["state"] != before["state"]:
            self.business.write(customer, f"  is {access['state']}")
        if before["allowed"] and not access["allowed"]:
            customer.lockouts.append(Span(now, now + FOR_EVER))
        elif access["allowed"] and not before["allowed"]:
            customer.lockouts[-1].end = customer.fresh_start = now
        just_restricted = access["state"] == "restricted" and before["state"] in ("active", "past_due")
        if just_restricted:
            self.judge.report("warned_first", customer, self._why_not_yet(customer, records))
        # Stripe is read before every restriction, so a lost event excuses only one that lasts.
        if access["state"] == "restricted" and (just_restricted or not customer.behind):
            self.judge.report("paying_teams_get_in", customer, self._why_not_restricted(customer, records))
        if self.business.shadow:
            self.judge.require(access["allowed"] or customer.suspension, "shadow_is_silent", customer, "Locked out.")
        if not customer.behind:
            self._check_what_is_asked(customer, records)
        if access["allowed"] and customer.self_serve and not self.business.shadow:
            await self._check_free_service(customer, records)
        return before["allowed"] and not access["allowed"]

    def _why_not_yet(self, customer, records):
        if customer.is_paused(records.now):
            yield "The team was restricted during a pause."
        if not any(self._has_had_its_grace(customer, records, each) for each in records.live_debts):
            yield "The team was restricted, though no debt has had its grace."
        since = min(map(records.owed_at, records.live_debts), default=records.now)
        if not (self.judge.mail.was_warned(customer, since) or self.judge.mail.cannot_be_warned(customer)):
            yield "The team was restricted with no final warning."

    def _has_had_its_grace(self, customer, records, invoice):
        if on_terms(records.original(invoice)):
            days = self.business.policy_file.default.overdue_grace
        else:
            days = min(each.grace for each in self.judge.policies_of(invoice))
        start = self.judge.grace_starts(customer, records.subscription(invoice), records.owed_at(invoice))
        return (records.now + SLACK - start) / DAY >= days and customer.extended_until(invoice) <= records.now

    def _why_not_restricted(self, customer, records):
        # With `minor_percent = 0` the merchant has asked for an add-on's debt to cost access too.
        if not any(policy.every_debt_blocks for each in records.live_debts for policy in self.judge.policies_of(each)):
            yield from harm.paying_team_restricted(records)
        payer, owed = customer.payer, sum(each["amount_remaining"] for each in records.debts)
        if payer.cash and 2 * payer.cash >= owed and records.now < payer.cash_since + CASH_HOLDS_FOR:
            yield f"The team is restricted over {owed}, though it has just sent {payer.cash}."

    def _check_what_is_asked(self, customer, records):
        access = customer.access
        cut_off = access["state"] == "cancelled" and customer.live
        self.judge.require(not cut_off, "paying_teams_get_in", customer, "It is cancelled, and has a subscription.")
        if access["amount_due"]:
            owed = sum(each["amount_remaining"] for each in records.debts if self._bought_something(records, each))
            words = f"The team is asked for {access['amount_due']}, and owes {owed} for what it has had or will have."
            self.judge.require(access["amount_due"] <= owed, "money_buys_service", customer, words)

    def _bought_something(self, records, invoice):
        if not records.was_spent_locked_out(invoice) or records.is_processing(invoice):
            return True
        return bool(records.lines(invoice, "usage")) or records.was_credited(invoice)

    async def _check_free_service(self, customer, records):
        def days_allowed(invoice):
            return self._days_allowed(customer, records, invoice)

        for subscription in records.live if records.debts or customer.unpaid else ():
            # Nobody wants a subscription ended, or a person called, over a payment that is on its way.
            if customer.verifying or any(map(records.is_processing, records.debts_of(subscription))):
                continue
            if is_past_its_renewal(subscription, records.now):
                continue
            await self._note_if_shown(customer, records, subscription)
            for words in harm.free_service(records, subscription, days_allowed):
                shown = await self._is_shown(customer, records, records.of(subscription))
                self.judge.require(shown, "no_free_service", customer, words)
        await self._check_reminded(customer, records)

    async def _note_if_shown(self, customer, records, subscription):
        """A debt leaves Loose ends when it is chased again, and its days then count from when it was last there.

        The merchant was shown it in time, and the customer is owed a full grace period before it costs access. A quiet
        team may go weeks between reviews, so the line counts as there until the step that removes it.
        """
        if not (first := harm.unpaid_renewal(records, subscription)):
            return
        id_, has_deadline = first["id"], bool(customer.access["deadline"])
        is_shown = not has_deadline and await self._is_shown(customer, records, [first])
        if is_shown or self._shown_at_last_review.get(id_):
            self._last_shown[id_] = records.now
        self._shown_at_last_review[id_] = is_shown

    async def _is_shown(self, customer, records, invoices):
        lines = await self.judge.lines(customer)
        return any(harm.is_shown(records, each, lines, customer.id) for each in invoices)

    def _days_allowed(self, customer, records, invoice):
        """From when it was first owed."""
        if on_terms(invoice):
            policy = self.business.policy_file.default
            restricts_after = policy.overdue_grace if policy.overdue_grace < inf else 0
            days = max(*policy.overdue_reminders, restricts_after) if policy.overdue_reminders else inf
        else:
            policies = self.judge.policies_of(invoice)
            days = max(each.grace + (each.days_to_cancel if each.days_to_cancel < inf else 0) for each in policies)
        # The team had that deadline before this invoice was owed, or before the policy changed. The merchant chose it,
        # and the customer was told it.
        if promised := self._deadline_given.get((invoice["id"], self.business.policy_since)):
            days = max(days, Span(records.owed_at(invoice), datetime.fromisoformat(promised)).days)
        return days + PATIENCE + self._days_given(customer, records, invoice)

    def _days_given(self, customer, records, invoice):
        """The time that the merchant chose to give this invoice, or that a mishap took from its schedule."""
        owed_at = records.owed_at(invoice)
        start = self.judge.grace_starts(customer, records.subscription(invoice), owed_at)
        pause_ends = customer.pauses[-1].end if customer.pauses else start
        extended = (customer.extended_until(each) for each in customer.invoices)
        start = max(start, pause_ends, customer.fresh_start or start, *extended)
        start = max(start, self._last_shown.get(invoice["id"], start))
        if on_terms(invoice):
            start = max(start, self.business.policy_since)
        return Span(owed_at, start).days + self.business.days_hindered(customer, Span(start, records.now))

    async def _check_reminded(self, customer, records):
        """Where the policy reminds, an overdue invoice brings a letter, or a person is shown it."""
        reminders = self.business.policy_file.default.overdue_reminders
        for invoice in filter(on_terms, records.debts) if reminders else ():
            due = records.owed_at(invoice)
            if any(each.at >= due for each in customer.letters) or records.was_spent_locked_out(invoice):
                continue
            days = reminders[0] + FIRST_REMINDER_WITHIN + self._days_given(customer, records, invoice)
            # A transfer holds reminders back, and the customer who sent it would want that.
            payer = customer.payer
            cash_waited = payer.cash or (payer.cash_last_seen and payer.cash_last_seen >= due)
            held_until = max(due, payer.cash_last_seen) + CASH_HOLDS_FOR if cash_waited else due
            if records.now > held_until + days * DAY:
                shown = await self._is_shown(customer, records, [invoice])
                self.judge.require(shown, "no_free_service", customer, f"Nobody has heard of {invoice['number']}.")
