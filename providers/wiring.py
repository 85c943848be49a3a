"""Building `Billing` from the settings. Shadow mode is enforced here, on every way out of the process."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import cache
from typing import Any

import httpx

from billing.clock import Clock, wall
from billing.ledger import moments
from billing.ledger.database import DOWN, Database
from billing.ledger.rate_limit import RateLimit
from billing.membership import Membership, Misfit
from billing.ports import Host, Mailer, Shadowed
from billing.recovery.links import Links
from billing.rules.installation import Identity
from billing.rules.policy import DAY
from billing.rules.records import Message
from billing.service import Billing
from providers import mail
from providers.host import WebhookHost
from providers.resend import Resend
from providers.sendgrid import SendGrid
from providers.smtp import Smtp
from providers.stripe.client import Client
from providers.stripe.gateway import StripeGateway
from providers.stripe.transport import Answer, Pace, Transport
from settings import BadSettings, Settings


class _ReadOnlyTransport(Transport):
    """Under the SDK, so that it stops writes that nobody has thought of yet."""

    async def request_async(self, method: str, url: str, headers: Mapping[str, str], post_data: Any = None) -> Answer:
        if method.lower() != "get":
            raise Shadowed("Shadow mode makes no change in Stripe.")
        return await super().request_async(method, url, headers, post_data)


class _SilentMailer:
    def __init__(self, real: Mailer) -> None:
        self.reports, self.check = real.reports, real.check

    async def send(self, message: Message) -> None:
        return None


_certificates = cache(httpx.create_ssl_context)


def http_client() -> httpx.AsyncClient:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=30)
    return httpx.AsyncClient(timeout=mail.TIMEOUT, limits=limits, verify=_certificates())


def stripe_client(settings: Settings, http: httpx.AsyncClient, database: Database | None) -> Client:
    transport = _ReadOnlyTransport if settings.mode == "shadow" else Transport
    limit = RateLimit(database, settings.stripe_rate_limit) if database else None
    key, timeout = settings.stripe_api_key.get_secret_value(), timedelta(seconds=settings.stripe_timeout)
    return Client(key, settings.stripe_api_base, transport(http, limit), timeout)


@asynccontextmanager
async def open_stripe_to_read(key: str, base_url: str, per_second: int) -> AsyncIterator[Client]:
    """With no database, and with time for pages that are heavy with expansions."""
    async with http_client() as http:
        http.event_hooks["request"].append(Pace(per_second))
        yield Client(key, base_url, _ReadOnlyTransport(http, None), timedelta(minutes=2))


def mailer(settings: Settings, http: httpx.AsyncClient) -> Mailer:
    key, sender, reply_to = settings.mail_key, settings.email_from, settings.wording.merchant.support_email
    real: Mailer
    if settings.email_provider == "resend":
        secret = settings.resend_webhook_secret.get_secret_value() if settings.resend_webhook_secret else None
        real = Resend(http, key, settings.resend_api_base, sender, reply_to, secret)
    elif settings.email_provider == "smtp":
        try:
            real = Smtp(key, sender, reply_to)
        except UnicodeError:
            raise BadSettings("DUNNING_EMAIL_FROM must have a valid domain.") from None
    else:
        try:
            real = SendGrid(key, settings.sendgrid_api_base, sender, reply_to, settings.sendgrid_webhook_key)
        except ValueError:
            raise BadSettings(
                "DUNNING_SENDGRID_WEBHOOK_KEY must be the verification key that SendGrid shows."
            ) from None
    return _SilentMailer(real) if settings.mode == "shadow" else real


def _host(settings: Settings, http: httpx.AsyncClient) -> Host | None:
    """In shadow mode too, since a host that was told of a restriction must hear that it has been lifted."""
    url, secret = settings.host_webhook_url, settings.host_webhook_secret
    return WebhookHost(http, url, secret.get_secret_value()) if url and secret else None


async def _clock(settings: Settings, database: Database) -> Clock:
    if settings.seconds_per_day is None:
        return Clock()
    async with database.connection() as connection:
        origin = await moments.first(connection, "fast_clock_origin", wall())
    return Clock(DAY.total_seconds() / settings.seconds_per_day, origin, origin)


def identity(settings: Settings) -> Identity:
    def digest(text: str) -> str:
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    policies = settings.policies
    return Identity(
        mode=settings.mode,
        livemode=settings.livemode,
        stripe_key=digest(settings.stripe_api_key.get_secret_value()),
        secret_keys=tuple(map(digest, settings.secret_keys)),
        policies=digest(repr((policies, policies.experiment))) if settings.policy_file else None,
        policy_names=tuple(policies),
        seconds_per_day=settings.seconds_per_day,
    )


@asynccontextmanager
async def open_billing(
    settings: Settings, clock: Clock | None = None, *, serving: bool = False
) -> AsyncIterator[Billing]:
    """Raises `Misfit` unless these settings are the database's. An api or a worker is `serving`."""
    async with (
        Database(settings.database_url.get_secret_value(), settings.database_pool_size) as database,
        http_client() as http,
        http_client() as mail_http,
        http_client() as host_http,
    ):
        client, unchecked = stripe_client(settings, http, database), stripe_client(settings, http, None)
        membership = Membership(
            database,
            StripeGateway(unchecked, settings.livemode),
            identity(settings),
            clock or Clock(),
            serving,
        )
        database.before_change, client.before_call = membership.confirm, membership.confirm_account
        # An api or a worker waits for a Postgres that is down, and changes nothing until it has joined.
        with suppress(*(DOWN if serving else ())):
            await membership.confirm()
        beating = asyncio.create_task(membership.keep())
        try:
            yield Billing(
                database=database,
                membership=membership,
                clock=replace(clock or await _clock(settings, database), real=membership.real_time),
                gateway=StripeGateway(client, settings.livemode),
                mailer=mailer(settings, mail_http),
                host=_host(settings, host_http),
                wording=settings.wording,
                links=Links(settings.secret_keys, settings.public_url),
                policies=settings.policies,
                shadow=settings.mode == "shadow",
            )
        finally:
            beating.cancel()
            await asyncio.wait([beating])
            await membership.leave()
        if membership.misfit.done():
            raise Misfit(membership.misfit.result())
