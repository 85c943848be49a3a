"""Records of a new card that a customer is entering, and of a card that is about to expire."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from billing.rules.records.base import Leased, new_id
from billing.rules.records.facts import Method

CardOutcome = Literal["replaced", "updated", "needless"]


class CardWarning(BaseModel):
    """A card that will have expired when a subscription next renews."""

    id: str = Field(default_factory=new_id)
    team_id: str
    subscription_id: str
    card: Method
    currency: str
    renews_at: datetime
    due_at: datetime
    """When to start warning the team."""
    send_at: datetime | None
    """When the email is due, or None once it has been sent."""
    sends: int = 0
    warned_at: datetime | None = None
    outcome: CardOutcome | None = None
    """None while the card is still in place."""


class CardSetup(Leased):
    """A Checkout Session or SetupIntent that we created to collect a team's new card.

    It is leased from when the customer completes the form until the new card has been used.
    """

    id: str
    team_id: str
    actor: str
    at: datetime
    warning_id: str | None = None
    """Set if the new card replaces an expiring one, in which case nothing is charged."""
    for_ended: bool = False
    """Whether the form was opened to pay the debt of ended subscriptions. No other Checkout pays that debt."""
    named: dict[str, int] | None = None
    """The amount that the button offered to pay on each invoice. None for the application's form and older records."""
    intent_id: str | None = None
    """A Checkout Session's SetupIntent."""
    check_at: datetime | None = None
    """When the workflow next checks a bank account that is being verified, which can take days."""
    verification_url: str | None = None
    done: bool = False

    @property
    def verifying(self) -> bool:
        return self.check_at is not None and not self.done

    @property
    def unfinished(self) -> bool:
        return self.lease_until is not None and not self.done
