"""The host tells the service which subscriptions a workspace has: at once, late, or never."""

from datetime import timedelta
from functools import partial


async def _tell(business, customer, subscriptions):
    """Returns whether the service took it. It does not during a charge."""
    ids = {"stripe_subscription_ids": [each["id"] for each in subscriptions]}
    if any(each.damaged for each in customer.payer.workspaces):
        return False
    answer = await business.world.host_api.patch(f"/v1/teams/{customer.id}", json=ids)
    if answer.status_code == 409 and answer.json()["code"] == "attempt_in_flight":
        return False
    answer.raise_for_status()
    customer.team.profile |= ids
    return True


def _hand(business, payer, subscription, taker):
    giver = payer.owner(subscription)
    payer.give(subscription, taker, business.now)
    for each in filter(None, (giver, taker)):
        business.judge.neighbours.excuse(each)
        business.write(each, f"  {subscription['id']} goes from {giver and giver.id} to {taker and taker.id}")
    business.concerns(giver, taker)
    if taker and giver not in payer.present:
        business.await_reconciliation(taker)


async def name_all(business, customer):
    """After which no team of its customer has the rest."""
    if all(each["parent"] for each in customer.invoices) and await _tell(business, customer, customer.subscriptions):
        customer.payer.unnamed = None


async def name(business, customer, subscription):
    """Unless another team names it by now. The application may stop naming those that have ended."""
    payer = customer.payer
    if customer.erased or subscription["customer"] != payer.id or not customer.names_its_own:
        return
    holder = payer.owner(subscription)
    free = holder is None or holder is payer.heir or (holder.erased and holder.payer is payer)
    forgets = business.random.random() < 0.5
    kept = [each for each in customer.subscriptions if not (forgets and each["status"] == "canceled")]
    if free and await _tell(business, customer, [*kept, subscription]):
        _hand(business, payer, subscription, customer)


async def _name_late(business, customer, subscription):
    await business.judge.neighbours.watch(customer)
    await name(business, customer, subscription)


async def name_after(business, hours, customer, subscription):
    if hours:
        business.plan(timedelta(hours=hours), partial(_name_late, business, customer, subscription))
    else:
        await name(business, customer, subscription)


async def release(business, customer, subscription):
    """It is then nobody's, until another team names it."""
    kept = [each for each in customer.subscriptions if each is not subscription]
    if customer.names_its_own and await _tell(business, customer, kept):
        _hand(business, customer.payer, subscription, None)


async def start(business, customer, *given, **more):
    """A subscription is made in Stripe before the host can name it."""
    subscription = business.stripe.start_subscription(customer.team.customer, *given, **more)
    customer.payer.give(subscription, customer.payer.heir, business.now)
    if not customer.names_its_own:
        return
    business.judge.neighbours.excuse(customer.payer.heir)
    await name_after(business, business.random.choice([0, 0, 0, 1, 30, 900]), customer, subscription)
