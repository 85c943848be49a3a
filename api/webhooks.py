"""Receives webhooks from Stripe and the mail provider. Each is verified and stored before we answer 200."""

import asyncio
from collections.abc import Sequence

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from api.problems import EXPECTED, answer_to, documented
from billing.ledger import inbox
from billing.rules.records.facts import Event
from billing.service import Billing
from providers.stripe.webhooks import verified_event
from settings import Settings


def mount(app: FastAPI, billing: Billing, settings: Settings, urgent_events: asyncio.Event) -> ASGIApp:
    """Add the webhook routes, and return the app to serve.

    Stripe's events come in bursts, so they skip FastAPI's middleware and routing.
    """
    router = APIRouter(prefix="/webhooks", tags=["Webhooks"], responses=documented(400, 413, 503))
    store = inbox.intake(billing.database, billing.clock, urgent_events)
    secrets, livemode = settings.stripe_webhook_secrets, settings.livemode

    async def acknowledge(events: Sequence[Event]) -> Response:
        # With a key for the wrong mode (test or live), we would ignore every event and Stripe would not resend it.
        await billing.membership.confirm()
        if events:
            await store(events)
        return Response()

    @router.post("/stripe")
    async def stripe_event(request: Request) -> Response:
        event = verified_event(await request.body(), request.headers.get("stripe-signature", ""), secrets, livemode)
        return await acknowledge([event] if event else [])

    async def delivery_reports(request: Request) -> Response:
        reports = billing.mailer.reports(await request.body(), request.headers)
        return await acknowledge(await inbox.delivery_events(billing.database, reports))

    if settings.email_provider != "smtp":
        router.post(f"/{settings.email_provider}")(delivery_reports)
    app.include_router(router)

    async def stripe_first(scope: Scope, receive: Receive, send: Send) -> None:
        if (scope["method"], scope["path"]) != ("POST", "/webhooks/stripe"):
            return await app(scope, receive, send)
        try:
            response = await stripe_event(Request(scope, receive))
        except EXPECTED as error:
            response = answer_to(error)
        return await response(scope, receive, send)

    return stripe_first
