"""Turns a command's error into one line that names the cause and the fix."""

from psycopg.errors import DiskFull
from pydantic import ValidationError
from temporalio.service import RPCError

from billing.ledger import disk, schema
from billing.ledger.database import BUSY, DOWN
from billing.ledger.unloadable import Unloadable
from billing.ports import Unavailable
from billing.rules.refusal import Refused
from billing.rules.support.registration import explain
from cli.output import Failed, plain
from providers.data_folder import folder
from providers.temporal import server
from settings import BadSettings

_SERVICES = ("serve", "api", "worker")
"""These commands write to a log, which must not contain a provider's own error messages."""


def one_line(error: Exception, command: str | None) -> str:
    """Return the message for an expected error. Any other error is raised again, with its traceback."""
    match error:
        case Unavailable():
            return str(error) if command in _SERVICES else plain(error.for_operators)
        case Failed() | BadSettings() | Refused() | Unloadable() | schema.Unusable() | server.Unusable():
            return str(error)
        case folder.Unusable():
            return str(error)
        case ValidationError():
            return explain(error.errors())
        case RPCError():
            return f"Temporal refused a request: {error.message} Check the DUNNING_TEMPORAL_ settings."
        case DiskFull():
            return disk.FULL
        case OSError():
            return f"{error.filename or 'Error'}: {error.strerror}."
    if isinstance(error, BUSY):
        return "Something else holds a lock in Postgres. Try again."
    if isinstance(error, DOWN):
        return "The connection to Postgres was lost. Start it, and try again."
    raise error
