"""For `--record`: a local proxy that saves Stripe's responses to every process of the rehearsal."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from billing.ledger.rate_limit import LocalLimit
from billing.ports import Unavailable
from cli.output import Failed, out
from providers.stripe.rehearsal.recording import Recording
from providers.wiring import NETWORK
from sandbox.server import listen, serving, url_of

_ASKED_WITH = ("authorization", "content-type", "idempotency-key", "stripe-version", "user-agent")
_ANSWERED_WITH = ("content-type", "idempotent-replayed", "request-id", "stripe-should-retry")


def require_empty(folder: Path) -> None:
    if not folder.parent.is_dir():
        raise Failed(f"--record: there is no folder {folder.parent} to make {folder.name} in.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Failed(f"--record: {folder} is not an empty folder. Name a new one.")


@asynccontextmanager
async def _saved_in(folder: Path) -> AsyncIterator[Recording]:
    """Yield a recording, and save it even if the rehearsal fails, since that is when it matters most."""
    recording, is_new = Recording(), not folder.exists()
    folder.mkdir(exist_ok=True)
    try:
        yield recording
    finally:
        if recording:
            recording.save(folder)
            out.print(f"Saved {len(recording)} of Stripe's answers in {folder}.")
        elif is_new:
            folder.rmdir()


@asynccontextmanager
async def recording_to(folder: Path, stripe_url: str, per_second: int) -> AsyncIterator[str]:
    """Yield the URL to call in place of Stripe's. The proxy holds no key, so each caller sends its own."""
    async with _saved_in(folder) as recording, NETWORK.stripe(stripe_url, LocalLimit(per_second)) as stripe:

        async def relay(request: Request) -> Response:
            url = f"{stripe_url}{request.url.path}?{request.url.query}".removesuffix("?")
            asked_with = {name: request.headers[name] for name in _ASKED_WITH if name in request.headers}
            try:
                body, status, headers = await stripe.request_async(
                    request.method, url, asked_with, await request.body()
                )
            except Unavailable:
                return JSONResponse({"error": {"type": "api_error", "code": "stripe_not_reached"}}, 502)
            # An error page from another proxy is not JSON and did not come from Stripe, so it is not recorded.
            with suppress(ValueError):
                recording.add(request.method, request.url.path, status, json.loads(body))
            return Response(body, status, {name: headers[name] for name in _ANSWERED_WITH if name in headers})

        app, listener = Starlette(routes=[Route("/v1/{path:path}", relay, methods=["GET", "POST", "DELETE"])]), listen()
        async with serving(app, listener):
            yield url_of(listener)
