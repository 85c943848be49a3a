"""Who may use the console. A key is random and long, so a plain hash protects it."""

import hashlib
import secrets
from collections.abc import Sequence

from sqlalchemy.exc import IntegrityError
from sqlmodel import select

from billing.clock import wall
from billing.ledger.database import Database
from billing.ledger.operators import OperatorRow
from billing.rules.refusal import Refused


def digest(key: str) -> str:
    return hashlib.sha256(key.strip().encode(errors="replace")).hexdigest()


async def add(database: Database, name: str) -> str:
    """Returns the key, which cannot be shown again."""
    if not (0 < len(name := name.strip()) <= 200 and name.isprintable()):
        raise Refused("invalid", "An operator's name is 1 to 200 characters on one line.")
    key = f"dop_{secrets.token_urlsafe(32)}"
    async with database.session() as session:
        session.add(OperatorRow(name=name, key_hash=digest(key), added_at=wall()))
        try:
            await session.commit()
        except IntegrityError:
            raise Refused("invalid", f"There is already an operator named {name}. Remove it for a new key.") from None
    return key


async def remove(database: Database, name: str) -> None:
    async with database.session() as session:
        if (operator := await session.get(OperatorRow, name)) is None:
            raise Refused("invalid", f"There is no operator named {name}. See `dunning operator list`.")
        await session.delete(operator)
        await session.commit()


async def listed(database: Database) -> Sequence[OperatorRow]:
    async with database.session() as session:
        return (await session.exec(select(OperatorRow).order_by(OperatorRow.name))).all()


async def name_of(database: Database, key_hash: str) -> str | None:
    async with database.session() as session:
        return (await session.exec(select(OperatorRow.name).where(OperatorRow.key_hash == key_hash))).first()
