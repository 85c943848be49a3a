"""The recovery page: no login, no JavaScript, and one button that can work."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import FastAPI, Form, Request, Response
from pydantic import AwareDatetime

from api.pages import Pages, see_other
from api.problems import EXPECTED, explained
from billing.payments import cards
from billing.payments.pay_now import pay_debt
from billing.ports import Unavailable
from billing.recovery import page
from billing.recovery.page import DeadLink
from billing.rules.attempts import Declined, Outcome, RequiresAction
from billing.rules.refusal import Refused
from billing.rules.registration import StripeId
from billing.service import Billing


def app(billing: Billing, pages: Pages) -> FastAPI:
    """Mounted at /pay. Its links are relative, so that it works under any prefix of the public URL."""
    pay = FastAPI(openapi_url=None, redirect_slashes=False)

    @pay.api_route("/{token}", methods=["GET", "HEAD"])
    async def show(token: str, request: Request, tried: str = "") -> Response:
        """Never charges and never uses the link up, because mail scanners follow links."""
        view = await page.view(billing, token, in_person=request.method == "GET")
        return pages.render(
            "pay.html", 503 if view["state"] == "stripe_down" else 200, token=token, tried=tried, **view
        )

    @pay.post("/{token}/pay")
    async def pay_now(token: str, seen_at: Annotated[AwareDatetime | None, Form()] = None) -> Response:
        visitor = await page.admit(billing, token)
        return await back_to_page(
            token, lambda: pay_debt(billing, visitor.team_id, visitor.payer, seen_at), visitor.open
        )

    @pay.post("/{token}/card")
    async def change_card(token: str) -> Response:
        visitor = await page.admit(billing, token)
        page_url = billing.links.url_of(token)
        return await back_to_page(
            token, lambda: cards.start_checkout(billing, visitor.team_id, visitor.payer, page_url), visitor.open
        )

    @pay.get("/{token}/return")
    async def back_from_checkout(token: str, session_id: StripeId) -> Response:
        """Acts only on a session that Stripe says is complete, as the webhook would a moment later."""
        visitor = await page.admit(billing, token)
        return await back_to_page(token, lambda: cards.finish_checkout(billing, visitor.team_id, session_id), True)

    async def back_to_page(
        token: str, action: Callable[[], Awaitable[Outcome | str | None]], allowed: bool
    ) -> Response:
        tried = ""
        try:
            match await action() if allowed else None:
                case str(url) | RequiresAction(url=str(url)):
                    return see_other(url)
                case Declined():
                    tried = "declined"
        except (Refused, Unavailable) as error:
            _, tried, _ = explained(error)
        return see_other(f"../{token}?tried={tried}" if tried else f"../{token}")

    async def failed(_: Request, error: Exception) -> Response:
        down = not isinstance(error, DeadLink) and explained(error)[0] == 503
        return pages.render("pay.html", 503 if down else 404, state="down" if down else "expired")

    for kind in (DeadLink, *EXPECTED):
        pay.add_exception_handler(kind, failed)
    return pay
