"""What an operator can do to a team without Stripe: extend, pause, resume, and send a notice again."""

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


def _as_a_person(actor: str) -> str:
    """The image's login is `dunning`, and what an operator did must not read as the service's doing."""
    return f"{actor} (operator)" if actor.lower() in (SYSTEM, STRIPE, HOST) else actor


class OperatorRequest(Value):
    """Who asks, and why."""

    model_config = ConfigDict(extra="forbid")

    actor: Annotated[str, text(200), AfterValidator(_as_a_person)]
    reason: Annotated[str, text(2000)]


class DatedRequest(OperatorRequest):
    until: Annotated[datetime | date, PlainValidator(_time_or_date, json_schema_input_type=datetime | date)]
    """A time, or a date, which means its end in the team's time zone."""


class MailRequest(OperatorRequest):
    address: Annotated[str, text(254)] | None = None
    """Without one, every address of the team that has bounced."""


def extend_grace(account: Account, order: DatedRequest) -> None:
    case, until = open_case(account), _until(account, order)
    if until == case.grace_ends_at:
        return
    if until < case.grace_ends_at:
        raise Refused("invalid", f"until: a deadline only moves forward, and it is {stamp(case.grace_ends_at)}.")
    _require_future(account, until)
    require_not_cancelling(account)
    debts.classify_debts(account)
    note(account, order, "grace_extended", f"Grace now ends {stamp(until)}.")
    case.extended_until = until
    grace.move_end(account, case, until)
    _withdraw_cancellations(account, order)


def pause(account: Account, order: DatedRequest) -> None:
    if (until := _until(account, order)) != account.team.paused_until:
        _require_future(account, until)
        account.team.paused_until = until
        note(account, order, "paused", f"Paused until {stamp(until)}.")
        _withdraw_cancellations(account, order)


def resume(account: Account, order: OperatorRequest) -> None:
    if account.team.paused_until:
        account.team.paused_until = None
        note(account, order, "resumed", "The pause was lifted.")


def _withdraw_cancellations(account: Account, order: OperatorRequest) -> None:
    """Whoever gives a team more time does not want it cancelled. One that is on its way to Stripe is past recall."""
    for subscription in account.subscriptions:
        if subscription.order and subscription.order.state == "pending":
            subscription.order = None
            note(account, order, "order_withdrawn", f"Withdrew the cancellation of subscription {subscription.id}.")


def resend_notice(account: Account, order: OperatorRequest) -> None:
    """Also of what a closed case left, while we still ask for it."""
    case = account.latest_case if account.latest_case and access.payable(account) else open_case(account)
    if account.team.suspended or account.paused or (account.case and (case.hold or not account.chased)):
        raise Refused("case_held", "No notice is sent during a pause or a suspension, or while a payment is pending.")
    if not case.notices:
        raise Refused("nothing_sent", "No notice has been sent yet.")
    if case.owed_notice is None or case.owed_notice.at > account.now:
        case.owe_notice("asked", account.now)
        note(account, order, "resend_asked", "Asked for the latest notice to be sent again.")


def mail_again(account: Account, order: MailRequest) -> None:
    team = account.team
    forgiven = {each for each in team.bounced if order.address is None or each == order.address.lower()}
    if not forgiven:
        raise Refused("invalid", "This address has not bounced." if order.address else "No address has bounced.")
    what = "an address" if len(forgiven) == 1 else f"{len(forgiven)} addresses"
    note(account, order, "mail_again_asked", f"Asked for {what} that bounced to be mailed again.")
    deliveries.mail_again(account, forgiven)


def open_case(account: Summary) -> Case:
    if account.case is None:
        raise Refused("no_open_case", "The team has no open case.")
    return account.case


def note(account: Account, order: OperatorRequest, kind: Kind, what: str, invoice: Invoice | None = None) -> None:
    account.note(kind, what, invoice, actor=order.actor, reason=order.reason)


def _until(account: Account, order: DatedRequest) -> datetime:
    if isinstance(order.until, datetime):
        return order.until.astimezone(UTC)
    return datetime.combine(order.until, time(23, 59, 59), ZoneInfo(account.team.time_zone)).astimezone(UTC)


def _require_future(account: Account, until: datetime) -> None:
    if not account.now < until <= account.now + FURTHEST:
        raise Refused("invalid", f"until: must be in the future, and within {FURTHEST.days} days.")
