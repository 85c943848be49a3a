"""Registering, updating and erasing a team, whether the details come from the API or from a file."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Annotated, Any
from zoneinfo import available_timezones

from babel import UnknownLocaleError
from email_validator import validate_email
from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, ValidationError, field_validator

from billing.rules.cases import chasing
from billing.rules.charging import retries
from billing.rules.debt import overdue
from billing.rules.formats import parse_locale
from billing.rules.records import Member, Plan, Team
from billing.rules.records.account import Account
from billing.rules.records.facts import Contact, Value
from billing.rules.records.policy import Policies
from billing.rules.records.timeline import HOST, STRIPE, Kind
from billing.rules.refusal import Refused

MOST_MEMBERS, MOST_SUBSCRIPTIONS = 5_000, 500


def text(longest: int) -> StringConstraints:
    """Accept any text that Postgres can store, which rules out NUL."""
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=longest, pattern=r"^[^\x00]*$")


def _address(given: str) -> str:
    validate_email(given, check_deliverability=False, test_environment=True)
    return given


@lru_cache(maxsize=1024)
def _locale(given: str) -> str:
    try:
        return str(parse_locale(given)).replace("_", "-")
    except (UnknownLocaleError, ValueError):
        raise ValueError("not a known locale; use a tag such as en-US") from None


@cache
def _time_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def _time_zone(given: str) -> str:
    if zone := _time_zones().get(given.lower()):
        return zone
    raise ValueError("not a known time zone; use a name such as Europe/Berlin")


def _not_an_account(given: str) -> str:
    """Reject an Accounts v2 id. Stripe accepts one as a customer id, but no invoice would ever match it."""
    if given.startswith("acct_"):
        raise ValueError("this is an account's id; give the cus_ id that its subscriptions have in `customer`")
    return given


def _a_subscription(given: str) -> str:
    """Reject other kinds of id. They would match nothing, and the team's failures would go to another team."""
    if not given.startswith("sub_"):
        raise ValueError("a subscription's id starts with sub_")
    return given


TeamId = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f/]{1,200}$")]
StripeId = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9_-]{1,255}$")]
CustomerId = Annotated[StripeId, AfterValidator(_not_an_account)]
SubscriptionIds = Annotated[
    tuple[Annotated[StripeId, AfterValidator(_a_subscription)], ...],
    Field(max_length=MOST_SUBSCRIPTIONS, fail_fast=True),
    AfterValidator(lambda ids: tuple(sorted(set(ids)))),
]
Address = Annotated[str, text(254), AfterValidator(_address)]


class NewMember(Member):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    id: Annotated[str, text(254)]
    email: Address
    role: Annotated[str, text(100)]
    name: Annotated[str, text(200)] | None = None
    may_pay: bool | None = Field(
        None, description="Whether the member may pay and gets notices. Without it, only owners and admins do."
    )


class Registration(Value):
    # A misspelt `suspended` or `billing_email` must be an error, because ignoring it would go unnoticed.
    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, text(500)]
    stripe_customer_id: CustomerId
    stripe_subscription_ids: SubscriptionIds | None = None
    plan: Plan = "self_serve"
    suspended: bool = False
    billing_email: Address | None = None
    locale: Annotated[str, text(35), AfterValidator(_locale)] = "en-US"
    time_zone: Annotated[str, text(64), AfterValidator(_time_zone)] = "UTC"
    policy: Annotated[str, text(100)] | None = None
    members: Annotated[tuple[NewMember, ...], Field(max_length=MOST_MEMBERS, fail_fast=True)] = ()

    @field_validator("members")
    @classmethod
    def _each_once(cls, members: tuple[NewMember, ...]) -> tuple[NewMember, ...]:
        for member_id, times in Counter(member.id for member in members).items():
            if times > 1:
                raise ValueError(f"the id {member_id!r} is given to {times} members")
        return members


def _remove_defaults(schema: dict[str, Any]) -> None:
    """A generated client sends every default in the schema, which would overwrite the fields that were left out."""
    for field in schema["properties"].values():
        field.pop("default", None)


class Amendment(Registration):
    """A partial update of a team. Only the fields that you send are changed."""

    model_config = ConfigDict(json_schema_extra=_remove_defaults)

    name: Annotated[str, text(500)] = ""
    stripe_customer_id: CustomerId = ""


_PLAIN_MESSAGES = {
    "model_type": "should be an object with named fields",
    "model_attributes_type": "should be an object with named fields",
    "tuple_type": "should be a list",
    "string_pattern_mismatch": "is empty or too long, or has a character that is not allowed",
}
"""Replacements for Pydantic messages that name one of our classes, a Python type or a regular expression."""


def plainly(error: Mapping[str, Any]) -> str:
    return _PLAIN_MESSAGES.get(error["type"]) or str(error["msg"]).removeprefix("Value error, ").replace(
        "Tuple ", "List "
    )


def explain(errors: Sequence[Mapping[str, Any]]) -> str:
    """List each invalid field and its error on one line, without the submitted values."""
    faults = (f"{'.'.join(map(str, each['loc'])) or 'input'}: {plainly(each)}" for each in errors[:10])
    return "; ".join(faults).translate({0: "\\0"})


def require_known_policy(policies: Policies, name: str | None) -> None:
    if name is not None and name.lower() not in policies:
        raise Refused("invalid", f"policy: not in the policy file, which has {', '.join(policies)}.")


