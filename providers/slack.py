"""Posts to a Slack incoming webhook. Its URL is a secret, so no error names it."""

import json
from collections.abc import Sequence
from html import escape

from aiohttp import ClientSession

from billing.ports import Rejected, Unavailable
from providers import http

LONGEST_LINE = 500
"""A Slack section holds 3,000 characters, and escaping can turn one character into five."""


class Slack:
    def __init__(self, session: ClientSession, url: str) -> None:
        self._session, self._url = session, url

    async def post(self, heading: str, lines: Sequence[str], link: str) -> None:
        texts = [
            {"type": "mrkdwn", "text": f"*<{escape(link)}|{heading}>*"},
            *({"type": "plain_text", "text": escape(line[:LONGEST_LINE], False), "emoji": False} for line in lines),
        ]
        body = {"text": heading, "blocks": [{"type": "section", "text": text} for text in texts], "unfurl_links": False}
        try:
            status = await http.post(self._session, self._url, json.dumps(body), {})
        except http.FAILURES as error:
            raise Unavailable(f"Slack cannot be reached ({type(error).__name__}).") from None
        if not 200 <= status < 300:
            final = 400 <= status < 500 and status != 429
            raise (Rejected if final else Unavailable)(f"Slack answered {status}.")
