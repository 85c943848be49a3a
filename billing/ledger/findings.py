"""What the last reconciliation left for a person to decide on."""

from collections.abc import Sequence

from pydantic_core import to_json
from sqlmodel import col, select

from billing.ledger.database import Connection, Database
from billing.ledger.tables import FindingRow


async def replace(connection: Connection, findings: Sequence[FindingRow]) -> None:
    await connection.execute("DELETE FROM findings")
    await connection.execute(
        "INSERT INTO findings SELECT * FROM json_populate_recordset(NULL::findings, %s::json) ON CONFLICT DO NOTHING",
        [to_json(findings).decode()],
    )


async def listed(database: Database, most: int) -> Sequence[FindingRow]:
    async with database.session() as session:
        return (await session.exec(select(FindingRow).order_by(FindingRow.kind, col(FindingRow.id)).limit(most))).all()
