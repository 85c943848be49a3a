"""What all records share: ids, and leases."""

from datetime import datetime
from random import Random

from pydantic import BaseModel

from billing.rules.refusal import payment_under_way

IDS = Random()
"""A simulation seeds this generator so that it can be replayed. Ids must be unique, but need not be secret."""


def new_id() -> str:
    return IDS.randbytes(16).hex()


class Leased(BaseModel):
    """A record that a process works on outside the team's lock, because the work involves calls to Stripe.

    The lease blocks other work until those calls must have finished. An expired lease means that the work was
    interrupted, and the team's workflow then finishes it.
    """

    lease_until: datetime | None = None

    @property
    def unfinished(self) -> bool:
        return self.lease_until is not None

    def leased(self, now: datetime) -> bool:
        return self.unfinished and (self.lease_until or now) > now

    def lapsed(self, now: datetime) -> bool:
        return self.unfinished and not self.leased(now)

    def take_lease(self, now: datetime, until: datetime) -> None:
        if self.leased(now):
            raise payment_under_way()
        self.lease_until = until
