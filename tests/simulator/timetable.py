"""For a team with one declined invoice and no hold, charges and notices come on the days that the policy file gives."""

from dataclasses import dataclass

from tests.simulator.records import DAY, SLACK, on_terms

CARD_LIMITS_LAST = 30 * 86_400


@dataclass
class Timetable:
    """A step may be less than a day off, because it waits for daytime where the team is."""

    invoice: dict
    card: str | None
    """The card that was declined. None if Stripe makes the retries, so that the policy file does not give them."""
    to_come: list
    """Each is a time, and "charge", "notice" or "lockout"."""

    def note(self, at, kind):
        """Yields what is wrong with a step that has come."""
        step = next((each for each in self.to_come if each[1] == kind and abs(each[0] - at) < DAY - SLACK), None)
        if step:
            self.to_come.remove(step)
        else:
            yield f"A {kind} over {self.invoice['number']} came on a day that the policy does not give."

    def missed(self, now):
        for at, kind in self.to_come:
            if at + DAY <= now:
                yield f"The policy gives a {kind} over {self.invoice['number']} on {at:%b %d}, and none came."


def of_new_debt(customer, records, policy_file):
    """None unless the team's one debt is a plain renewal, which its card has just declined for want of funds."""
    if len(records.debts) != 1 or len(customer.live) != 1 or customer.neighbours or customer.payer.cash:
        return None
    (invoice,), (subscription,) = records.debts, customer.live
    recent = [each for each in customer.charges("failed") if each["created"] > invoice["created"] - CARD_LIMITS_LAST]
    declines = [(each["outcome"]["reason"], each["payment_method_details"]["type"]) for each in recent]
    periods = records.lines(invoice, "period")
    plain = (
        declines == [("insufficient_funds", "card")]
        # Neither side wants another charge on a card whose holder has disputed one.
        and not any(each["disputed"] for each in customer.charges("succeeded"))
        and not on_terms(invoice)
        and records.now - records.owed_at(invoice) < SLACK
        and invoice["billing_reason"] == "subscription_cycle"
        and len(subscription["items"]["data"]) == len(periods) == 1
        and invoice["amount_remaining"] == periods[0].amount
        and not (subscription["cancel_at_period_end"] or subscription.get("cancel_at"))
    )
    if not plain:
        return None
    policy, *others = policy_file.policies_for(trial=records.ends_a_trial(invoice), yearly=periods[0].time.days > 300)
    if others:
        return None
    ours = policy.takes_over or not records.stripe.own_retries
    days = [(day, "charge") for day in policy.charge_days if ours]
    days += [(day, "notice") for day in (0, *(policy.grace - each for each in policy.reminders), policy.grace)]
    steps = [(records.owed_at(invoice) + day * DAY, kind) for day, kind in sorted([*days, (policy.grace, "lockout")])]
    return Timetable(invoice, recent[0]["payment_method"] if ours else None, steps)
