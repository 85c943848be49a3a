"""Whether a team may use the host, and who may pay for it."""

from datetime import datetime
from typing import NamedTuple

from billing.rules.account import Account
from billing.rules.facts import Value
from billing.rules.formats import totals
from billing.rules.records import Invoice, State, Team
from billing.rules.refusal import Refused, shadow_mode, unknown_team

BILLING_ADDRESS = "billing_address"


class Access(Value):
    state: State
    allowed: bool
    deadline: datetime | None
    amount_due: int
    currency: str | None
    can_pay_now: bool
    can_update_card: bool
    can_subscribe: bool
    reachable: bool
    sequence: int


class Recipient(NamedTuple):
    id: str
    """`member:<id>`, or `billing_address`. It is also the actor of whatever this person does."""
    address: str


def as_member(member_id: str) -> str:
    return f"member:{member_id}"


def payers(team: Team) -> list[Recipient]:
    """Active owners and admins, and the billing address."""
    people = [
        Recipient(as_member(member.id), member.email)
        for member in team.members
        if member.active and member.role.lower() in ("owner", "admin")
    ]
    return [*people, Recipient(BILLING_ADDRESS, team.billing_email)] if team.billing_email else people


def recipients(team: Team) -> list[Recipient]:
    """Who is sent a notice: each payer's address once, unless it has bounced."""
    unique: dict[str, Recipient] = {}
    for payer in payers(team):
        unique.setdefault(payer.address.lower(), payer)
    return [payer for address, payer in unique.items() if address not in team.bounced]


def state(account: Account) -> State:
    """The first that matches. Nothing decided in shadow mode takes access away, then or later."""
    team, case = account.team, account.case
    if team.suspended:
        return "suspended"
    if team.cancelled and team.plan == "self_serve" and not account.shadow:
        return "cancelled"
    if case and case.restricted_at and not (case.shadow or account.shadow):
        return "restricted"
    return "past_due" if case else "active"


def why_not_pay(account: Account, payer: str | None = None) -> Refused | None:
    """The one rule behind the `can_*` flags and the refusals. With no payer, it judges the team alone."""
    team = account.team
    if team.erased_at:
        return unknown_team()
    if team.plan == "enterprise":
        return Refused("forbidden", "An enterprise team is billed by contract.")
    if team.suspended:
        return Refused("forbidden", "The team is suspended.")
    if team.customer_deleted:
        return Refused("forbidden", "The team's Stripe customer has been deleted.")
    if payer is not None and all(each.id != payer for each in payers(team)):
        return Refused("forbidden", "Only an active owner or admin of the team may do this.")
    if account.shadow:
        return shadow_mode()
    return None


def require_payer(account: Account, payer: str | None) -> None:
    if refusal := why_not_pay(account, payer):
        raise refusal


def payable(account: Account) -> list[Invoice]:
    """What "pay now" pays: the open case's invoices, or else what an ended subscription left unpaid."""
    return account.chased or account.owed


def access(account: Account, payer: str | None = None) -> Access:
    team, case, now_in = account.team, account.case, state(account)
    may_pay = why_not_pay(account, payer) is None
    due = payable(account)
    currency = due[0].currency if due else None
    subscribed = case is not None or any(each.live for each in account.subscriptions)
    return Access(
        state=now_in,
        allowed=now_in in ("active", "past_due"),
        deadline=case.deadline if case else None,
        amount_due=totals(account.owed)[currency] if currency else 0,
        currency=currency,
        can_pay_now=may_pay and any(not invoice.processing for invoice in due),
        can_update_card=may_pay,
        can_subscribe=not subscribed and not team.suspended and team.plan == "self_serve",
        reachable=bool(recipients(team)),
        sequence=team.sequence,
    )
