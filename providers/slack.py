"""Posts to a Slack incoming webhook. Its URL is a secret, so no error names it."""

from collections.abc import Sequence
from html import escape

import httpx

from billing.ports import Rejected, Unavailable

LONGEST_LINE = 500
"""A section holds 3,000 characters, and escaping can make five of one."""


class Slack:
    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        self._http, self._url = http, url

    async def post(self, heading: str, lines: Sequence[str], link: str) -> None:
        texts = [
            {"type": "mrkdwn", "text": f"*<{escape(link)}|{heading}>*"},
            *({"type": "plain_text", "text": escape(line[:LONGEST_LINE], False), "emoji": False} for line in lines),
        ]
        body = {"text": heading, "blocks": [{"type": "section", "text": text} for text in texts], "unfurl_links": False}
        try:
            answer = await self._http.post(self._url, json=body, timeout=10)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable(f"Slack cannot be reached ({type(error).__name__}).") from None
        if not answer.is_success:
            final = answer.is_client_error and answer.status_code != 429
            raise (Rejected if final else Unavailable)(f"Slack answered {answer.status_code}.")
