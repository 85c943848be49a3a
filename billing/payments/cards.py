"""Replacing a team's card, through Stripe Checkout or the host's own form."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from billing.payments.pay_now import Ask, collect
from billing.ports import Rejected, SavedMethod, Setup
from billing.rules import access, retries
from billing.rules.account import Account
from billing.rules.attempts import Outcome
from billing.rules.records import CardSetup
from billing.rules.refusal import Refused
from billing.service import Billing, change_after_reading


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
        outcome = await _use(billing, team_id, saved, setup.actor, setup.at) if saved else None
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
    """Use a card that the host's form has saved. None if nothing was owed."""
    account = await billing.access_snapshot(team_id)
    access.require_payer(account, payer)
    try:
        saved = await billing.gateway.saved_method(method_id)
    except Rejected:
        raise _foreign() from None
    return await _use(billing, team_id, saved, payer, account.now)


def _foreign() -> Refused:
    return Refused("foreign_payment_method", "This payment method is not attached to the team's Stripe customer.")


async def _use(billing: Billing, team_id: str, saved: SavedMethod, actor: str, seen_at: datetime) -> Outcome | None:
    account = await billing.access_snapshot(team_id)
    customer_id, method = account.team.stripe_customer_id, saved.method
    if saved.customer_id != customer_id:
        raise _foreign()
    access.require_payer(account, None)

    subscription_ids = [each.id for each in await billing.gateway.subscriptions(customer_id) if each.live]
    async with change_after_reading(billing, team_id, account.chased) as fresh:
        # So that the webhooks of our own change do not look like news.
        fresh.account.team.default_method_id = method.id
        for subscription in fresh.account.subscriptions:
            subscription.default_method_id = method.id
    pinned = [i.id for i in fresh.account.chased if (r := fresh.readings.get(i.id)) and r.has_own_method]
    await billing.gateway.make_default(method.id, customer_id, subscription_ids, pinned)

    async with billing.change(team_id) as account:
        account.note("card_updated", f"A new {method.kind} is now the default.", actor=actor)
    return await collect(billing, account.chased, Ask("new_card", actor, seen_at, method))
