"""Manages webhook endpoints at SendGrid, where each event is a flag on the endpoint."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sendgrid import SendGridAPIClient

from billing.ports import Rejected
from providers.endpoints.common import LABEL, Endpoint
from providers.mail import TIMEOUT
from providers.sendgrid import call


class SendGridEndpoints:
    provider, setting = "SendGrid", "SENDGRID_WEBHOOK_KEY"
    events: Sequence[str] = ("delivered", "open", "bounce", "dropped", "spam_report")
    by_hand = (
        "In SendGrid, open Settings, Mail Settings, Event Webhooks. "
        "Turn on the webhook's signature verification, which shows its verification key."
    )

    def __init__(self, api_key: str, base_url: str) -> None:
        client = SendGridAPIClient(api_key, host=base_url).client
        client.timeout = TIMEOUT
        self._settings = client.user.webhooks.event.settings

    async def at(self, url: str) -> list[Endpoint]:
        return [_endpoint(each) for each in (await self._all())["webhooks"] if each["url"] == url]

    async def create(self, url: str) -> Endpoint:
        if len((listed := await self._all())["webhooks"]) >= listed["max_allowed"]:
            raise Rejected(f"Your SendGrid plan has room for no more than {listed['max_allowed']} of them.")
        wanted = _enabled(url, self.events) | {"friendly_name": LABEL}
        return _endpoint((await call(partial(self._settings.post, request_body=wanted))).to_dict)

    async def enable(self, endpoint: Endpoint, url: str, events: Sequence[str]) -> None:
        await call(partial(self._settings._(endpoint.id).patch, request_body=_enabled(url, events)))

    async def secret(self, endpoint: Endpoint) -> str:
        """Return the verification key. Turn signing on only if there is no key, since doing so might change it."""
        sign = partial(self._settings.signed._(endpoint.id).patch, request_body={"enabled": True})
        return endpoint.secret or str((await call(sign)).to_dict["public_key"])

    async def _all(self) -> Any:
        return (await call(self._settings.all.get)).to_dict


def _enabled(url: str, events: Sequence[str]) -> dict[str, object]:
    return {"enabled": True, "url": url, **dict.fromkeys(events, True)}


def _endpoint(given: dict[str, Any]) -> Endpoint:
    flags = [name for name, value in given.items() if value is True and name != "enabled"]
    return Endpoint(given["id"], given["enabled"], flags, given.get("public_key"))
