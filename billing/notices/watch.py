"""Finds out whether mail is arriving, for teams whose own messages have no delivery report."""

from billing.ledger import mail, marks
from billing.ports import Forbidden, MailOutage, Unavailable
from billing.rules.debt import cancellations
from billing.rules.notices import deliveries
from billing.rules.notices.mail_health import SILENCE
from billing.rules.records.account import Account
from billing.rules.records.facts import DeliveryFact
from billing.service import Billing

BATCH = 200


async def watch_mail(billing: Billing) -> int:
    """Record that mail works again for the teams where that was in doubt, and return how many there were."""
    silent_since = billing.clock.now() - billing.clock.span(SILENCE)
    recovered_at = await mail.teams_whose_mail_recovered(billing.database, silent_since, BATCH)

    def record(account: Account) -> None:
        deliveries.record_mail_works(account, recovered_at[account.team.id])

    return len(await billing.change_each(list(recovered_at), record))


async def ask_about_warnings(billing: Billing, account: Account) -> None:
    """Ask the provider if a cancellation's warnings bounced. Without delivery webhooks, nothing else tells us."""
    sent = cancellations.warning_messages(account, account.case) if account.case else []
    if not (warnings := [message for message in sent if message.provider_id and not message.reports]):
        return
    try:
        statuses = {message.id: await billing.mailer.look_up(message) for message in warnings}
    except Forbidden:
        async with billing.database.connection() as connection:
            await marks.first(connection, "mail_look_up_refused", account.now)
        return
    except Unavailable as error:
        raise MailOutage(*error.args) from None
    async with billing.database.connection() as connection:
        await marks.clear(connection, "mail_look_up_refused")
    async with billing.change(account.team.id) as account:
        for message_id, status in statuses.items():
            if status:
                deliveries.record_delivery(account, DeliveryFact(id=message_id, status=status))
