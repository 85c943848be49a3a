"""Replacing a team's card, through Stripe Checkout or the host's own form."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from billing.payments.pay_now import Ask, collect
from billing.ports import Holder, Rejected, SavedMethod, Setup
from billing.rules import access, methods, retries
from billing.rules.account import Account
from billing.rules.attempts import Outcome
from billing.rules.records import CardSetup, Invoice, NewDefault, Team
from billing.rules.refusal import Refused
from billing.service import Billing, reread


async def start_checkout(billing: Billing, team_id: str, payer: str, page_url: str) -> str:
    """Returns the URL of Stripe's form."""
    done_url = f"{page_url}/return?session_id={{CHECKOUT_SESSION_ID}}"
    return await _start(billing, team_id, payer, lambda id_: billing.gateway.start_checkout(id_, done_url, page_url))


async def start_setup_intent(billing: Billing, team_id: str, payer: str) -> str:
    """Returns the client secret for the host's form."""
    return await _start(billing, team_id, payer, billing.gateway.start_setup_intent)


async def _start(billing: Billing, team_id: str, payer: str, start: Callable[[str], Awaitable[Setup]]) -> str:
    def require_room(account: Account) -> None:
        access.require_payer(account, payer)
        retries.require_within_owner_limits([setup.at for setup in account.setups], account.now)

    require_room(account := await billing.snapshot(team_id))
    setup = await start(account.team.stripe_customer_id)
    async with billing.change(team_id) as account:
        require_room(account)
        account.setups.append(CardSetup(id=setup.id, team_id=team_id, actor=payer, at=account.now))
    return setup.secret


async def finish_checkout(billing: Billing, team_id: str, session_id: str) -> Outcome | None:
    """Use the card from a Checkout Session, once, whether the browser or the webhook comes first."""
    account = await billing.snapshot(team_id, also=[session_id])
    if (setup := account.setup(session_id)) is None or setup.done:
        return None
    if (saved := await billing.gateway.checkout_result(session_id)) is None and not setup.unfinished:
        return None
    async with billing.change(team_id, also=[session_id]) as account:
        if (setup := account.setup(session_id)) is None or setup.done:
            return None
        setup.take_lease(account.now, billing.lease(calls=2))

    done = False
    try:
        outcome = await _use(billing, account, saved, setup.actor, setup.at, access.payable(account)) if saved else None
        done = True
        return outcome
    except Refused as refusal:
        # Another attempt may yet fail, and then this card should have its turn.
        done = refusal.code != "attempt_in_flight"
        raise
    except Rejected:
        done = True
        raise
    finally:
        async with billing.change(team_id, also=[session_id]) as account:
            if setup := account.setup(session_id):
                setup.done, setup.lease_until = done, account.now


async def use_method(billing: Billing, team_id: str, payer: str, method_id: str) -> Outcome | None:
    """Use a card that the host's form has saved. None if no case is open."""
    account = await billing.access_snapshot(team_id)
    access.require_payer(account, payer)
    try:
        saved = await billing.gateway.saved_method(method_id)
    except Rejected:
        raise _foreign() from None
    return await _use(billing, account, saved, payer, account.now, access.payable(account) if account.case else [])


def _foreign() -> Refused:
    return Refused("foreign_payment_method", "This payment method is not attached to the team's Stripe customer.")


async def _use(
    billing: Billing, account: Account, saved: SavedMethod, actor: str, seen_at: datetime, invoices: list[Invoice]
) -> Outcome | None:
    """Put a new method in the place of those that failed to pay these invoices, and charge it for them."""
    team, method = account.team, saved.method
    if saved.customer_id != team.stripe_customer_id:
        raise _foreign()
    access.require_payer(account, None)

    fresh = await reread(billing, team.id, invoices)
    unpaid = [invoice for invoice in access.payable(fresh.account) if invoice.id in fresh.readings]
    replaced = {*methods.failed(fresh.account, *unpaid), *(i.methods[0].id for i in unpaid if i.methods)}
    pinned = [invoice.id for invoice in unpaid if fresh.readings[invoice.id].has_own_method]
    await _make_default(billing, team, method.id, replaced if unpaid else None, pinned)
    async with billing.change(team.id) as account:
        account.note("card_updated", f"A new {method.kind} is now the default.", actor=actor)
    return await collect(billing, unpaid, Ask("new_card", actor, seen_at, method))


async def adopt_new_default(billing: Billing, team: Team, new: NewDefault) -> None:
    moved = await _make_default(billing, team, new.method_id, set(new.failed), [])
    async with billing.change(team.id) as account:
        if account.team.new_default == new:
            account.team.new_default = None
        if moved:
            account.note("card_updated", "The payment method that paid has replaced the one that failed.")


async def _make_default(
    billing: Billing, team: Team, method_id: str, replaced: set[str] | None, invoice_ids: list[str]
) -> bool:
    """Returns whether any default moved. One that Stripe refuses to move stops no other, and no charge."""
    customer_id, gateway = team.stripe_customer_id, billing.gateway
    subscriptions, customer = await gateway.subscriptions(customer_id), await gateway.customer(customer_id)
    places = methods.places(customer.default_method_id, subscriptions, replaced)
    async with billing.change(team.id) as account:
        # So that the webhooks of our own change do not look like news.
        account.team.default_method_id = method_id if places.customer else customer.default_method_id
        for subscription in account.subscriptions:
            if subscription.id in places.subscription_ids:
                subscription.default_method_id = method_id

    holders: list[tuple[Holder, str]] = [("customer", customer_id)] if places.customer else []
    holders += [("subscription", id_) for id_ in places.subscription_ids]
    holders += [("invoice", id_) for id_ in invoice_ids]
    moved = False
    for holder, holder_id in holders:
        try:
            await gateway.make_default(method_id, holder, holder_id)
            moved = True
        except Rejected as rejection:
            async with billing.change(team.id) as account:
                account.note("default_refused", f"The default of {holder} {holder_id} stays as it was. {rejection}")
    return moved
