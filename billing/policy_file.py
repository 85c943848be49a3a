"""Reading the policy file: top-level keys are the default, and `[policies.NAME]` tables vary it."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from billing.rules.policy import DEFAULT, Policies, Policy
from billing.rules.registration import explain


def read_policies(path: Path | None) -> Policies:
    """Raises ValueError, with the key and the reason."""
    try:
        given = _tidy(tomllib.loads(path.read_text("utf-8-sig"))) if path else {}
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8; save it as UTF-8") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ValueError(f"{path} is not valid TOML: {error}") from None

    named = given.pop("policies", {})
    if not isinstance(named, dict) or not all(isinstance(table, dict) for table in named.values()):
        raise ValueError("policies: write each as a table, such as [policies.annual]")
    if DEFAULT in named:
        raise ValueError(f"policies.{DEFAULT}: the default policy is the keys at the top of the file")
    policies = {}
    for name, table in {DEFAULT: {}, **named}.items():
        try:
            policies[name] = Policy.model_validate(given | table, extra="forbid")
        except ValidationError as error:
            raise ValueError(("" if name == DEFAULT else f"policies.{name}: ") + explain(error.errors())) from None
    return policies


def _tidy(value: Any, names: bool = False) -> Any:
    """Letter case, and a dash for an underscore, make no difference."""
    if isinstance(value, str):
        return value.strip().lower()
    if not isinstance(value, dict):
        return value
    tidy = {}
    for key, each in value.items():
        spelled = key.lower() if names else key.lower().replace("-", "_").replace(" ", "_")
        if spelled in tidy:
            raise ValueError(f"{key}: given twice")
        tidy[spelled] = _tidy(each, names=spelled == "policies")
    return tidy
