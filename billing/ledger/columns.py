"""Base classes for the tables, which choose each column's type from its field's annotation."""

from datetime import datetime
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from sqlalchemy import BigInteger, Boolean, DateTime, Text
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, SQLModel

JSON = JSONB(none_as_null=True)
TIME = DateTime(timezone=True)
_SCALARS: dict[Any, TypeEngine[Any]] = {str: Text(), int: BigInteger(), bool: Boolean(), datetime: TIME}


def _column_type(annotation: Any) -> TypeEngine[Any]:
    """Anything other than a string, an integer, a boolean or a time is stored as JSON."""
    if get_origin(annotation) in (Union, UnionType):
        return _column_type(next(option for option in get_args(annotation) if option is not NoneType))
    if get_origin(annotation) is Literal:
        return _column_type(type(get_args(annotation)[0]))
    return _SCALARS.get(annotation, JSON)


class Table(SQLModel):
    # Pydantic does not validate table instances, so building their validators would only slow down start-up.
    model_config = {"defer_build": True}


class RecordTable(Table):
    """A table that inherits its columns from one of the rules' records.

    Use these classes to build queries. The rules work with the plain records, which are much faster to load and copy.
    """

    column_types: ClassVar[dict[str, TypeEngine[Any]]] = {}
    """Overrides the type that would be chosen from a field's annotation."""

    @classmethod
    def record(cls) -> type[BaseModel]:
        return next(base for base in cls.__bases__ if issubclass(base, BaseModel) and not issubclass(base, SQLModel))

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """Pydantic calls this after it has collected the fields, and before SQLModel turns them into columns."""
        for name, inherited in cls.record().model_fields.items():
            if inherited.exclude:
                del cls.model_fields[name]
                continue
            field = Field(sa_type=cls.column_types.get(name, _column_type(inherited.annotation)))
            field.annotation = inherited.annotation
            cls.model_fields[name] = field
