"""Operators' keys, roles and console sessions. A key is long and random, so an unsalted hash is enough for it."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from billing.installation.clock import wall
from billing.ledger import operators as stored
from billing.ledger.database import Database
from billing.ledger.tables import OperatorRow
from billing.rules.refusal import Refused

SESSION = timedelta(hours=12)


class Role(StrEnum):
    VIEWER = "viewer"
    SUPPORT = "support"
    FINANCE = "finance"


@dataclass(frozen=True)
class Operator:
    name: str
    role: str
    added_at: datetime

    @property
    def may_act(self) -> bool:
        return self.role in (Role.SUPPORT, Role.FINANCE)

    @property
    def may_settle(self) -> bool:
        """Whether they may waive an invoice, write it off or mark it as paid, and cancel a subscription."""
        return self.role == Role.FINANCE


def _digest(key: str) -> str:
    return hashlib.sha256(key.strip().encode(errors="replace")).hexdigest()


def checked_name(name: str) -> str:
    if not (0 < len(name := name.strip()) <= 200 and name.isprintable()):
        raise Refused("invalid", "An operator's name is 1 to 200 characters on one line.")
    return name


async def add(database: Database, name: str, role: Role = Role.FINANCE) -> str:
    """Returns the key, which cannot be shown again."""
    name, key = checked_name(name), f"dop_{secrets.token_urlsafe(32)}"
    if not await stored.add(database, OperatorRow(name=name, key_hash=_digest(key), role=str(role), added_at=wall())):
        raise Refused("invalid", f"There is already an operator named {name}. Remove it for a new key.")
    return key


async def remove(database: Database, name: str) -> None:
    if not await stored.remove(database, name):
        raise Refused("invalid", f"There is no operator named {name}. See `dunning operator list`.")


async def listed(database: Database) -> list[Operator]:
    return [Operator(row.name, row.role, row.added_at) for row in await stored.by_name(database)]


async def start_session(database: Database, key: str) -> str | None:
    """Returns the session's token, unless the key belongs to no operator."""
    token = secrets.token_urlsafe(32)
    started = await stored.start_session(database, _digest(key), _digest(token), SESSION)
    return token if started else None


async def of_session(database: Database, token: str) -> Operator | None:
    row = await stored.of_session(database, _digest(token))
    return Operator(row.name, row.role, row.added_at) if row else None


async def end_session(database: Database, token: str) -> None:
    await stored.end_session(database, _digest(token))
