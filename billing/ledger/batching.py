"""Sharing one statement among the requests that arrive together."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Generic, TypeVar

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")


class Batched(Generic[Asked, Answer]):
    """Calls that arrive while one batch is under way make up the next. So each waits for work begun after it came."""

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
            work = asyncio.create_task(self._work([asked for asked, _ in batch]))
            in_time, _ = await asyncio.wait([work], timeout=self._patience)
            error = work.exception() if in_time else TimeoutError()
            # Nobody waits for it to stop, which takes long if Postgres hangs.
            work.cancel()
            for answered in (answered for _, answered in batch if not answered.done()):
                if error:
                    answered.set_exception(error)
                else:
                    answered.set_result(work.result())
