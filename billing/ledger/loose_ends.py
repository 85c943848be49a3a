"""What the last reconciliation left for a person to decide on."""

from collections.abc import Sequence

from pydantic_core import to_json
from sqlmodel import Field, SQLModel, col, select

from billing.ledger.database import Connection, Database


class LooseEndRow(SQLModel, table=True):
    """Debt that the last reconciliation left for a person to decide on."""

    __tablename__ = "findings"

    id: str = Field(primary_key=True)
    """The invoice or the subscription."""
    kind: str
    customer_id: str | None
    team_id: str | None
    text: str


async def replace(connection: Connection, findings: Sequence[LooseEndRow]) -> None:
    await connection.execute("DELETE FROM findings")
    await connection.execute(
        "INSERT INTO findings SELECT * FROM json_populate_recordset(NULL::findings, %s::json) ON CONFLICT DO NOTHING",
        [to_json(findings).decode()],
    )


async def listed(database: Database, most: int) -> Sequence[LooseEndRow]:
    async with database.session() as session:
        return (
            await session.exec(select(LooseEndRow).order_by(LooseEndRow.kind, col(LooseEndRow.id)).limit(most))
        ).all()
