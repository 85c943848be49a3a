"""Writes the email that tells the merchant's support team about a notice that reached nobody."""

from html import escape

from billing.rules.formats import one_line, total
from billing.rules.records import Email
from billing.rules.records.account import Account
from billing.rules.records.people import recipients


def letter_to_support(account: Account) -> Email:
    """The email has no pay link, because its reader is not allowed to pay for the team."""
    team, name = account.team, one_line(account.team.name)
    owes = f" It owes {total(account.owed)}." if account.owed else ""
    paragraphs = [
        f"A billing notice to the team {name} (id {team.id}) reached nobody.{owes}",
        "We will write to it again. Its page in the dunning console says what became of each message."
        if recipients(team)
        else "No address of the team works, so it could lose access without a warning. Please give it a new address, "
        "or extend its grace in the dunning console.",
        "This email reached you, so our mail is working and the problem is with those addresses.",
    ]
    return Email(
        subject=f"A billing notice did not reach {name}",
        text="\n\n".join(paragraphs),
        html="".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs),
    )
