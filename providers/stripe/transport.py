"""The Stripe SDK's HTTP transport. It applies the rate limit, so that no call can bypass it."""

import re
from collections.abc import Mapping
from functools import partial
from types import SimpleNamespace
from typing import Any

import aiohttp
import stripe
from yarl import URL

from billing.ledger.rate_limit import ALL, Limit
from billing.ports import Unanswered, Unavailable

PAUSE_AFTER_429 = 0.25
_ID = re.compile(r"/(?:in|sub|cus|pm|card|ba|src|cs|ch|py|evt|txr|clock)_[^/]+")

Answer = tuple[bytes, int, Mapping[str, str]]


class Transport(stripe.HTTPClient):
    name = "aiohttp"

    def __init__(self, session: aiohttp.ClientSession, limit: Limit) -> None:
        super().__init__()
        self._session, self._limit = session, limit
        trace = aiohttp.TraceConfig()
        trace.on_request_headers_sent.append(partial(self._sent, "headers"))
        trace.on_request_chunk_sent.append(partial(self._sent, "body"))
        trace.freeze()
        session.trace_configs.append(trace)

    async def _sent(self, part: str, _: object, context: SimpleNamespace, __: object) -> None:
        """Tell the rate limit that a request has left, once its body is sent, or its headers if it has no body."""
        if slot := context.trace_request_ctx.pop(part, None):
            self._limit.sent(slot)

    async def request_async(self, method: str, url: str, headers: Mapping[str, str], post_data: Any = None) -> Answer:
        address = URL(url, encoded=True)
        slot = await self._limit.slot(endpoint := f"{method} {_ID.sub('/:id', address.raw_path)}")
        last_part = {"body" if post_data else "headers": slot}
        try:
            async with self._session.request(
                method,
                address,
                headers=headers,
                data=post_data or None,
                allow_redirects=False,
                trace_request_ctx=last_part,
            ) as answer:
                body = await answer.read()
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError):
            # If a proxy refused to connect, the request was never sent.
            raise Unavailable("Stripe cannot be reached.") from None
        except aiohttp.ClientError:
            raise Unanswered("Stripe's answer was lost.") from None
        # A lock timeout is a 429 as well, but it concerns one object.
        if answer.status == 429 and b"lock_timeout" not in body:
            of_all = answer.headers.get("stripe-rate-limited-reason", "").startswith("global")
            await self._limit.back_off(ALL if of_all else endpoint, PAUSE_AFTER_429)
        return body, answer.status, answer.headers
