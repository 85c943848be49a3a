"""Which letters went out, whether they were wanted, and whether a team was warned."""

from collections import Counter

from tests.simulator.records import DAY, SLACK
from tests.world import stage_of

MOST_BOUNCES = 4
"""The first, and three more tries if it came while all mail failed."""


class Mail:
    def __init__(self, judge):
        self.judge, self.business, self.mailbox = judge, judge.business, judge.world.mailbox
        self._unreported, self._bounces, self._last_arrival = set(), Counter(), None

    def read(self, letters):
        """Returns them by customer."""
        by_customer = {}
        for letter in letters:
            if self.judge.world.courier.lose:
                self._unreported.add(letter.id)
            if self.may_have_arrived(letter):
                self._last_arrival = letter.at
            for customer in (each for each in self.business.customers if letter.to in each.addresses):
                by_customer.setdefault(customer, []).append(letter)
                customer.letters.append(letter)
        return by_customer

    def _fate(self, letter):
        return next((fate for fate, _ in self.mailbox.reported.get(letter.id, ())), None)

    def may_have_arrived(self, letter):
        """As far as the service can know."""
        return self._fate(letter) in (None, "delivered") or letter.id in self._unreported

    def last_one_arrived(self, customer):
        return all(map(self.may_have_arrived, customer.letters[-len(customer.recipients) :]))

    def main_address(self, customer):
        """The first that has not bounced, since nobody wants a dead address mailed again."""
        return min(customer.recipients, key=lambda address: self._bounces[address] > 0)

    def follow_a_lost_one(self, customer, letters):
        """Whether the previous letter to any of these letters' addresses did not arrive."""
        previous = {each.to: each for each in customer.letters if each not in letters}
        return any(each.to in previous and not self.may_have_arrived(previous[each.to]) for each in letters)

    def check(self, customer, letter):
        self.business.write(customer, f"  {letter.to} is sent {letter.subject!r}: {self._fate(letter) or 'no report'}")

        def require(holds, words):
            self.judge.require(holds, "mail_is_wanted", customer, f"{letter.subject!r} was sent {words}.")

        require(letter.to in customer.recipients and not customer.erased, "to a former address")
        chases = letter.pay_url and stage_of(letter) not in ("recovered", "card_expiring")
        require(not (chases and customer.is_held(letter.at)), "during a pause or a suspension")
        reminds = self.business.policy_file.default.overdue_reminders
        require(stage_of(letter) != "overdue" or reminds, "though the policy has no overdue reminders")
        if self.mailbox.fates.get(letter.to) == "bounced" and letter.id not in self._unreported:
            self._bounces[letter.to] += 1
            require(self._bounces[letter.to] <= MOST_BOUNCES, "to a dead address yet again")

    def forgive_bounces(self, customer):
        for address in customer.addresses:
            del self._bounces[address]

    def was_warned(self, customer, since, *, of_cancellation=False):
        """Since this debt began, and at least a day ago. Any letter that says so plainly warns of a cancellation."""

        def warns(letter):
            says_so = stage_of(letter) == "cancel_warning" or "will be cancelled" in letter.text
            return stage_of(letter) == "day_19" or (of_cancellation and says_so)

        by = self.business.now - DAY + SLACK
        warnings = (each for each in customer.letters if warns(each) and since <= each.at <= by)
        return any(map(self.may_have_arrived, warnings))

    def cannot_be_warned(self, customer):
        """Its own mail failed, and mail to others has arrived since."""
        failed = [each.at for each in customer.letters if self._fate(each) not in (None, "delivered")]
        # The notice of the restriction has just failed too.
        earlier = [at for at in failed if at < self.business.now - SLACK]
        others_arrive = self._last_arrival and all(at < self._last_arrival for at in earlier)
        return bool(failed and others_arrive) and not customer.access["reachable"]
