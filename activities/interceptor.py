"""What goes around every activity."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from temporalio import activity
from temporalio.exceptions import ApplicationError

from billing.logs import describe
from billing.ports import Unavailable

HEARTBEAT_SECONDS = 2


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    """Heartbeats let Temporal notice a dead worker in seconds, while a slow step is left to finish."""

    async def beat() -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            activity.heartbeat()

    beats = asyncio.create_task(beat())
    try:
        yield
    except Exception as error:
        # Temporal keeps a failure's message in its history, and a database error may quote a row.
        raise ApplicationError(str(error) if isinstance(error, Unavailable) else describe(error)) from None
    finally:
        beats.cancel()
