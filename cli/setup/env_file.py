"""Reading and adding to `.env`. Names are given without the prefix."""

import os
from collections.abc import Mapping

from dotenv import dotenv_values, set_key

from settings import ENV_FILE, PREFIX, Settings

_HEADER = "# Holds keys, so keep it private, and keep a copy. docs/settings.md describes every setting.\n"


def saved() -> dict[str, str]:
    return _settings_among(dotenv_values(ENV_FILE, encoding="utf-8-sig"))


def in_environment() -> dict[str, str]:
    return _settings_among(os.environ)


def _settings_among(variables: Mapping[str, str | None]) -> dict[str, str]:
    given = {name.upper(): (value or "").strip() for name, value in variables.items()}
    return {name: value for name in map(str.upper, Settings.model_fields) if (value := given.get(PREFIX + name))}


def can_hold(value: str) -> bool:
    """Return whether `.env` can store this value. python-dotenv always expands `${NAME}`, even in single quotes."""
    return value.isprintable() and "${" not in value


def save(values: Mapping[str, str]) -> None:
    """Write these values to `.env`, keeping its other lines. The file is synced, and only its owner can read it."""
    if not ENV_FILE.exists():
        ENV_FILE.write_text(_HEADER)
    ENV_FILE.chmod(0o600)
    for name, value in values.items():
        set_key(ENV_FILE, PREFIX + name, value, quote_mode="auto", follow_symlinks=True)
    for path in (ENV_FILE, ENV_FILE.resolve().parent):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
