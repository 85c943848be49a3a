"""What every page of the console is drawn in."""

from typing import Any
from urllib.parse import quote

from fastapi import Request, Response

from api.console import sign_in
from api.pages import Pages
from billing.service import Billing
from settings import Settings

HOME = "/console"


class Console:
    def __init__(self, billing: Billing, settings: Settings, pages: Pages) -> None:
        self.billing, self._pages = billing, pages
        self._stripe_url = "https://dashboard.stripe.com" + ("" if settings.livemode else "/test")
        self._temporal_url = f"{settings.temporal_ui_url}/namespaces/{quote(settings.temporal_namespace)}/workflows"

    def render(self, request: Request, page: str, status: int = 200, **values: Any) -> Response:
        return self._pages.render(
            f"console/{page}.html",
            status,
            page=page,
            operator=getattr(request.state, "operator", None),
            csrf=sign_in.csrf_token(request),
            flash=request.session.pop("flash", None),
            in_shadow=self.billing.shadow,
            stripe_url=self._stripe_url,
            temporal_url=self._temporal_url,
            **values,
        )
