"""The tables of operators and their sessions."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import String
from sqlmodel import Field, SQLModel


class Role(StrEnum):
    VIEWER = "viewer"
    SUPPORT = "support"
    FINANCE = "finance"


class OperatorRow(SQLModel, table=True):
    __tablename__ = "operators"

    name: str = Field(primary_key=True)
    key_hash: str = Field(unique=True)
    added_at: datetime
    role: Role = Field(sa_type=String)


class SessionRow(SQLModel, table=True):
    __tablename__ = "operator_sessions"

    token_hash: str = Field(primary_key=True)
    operator: str = Field(foreign_key="operators.name", ondelete="CASCADE")
    ends_at: datetime
