"""Stored copies of the reports that are slow to compute."""

from datetime import datetime

from sqlmodel import col, delete, select

from billing.ledger.database import Database
from billing.ledger.expressions import upsert
from billing.ledger.tables import CaseRow, KeptReport


async def has_more_cases_than(database: Database, number: int) -> bool:
    async with database.session() as session:
        return (await session.exec(select(CaseRow.id).offset(number).limit(1))).first() is not None


async def find(database: Database, name: str, oldest: datetime, now: datetime) -> KeptReport | None:
    recent = select(KeptReport).where(KeptReport.name == name, col(KeptReport.at).between(oldest, now))
    async with database.session() as session:
        return (await session.exec(recent)).first()


async def save(database: Database, name: str, at: datetime, figures: str) -> None:
    async with database.session() as session:
        await session.exec(upsert(KeptReport, "at", "figures").values(name=name, at=at, figures=figures))


async def delete_before(database: Database, oldest: datetime) -> None:
    async with database.session() as session:
        await session.exec(delete(KeptReport).where(col(KeptReport.at) < oldest))
