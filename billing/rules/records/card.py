"""A card that is being given, and one that is about to expire."""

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
    """From when the team is told."""
    send_at: datetime | None
    """When its email is owed. None once that has gone."""
    sends: int = 0
    warned_at: datetime | None = None
    outcome: CardOutcome | None = None
    """None while the card is still in place."""


class CardSetup(Leased):
    """A Checkout Session or SetupIntent that we made for a team's new card.

    Its lease lasts from when the customer has finished the form, until the new card has been used.
    """

    id: str
    team_id: str
    actor: str
    at: datetime
    warning_id: str | None = None
    """Set if it replaces an expiring card, and so charges nothing."""
    for_ended: bool = False
    """Whether it is to pay the debt of ended subscriptions. No other Checkout does."""
    named: dict[str, int] | None = None
    """What its button offered to pay of each invoice. None for the application's own form, and for older ones."""
    intent_id: str | None = None
    """A Checkout Session's SetupIntent."""
    check_at: datetime | None = None
    """While a bank account is being verified, which takes days: when the run looks again."""
    verification_url: str | None = None
    done: bool = False

    @property
    def verifying(self) -> bool:
        return self.check_at is not None and not self.done

    @property
    def unfinished(self) -> bool:
        return self.lease_until is not None and not self.done
