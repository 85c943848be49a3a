"""The operators' table."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class OperatorRow(SQLModel, table=True):
    __tablename__ = "operators"

    name: str = Field(primary_key=True)
    key_hash: str = Field(unique=True)
    added_at: datetime
