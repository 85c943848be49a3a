"""Calls Stripe with retries and a time limit, and converts its errors to ours."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar
from urllib import parse
from uuid import uuid4

import stripe

from billing.ports import Forbidden, Rejected, Unanswered, Unavailable
from providers.stripe.shapes import Json

TRIES = 3
FIRST_PAUSE = 0.25
MOST_PAGES = 100_000
"""The most pages that are read of one list, which makes ten million objects."""
LONGEST_MESSAGE, LONGEST_NAME = 400, 80
"""The most characters that are quoted of Stripe's message, and of a parameter's name or a request's id."""
_SECRET = re.compile(r"\b(?:[srp]k_(?:live|test|org)|whsec|\w+_secret)_[\w*]+|[\w.-]*\*{3}[\w*]*", re.ASCII)
"""A key or a secret, whether it is whole or Stripe has hidden its middle."""

Listed = TypeVar("Listed")
SdkCall = Callable[..., Awaitable[Any]]


class Patience(NamedTuple):
    """How to retry a later page of a list. A long list would rarely finish if one error restarted it."""

    after: type[Unavailable]
    pauses: tuple[float, ...]
    """The seconds to wait before each further request."""


NO_WAITING = Patience(after=Unanswered, pauses=(0,) * TRIES)


class Client:
    def __init__(
        self, api_key: str, base_url: str, http: stripe.HTTPClient, timeout: timedelta, first_pause: float = FIRST_PAUSE
    ) -> None:
        self._sdk = stripe.StripeClient(api_key, base_addresses={"api": base_url}, http_client=http)
        self._api_key = api_key
        self.v1, self.timeout, self._first_pause = self._sdk.v1, timeout, first_pause
        self.before_call: Callable[[], Awaitable[None]] | None = None

    def plain(self, verb: str, path: str) -> SdkCall:
        """Return a call that gives plain JSON, because building the SDK's objects would take most of its time."""

        async def request(*ids: str, params: Json, options: Json) -> Json:
            url = f"/v1/{path}".format(*(parse.quote(id_, safe="") for id_ in ids))
            return dict((await self._sdk.raw_request_async(verb, url, **params, **options)).data)

        return request

    async def get(self, path: str, *ids: str, **params: Any) -> Json:
        return await self.call(self.plain("get", path), *ids, **params)

    async def call(self, method: SdkCall, *ids: str, key: str | None = None, **params: Any) -> Json:
        """Make a request, retrying temporary failures with the same idempotency key.

        `CardError` is the only Stripe error that is raised unchanged.
        """
        if self.before_call:
            await self.before_call()
        options = {"idempotency_key": key or uuid4().hex}
        failure: Unavailable | None = None
        try:
            async with asyncio.timeout(self.timeout.total_seconds()):
                for tried in range(TRIES):
                    await asyncio.sleep(self._first_pause * (2**tried - 1))
                    try:
                        given = await method(*ids, params=params, options=options)
                        answer: Json = given.to_dict() if isinstance(given, stripe.StripeObject) else given
                        return answer
                    except stripe.CardError:
                        raise
                    except stripe.StripeError as error:
                        latest, temporary = _as_failure(error), _is_temporary(error)
                        latest.quote = self.quote(error)
                    except Unavailable as error:
                        latest, temporary = error, isinstance(error, Unanswered)
                    # An earlier try may have been carried out, even if a later one never got through.
                    if not isinstance(failure, Unanswered) or isinstance(latest, Unanswered | Rejected):
                        failure = latest
                    if not temporary:
                        break
        except TimeoutError:
            failure = Unanswered("Stripe did not answer in time.")
        assert failure
        # Raised outside the handlers, so that the SDK's error and its message are not chained to ours.
        raise failure

    def quote(self, error: stripe.StripeError) -> str | None:
        """Return Stripe's message, with the parameter at fault and the request id. The message can name a person."""
        # Without `error.error` the answer was not Stripe's, and could be a whole page from a proxy.
        given: Json = error.error.to_dict() if error.error else {}
        sentences = []
        if message := given.get("message"):
            sentences.append(f"Stripe said: “{self._fit_to_show(message, LONGEST_MESSAGE)}”")
        for label, value in (("Parameter", given.get("param")), ("Request", error.request_id)):
            if value:
                sentences.append(f"{label}: {self._fit_to_show(value, LONGEST_NAME)}.")
        return " ".join(sentences) or None

    def _fit_to_show(self, text: object, longest: int) -> str:
        """Return the text as one line of limited length, with any keys removed."""
        words = str(text)[: 10 * longest].replace(self._api_key, "[key]")
        line = "".join(each if each.isprintable() else " " for each in _SECRET.sub("[key]", words))
        return line if len(line) <= longest else f"{line[: longest - 1]}…"

    async def each(self, path: str, *ids: str, **params: Any) -> AsyncIterator[Json]:
        """Yield every object of a list, from all of its pages."""
        async for page in self.pages(path, ids, params, NO_WAITING):
            for item in page["data"]:
                yield item

    async def pages(self, path: str, ids: tuple[str, ...], params: Json, patience: Patience) -> AsyncIterator[Json]:
        for _ in range(MOST_PAGES):
            page = await self._page(path, ids, params, patience)
            yield page
            if is_last(page):
                return
            params = params | {"starting_after": page["data"][-1]["id"]}
        raise Unavailable("Stripe's list does not end.")

    async def unless_deleted(self, customer_id: str, listed: AsyncIterator[Listed]) -> list[Listed]:
        """Collect a customer's list. It is empty for a deleted customer, for whom Stripe refuses to list anything."""
        try:
            return [each async for each in listed]
        except Rejected:
            if (await self.get("customers/{}", customer_id)).get("deleted"):
                return []
            raise

    async def _page(self, path: str, ids: tuple[str, ...], params: Json, patience: Patience) -> Json:
        for pause in patience.pauses if "starting_after" in params else ():
            try:
                return await self.get(path, *ids, limit=100, **params)
            except (Forbidden, Rejected):
                raise
            except patience.after:
                await asyncio.sleep(pause)
        return await self.get(path, *ids, limit=100, **params)


def is_last(page: Json) -> bool:
    return not (page["has_more"] and page["data"])


def _is_temporary(error: stripe.StripeError) -> bool:
    advice = (error.headers or {}).get("stripe-should-retry")
    return advice == "true" if advice else error.http_status in (409, 429)


def _as_failure(error: stripe.StripeError) -> Unavailable:
    """Convert a Stripe error to ours, with only its status and code.

    Stripe's message can hold a key or an address, so it is kept separately by `Client.quote`.
    """
    status = error.http_status or 0
    # `error.code` is None on a 409 and a 429.
    said = f"{status} {error.error.code}" if error.error and error.error.code else str(status)
    if status in (401, 403):
        return (Forbidden if status == 403 else Unavailable)(f"Stripe refuses the API key ({said}).")
    if status == 429 or isinstance(error, stripe.RateLimitError):
        return Unavailable(f"Stripe asks us to slow down ({said}).")
    if isinstance(error, stripe.InvalidRequestError):
        return Rejected(f"Stripe refused the request ({said}).")
    # Stripe saves a 500 under the idempotency key, so resending the request would return the same error.
    return Unanswered(f"Stripe had an error ({said}).", resendable=status not in (400, 500))
