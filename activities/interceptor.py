"""Wraps every activity, to send heartbeats and to keep customers' data out of failure messages."""

import asyncio
from typing import Any

from temporalio import activity
from temporalio.exceptions import ApplicationError
from temporalio.worker import ActivityInboundInterceptor, ExecuteActivityInput, Interceptor

from billing.ledger.unloadable import Unloadable
from billing.logs import describe
from billing.ports import Unavailable

HEARTBEAT_SECONDS = 2


class ActivityInterceptor(Interceptor):
    def intercept_activity(self, next: ActivityInboundInterceptor) -> ActivityInboundInterceptor:
        return _Inbound(next)


class _Inbound(ActivityInboundInterceptor):
    async def execute_activity(self, input: ExecuteActivityInput) -> Any:
        beats = asyncio.create_task(_beat())
        try:
            return await super().execute_activity(input)
        except Exception as error:
            # Temporal keeps a failure's message in its history, and a database error may quote a row.
            harmless = isinstance(error, Unavailable | Unloadable)
            raise ApplicationError(str(error) if harmless else describe(error)) from None
        finally:
            beats.cancel()


async def _beat() -> None:
    """Heartbeats let Temporal notice a dead worker in seconds, while a slow step is left to finish."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        activity.heartbeat()
