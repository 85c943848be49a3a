"""The policy: when to charge and remind, and which final actions to take."""

from datetime import datetime, timedelta
from itertools import product
from math import inf
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from babel.numbers import list_currencies
from pydantic import AfterValidator, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from billing.rules.records.facts import Interval, Value

DAY = timedelta(days=1)
CANCEL_WARNING = 7 * DAY
TOO_OLD = 60 * DAY
"""Debt older than this is not adopted or charged unless a person acts."""

LONGEST_EXPIRY_WARNING = 60 * DAY
LONGEST_CHASE = 60 * DAY
"""Once a team has been restricted for this long, no more charges or reminders are scheduled."""
_CURRENCIES = list_currencies()
_GRACE, _LONGEST_GRACE = 21, 90
_CHARGE_DAYS, _REMINDERS = (1, 3, 5, 7, 10, 14), (14, 7, 2)

Stage = Literal[
    "first_failure", "day_7", "day_14", "day_19", "restricted", "cancel_warning", "subscription_ended", "recovered",
    "card_expiring", "overdue",
]  # fmt: skip
REMINDERS: tuple[Stage, ...] = ("day_7", "day_14", "day_19")
FINAL_WARNING: Stage = "day_19"


class Bill(NamedTuple):
    """The properties of an invoice that are used to choose its policy."""

    trial: bool
    interval: Interval | None
    currency: str
    amount: int


def _in_known_currencies(amounts: dict[str, int]) -> dict[str, int]:
    if not amounts:
        raise ValueError("it names no currency; write { usd = 100000 }")
    for currency in amounts:
        if currency.upper() not in _CURRENCIES:
            raise ValueError(f"{currency!r} is no currency")
    return amounts


Amounts = Annotated[dict[str, Annotated[int, Field(ge=0, strict=True)]], AfterValidator(_in_known_currencies)]
"""An amount for each currency, in that currency's smallest unit."""


