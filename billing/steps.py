"""The steps of a run. Each reads Stripe, decides again under the lock, and does nothing if it is not due."""

from typing import assert_never

from billing.installation.capacity import Bulkhead, BulkheadFull
from billing.ledger.database import DOWN
from billing.logs import describe, log
from billing.notices.send import send_notice
from billing.notices.watch import ask_about_warnings
from billing.payments import cards, expiring_cards
from billing.payments.defaults import adopt_new_default
from billing.payments.pending_actions import carry_out, carry_out_cancellation
from billing.payments.replace_invoice import replace_invoice
from billing.payments.retry import Finish, retry
from billing.payments.stripe_retries import switch_retries
from billing.ports import MailOutage, Unavailable
from billing.rules import cases, clock_jumps, enforcement, transitions
from billing.rules.cases import chasing
from billing.rules.charging import backups
from billing.rules.from_stripe.recording import record_customer, record_subscriptions
from billing.rules.next_step import forget_outages, is_due, next_step
from billing.rules.notices import expiry
from billing.rules.outages import Failure, postpone
from billing.rules.records import Invoice, Step, StepKind
from billing.rules.records.account import Account
from billing.rules.refusal import Refused
from billing.rules.support import pending_actions, pending_cancellations, write_offs
from billing.service import Billing, change_after_reading


async def take(billing: Billing, team_id: str, kind: StepKind, bulkhead: Bulkhead | None = None) -> Account:
    """Take the next step if it is due and of this kind. Returns the account with the step after it."""

    def bring_up_to_date(account: Account) -> None:
        # Only here is our clock never behind Temporal's. Doing this with a slow clock would shorten grace periods.
        clock_jumps.pull_back(account, *billing.horizon(), billing.lease())

    before = await billing.change_if_needed(team_id, bring_up_to_date)
    step = before.team.next_step
    if step is None or step.kind != kind or step.due_at > before.now:
        return before
    failure, finish = None, None
    try:
        async with (bulkhead or Bulkhead()).turn():
            finish = await _carry_out(billing, before, step)
    except (BulkheadFull, *DOWN):
        raise
    except Unavailable as error:
        failure = Failure("mail" if isinstance(error, MailOutage) else "stripe", str(error), error.quote)
    except Refused as refusal:
        failure = Failure("stripe", str(refusal))
    except Exception as error:
        log.exception("step_failed")
        failure = Failure("dunning", f"an error in the service ({describe(error)}).")
    async with billing.change(team_id) as account:
        if finish:
            finish(account)
        if failure := failure or _repetition(account, step):
            postpone(account, kind, failure, before.team.outages)
        else:
            forget_outages(account, of=kind)
    return account


def _repetition(account: Account, taken: Step) -> Failure | None:
    """Treat a step that is still due after it was taken as a failure, so that it backs off and shows as stalled."""
    cases.update(account)
    step = next_step(account)
    if step and step.repeats(taken) and step.due_at <= account.now:
        return Failure("dunning", "the step was taken, and is still due.")
    return None


async def _carry_out(billing: Billing, account: Account, step: Step) -> Finish | None:
    team = account.team
    match step.action:
        case "retry":
            return await retry(billing, account)
        case "notice":
            await send_notice(billing, account)
        case "restrict" | "cancel":
            await _restrict_or_cancel(billing, account, step.kind)
        case "void" | "write_off":
            await _void_or_write_off(billing, account, account.known_invoice(step.subject))
        case "switch_retries":
            await switch_retries(billing, account.known_invoice(step.subject))
        case "read_stripe":
            await _read_everything(billing, account)
        case "move_default":
            await adopt_new_default(billing, team)
        case "settle_invoice":
            await carry_out(billing, account.known_invoice(step.subject))
        case "cancel_for_operator":
            await carry_out_cancellation(billing, team.id, pending_cancellations.known(account, step.subject))
        case "replace_invoice":
            await replace_invoice(billing, account.known_invoice(step.subject))
        case "finish_card_form":
            await _finish_card_form(billing, team.id, step.subject)
        case "update":
            pass
        case _:
            assert_never(step.action)
    return None


async def _finish_card_form(billing: Billing, team_id: str, setup_id: str) -> None:
    """A refusal is final, unless the cause is another payment in flight, which may still fail."""
    try:
        await cards.finish_checkout(billing, team_id, setup_id)
    except Refused as refusal:
        if refusal.code == "attempt_in_flight":
            raise


async def _read_everything(billing: Billing, before: Account) -> None:
    team_id, customer_id = before.team.id, before.team.stripe_customer_id
    if expiry.upcoming(before):
        await expiring_cards.read_again(billing, before.team)
    customer = await billing.gateway.customer(customer_id)
    async with billing.change(team_id) as account:
        if account.team.stripe_customer_id == customer_id:
            record_customer(account, customer, fresh=True)
    # Only a read shows that a debit has failed. A pending action waits for that, though its invoice is no longer owed.
    processing = [each for each in before.invoices if each.processing]
    invoices = {each.id: each for each in (*before.owed, *chasing.undecided(before), *processing)}.values()
    backups_of = backups.customer_to_read(before)
    async with change_after_reading(billing, team_id, invoices, payments_of=before, backups_of=backups_of) as fresh:
        team = fresh.account.team
        if team.stripe_customer_id == customer_id:
            record_subscriptions(fresh.account, fresh.subscriptions)
        # If another review was requested during the reads, leave that request in place.
        if team.review_at == before.team.review_at:
            team.review_at, team.cards.charges_to_read = None, ()


async def _void_or_write_off(billing: Billing, before: Account, invoice: Invoice) -> None:
    """Decide again after a fresh read, since this cannot be undone. An earlier try may have left a pending action."""
    async with change_after_reading(billing, invoice.team_id, [invoice], payments_of=before) as fresh:
        account, invoice = fresh.account, fresh.account.known_invoice(invoice.id)
        pending_actions.end_if_settled(account, invoice, collected=fresh.readings[invoice.id].collected)
        write_offs.reconsider(account, invoice)
        for final_action in write_offs.due(account):
            if final_action.invoice is invoice:
                write_offs.create_pending_action(account, final_action)
    if pending_actions.pending(invoice):
        await carry_out(billing, invoice)


async def _restrict_or_cancel(billing: Billing, account: Account, kind: StepKind) -> None:
    team = account.team
    await ask_about_warnings(billing, account)
    at_stake = enforcement.about_to_cancel(account, account.case) if account.case else set()
    unbilled = {id_: await billing.gateway.unbilled(id_) for id_ in sorted(at_stake)}
    async with change_after_reading(billing, team.id, account.chased, payments_of=account) as fresh:
        account, case = fresh.account, fresh.account.case
        if not (case and fresh.complete and is_due(account, kind)):
            return
        if not enforcement.about_to_cancel(account, case) <= at_stake:
            return
        if not (to_cancel := enforcement.enforce(account, case, unbilled)):
            return
        # The lease keeps anybody from paying just before we cancel.
        case.lease_until = billing.lease(len(to_cancel))

    ended = []
    try:
        for subscription_id in to_cancel:
            invoice_now = unbilled[subscription_id].invoice_now
            ended.append(await billing.gateway.cancel(subscription_id, invoice_now=invoice_now))
    finally:
        async with billing.change(case.team_id) as account:
            for subscription in ended:
                transitions.subscription_cancelled(account, subscription)
            if case := account.case:
                case.lease_until = None
