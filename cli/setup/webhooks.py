"""Creates a webhook endpoint at each provider and saves its secret, or explains how to do that by hand."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

import httpx

from billing.ports import Forbidden, Rejected, Unavailable
from cli.output import Failed, out, plain
from cli.setup.interview import Interview, Question, say
from providers import mail, wiring
from providers.endpoints.common import Endpoints, ensure
from providers.endpoints.resend import ResendEndpoints
from providers.endpoints.sendgrid import SendGridEndpoints
from providers.endpoints.stripe import StripeEndpoints
from providers.http import certificates
from settings import PREFIX, Settings


def connect_providers(interview: Interview) -> None:
    settings = interview.settings()
    _connect(interview, _at_stripe(settings))
    if "STRIPE_WEBHOOK_SECRET" not in interview.answers:
        raise Failed(f"{PREFIX}STRIPE_WEBHOOK_SECRET is missing. Do as it says above, and run `dunning setup` again.")
    if settings.email_provider == "smtp":
        say("SMTP has no delivery reports, so bounces go unseen. Read the sender's mailbox for them.", "yellow")
    elif (setting := _connect(interview, _at_mail_provider(settings))) not in interview.answers:
        say(f"The service runs without {PREFIX}{setting}, but bounces go unseen until it is set.", "yellow")


@asynccontextmanager
async def _at_stripe(settings: Settings) -> AsyncIterator[Endpoints]:
    # Shadow mode needs Stripe's events too, so this write is allowed in either mode.
    async with wiring.open_stripe(settings.model_copy(update={"mode": "live"})) as client:
        yield StripeEndpoints(client)


@asynccontextmanager
async def _at_mail_provider(settings: Settings) -> AsyncIterator[Endpoints]:
    if settings.email_provider == "sendgrid":
        yield SendGridEndpoints(settings.mail_key, settings.sendgrid_api_base)
    else:
        async with httpx.AsyncClient(timeout=mail.TIMEOUT, verify=certificates()) as http:
            yield ResendEndpoints(http, settings.mail_key, settings.resend_api_base)


def _connect(interview: Interview, provider: AbstractAsyncContextManager[Endpoints]) -> str:
    """Set up one provider's endpoint, and return the name of the setting that holds its secret."""

    async def connect() -> Endpoints:
        async with provider as endpoints:
            url = f"{interview.settings().public_url}/webhooks/{endpoints.provider.lower()}"
            try:
                await _ensure(interview, endpoints, url)
            except Unavailable as error:
                _say_how(endpoints, url, error)
                if not isinstance(error, Forbidden | Rejected):
                    raise Failed("Or run `dunning setup` again, which makes no second endpoint.") from None
            return endpoints

    endpoints = asyncio.run(connect())
    if endpoints.setting not in interview.answers:
        _ask_for_secret(interview, endpoints)
    return endpoints.setting


async def _ensure(interview: Interview, endpoints: Endpoints, url: str) -> None:
    outcome, endpoint = await ensure(endpoints, url)
    secret, old = await endpoints.secret(endpoint), interview.answers.get(endpoints.setting)
    if secret:
        # An endpoint at an earlier URL may still reach us. Only Stripe's setting can hold several secrets.
        kept = [old] if old and isinstance(endpoints, StripeEndpoints) else []
        interview.save(**{endpoints.setting: ",".join([secret, *kept])})
    done = {
        "created": f"Created a webhook endpoint at {endpoints.provider}, for {url}.",
        "repaired": f"Repaired the webhook endpoint at {endpoints.provider}, which was off or lacked events.",
        "found": f"The webhook endpoint at {endpoints.provider} is on, and gets every event that we use.",
    }
    say(done[outcome], "green")
    if old and secret and secret != old:
        say(
            f"{PREFIX}{endpoints.setting} held another endpoint's secret, and now has this one's. Restart the service. "
            f"If that endpoint is no longer in use, delete it at {endpoints.provider}.",
            "yellow",
        )


def _say_how(endpoints: Endpoints, url: str, error: Unavailable) -> None:
    why = plain(error.for_operators) + (" This key may not manage them." if isinstance(error, Forbidden) else "")
    out.print()
    say(f"We could not set up a webhook endpoint at {endpoints.provider}. {why}", "yellow")
    say("By hand, see that it has one for this URL:", "yellow")
    out.print(f"  {url}")
    say("with these events:", "yellow")
    out.print("\n".join(f"  {event}" for event in endpoints.events))


def _ask_for_secret(interview: Interview, endpoints: Endpoints) -> None:
    about = f"{endpoints.by_hand} It belongs in .env, as {PREFIX}{endpoints.setting}."
    if not interview.interactive:
        say(about, "yellow")
        return
    question = Question(endpoints.setting, "Paste it here, or press Enter to do it later", about, "", secret=True)
    interview.settle(question, check=lambda settings: asyncio.run(_check_secret(settings)))
    interview.save()


async def _check_secret(settings: Settings) -> None:
    if not all(each.startswith("whsec_") for each in settings.stripe_webhook_secrets):
        raise Failed(f"{PREFIX}STRIPE_WEBHOOK_SECRET: a signing secret starts with whsec_.")
    # Creating a mailer validates its verification key.
    async with wiring.open_mailer(settings):
        pass
