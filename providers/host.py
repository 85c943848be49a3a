"""Webhooks to the host, signed as the Standard Webhooks specification says."""

import json

import httpx
from pydantic import JsonValue
from standardwebhooks import Webhook

from billing.clock import wall
from billing.ports import Unavailable


class WebhookHost:
    def __init__(self, http: httpx.AsyncClient, url: str, secret: str) -> None:
        self._http, self._url, self._signer = http, url, Webhook(secret)

    async def tell(self, webhook_id: str, body: dict[str, JsonValue]) -> None:
        payload, now = json.dumps(body), wall()
        headers = {
            "content-type": "application/json",
            "webhook-id": webhook_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(webhook_id, now, payload),
        }
        try:
            async with self._http.stream("POST", self._url, content=payload, headers=headers, timeout=10) as answer:
                if not answer.is_success:
                    raise Unavailable(f"The host answered {answer.status_code}.")
        except httpx.HTTPError as error:
            raise Unavailable(f"The host cannot be reached ({type(error).__name__}).") from None
