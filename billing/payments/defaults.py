"""Changes default payment methods in Stripe."""

from billing.ports import Holder, Rejected
from billing.rules.charging import methods
from billing.rules.records import Invoice, Team
from billing.service import Billing


async def adopt_new_default(billing: Billing, team: Team) -> None:
    if (new := team.cards.new_default) is None:
        return
    moved = await make_default(billing, team, new.method_id, set(new.failed), [])
    async with billing.change(team.id) as account:
        if account.team.cards.new_default == new:
            account.team.cards.new_default = None
        if moved:
            account.note("card_updated", "The payment method that paid has replaced the one that failed.")


async def allow_on_subscription(billing: Billing, invoice: Invoice, method_type: str) -> None:
    """Allow this type of method, so that the next renewal can use it too. If Stripe refuses, the charge goes ahead."""
    if subscription_id := invoice.subscription_id:
        try:
            await billing.gateway.allow(method_type, "subscription", subscription_id)
        except Rejected as rejection:
            async with billing.change(invoice.team_id) as account:
                text = f"Subscription {subscription_id} still does not allow {method_type}. {rejection}"
                account.note("default_refused", text, reason=rejection.quote)


async def make_default(
    billing: Billing, team: Team, method_id: str, replaced: set[str] | None, invoice_ids: list[str]
) -> bool:
    """Return whether any default changed. If Stripe refuses one change, the others and the charge still go ahead."""
    customer_id, gateway = team.stripe_customer_id, billing.gateway
    subscriptions, customer = await gateway.subscriptions(customer_id), await gateway.customer(customer_id)
    async with billing.change(team.id) as account:
        places = methods.where_to_set_default(account, customer.default_method_id, subscriptions, replaced)
        # Record the change first, so that its webhooks are not mistaken for a retry trigger.
        account.team.cards.default_method_id = method_id if places.customer else customer.default_method_id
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
                text = f"The default of {holder} {holder_id} stays as it was. {rejection}"
                account.note("default_refused", text, reason=rejection.quote)
    return moved