def _profile(registration: Registration) -> dict[str, Any]:
    return vars(registration) | {"members": tuple(Member(**vars(member)) for member in registration.members)}


def new_team(team_id: str, registration: Registration) -> Team:
    return Team(id=team_id, **_profile(registration))


def register(account: Account, registration: Registration, *, follows_stripe: bool = False) -> None:
    team, profile, was_enterprise = account.team, _profile(registration), account.team.plan == "enterprise"
    if isinstance(registration, Amendment):
        profile = {name: profile[name] for name in registration.model_fields_set}
        follows_stripe = team.follows_stripe and profile.keys().isdisjoint({"billing_email", "locale"})
    require_known_policy(account.policies, profile.get("policy"))
    if profile.get("stripe_customer_id", team.stripe_customer_id) != team.stripe_customer_id:
        _change_customer(account, profile["stripe_customer_id"])
    if profile.get("suspended", team.suspended) != team.suspended:
        verb: Kind = "suspended" if registration.suspended else "reinstated"
        account.note(verb, f"Your application {verb} the team.", actor=HOST)
    vars(team).update(profile, follows_stripe=follows_stripe)
    team.erased_at = None
    # The debt of a subscription that has ended stays with its team.
    owing = {invoice.subscription_id for invoice in account.unpaid if invoice.on_terms}
    account.subscriptions[:] = [s for s in account.subscriptions if account.owns(s.id) or (s.ended and s.id in owing)]
    forget_bounces(team)
    if was_enterprise and team.plan == "self_serve":
        _chase_again(account)


def _chase_again(account: Account) -> None:
    """When a team returns to self-serve, chase the invoices that were skipped because it was on an enterprise plan."""
    for invoice in account.invoices:
        if invoice.debt.not_chased == "enterprise" and invoice.unpaid:
            chasing.start_again(account, invoice)
            account.ask_for_review()


def usable_fields(contact: Contact) -> dict[str, str]:
    """Return a customer's email address and language as team fields. Stripe checks neither, so skip invalid ones."""
    return _usable({"billing_email": contact.email, "locale": contact.locale})


def fields_of_customer(customer_id: str, name: str | None, contact: Contact) -> dict[str, str]:
    """Return the registration fields for a team that is created from a Stripe customer."""
    return {"name": customer_id, "stripe_customer_id": customer_id} | _usable({"name": name}) | usable_fields(contact)


def _usable(given: Mapping[str, str | None]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, value in given.items():
        with suppress(ValidationError):
            fields |= {name: getattr(Amendment.model_validate({name: value}), name)} if value else {}
    return fields


def changes_in(team: Team, contact: Contact) -> dict[str, str | None]:
    """If the customer no longer has a usable address, the team loses its old one. It keeps its old language."""
    fields = {"billing_email": None, **usable_fields(contact)} if team.follows_stripe else {}
    return {name: value for name, value in fields.items() if getattr(team, name) != value}


def follow(account: Account, contact: Contact) -> None:
    team = account.team
    if changed := changes_in(team, contact):
        vars(team).update(changed)
        forget_bounces(team)
        account.note("contact_changed", "The customer's address or language changed in Stripe.", actor=STRIPE)


def forget_bounces(team: Team) -> None:
    """Forget bounces of addresses that the team no longer has, so that an address added again gets another chance."""
    if team.bounced:
        kept = {address.lower() for address in _addresses(team)}
        team.bounced = tuple(address for address in team.bounced if address in kept)


def _addresses(team: Team) -> list[str]:
    return [team.billing_email or "", *(m.email for m in team.members), *(each.email for each in team.extra_recipients)]


def _change_customer(account: Account, to: str) -> None:
    """Move the team to another Stripe customer. We stop chasing the old customer's debt, which closes any case."""
    team = account.team
    live = {each.id: each.customer_id for each in account.subscriptions if each.live}
    former = {id_: customer for id_, customer in team.former_subscriptions.items() if customer != to}
    team.former_subscriptions, team.cards.new_default = former | live, None
    team.former_customers = tuple(sorted({*team.former_customers, team.stripe_customer_id} - {to}))
    if account.case:
        retries.require_not_cancelling(account)
        account.ask_for_review()
    team.cancelled, team.customer_deleted, team.cash = False, False, None
    account.subscriptions.clear()
    for warning in account.warnings:
        warning.outcome = warning.outcome or "needless"
    for invoice in account.unpaid + chasing.undecided(account) + overdue.not_yet_chased(account):
        invoice.debt.state = "customer_changed"
    account.note("customer_changed", "The team moved to another Stripe customer.", actor=HOST)


def forget_former_subscriptions(team: Team, ids: Collection[str]) -> None:
    team.former_subscriptions = {id_: owner for id_, owner in team.former_subscriptions.items() if id_ not in ids}


def erase(account: Account) -> None:
    team = account.team
    team.name, team.billing_email, team.members, team.bounced = "", None, (), ()
    team.erased_at, team.review_at, team.follows_stripe, team.cards.new_default = account.now, None, False, None
    team.cards.disputed_methods, team.mail_doubted_at, team.paused_until, team.cash = {}, None, None, None
    team.outages, team.extra_recipients = (), ()
    for setup in account.setups:
        setup.done = True
    account.note("team_erased", "The team's names and addresses were erased.", actor=HOST)
