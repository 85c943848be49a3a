"""HTTP sessions for Stripe, the application and Slack. They use aiohttp, which needs far less CPU than httpx."""

from functools import cache
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from yarl import URL

certificates = cache(httpx.create_ssl_context)


def session_for(url: str) -> aiohttp.ClientSession:
    """Return a session with no timeout. The proxy is looked up once, since `trust_env` uses a thread for each call."""
    address, proxies = URL(url), getproxies()
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=certificates() if address.scheme == "https" else True),
        proxy=None if proxy_bypass(address.host or "") else proxies.get(address.scheme, proxies.get("all")),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
    )


async def post(session: aiohttp.ClientSession, url: str, body: str, headers: dict[str, str]) -> int:
    """Post JSON, and return the status. Raise one of `FAILURES` if no response comes within ten seconds."""
    limit, headers = aiohttp.ClientTimeout(10), headers | {"content-type": "application/json"}
    async with session.post(url, data=body, headers=headers, timeout=limit, allow_redirects=False) as answer:
        return answer.status


FAILURES = (aiohttp.ClientError, TimeoutError)
