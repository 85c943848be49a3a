"""Finding out what answers at the public URL."""

import aiohttp

from providers.http import session_for

SECONDS = 10
_MOST_BYTES = 4096


async def post_unsigned_webhook(url: str) -> tuple[int, bool]:
    """Returns the status, and whether the answer is our api's refusal. Raises one of `http.FAILURES` if there is none.

    Like Stripe, it follows no redirect.
    """
    async with (
        session_for(url) as session,
        session.post(url, json={}, timeout=aiohttp.ClientTimeout(SECONDS), allow_redirects=False) as answer,
    ):
        return answer.status, answer.status == 400 and b'"bad_webhook"' in await answer.content.read(_MOST_BYTES)
