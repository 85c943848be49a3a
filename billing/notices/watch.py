"""Noticing when an outage of mail begins and ends."""

from billing.ledger import mail
from billing.rules import deliveries
from billing.rules.mail_outages import SILENCE, failing
from billing.service import Billing

BATCH = 200


async def watch_mail(billing: Billing, *, news: bool) -> None:
    """An outage begins only with news of a message, but silence can end one."""
    now = billing.clock.now()
    async with billing.database.connection() as connection:
        if not (news or await mail.in_outage(connection)):
            return
        outcomes = await mail.outcomes(connection, now, billing.clock.span(SILENCE))
        if trouble := failing(outcomes, now, await mail.last_ended(connection)):
            await mail.begin_outage(connection, trouble.since)
        blamed = await mail.blamed(connection, BATCH)
        if not (blamed or (trouble and trouble.still)):
            await mail.end_outage(connection, now)
    if blamed:
        async with (
            billing.database.transaction() as connection,
            billing.change_many(connection, list(set(blamed.values())), also=list(blamed)) as accounts,
        ):
            for account in accounts.values():
                deliveries.excuse_failures(account)
