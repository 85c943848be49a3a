"""Whether our mail is arriving, and which teams are waiting to find out."""

from datetime import datetime

from sqlalchemy import func, select

from billing.ledger.database import Database
from billing.ledger.expressions import EMPTY_LIST, constant
from billing.ledger.sources import messages, teams
from billing.ledger.unloadable import is_loadable

HAS_FAILED = (
    (messages.c.status == "refused")
    | messages.c.reports.has_key("bounced")
    | (messages.c.reports == constant(["failed"]))
)
"""The SQL equivalent of `Message.failed`."""


async def teams_whose_mail_recovered(database: Database, silent_since: datetime, most: int) -> dict[str, datetime]:
    """Teams whose mail is in doubt although a later message has arrived, each with when that message was sent.

    A message with no delivery report counts as having arrived if it was sent before `silent_since`.
    """
    oldest_doubt = select(func.min(teams.c.mail_doubted_at)).scalar_subquery()
    accepted_without_report = messages.c.provider_id.is_not(None) & (messages.c.at < silent_since)
    has_arrived = ~HAS_FAILED & ((messages.c.reports != EMPTY_LIST) | accepted_without_report)
    arrivals = select(messages.c.at).where(messages.c.at > oldest_doubt, has_arrived)
    latest = arrivals.order_by(messages.c.at.desc()).limit(constant(1)).subquery()
    recovered = select(teams.c.id, latest.c.at).join_from(teams, latest, teams.c.mail_doubted_at < latest.c.at)
    return dict(await database.fetch(recovered.where(is_loadable(teams.c.id)).order_by(teams.c.id).limit(most)))


async def in_outage(database: Database) -> bool:
    """Whether an email to the merchant's support has failed, and nothing has arrived since."""
    sent_since_the_doubt = (messages.c.team_id == teams.c.id) & (messages.c.at >= teams.c.mail_doubted_at)
    failures = (
        select(messages.c.id)
        .join_from(teams, messages, sent_since_the_doubt)
        .where(teams.c.mail_doubted_at.is_not(None), messages.c.stage == "undelivered", HAS_FAILED)
    )
    return bool(await database.fetch(failures.limit(1)))
