"""HTTP under the Stripe SDK, so that no call can miss the rate limit."""

import asyncio
import re
import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import httpx
import stripe

from billing.ledger.rate_limit import WINDOW, RateLimit
from billing.ports import Unanswered, Unavailable

PAUSE_AFTER_429 = 0.25
_ID = re.compile(r"/(?:in|sub|cus|pm|card|src|cs|evt|txr|clock)_[^/]+")

Answer = tuple[bytes, int, Mapping[str, str]]


class Pace:
    """A rate limit within one process, as a request hook for httpx."""

    def __init__(self, per_second: int) -> None:
        self._gap, self._next, self._queue = WINDOW.total_seconds() / per_second, 0.0, asyncio.Lock()

    async def __call__(self, _: httpx.Request) -> None:
        async with self._queue:
            await asyncio.sleep(self._next - time.monotonic())
            self._next = time.monotonic() + self._gap


class Transport(stripe.HTTPClient):
    name = "httpx"

    def __init__(self, http: httpx.AsyncClient, limit: RateLimit | None) -> None:
        """The limit is shared through the database, which `doctor` may not have and `audit` never has."""
        super().__init__()
        self._http, self._limit = http, limit

    async def request_async(self, method: str, url: str, headers: Mapping[str, str], post_data: Any = None) -> Answer:
        limit, endpoint = self._limit, f"{method} {_ID.sub('/:id', urlsplit(url).path)}"
        slot = await limit.slot(endpoint) if limit else None

        async def trace(event: str, _: object) -> None:
            if limit and slot and event.endswith("send_request_body.complete"):
                await limit.sent(slot)

        try:
            answer = await self._http.request(
                method, url, headers=headers, content=post_data or None, timeout=None, extensions={"trace": trace}
            )
        except httpx.ConnectError:
            raise Unavailable("Stripe cannot be reached.") from None
        except httpx.RequestError:
            raise Unanswered("Stripe's answer was lost.") from None
        # A lock timeout is a 429 as well, but it concerns one object.
        if limit and answer.status_code == 429 and b"lock_timeout" not in answer.content:
            await limit.back_off(endpoint, PAUSE_AFTER_429)
        return answer.content, answer.status_code, answer.headers
