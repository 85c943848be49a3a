"""The schedule and its end action, as data."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, ValidationInfo, field_validator, model_validator

from billing.rules.facts import Value

DAY = timedelta(days=1)
CANCEL_WARNING = 7 * DAY
TOO_OLD = 60 * DAY
"""Debt older than this is not taken over, or charged out of the blue, unless a person acts."""

Stage = Literal["first_failure", "day_7", "day_14", "day_19", "restricted", "cancel_warning", "recovered"]
REMINDERS: tuple[Stage, ...] = ("day_7", "day_14", "day_19")
FINAL_WARNING: Stage = "day_19"


class Policy(Value):
    # A case stores its policy, perhaps with keys of a newer release. Only the policy file refuses unknown keys.
    model_config = ConfigDict(extra="allow")

    grace_days: Annotated[int, Field(ge=2, le=90)] = 21
    charge_days: tuple[int, ...] | Literal["daily"] = (1, 3, 5, 7, 10, 14)
    """Days after an invoice's first failure. The day before the deadline is always added."""
    reminders: Annotated[tuple[int, ...], Field(min_length=1, max_length=len(REMINDERS))] = (14, 7, 2)
    """Days before the deadline. The last is the final warning."""
    on_expiry: Literal["restrict", "cancel"] = "restrict"
    cancel_after_days: Annotated[int, Field(ge=CANCEL_WARNING.days, le=3660)] | None = None
    """From restriction to cancellation."""
    minor_percent: Annotated[int, Field(ge=0, le=100)] = 10
    collect_unused: bool = False
    confirm_recovery: bool = True

    @model_validator(mode="before")
    @classmethod
    def _fit_defaults_to_grace(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not str(grace := given.get("grace_days")).isdecimal():
            return given
        fitted = {
            key: [day for day in cls.model_fields[key].default if day < int(str(grace))] or [1]
            for key in ("charge_days", "reminders")
        }
        return fitted | given

    @field_validator("charge_days", mode="before")
    @classmethod
    def _days_or_daily(cls, given: object) -> object:
        if given != "daily" and not isinstance(given, list | tuple):
            raise ValueError('give a list of days, or "daily"')
        return given

    @field_validator("charge_days", "reminders")
    @classmethod
    def _within_grace(cls, days: tuple[int, ...] | str, info: ValidationInfo) -> tuple[int, ...] | str:
        if isinstance(days, str) or (grace := info.data.get("grace_days")) is None:
            return days
        for day in days:
            if not 0 < day < grace:
                raise ValueError(f"{day} is outside {grace} days of grace; use 1 to {grace - 1}")
            if days.count(day) > 1:
                raise ValueError(f"{day} is given twice")
        return tuple(sorted(days, reverse=info.field_name == "reminders"))

    @field_validator("cancel_after_days")
    @classmethod
    def _cancel_once(cls, days: int | None, info: ValidationInfo) -> int | None:
        if days and info.data.get("on_expiry") == "cancel":
            raise ValueError('on_expiry = "cancel" already cancels at the deadline; give one or the other')
        return days

    @property
    def grace(self) -> timedelta:
        return self.grace_days * DAY

    @property
    def days_under_restriction(self) -> tuple[int, ...]:
        """The charge days of an invoice that fails while the team is restricted."""
        return (1, 2, 3) if self.charge_days == "daily" else self.charge_days[:3]

    def reminder_times(self, deadline: datetime) -> dict[Stage, datetime]:
        """When each reminder is due, earliest first. A policy with fewer keeps the firmer ones."""
        stages = REMINDERS[-len(self.reminders) :]
        return {stage: deadline - days * DAY for stage, days in zip(stages, self.reminders, strict=True)}


class Experiment(Value):
    name: Annotated[str, Field(min_length=1, max_length=100)]
    policies: tuple[str, ...]
    """Its arms."""

    @field_validator("name")
    @classmethod
    def _printable(cls, name: str) -> str:
        if not name.isprintable():
            raise ValueError("use printable characters only")
        return name

    @field_validator("policies", mode="before")
    @classmethod
    def _two_or_more(cls, given: object) -> list[str]:
        arms = [str(arm).strip().lower() for arm in given] if isinstance(given, list | tuple) else []
        if len(arms) < 2:
            raise ValueError('list two or more, such as ["default", "annual"]')
        for arm in arms:
            if arms.count(arm) > 1:
                raise ValueError(f"{arm!r} is given twice")
        return arms


class Policies(dict[str, Policy]):
    """Each policy by name, in the file's order, and the experiment among them."""

    experiment: Experiment | None = None


DEFAULT = "default"
