"""Checks whether the public URL leads to our api."""

import aiohttp

from providers.http import session_for

SECONDS = 10
_MOST_BYTES = 4096


async def post_unsigned_webhook(url: str) -> tuple[int, bool]:
    """Post an unsigned webhook, and return the status and whether the response is our api's rejection.

    Like Stripe, this follows no redirect. It raises one of `http.FAILURES` if there is no response.
    """
    async with (
        session_for(url) as session,
        session.post(url, json={}, timeout=aiohttp.ClientTimeout(SECONDS), allow_redirects=False) as answer,
    ):
        return answer.status, answer.status == 400 and b'"bad_webhook"' in await answer.content.read(_MOST_BYTES)