class When(Value):
    """The conditions under which a named policy applies to a failure. Every condition that is set must match."""

    trial: bool | None = None
    interval: Interval | None = None
    min_amount: Amounts | None = None
    """A bill in a currency that is not named here does not match."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if all(value is None for value in vars(self).values()):
            raise ValueError("give trial, interval or min_amount")
        return self

    def matches(self, bill: Bill) -> bool:
        enough = self.min_amount is None or bill.amount >= self.min_amount.get(bill.currency, inf)
        return enough and self.trial in (None, bill.trial) and self.interval in (None, bill.interval)

    def is_covered_by(self, earlier: list["When"]) -> bool:
        """Whether `earlier` matches every bill that this does. Amounts are minimums, so test the smallest bills."""
        smallest = product(
            (True, False) if self.trial is None else (self.trial,),
            (self.interval,) if self.interval else get_args(Interval),
            (self.min_amount or {"any": 0}).items(),
        )
        return all(
            any(each.matches(Bill(trial, every, *least)) for each in earlier) for trial, every, least in smallest
        )


def _schedule_for(grace: int, *, with_reminders: bool) -> dict[str, list[int]]:
    """The default charge days and reminders, cut to a shorter grace or spread over a longer one."""
    if grace <= _GRACE:
        defaults = {"charge_days": _CHARGE_DAYS, "reminders": _REMINDERS}
        return {key: [day for day in days if day < grace] or [1] for key, days in defaults.items()}
    # Early retries recover the most, so the days are closer together at the start. At the longest grace period they are
    # evenly spaced.
    count, bunching = len(_CHARGE_DAYS) + 2 * with_reminders, 1 + (_LONGEST_GRACE - grace) / 138
    days = [round((grace - _REMINDERS[-1]) * (n / (count + 1)) ** bunching) for n in range(1, count + 1)]
    reminded = days[2::3] if with_reminders else []
    return {
        "charge_days": [day for day in days if day not in reminded],
        "reminders": [*(grace - day for day in reminded), _REMINDERS[-1]],
    }


class Policy(Value):
    # A case stores its policy, perhaps with keys of a newer release. Only the policy file refuses unknown keys.
    model_config = ConfigDict(extra="allow")

    grace_days: Annotated[int, Field(ge=2, le=_LONGEST_GRACE)] = _GRACE
    charge_days: tuple[int, ...] | Literal["daily"] = _CHARGE_DAYS
    """Days after an invoice's first failure. The day before the deadline is always added."""
    reminders: Annotated[tuple[int, ...], Field(min_length=1, max_length=len(REMINDERS))] = _REMINDERS
    """Days before the deadline. The last is the final warning."""
    on_expiry: Literal["restrict", "cancel"] = "restrict"
    cancel_after_days: Annotated[int, Field(ge=CANCEL_WARNING.days, le=3660)] | None = None
    """Days from the end of a subscription's own grace period to its cancellation."""
    minor_percent: Annotated[int, Field(ge=0, le=100)] = 50
    free_plan: bool = False
    """Whether a team whose last subscription has ended keeps its access."""
    collect_unused: bool = False
    void_unused: bool = False
    write_off_after_days: Annotated[int, Field(ge=30, le=3660)] | None = None
    """Days from an invoice's failure to its write-off."""
    review_above: Amounts | None = None
    """A final action on a larger debt, or on one in another currency, waits for a person."""
    overdue_reminders: Annotated[tuple[Annotated[int, Field(ge=0, le=365)], ...], Field(max_length=12)] | None = None
    """Days after the due date of an invoice on net terms. Without them, such invoices are left alone."""
    restrict_overdue_after_days: Annotated[int, Field(ge=7, le=365)] | None = None
    confirm_recovery: bool = True
    backup_methods: bool = False
    expiry_warning_days: Annotated[int, Field(ge=1, le=LONGEST_EXPIRY_WARNING.days)] | None = None
    stripe_retries: Literal["stand_back", "take_over"] = "stand_back"
    when: When | None = None

    @model_validator(mode="before")
    @classmethod
    def _fit_defaults_to_grace(cls, given: Any) -> Any:
        if not isinstance(given, dict) or given.keys() >= {"charge_days", "reminders"}:
            return given
        if not str(grace := given.get("grace_days")).isdecimal():
            return given
        return _schedule_for(int(str(grace)), with_reminders="reminders" not in given) | given

    @field_validator(
        "cancel_after_days", "write_off_after_days", "expiry_warning_days", "overdue_reminders",
        "restrict_overdue_after_days", mode="before",
    )  # fmt: skip
    @classmethod
    def _false_unsets(cls, given: object) -> object:
        """TOML has no null, so `false` unsets a value."""
        if given is True:
            raise ValueError("give a number of days, or false")
        return None if given is False else given

    @field_validator("review_above", mode="before")
    @classmethod
    def _amounts_or_false(cls, given: object) -> object:
        if given is not None and given is not False and not isinstance(given, dict):
            raise ValueError("give an amount for each currency, such as { usd = 100000 }, or false")
        return None if given is False else given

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

    @field_validator("overdue_reminders")
    @classmethod
    def _each_day_once(cls, days: tuple[int, ...] | None) -> tuple[int, ...] | None:
        if days is not None and (not days or len(set(days)) < len(days)):
            raise ValueError("list each day once, such as [1, 7, 14, 30], or write false")
        return days and tuple(sorted(days))

    @field_validator("restrict_overdue_after_days")
    @classmethod
    def _after_reminders(cls, days: int | None, info: ValidationInfo) -> int | None:
        if days and info.data.get("overdue_reminders", True) is None:
            raise ValueError("it needs overdue_reminders, so that nobody is restricted without being reminded")
        return days

    @property
    def grace(self) -> timedelta:
        return self.grace_days * DAY

    @property
    def time_to_cancellation(self) -> timedelta | None:
        if self.on_expiry == "cancel":
            return timedelta(0)
        return self.cancel_after_days * DAY if self.cancel_after_days else None

    @property
    def for_trials(self) -> bool:
        return bool(self.when and self.when.trial)

    @property
    def takes_over(self) -> bool:
        return self.stripe_retries == "take_over"

    @property
    def days_under_restriction(self) -> tuple[int, ...]:
        """The charge days of an invoice that fails while the team is restricted."""
        return (1, 2, 3) if self.charge_days == "daily" else self.charge_days[:3]

    def reminder_times(self, deadline: datetime) -> dict[Stage, datetime]:
        """When each reminder is due, earliest first. A policy with fewer reminders uses the later, firmer stages."""
        stages = REMINDERS[-len(self.reminders) :]
        return {stage: deadline - days * DAY for stage, days in zip(stages, self.reminders, strict=True)}


class Experiment(Value):
    name: Annotated[str, Field(min_length=1, max_length=100)]
    policies: tuple[str, ...]
    """The names of the policies that the experiment compares, which are its arms."""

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
    """The policies by name, in the order of the policy file, and the experiment if there is one."""

    experiment: Experiment | None = None

    @property
    def take_over(self) -> bool:
        """Whether any policy turns Stripe's retries off per invoice. If so, they should be on for the account."""
        return any(policy.takes_over for policy in self.values())

    @property
    def go_by_subscription(self) -> bool:
        """Whether choosing a policy needs the subscription's interval or trial, which an invoice event lacks."""
        return any(each.when and (each.when.interval or each.when.trial is not None) for each in self.values())


DEFAULT = "default"
