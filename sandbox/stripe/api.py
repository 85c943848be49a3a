"""Stripe's API over HTTP: the key, idempotency, and errors."""

from dataclasses import dataclass
from functools import partial
from itertools import count

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sandbox.courier import Courier
from sandbox.faults import Faults
from sandbox.stripe import params, rehearsal, webhook_endpoints  # noqa: F401 (They register their endpoints.)
from sandbox.stripe.endpoints import ENDPOINTS, Handler
from sandbox.stripe.invoicing import Stripe
from sandbox.stripe.objects import StripeError

API_KEY, SECOND_KEY, STRANGERS_KEY = "sk_test_sandbox", "sk_test_sandbox_second", "sk_test_of_another_account"
RESTRICTED_KEY = "rk_test_sandbox"
"""It may read webhook endpoints, and not write them."""
KEY_LIFETIME = 86_400
_CODES = {429: ("invalid_request_error", "rate_limit"), 409: ("api_error", "idempotency_key_in_use")}


@dataclass
class _Stored:
    request: tuple[str, str]
    at: int
    answer: Response
    in_use: bool = True


def _error(error: StripeError) -> Response:
    return JSONResponse(error.body, error.status)


def _failure(status: int, message: str) -> Response:
    type_, code = _CODES.get(status, ("api_error", None))
    return _error(StripeError(status, message, type_, code=code))


def _masked(key: str) -> str:
    """Stripe quotes the start and the end of a key."""
    return f"{key[:8]}{'*' * max(len(key) - 12, 4)}{key[-4:]}"


class Api:
    def __init__(self, stripe: Stripe, faults: Faults) -> None:
        self._stripe, self._faults = stripe, faults
        stranger = Stripe(Courier(), stripe.clock)
        stranger.account_id = "acct_stranger"
        self._accounts = {API_KEY: stripe, SECOND_KEY: stripe, RESTRICTED_KEY: stripe, STRANGERS_KEY: stranger}
        self._keys: dict[str, _Stored] = {}
        self._request_numbers = count(1)

    def routes(self) -> list[Route]:
        return [
            Route(line.split()[1], partial(self._serve, *endpoint), methods=[line.split()[0]])
            for line, endpoint in ENDPOINTS.items()
        ]

    async def _serve(self, type_name: str, handler: Handler, request: Request) -> Response:
        encoded = (await request.body()).decode() or request.scope["query_string"].decode()
        key = request.headers.get("idempotency-key") if request.method == "POST" else None
        asked, mine = (request.scope["path"], encoded), list[_Stored]()

        def remember(answer: Response) -> Response:
            if key:
                self._keys[key] = _Stored(asked, self._stripe.now(), answer)
                mine.append(self._keys[key])
            return answer

        def work() -> Response:
            api_key = request.headers.get("authorization", "").removeprefix("Bearer ")
            if (stripe := self._accounts.get(api_key)) is None:
                return _error(StripeError(401, f"Invalid API Key provided: {_masked(api_key)}"))
            if api_key == RESTRICTED_KEY and request.method == "POST" and "/webhook_endpoints" in request.scope["path"]:
                return _error(StripeError(403, f"The key {_masked(api_key)} may not write webhook endpoints."))
            if replay := self._replay(key, asked):
                return replay
            try:
                given = params.parse(encoded, type_name)
                expand = given.pop("expand", None)
                found = handler(stripe, request.path_params.get("id", ""), given)
                return remember(JSONResponse(stripe.shown(found, expand)))
            except StripeError as error:
                return remember(_error(error)) if error.status == 402 else _error(error)

        def fail(status: int) -> Response:
            # Once execution has begun, even a 500 is stored under its key.
            stored = status == 500 and (bool(mine) or key not in self._keys)
            failure = _failure(status, self._stripe.fault_message)
            return remember(failure) if stored else failure

        try:
            answer = await self._faults.serve(request, work, fail)
            answer.headers["Request-Id"] = f"req_sandbox{next(self._request_numbers):07}"
            return answer
        finally:
            for stored in mine:
                stored.in_use = False

    def _replay(self, key: str | None, asked: tuple[str, str]) -> Response | None:
        stored = self._keys.get(key or "")
        if stored is None or self._stripe.now() - stored.at > KEY_LIFETIME:
            return None
        if stored.request != asked:
            return _error(StripeError(400, "The key was used with other parameters.", "idempotency_error"))
        if stored.in_use:
            return _failure(409, "Another request with this idempotency key is in progress.")
        return Response(
            stored.answer.body, stored.answer.status_code, {"Idempotent-Replayed": "true"}, "application/json"
        )
