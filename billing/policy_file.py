"""Reads the policy file: top-level keys for the default policy, `[policies.NAME]` tables and an `[experiment]`."""

import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from billing.rules.records.policy import DEFAULT, Experiment, Policies, Policy, When
from billing.rules.support.registration import explain

Model = TypeVar("Model", bound=BaseModel)


class _Fault(ValueError):
    def __init__(self, cause: str, *keys: str) -> None:
        super().__init__(cause)
        self.keys = keys


def read_policies(path: Path | None) -> Policies:
    """Raises ValueError, with the line, the key and the reason."""
    try:
        text = path.read_text("utf-8-sig") if path else ""
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}, line {line}: not UTF-8; save the file as UTF-8") from None
    if path and not text.strip():
        raise ValueError(f"{path} is empty. If you mean the default policy, say so in a comment")
    try:
        return _policies(_normalise(tomllib.loads(text)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = _line_of(text)
        # Text pasted from a web page often has a no-break space, which is invisible in most editors.
        unseen = "\N{NO-BREAK SPACE}" in "".join(text.split("\n")[line - 1 : line])
        hint = ". The line has a no-break space, where TOML needs an ordinary one" if unseen else ""
        raise ValueError(f"{path}, line {line}: not valid TOML: {error}{hint}") from None
    except _Fault as fault:
        raise ValueError(f"{path}, line {_line_of(text, fault.keys)}: {fault}") from None


def _policies(given: dict[str, Any]) -> Policies:
    named, experiment = given.pop("policies", {}), given.pop("experiment", None)
    if not isinstance(named, dict):
        raise _Fault("policies: write each as a table, such as [policies.annual]", "policies")
    if "when" in given:
        raise _Fault("when: the default takes what no other does; give it in a table such as [policies.annual]", "when")
    policies = Policies({DEFAULT: _checked(Policy, given)})
    for name, table in named.items():
        if not isinstance(table, dict):
            raise _Fault("policies: write each as a table, such as [policies.annual]", "policies", name)
        if name == DEFAULT:
            raise _Fault(f"policies.{name}: the default policy is the keys at the top of the file", "policies", name)
        if not (name and name.isprintable()):
            raise _Fault(f"policies: {name!r} cannot be a name", "policies", name)
        if isinstance(table.get("when"), dict):
            _require_a_match(_checked(When, table["when"], "policies", name, "when"), name, policies)
        policies[name] = _checked(Policy, _inherited(given, table) | table, "policies", name)

    if experiment is not None:
        if not isinstance(experiment, dict):
            raise _Fault("experiment: write one table, [experiment], with a name and policies", "experiment")
        policies.experiment = _checked(Experiment, experiment, "experiment")
        for arm in policies.experiment.policies:
            if arm not in policies:
                cause = f"experiment: policies: {arm!r} is not in the file, which has {', '.join(policies)}"
                raise _Fault(cause, "experiment", "policies")
            if policies[arm].when:
                cause = f"experiment: policies: {arm!r} has a `when`, so its cases would not be shared by chance"
                raise _Fault(cause, "experiment", "policies")
    return policies


def _inherited(default: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    """Return the default policy's keys, except those that conflict with this policy's own."""
    overruled = {"cancel_after_days"} if table.get("on_expiry") == "cancel" else set()
    overruled |= {"on_expiry"} if table.get("cancel_after_days") else set()
    overruled |= {"restrict_overdue_after_days"} if table.get("overdue_reminders") is False else set()
    return {key: value for key, value in default.items() if key not in overruled}


def _require_a_match(when: When, name: str, earlier: Policies) -> None:
    above: dict[str, When] = {}
    for other, policy in earlier.items():
        above |= {other: policy.when} if policy.when else {}
        if when.is_covered_by(list(above.values())):
            cause = f"it can never match, because the first match wins; put it above [policies.{other}]"
            raise _Fault(f"policies.{name}.when: {cause}", "policies", name, "when")


def _checked(model: type[Model], table: dict[str, Any], *keys: str) -> Model:
    where = f"{'.'.join(keys)}: " if keys else ""
    try:
        return model.model_validate(table, extra="forbid")
    except ValidationError as error:
        first = error.errors()[0]
    key, cause = str(next(iter(first["loc"]), "")), explain([first]).removeprefix("input: ")
    if first["type"] == "extra_forbidden" and len(first["loc"]) == 1:
        known = [*model.model_fields, *(() if keys else ("policies", "experiment"))]
        close = get_close_matches(key, known, n=1)
        cause = f"{key}: unknown key. " + (f"Did you mean {close[0]}?" if close else f"Use {', '.join(known)}")
    raise _Fault(where + cause, *keys, key)


def _normalise(value: Any, names: bool = False) -> Any:
    """Normalise keys and values, so that letter case is ignored and a dash or a space in a key means an underscore."""
    if isinstance(value, str):
        return value.strip().lower()
    if not isinstance(value, dict):
        return value
    tidy = {}
    for key, each in value.items():
        spelled = key.lower() if names else key.lower().replace("-", "_").replace(" ", "_")
        if spelled in tidy:
            raise _Fault(f"{key}: given twice")
        tidy[spelled] = _normalise(each, names=spelled == "policies")
    return tidy


def _line_of(text: str, keys: tuple[str, ...] = ()) -> int:
    """Return the line of a key, or else of its table. With no keys, return the line where the file becomes invalid.

    tomllib keeps no positions, so this parses one more line at a time until the key appears.
    """
    lines, start, found, deepest = text.split("\n"), 1, 0, 0
    for end in range(1, len(lines) + 1):
        try:
            table = _normalise(tomllib.loads("\n".join(lines[:end])))
        except (tomllib.TOMLDecodeError, RecursionError):
            continue  # A value may span lines.
        except _Fault:
            break
        depth = 0
        while depth < len(keys) and isinstance(table, dict) and keys[depth] in table:
            table, depth = table[keys[depth]], depth + 1
        if depth > deepest:
            found, deepest = start, depth
        start = end + 1
    return found or start
