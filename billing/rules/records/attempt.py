"""One request to Stripe to pay an invoice."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from billing.rules.records.base import Leased, new_id
from billing.rules.records.facts import Decline, Method
from billing.rules.records.timeline import SYSTEM

Cause = Literal["stripe", "schedule", "backup", "new_card", "news", "owner", "operator"]
AttemptOutcome = Literal["paid", "processing", "declined", "requires_action", "not_made", "shadow"]


class Attempt(Leased):
    id: str = Field(default_factory=new_id)
    """The id is also the request's idempotency key."""
    team_id: str
    case_id: str | None
    invoice_id: str
    cause: Cause
    actor: str
    method: Method | None
    """None when the invoice is marked as paid out of band."""
    amount: int
    currency: str
    at: datetime
    lease_until: datetime
    """By this time, the process that sent the request has stopped waiting for a reply or has died."""
    seen_at: datetime | None = None
    """When the page that requested the charge was rendered. This distinguishes a double click from a second tab."""
    resendable: bool = True
    outcome: AttemptOutcome | None = None
    """None while in flight."""
    ended_at: datetime | None = None
    decline: Decline | None = None
    charge_id: str | None = None

    @property
    def unfinished(self) -> bool:
        return self.outcome is None

    @property
    def unasked(self) -> bool:
        """Whether the attempt was automatic. The actor alone can't show that, since an operator may have any name."""
        return self.cause in ("schedule", "backup", "new_card", "news") and self.actor == SYSTEM

    @property
    def failed(self) -> bool:
        return self.outcome in ("declined", "requires_action", "shadow")
