"""The steps still to come if nobody pays, found by running the real rules on a copy."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product
from typing import Literal, NamedTuple, assert_never

from billing.rules import cases, enforcement, transitions
from billing.rules.cases import chasing
from billing.rules.charging import attempts, backups, retries, stripe_retries
from billing.rules.debt import debts
from billing.rules.next_step import day_of, next_planned_step, next_retry_at
from billing.rules.notices import calendar, deliveries, mail_health
from billing.rules.records import Attempt, Invoice, Step
from billing.rules.records.account import Account
from billing.rules.records.facts import Decline
from billing.rules.records.people import recipients
from billing.rules.support import pending_actions, pending_cancellations, write_offs

MOST_TURNS = 2000
"""Each day takes two turns, and the longest grace period with the longest extension is under 500 days."""

Result = Literal["charge", "notice", "restrict", "cancel", "void", "write_off", "ask_a_person", "resume", "close"]


class _Event(NamedTuple):
    result: Result
    what: str


@dataclass(frozen=True)
class Planned:
    at: datetime
    day: int
    result: Result
    what: str

    @property
    def takes_access(self) -> bool:
        return self.result in ("restrict", "cancel")


def forecast(account: Account) -> list[Planned]:
    """Return the coming charges, notices, restriction and final actions. Retries that only read Stripe are omitted."""
    return list(_simulate(_with_work_done(account)))


def next_up(account: Account) -> Planned | None:
    """Return the next charge, notice, restriction or final action that will really happen. Shadow mode has none."""
    if account.shadow:
        return None
    ignored = ("resume", "close", *(() if recipients(account.team) else ("notice",)))
    return next((step for step in _simulate(_with_work_done(account)) if step.result not in ignored), None)


def would_charge(account: Account, at: datetime) -> bool:
    """Return whether a retry step at this time would charge anything, if nothing changes before then."""
    then = replace(account, now=max(at, account.now))
    return any(isinstance(decide(then, invoice), retries.Charge) for decide, invoice in _charge_checks(then))


def charges_until(account: Account, end: datetime) -> list[Attempt]:
    """Return the automatic charges that would be made by `end`, if each is declined."""
    simulated = _with_work_done(account)
    for step in _simulate(simulated):
        if step.at > end:
            break
    return [each for each in simulated.attempts[len(account.attempts) :] if each.at <= end]


def _simulate(account: Account) -> Iterator[Planned]:
    for _ in range(MOST_TURNS):
        if (step := next_planned_step(account)) is None:
            return
        case, events = account.case, []
        if step.due_at > account.now:
            account.now = step.due_at
        else:
            events += _take(account, step)
        if account.team.paused_until and not account.paused:
            events.append(_Event("resume", "End of the pause"))
        _update(account)
        if case and case.closed_at:
            events.append(_Event("close", "Close the case"))
        day = day_of(account.latest_case, account.now) if account.latest_case else 0
        yield from (Planned(account.now, day, *event) for event in events)


def _with_work_done(account: Account) -> Account:
    """Return a copy in which Stripe has been read, pending actions are done, and payments under way have failed."""
    account = account.copy()
    account.setups = []
    for invoice in chasing.undecided(account):
        account.invoices.remove(invoice)
    for record in account.unfinished():
        if isinstance(record, Attempt):
            attempts.end(account, record, "declined")
        else:
            record.lease_until = None
    for invoice in account.invoices:
        if action := pending_actions.pending(invoice):
            transitions.invoice_settled(account, transitions.expected_invoice(account, invoice, action.kind))
    for subscription in filter(pending_cancellations.pending, account.subscriptions):
        transitions.subscription_cancelled(account, transitions.expected_cancellation(account, subscription.id))
    if not mail_health.is_failing(account):
        account.team.mail_doubted_at = None
    _update(account)
    _switch_stripes_retries(account)
    return account


def _update(account: Account) -> None:
    """Update the case. That may ask for a read of Stripe, which we assume is done at once and finds nothing new."""
    account.team.review_at = None
    cases.update(account)
    if account.team.review_at:
        account.team.review_at = None
        cases.update(account)


def _take(account: Account, step: Step) -> list[_Event]:
    """Simulate a step of `billing.steps`, assuming that Stripe accepts every request and every charge is declined."""
    match step.action:
        case "retry":
            return _retry(account, step)
        case "notice":
            return _send_notice(account)
        case "restrict" | "cancel":
            return _restrict_or_cancel(account)
        case "void" | "write_off":
            return [_void_or_write_off(account, each) for each in write_offs.due(account)]
        case "switch_retries":
            _switch_stripes_retries(account)
        case "update":
            pass
        case (
            "read_stripe" | "move_default" | "settle_invoice" | "cancel_for_operator" | "replace_invoice"
            | "finish_card_form"
        ):  # fmt: skip
            raise AssertionError("A forecast starts with all unfinished work done.")
        case _:
            assert_never(step.action)
    return []


def _charge_checks(
    account: Account,
) -> Iterator[tuple[Callable[[Account, Invoice], retries.Charge | retries.Skip], Invoice]]:
    owed = debts.in_order_of_payment(account, account.chased + account.outstanding)
    return product((retries.scheduled, backups.scheduled), owed)


def _retry(account: Account, step: Step) -> list[_Event]:
    if (case := account.case) and (next_retry_at(account, case) or step.due_at) <= account.now:
        case.retried_at = account.now
    events = []
    for decide, invoice in _charge_checks(account):
        if isinstance(charge := decide(account, invoice), retries.Charge):
            attempt = attempts.begin(account, invoice, charge.cause, charge.method)
            attempts.record_outcome(account, attempt, attempts.Declined(Decline(code="insufficient_funds")))
            to_a_backup = " to a backup card" if charge.cause == "backup" else ""
            events.append(_Event("charge", f"Charge invoice {invoice.label}{to_a_backup}"))
    return events


def _send_notice(account: Account) -> list[_Event]:
    if (due := calendar.next_notice(account)) is None:
        return []
    for message in deliveries.prepare_unsent(account, due):
        deliveries.record_sent(account, message, None)
    deliveries.record_complete(account, due)
    return [_Event("notice", f"Send the {calendar.NAMES[due.stage]}")]


def _restrict_or_cancel(account: Account) -> list[_Event]:
    if (case := account.case) is None:
        return []
    before, to_cancel = case.cancels, enforcement.enforce(account, case, {})
    for subscription_id in to_cancel:
        transitions.subscription_cancelled(account, transitions.expected_cancellation(account, subscription_id))
    account.team.cancelled = account.unsubscribed
    cancels = to_cancel or case.cancels != before
    return [_Event("cancel", "Cancel the subscription") if cancels else _Event("restrict", "Restrict the team")]


def _void_or_write_off(account: Account, action: write_offs.VoidOrWriteOff) -> _Event:
    if not write_offs.create_pending_action(account, action):
        return _Event("ask_a_person", f"Ask a person whether to {action.summary}")
    transitions.invoice_settled(account, transitions.expected_invoice(account, action.invoice, action.kind))
    return _Event(write_offs.ACTIONS[action.kind], action.summary[0].upper() + action.summary[1:])


def _switch_stripes_retries(account: Account) -> None:
    for switch in stripe_retries.switches(account):
        stripe_retries.record_switch(account, switch.invoice, on=switch.on, will_retry=False)
