"""Creates teams from Stripe's customers, for `import --from-stripe` and for `TEAMS=from_stripe`."""

from collections.abc import Iterable

from billing.ledger import saving, teams
from billing.logs import log
from billing.ports import Subscriber
from billing.rules.records import Team
from billing.rules.records.facts import Fact, InvoiceFact, SubscriptionFact
from billing.rules.support.registration import Registration, fields_of_customer, new_team
from billing.service import Billing


def tells_of_a_subscriber(fact: Fact | None) -> bool:
    """Whether an event suggests that its customer subscribes. This saves a call to Stripe for each one-off buyer."""
    match fact:
        case InvoiceFact():
            return fact.subscription_id is not None
        case SubscriptionFact():
            return fact.live
    return False


async def new_teams(billing: Billing, subscribers: Iterable[Subscriber]) -> list[Team]:
    """Build a team for each customer who has a live subscription and never had a team. Nothing is saved."""
    live = {each.customer_id: each for each in subscribers if each.subscription.live}
    return [_team_of(id_, live[id_]) for id_ in await teams.strangers_among(billing.database, list(live))]


def _team_of(customer_id: str, subscriber: Subscriber) -> Team:
    fields = fields_of_customer(customer_id, subscriber.name, subscriber.contact)
    team = new_team(customer_id, Registration.model_validate(fields))
    team.follows_stripe = True
    return team


async def save(billing: Billing, made: list[Team]) -> int:
    """Return how many teams were added. A team that the application has registered meanwhile is left unchanged."""
    async with billing.database.transaction() as connection:
        created = await saving.create(connection, made)
    for team_id in sorted(created):
        log.info("team_made_from_stripe", team=team_id)
    return len(created)


async def welcome(billing: Billing, customer_id: str | None, *, dry_run: bool = False) -> Team | None:
    """Under `TEAMS=from_stripe`, ask Stripe about a customer whom we do not know. Returns the team that it becomes."""
    if not (customer_id and billing.teams_from_stripe and await teams.strangers_among(billing.database, [customer_id])):
        return None
    made = await new_teams(billing, await billing.gateway.subscribers_of(customer_id))
    return made[0] if made and (dry_run or await save(billing, made)) else None
