"""Whether our mail is getting through."""

from billing.ledger import mail
from billing.service import Billing


async def in_outage(billing: Billing) -> bool:
    async with billing.database.connection() as connection:
        return await mail.in_outage(connection)
