"""Logs one JSON object per line to standard error. Logs carry ids and amounts, and no personal data."""

import logging
import sys
import traceback
from pathlib import Path

import structlog
from structlog.typing import EventDict, WrappedLogger

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()


def configure(level: str) -> None:
    common: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
        _without_message,
    ]
    as_json = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*common, as_json],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    # Libraries log URLs and bodies below WARNING, and those hold tokens and addresses.
    libraries = logging.StreamHandler()
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=as_json, foreign_pre_chain=common))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)


def describe(error: BaseException) -> str:
    """Return an exception's type and where it was raised. Its message is left out, because it may quote a row."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {places}"


def _without_message(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
    if (info := event.pop("exc_info", None)) and (error := info[1] if isinstance(info, tuple) else sys.exception()):
        event["error"] = describe(error)
    return event
