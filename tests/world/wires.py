"""The service's ways to the sandbox and the sandbox's way back, as calls within the process."""

import asyncio
import hashlib
import json
from contextlib import asynccontextmanager, nullcontext
from urllib.parse import unquote, urlsplit

import httpx
import stripe
from standardwebhooks import Webhook
from starlette.requests import Request
from starlette.responses import JSONResponse

from billing.installation.clock import wall
from billing.ports import Rejected, Unanswered, Unavailable
from providers.mail import MESSAGE_TAG
from providers.wiring import Wires
from sandbox.courier import Courier
from sandbox.faults import HANG_UP


def _arriving(method, url, headers, body):
    """A request's ASGI scope, and its `receive`."""
    parts = urlsplit(url)
    scope = {
        "type": "http",
        "method": method.upper(),
        "path": unquote(parts.path),
        "query_string": parts.query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
    }

    async def receive():
        return {"type": "http.request", "body": body}

    return scope, receive


class DirectWires(Wires):
    retry_pause = 0

    def __init__(self, sandbox, database):
        self._sandbox, self._routes, self._database = sandbox, sandbox.routes(), database
        self.on_call = lambda method, url, body: None

    def database(self, settings):
        """It outlives a restart, because new connections are slow."""
        return nullcontext(self._database)

    def stripe(self, base_url, limit):
        return nullcontext(_Stripe(self._call))

    @asynccontextmanager
    async def mailer(self, settings):
        async with super().mailer(settings) as real:
            yield _Mailer(self._call, self._sandbox.mailbox, settings, real.reports)

    def host(self, url, secret):
        return nullcontext(_Host(self._call, url, secret))

    async def _call(self, method, url, headers, body=""):
        self.on_call(method, url, body)
        scope, receive = _arriving(method, url, headers, body.encode())
        for route in self._routes:
            if scope["method"] in route.methods and (found := route.path_regex.match(scope["path"])):
                return await route.endpoint(Request(scope | {"path_params": found.groupdict()}, receive))
        return JSONResponse({"detail": "Not Found"}, 404)


class _Stripe(stripe.HTTPClient):
    name = "direct"

    def __init__(self, call):
        super().__init__()
        self._call = call

    async def request_async(self, method, url, headers, post_data=None):
        answer = await self._call(method, url, headers, post_data or "")
        if answer.status_code == HANG_UP:
            raise Unanswered("Stripe's answer was lost.")
        return answer.body, answer.status_code, answer.headers


class _Mailer:
    """Sends as the chosen provider's adapter does, without its SDK. Reports are read by the adapter itself."""

    def __init__(self, call, mailbox, settings, reports):
        self._call, self._mailbox, self.reports = call, mailbox, reports
        self._name, self._post = {
            "sendgrid": ("SendGrid", self._to_sendgrid),
            "resend": ("Resend", self._to_resend),
        }[settings.email_provider]
        self._headers = {"authorization": f"Bearer {settings.mail_key}"}

    async def send(self, message):
        answer = await self._post(message)
        if answer.status_code < 300:
            return answer.headers.get("x-message-id") or json.loads(answer.body)["id"]
        if b"personalizations.0.to" in answer.body or b"`to`" in answer.body:
            raise Rejected(f"{self._name} refused the address.")
        raise self._failure(answer)

    async def _to_sendgrid(self, message):
        mail = {
            "personalizations": [{"to": [{"email": message.address}]}],
            "subject": message.email.subject,
            "content": [{"value": message.email.text}, {"value": message.email.html}],
            "custom_args": {MESSAGE_TAG: message.id},
            "tracking_settings": {"click_tracking": {"enable": False, "enable_text": False}},
        }
        return await self._call("POST", "/v3/mail/send", self._headers, json.dumps(mail))

    async def _to_resend(self, message):
        words = {part: getattr(message.email, part) for part in ("subject", "text", "html")}
        mail = json.dumps(words | {"to": [message.address], "tags": [{"name": MESSAGE_TAG, "value": message.id}]})
        key = hashlib.sha256(mail.encode()).hexdigest()
        return await self._call("POST", "/emails", self._headers | {"idempotency-key": key}, mail)

    async def look_up(self, message):
        """The letter's latest fate. The request is made so that it is counted, and can fail."""
        if self._name == "Resend":
            answer = await self._call("GET", f"/emails/{message.provider_id}", self._headers)
        else:
            answer = await self._call("GET", f"/v3/suppression/bounces/{message.address}", self._headers)
        if answer.status_code not in (200, 404):
            raise self._failure(answer)
        if not (reports := self._mailbox.reported.get(message.provider_id)):
            return None
        fate, _ = reports[-1]
        return "failed" if fate in ("blocked", "expired", "dropped") else fate

    async def check(self):
        return None

    def _failure(self, answer):
        if answer.status_code == HANG_UP:
            return Unanswered(f"{self._name}'s answer was lost.")
        return (Unanswered if answer.status_code == 504 else Unavailable)(
            f"{self._name} answered {answer.status_code}."
        )


class _Host:
    def __init__(self, call, url, secret):
        self._call, self._url, self._signer = call, url, Webhook(secret)
        self._waiting = []

    async def tell(self, webhook_id, body):
        """A batch comes in the order of Postgres's random ids, and is delivered in an order that can be replayed."""
        answered = asyncio.get_running_loop().create_future()
        self._waiting.append((json.dumps(body), webhook_id, answered))
        await asyncio.sleep(0)
        batch, self._waiting = sorted(self._waiting, key=_place_in_batch), []
        for payload, id_, waiter in batch:
            waiter.set_result(await self._post(id_, payload))
        if (status := await answered) >= 300:
            raise Unavailable(f"Your application answered {status}.")

    async def _post(self, webhook_id, payload):
        headers = {
            "webhook-id": webhook_id,
            "webhook-timestamp": str(int((now := wall()).timestamp())),
            "webhook-signature": self._signer.sign(webhook_id, now, payload),
        }
        return (await self._call("POST", self._url, headers, payload)).status_code


def _place_in_batch(waiting):
    return json.loads(waiting[0])["data"].get("sequence", 0), waiting[0]


class DirectCourier(Courier):
    """Carries parcels only when it is asked to, and one at a time."""

    api = None

    async def delivered(self):
        """Try each waiting parcel once. One that is refused waits for the next time."""
        for *_, parcel in [self._queue.get_nowait() for _ in range(self._queue.qsize())]:
            if await self._status_of(parcel) < 300:
                self.acknowledged.add(parcel.id)
            else:
                self._enqueue(parcel)

    async def _status_of(self, parcel):
        sent = []

        async def send(message):
            sent.append(message)

        await self.api(*_arriving("POST", parcel.address, parcel.sign(parcel.body), parcel.body), send)
        return sent[0]["status"]


def client_of(app, url, **options):
    """An error that the app does not handle is raised in the caller, with its traceback."""
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=url, trust_env=False, **options)
