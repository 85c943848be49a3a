"""HTTP under the Stripe SDK, so that no call can miss the rate limit."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import httpx
import stripe

from billing.ledger.rate_limit import Pace
from billing.ports import Unanswered, Unavailable

PAUSE_AFTER_429 = 0.25
_ID = re.compile(r"/(?:in|sub|cus|pm|card|src|cs|evt|txr|clock)_[^/]+")

Answer = tuple[bytes, int, Mapping[str, str]]


class Transport(stripe.HTTPClient):
    name = "httpx"

    def __init__(self, http: httpx.AsyncClient, pace: Pace | None) -> None:
        """Only `doctor`, which may have no database, goes unpaced."""
        super().__init__()
        self._http, self._pace = http, pace

    async def request_async(self, method: str, url: str, headers: Mapping[str, str], post_data: Any = None) -> Answer:
        pace, endpoint = self._pace, f"{method} {_ID.sub('/:id', urlsplit(url).path)}"
        turn = await pace.turn(endpoint) if pace else None

        async def trace(event: str, _: object) -> None:
            if pace and turn and event.endswith("send_request_body.complete"):
                await pace.sent(turn)

        try:
            answer = await self._http.request(
                method, url, headers=headers, content=post_data or None, timeout=None, extensions={"trace": trace}
            )
        except httpx.ConnectError:
            raise Unavailable("Stripe cannot be reached.") from None
        except httpx.RequestError:
            raise Unanswered("Stripe's answer was lost.") from None
        # A lock timeout is a 429 as well, but it concerns one object.
        if pace and answer.status_code == 429 and b"lock_timeout" not in answer.content:
            await pace.back_off(endpoint, PAUSE_AFTER_429)
        return answer.content, answer.status_code, answer.headers
