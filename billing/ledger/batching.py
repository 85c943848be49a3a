"""Sharing one statement among the requests that arrive together."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Generic, TypeVar

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")


class Batched(Generic[Asked, Answer]):
    """Calls that arrive during a batch form the next batch, so no caller gets a result that predates its call."""

    def __init__(self, work: Callable[[list[Asked]], Coroutine[None, None, Answer]], patience: float = 10) -> None:
        """A batch fails after `patience` seconds."""
        self._work, self._patience = work, patience
        self._waiting: list[tuple[Asked, asyncio.Future[Answer]]] = []
        self._worker: asyncio.Task[None] | None = None

    def __call__(self, asked: Asked) -> asyncio.Future[Answer]:
        answered = asyncio.get_running_loop().create_future()
        self._waiting.append((asked, answered))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._serve())
        return answered

    async def _serve(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            await self._answer(batch)

    async def _answer(self, batch: list[tuple[Asked, asyncio.Future[Answer]]]) -> None:
        work = asyncio.create_task(self._work([asked for asked, _ in batch]))  # noqa: RUF006
        await asyncio.wait([work], timeout=self._patience)
        # We don't wait for the cancelled task to stop, because that is slow if Postgres hangs.
        error = TimeoutError() if work.cancel() else work.exception()
        for answered in (answered for _, answered in batch if not answered.done()):
            if error:
                answered.set_exception(error)
            else:
                answered.set_result(work.result())
