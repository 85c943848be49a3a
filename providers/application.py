"""Sends webhooks to the application, signed as the Standard Webhooks specification describes."""

import json

from aiohttp import ClientSession
from pydantic import JsonValue
from standardwebhooks import Webhook

from billing.installation.clock import wall
from billing.ports import Unavailable
from providers import http


class WebhookApplication:
    def __init__(self, session: ClientSession, url: str, secret: str) -> None:
        self._session, self._url, self._signer = session, url, Webhook(secret)

    async def tell(self, webhook_id: str, body: dict[str, JsonValue]) -> None:
        payload, now = json.dumps(body), wall()
        headers = {
            "webhook-id": webhook_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(webhook_id, now, payload),
        }
        try:
            status = await http.post(self._session, self._url, payload, headers)
        except http.FAILURES as error:
            raise Unavailable(f"Your application cannot be reached ({type(error).__name__}).") from None
        if not 200 <= status < 300:
            raise Unavailable(f"Your application answered {status}.")
