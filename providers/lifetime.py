"""Starts the parts of a serving process together, and stops them together."""

import asyncio
import signal
from collections.abc import Awaitable, Callable

import uvloop

Part = Callable[[asyncio.Event], Awaitable[None]]
"""A coroutine function that runs until the event is set."""


def run(*parts: Part) -> None:
    """Run the parts until a signal arrives or one ends. Let the others finish, and then raise the first error."""
    uvloop.run(_together(parts))


async def _together(parts: tuple[Part, ...]) -> None:
    stop, errors = asyncio.Event(), []
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async def live(part: Part) -> None:
        try:
            await part(stop)
        except Exception as error:
            errors.append(error)
        stop.set()

    await asyncio.gather(*map(live, parts))
    if errors:
        raise errors[0]
