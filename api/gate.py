"""Checks the API key and the size of the body before a request is parsed."""

import hmac

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import problem

LARGEST_BODY = 1024 * 1024
LARGEST_FORM = 64 * 1024
"""Forms get a lower limit: anybody can post one, and parsing it holds up the event loop."""


def has_key(scope: Scope, api_key: bytes) -> bool:
    scheme, _, given = next((v for name, v in scope["headers"] if name == b"authorization"), b"").partition(b" ")
    return scheme.lower() == b"bearer" and hmac.compare_digest(given.strip(), api_key)


def unauthorized(setting: str) -> Response:
    detail = f"Send {setting} in the header `Authorization: Bearer …`."
    return problem(401, "unauthorized", detail, {"WWW-Authenticate": "Bearer"})


def _too_large(largest: int) -> str:
    return f"The body is larger than {largest // 1024:,} KiB."


class Gate:
    """Requires the API key by path, so that a new route under /v1 cannot be left unprotected."""

    def __init__(self, app: ASGIApp, api_key: bytes) -> None:
        self._app, self._api_key = app, api_key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith("/v1") and not has_key(scope, self._api_key):
            return await unauthorized("DUNNING_API_KEY")(scope, receive, send)
        largest = LARGEST_BODY if scope["path"].startswith(("/v1", "/webhooks")) else LARGEST_FORM
        if any(name == b"content-length" and int(value) > largest for name, value in scope["headers"]):
            return await problem(413, "too_large", _too_large(largest))(scope, receive, send)
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > largest:
                raise HTTPException(413, _too_large(largest))
            return message

        return await self._app(scope, counted, send)
