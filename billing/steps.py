"""The steps of a run. Each reads Stripe, decides again under the lock, and does nothing if it is not due."""

from collections.abc import Awaitable, Callable

from billing.installation.capacity import Lane, NoRoom
from billing.ledger.database import DOWN
from billing.logs import describe, log
from billing.notices.send import send_notice
from billing.notices.watch import ask_about_warnings
from billing.payments import cards, expiring_cards
from billing.payments.defaults import adopt_new_default
from billing.payments.orders import carry_out, carry_out_cancellation
from billing.payments.replace_invoice import replace_invoice
from billing.payments.retry import Finish, retry
from billing.payments.takeover import switch_retries
from billing.ports import MailOutage, Unavailable
from billing.rules import cases, clock_jumps, enforcement
from billing.rules.cases import chasing
from billing.rules.charging import takeover
from billing.rules.debt import cash
from billing.rules.from_stripe.recording import record_customer, record_subscription, record_subscriptions
from billing.rules.next_step import forget_outages, is_due, next_step, postpone
from billing.rules.notices import expiry
from billing.rules.records import Provider, StepKind
from billing.rules.records.account import Account
from billing.rules.refusal import Refused
from billing.rules.support import cancel_orders, endings, orders
from billing.service import Billing, change_after_reading


async def take(billing: Billing, team_id: str, kind: StepKind, lane: Lane | None = None) -> Account:
    """Take a step if it is due, and return the account with its next one. An outage postpones it."""

    def bring_up_to_date(account: Account) -> None:
        # Only here, where the clock is never behind Temporal's. One that was would shorten every grace period.
        clock_jumps.pull_back(account, *billing.horizon(), billing.lease())

    account = await billing.change_if_needed(team_id, bring_up_to_date)
    if not is_due(account, kind):
        return account
    before = account
    outage: tuple[Provider, str, str | None] | None = None
    finish: Finish | None = None
    try:
        async with (lane or Lane()).turn():
            finish = await _STEPS[kind](billing, account)
    except (NoRoom, *DOWN):
        raise
    except Unavailable as error:
        outage = "mail" if isinstance(error, MailOutage) else "stripe", str(error), error.quote
    except Refused as refusal:
        outage = "stripe", str(refusal), None
    except Exception as error:
        log.exception("step_failed")
        outage = "dunning", f"an error in the service ({describe(error)}).", None
    async with billing.change(team_id) as account:
        if finish:
            finish(account)
        if not outage and _is_stuck(account, before):
            outage = "dunning", "the step was taken, and is still due.", None
        if outage:
            postpone(account, kind, *outage, before.team.outages)
        else:
            forget_outages(account, of=kind)
    return account


def _is_stuck(account: Account, before: Account) -> bool:
    """Whatever the cause, a step that would be taken again at once must wait instead, and so come to be listed.

    One that has settled an invoice or warned of a card may have the next to see to, and cannot go on for ever.
    """
    cases.update(account)
    step, taken = next_step(account), before.team.next_step
    if not (step and taken) or _outstanding(account) < _outstanding(before):
        return False
    # A charge that news has earned is due from the latest read, and so seems new each time.
    return step == taken or (step.kind == "retry" and step.summary == taken.summary and step.due_at <= account.now)


def _outstanding(account: Account) -> int:
    unsettled = sum(bool(each.unpaid and not (each.debt.given_up or each.debt.referral)) for each in account.invoices)
    return unsettled + sum(warning.send_at is not None for warning in account.warnings)


async def _review(billing: Billing, account: Account) -> None:
    team = account.team
    if team.review_at and expiry.upcoming(account):
        await expiring_cards.read_again(billing, team)
    cash_due_at = cash.next_read_at(account)
    if team.review_at or (cash_due_at and cash_due_at <= account.now):
        await _read_everything(billing, account)
    ordered = [each for each in account.invoices if (at := orders.due_at(account, each)) and at <= account.now]
    for switch in takeover.switches(account):
        # An order that goes through at the first try leaves nothing to turn off.
        if switch.at <= account.now and (team.outages or switch.invoice not in ordered):
            await switch_retries(billing, switch.invoice)
    if endings.due(account):
        await _order_endings(billing, account)
    if team.cards.new_default:
        await adopt_new_default(billing, team, team.cards.new_default)
    for invoice in ordered:
        await carry_out(billing, invoice, account)
    for subscription in account.subscriptions:
        if (at := cancel_orders.due_at(account, subscription)) and at <= account.now:
            await carry_out_cancellation(billing, team.id, subscription)
    for invoice in account.invoices:
        if invoice.lapsed(account.now):
            await replace_invoice(billing, invoice)
    for setup in account.setups:
        if setup.lapsed(account.now) or (setup.verifying and (setup.check_at or account.now) <= account.now):
            try:
                await cards.finish_checkout(billing, team.id, setup.id)
            except Refused as refusal:
                if refusal.code == "attempt_in_flight":
                    raise


async def _read_everything(billing: Billing, before: Account) -> None:
    team_id, customer_id = before.team.id, before.team.stripe_customer_id
    customer = await billing.gateway.customer(customer_id)
    async with billing.change(team_id) as account:
        if account.team.stripe_customer_id == customer_id:
            record_customer(account, customer, fresh=True)
    invoices = before.owed + chasing.undecided(before)
    async with change_after_reading(billing, team_id, invoices, payments_of=before) as fresh:
        team = fresh.account.team
        if team.stripe_customer_id == customer_id:
            record_subscriptions(fresh.account, fresh.subscriptions)
        # Anything that happened during the reads needs another look.
        if team.review_at == before.team.review_at:
            team.review_at, team.cards.charges_to_read = None, ()


async def _order_endings(billing: Billing, account: Account) -> None:
    """They cannot be undone, so each is decided again after a fresh read."""
    team, invoices = account.team, [each.invoice for each in endings.due(account)]
    async with change_after_reading(billing, team.id, invoices, payments_of=account) as fresh:
        for ending in endings.due(fresh.account):
            if ending.invoice.id in fresh.readings:
                endings.order(fresh.account, ending)


async def _restrict(billing: Billing, account: Account) -> None:
    team = account.team
    await ask_about_warnings(billing, account)
    at_stake = enforcement.about_to_cancel(account, account.case) if account.case else set()
    unbilled = {id_: await billing.gateway.unbilled(id_) for id_ in sorted(at_stake)}
    async with change_after_reading(billing, team.id, account.chased, payments_of=account) as fresh:
        account, case = fresh.account, fresh.account.case
        if not (case and fresh.complete and is_due(account, "restrict")):
            return
        if not enforcement.about_to_cancel(account, case) <= at_stake:
            return
        if not (ending := enforcement.enforce(account, case, unbilled)):
            return
        # Nobody may pay in the moment before we cancel.
        case.lease_until = billing.lease(len(ending))

    ended = []
    try:
        for subscription_id in ending:
            invoice_now = unbilled[subscription_id].invoice_now
            ended.append(await billing.gateway.cancel(subscription_id, invoice_now=invoice_now))
    finally:
        async with billing.change(case.team_id) as account:
            for subscription in ended:
                record_subscription(account, subscription, fresh=True)
            if case := account.case:
                case.lease_until = None


_STEPS: dict[StepKind, Callable[[Billing, Account], Awaitable[Finish | None]]] = {
    "review": _review,
    "retry": retry,
    "notice": send_notice,
    "restrict": _restrict,
}
