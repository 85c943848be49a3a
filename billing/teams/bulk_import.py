"""Registering many teams at once, by the API's own rules. It is all or nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from psycopg import Rollback
from pydantic import TypeAdapter, ValidationError

from billing.ledger import teams
from billing.ledger.database import Connection
from billing.rules.refusal import Refused
from billing.rules.registration import Registration, TeamId, require_known_policy, usable_fields
from billing.service import Billing
from billing.teams import register

BATCH = 1000
MOST_FAULTS = 20
_TEAM_ID = TypeAdapter(TeamId)


@dataclass(slots=True)
class Draft:
    """What a source says of one team. What it leaves out stays as it is."""

    team_id: str
    where: str
    fields: dict[str, Any]
    members: list[tuple[str, dict[str, Any]]] | None = None
    """Each with where it was found."""
    from_stripe: bool = False


@dataclass
class Imported:
    created: int = 0
    existing: int = 0
    faults: list[str] = field(default_factory=list)


async def import_teams(
    billing: Billing, drafts: Iterable[Draft], *, dry_run: bool, progress: Callable[[int], None]
) -> Imported:
    result, remaining, owners = Imported(), iter(drafts), dict[str, str]()
    async with billing.database.transaction() as connection:
        while len(result.faults) < MOST_FAULTS and (batch := list(islice(remaining, BATCH))):
            registrations = await _checked(billing, connection, batch, owners, result.faults)
            if not result.faults:
                created = await register.register_many(
                    billing, connection, registrations, from_stripe=batch[0].from_stripe
                )
                result.created += len(created)
                result.existing += len(batch) - len(created)
            progress(len(batch))
        if dry_run or result.faults:
            raise Rollback
    return result


async def _checked(
    billing: Billing, connection: Connection, batch: list[Draft], owners: dict[str, str], faults: list[str]
) -> dict[str, Registration]:
    """`owners` maps each customer seen so far to its team."""
    customer_ids = [draft.fields.get("stripe_customer_id") for draft in batch]
    known = await teams.named(connection, [draft.team_id for draft in batch], customer_ids)
    stored, in_a_case, erased = {}, set(), set()
    for team_id, customer_id, team, has_open_case in known:
        if team["erased_at"]:
            erased.add(team_id)
            continue
        owners.setdefault(customer_id, team_id)
        stored[team_id] = {name: team[name] for name in Registration.model_fields}
        in_a_case |= {team_id} if has_open_case else set()

    registrations = {}
    for draft in batch:
        members = {} if draft.members is None else {"members": [member for _, member in draft.members]}
        try:
            _TEAM_ID.validate_python(draft.team_id)
            registration = Registration.model_validate(stored.get(draft.team_id, {}) | draft.fields | members)
            require_known_policy(billing.policies, registration.policy)
        except ValidationError as invalid:
            faults += [_fault(draft, error["loc"], error["msg"]) for error in invalid.errors()]
            continue
        except Refused as refusal:
            faults.append(f"{draft.where}: {refusal}")
            continue
        customer_id = registration.stripe_customer_id
        if (owner := owners.setdefault(customer_id, draft.team_id)) != draft.team_id:
            faults.append(f"{draft.where}: stripe_customer_id: {customer_id} belongs to team {owner}")
        if draft.team_id in in_a_case and stored[draft.team_id]["stripe_customer_id"] != customer_id:
            faults.append(f"{draft.where}: stripe_customer_id: cannot change while the team's case is open")
        if draft.team_id in erased:
            faults.append(f"{draft.where}: team_id: the team was erased. Leave it out, or register it through the API")
        registrations[draft.team_id] = registration
    return registrations


def _fault(draft: Draft, path: tuple[int | str, ...], why: str) -> str:
    where, column = draft.where, path[-1] if path else "team_id"
    if draft.members and len(path) > 2 and isinstance(path[1], int):
        where, column = draft.members[path[1]][0], {"id": "member_id"}.get(str(column), column)
    return f"{where}: {column}: {why.removeprefix('Value error, ')}"


async def from_stripe(billing: Billing) -> tuple[list[Draft], list[str]]:
    """A team for each subscribed customer that has none yet, and a remark on each that lacks something."""
    found = {each.customer_id: each async for each in billing.gateway.subscribers() if each.subscription.live}
    for known in await teams.customers_among(billing.database, list(found)):
        found.pop(known, None)
    drafts, remarks = [], []
    for customer_id, subscriber in found.items():
        fields = {"name": subscriber.name or customer_id, "stripe_customer_id": customer_id}
        fields |= usable_fields(subscriber.contact)
        if "billing_email" not in fields:
            remarks.append(f"{customer_id} has no usable email address, so nobody could be warned.")
        drafts.append(Draft(str(customer_id), f"customer {customer_id}", fields, from_stripe=True))
    return drafts, remarks
