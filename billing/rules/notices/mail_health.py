"""Distinguish a bad address from a failure of all our mail.

When a notice reaches nobody, we suspect that mail is failing, and don't restrict the team without a warning. We also
email the merchant's support address. The suspicion ends when that email, or any later message to anybody, arrives. If
the email to support failed too, the fault was ours, and the team's addresses get another try.
"""

from datetime import datetime, timedelta

from billing.rules.records import Message
from billing.rules.records.account import Account
from billing.rules.records.people import Recipient

SUPPORT = Recipient("support", "support")
"""A placeholder recipient. The real address comes from the settings when the email is sent."""
SILENCE = timedelta(minutes=15)
"""A message with no delivery report after this much real time is assumed to have arrived. SMTP never reports."""
LETTER_AGAIN_AFTER = (timedelta(hours=6), timedelta(hours=18), *[timedelta(days=2)] * 30, *[timedelta(weeks=1)] * 44)
"""The wait after each failed email to support. The waits add up to about a year.

When there is no other mail to send, these emails are the only way to learn that mail works again.
"""
MOST_LETTERS_WITHOUT_A_CASE = 6
"""Without an open case no notice is waiting, so we can stop early and let the next mail to anybody be the test."""
MOST_EXCUSES = 3


def support_emails(account: Account) -> list[Message]:
    """The emails that we have finished sending to support about the current suspected failure, oldest first."""
    since = account.team.mail_doubted_at
    about = (m for m in account.messages if m.stage == "undelivered" and since and m.at >= since)
    return [message for message in about if message.status != "sending"]


def is_failing(account: Account) -> bool:
    """Whether mail to the merchant's own support has failed as well."""
    return any(letter.failed or letter.status == "unconfirmed" for letter in support_emails(account))


def next_letter_at(account: Account) -> datetime | None:
    if not (sent := support_emails(account)):
        return account.team.mail_doubted_at
    may_have_arrived = sent[-1].status == "sent" and not sent[-1].failed
    most = len(LETTER_AGAIN_AFTER) + 1 if account.case else MOST_LETTERS_WITHOUT_A_CASE
    if may_have_arrived or len(sent) >= most:
        return None
    return sent[-1].at + LETTER_AGAIN_AFTER[len(sent) - 1]


def suspect_mail_if_nobody_was_reached(account: Account, failed: Message) -> None:
    notice = [m for m in account.messages if (m.case_id, m.key) == (failed.case_id, failed.key)]
    if all(message.failed for message in notice) and not account.team.erased_at:
        team, sent_at = account.team, max(message.at for message in notice)
        team.mail_doubted_at = max(sent_at, team.mail_doubted_at or sent_at)


def excuse_failed_addresses(account: Account) -> set[str]:
    """Return the addresses whose latest message failed while all mail was failing, and excuse those messages."""
    to_team = [message for message in account.messages if message.stage != "undelivered"]
    latest = {message.address.lower(): message for message in to_team} if is_failing(account) else {}
    again = set()
    for address, message in latest.items():
        excuses = sum(each.excused for each in to_team if each.address.lower() == address)
        if message.failed and not message.excused and excuses < MOST_EXCUSES:
            message.excused = True
            again.add(address)
    return again
