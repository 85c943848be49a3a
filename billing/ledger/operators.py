"""Operators, and their sessions in the console. Only hashes of keys and tokens are stored."""

from datetime import timedelta

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, delete, func, select

from billing.ledger.database import Database
from billing.ledger.sessions import session_on
from billing.ledger.tables import OperatorRow, OperatorSession

_HAS_EXPIRED = col(OperatorSession.ends_at) <= func.now()


async def add(database: Database, operator: OperatorRow) -> bool:
    """Returns false if the name is taken."""
    statement = insert(OperatorRow).values(operator.model_dump()).on_conflict_do_nothing()
    async with database.session() as session:
        return (await session.exec(statement.returning(col(OperatorRow.name)))).first() is not None


async def remove(database: Database, name: str) -> bool:
    """Returns false if there is no such operator."""
    async with database.session() as session:
        return (await session.exec(delete(OperatorRow).where(col(OperatorRow.name) == name))).rowcount == 1


async def by_name(database: Database) -> list[OperatorRow]:
    async with database.session() as session:
        return list(await session.exec(select(OperatorRow).order_by(OperatorRow.name)))


async def start_session(database: Database, key_hash: str, token_hash: str, lasts: timedelta) -> bool:
    """Returns false if no operator has this key."""
    signing_in = select(OperatorRow.name, func.now()).where(OperatorRow.key_hash == key_hash)
    async with database.connection() as connection, connection.transaction(), session_on(connection) as session:
        await session.exec(delete(OperatorSession).where(_HAS_EXPIRED))
        # The lock keeps the operator from being removed before their session is saved.
        found = (await session.exec(signing_in.with_for_update(read=True))).first()
        if found:
            name, now = found
            session.add(OperatorSession(token_hash=token_hash, operator=name, ends_at=now + lasts))
    return found is not None


async def of_session(database: Database, token_hash: str) -> OperatorRow | None:
    signed_in = select(OperatorRow).join(OperatorSession).where(OperatorSession.token_hash == token_hash, ~_HAS_EXPIRED)
    async with database.session() as session:
        return (await session.exec(signed_in)).first()


async def end_session(database: Database, token_hash: str) -> None:
    async with database.session() as session:
        await session.exec(delete(OperatorSession).where(col(OperatorSession.token_hash) == token_hash))
