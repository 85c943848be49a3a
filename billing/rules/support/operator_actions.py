"""Operator actions that need no call to Stripe: extend grace, pause, resume, and send a notice again."""

import re
from datetime import UTC, date, datetime, time
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, AwareDatetime, ConfigDict, PlainValidator, TypeAdapter, ValidationError

from billing.rules.cases import grace
from billing.rules.charging.retries import require_not_cancelling
from billing.rules.debt import access, debts
from billing.rules.formats import stamp
from billing.rules.notices import deliveries
from billing.rules.records import Case, Invoice
from billing.rules.records.account import Account, Summary
from billing.rules.records.facts import Value
from billing.rules.records.policy import DAY
from billing.rules.records.timeline import HOST, STRIPE, SYSTEM, Kind
from billing.rules.refusal import Refused
from billing.rules.support.registration import text

FURTHEST = 366 * DAY
_TIME = TypeAdapter[datetime](AwareDatetime)


def _time_or_date(given: object) -> datetime | date:
    spelled = given.isoformat() if isinstance(given, date) else str(given).strip()
    try:
        if re.fullmatch(r"2\d{3}-\d\d-\d\d", spelled):
            return date.fromisoformat(spelled)
        if re.match(r"2\d{3}-", spelled):
            return _TIME.validate_python(spelled)
    except (ValueError, ValidationError):
        pass
    raise ValueError("give a date such as 2027-03-01, or a time with its zone such as 2027-03-01T09:00:00Z")


def _distinct_from_system_actors(actor: str) -> str:
    """Keep an operator's name distinct from the service's own. The Docker image's user is also called `dunning`."""
    return f"{actor} (operator)" if actor.lower() in (SYSTEM, STRIPE, HOST) else actor


class OperatorRequest(Value):
    """The operator who makes the request, and the reason for it."""

    model_config = ConfigDict(extra="forbid")

    actor: Annotated[str, text(200), AfterValidator(_distinct_from_system_actors)]
    reason: Annotated[str, text(2000)]


class DatedRequest(OperatorRequest):
    until: Annotated[datetime | date, PlainValidator(_time_or_date, json_schema_input_type=datetime | date)]
    """A time or a date. A date means the end of that day in the team's time zone."""


class MailRequest(OperatorRequest):
    address: Annotated[str, text(254)] | None = None
    """The address to mail again. If it is omitted, all of the team's bounced addresses are mailed again."""


def extend_grace(account: Account, request: DatedRequest) -> None:
    case, until = open_case(account), _until(account, request)
    if until == case.grace_ends_at:
        return
    if until < case.grace_ends_at:
        raise Refused("invalid", f"until: a deadline only moves forward, and it is {stamp(case.grace_ends_at)}.")
    _require_future(account, until)
    require_not_cancelling(account)
    debts.classify_debts(account)
    note(account, request, "grace_extended", f"Grace now ends {stamp(until)}.")
    case.extended_until = until
    grace.move_end(account, case, until)
    _withdraw_cancellations(account, request)


def pause(account: Account, request: DatedRequest) -> None:
    if (until := _until(account, request)) != account.team.paused_until:
        _require_future(account, until)
        account.team.paused_until = until
        note(account, request, "paused", f"Paused until {stamp(until)}.")
        _withdraw_cancellations(account, request)


def resume(account: Account, request: OperatorRequest) -> None:
    if account.team.paused_until:
        account.team.paused_until = None
        note(account, request, "resumed", "The pause was lifted.")


def _withdraw_cancellations(account: Account, request: OperatorRequest) -> None:
    """Withdraw pending cancellations when a team gets more time. It is too late for one on its way to Stripe."""
    for subscription in account.subscriptions:
        if (asked := subscription.cancellation) and asked.under_way and not asked.may_reach_stripe(account.now):
            subscription.cancellation = None
            note(account, request, "order_withdrawn", f"Withdrew the cancellation of subscription {subscription.id}.")


def resend_notice(account: Account, request: OperatorRequest) -> None:
    """Queue the latest notice again. This also works after the case has closed, while the team still owes something."""
    case = account.latest_case if account.latest_case and access.payable(account) else open_case(account)
    if account.team.suspended or account.paused or (account.case and (case.hold or not account.chased)):
        raise Refused("case_held", "No notice is sent during a pause or a suspension, or while a payment is pending.")
    if not case.notices:
        raise Refused("nothing_sent", "No notice has been sent yet.")
    if case.owed_notice is None or case.owed_notice.at > account.now:
        case.owe_notice("asked", account.now)
        note(account, request, "resend_asked", "Asked for the latest notice to be sent again.")


def mail_again(account: Account, request: MailRequest) -> None:
    team = account.team
    addresses = {each for each in team.bounced if request.address is None or each == request.address.lower()}
    if not addresses:
        raise Refused("invalid", "This address has not bounced." if request.address else "No address has bounced.")
    what = "an address" if len(addresses) == 1 else f"{len(addresses)} addresses"
    note(account, request, "mail_again_asked", f"Asked for {what} that bounced to be mailed again.")
    deliveries.mail_again(account, addresses)


def open_case(account: Summary) -> Case:
    if account.case is None:
        raise Refused("no_open_case", "The team has no open case.")
    return account.case


def note(account: Account, request: OperatorRequest, kind: Kind, what: str, invoice: Invoice | None = None) -> None:
    account.note(kind, what, invoice, actor=request.actor, reason=request.reason)


def _until(account: Account, request: DatedRequest) -> datetime:
    if isinstance(request.until, datetime):
        return request.until.astimezone(UTC)
    return datetime.combine(request.until, time(23, 59, 59), ZoneInfo(account.team.time_zone)).astimezone(UTC)


def _require_future(account: Account, until: datetime) -> None:
    if not account.now < until <= account.now + FURTHEST:
        raise Refused("invalid", f"until: must be in the future, and within {FURTHEST.days} days.")
