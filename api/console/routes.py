"""The console's pages and forms."""

from datetime import date, timedelta
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, FastAPI, Form, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.sessions import SessionMiddleware
from starlette.routing import Route

from api.console import sign_in
from api.pages import PRIVATE, Pages, see_other
from api.problems import EXPECTED, explained
from billing.ledger import inbox, loose_ends
from billing.ports import Unavailable
from billing.reports import cases, finance, overview, shadow, team
from billing.reports.loose_ends import listed
from billing.rules.cases import WHY_NOT_CHASED
from billing.rules.notices import NAMES
from billing.rules.refusal import Refused
from billing.rules.registration import StripeId, TeamId, explain
from billing.service import Billing
from billing.support import actions
from billing.sync.apply_events import replay
from settings import Settings

HOME = "/console"
LISTED = 200
Text = Annotated[str, Query(max_length=254, pattern=r"^[^\x00]*$")]


class Console:
    def __init__(self, billing: Billing, settings: Settings, pages: Pages) -> None:
        self._billing, self._pages = billing, pages
        self._stripe_url = "https://dashboard.stripe.com" + ("" if settings.livemode else "/test")
        self._temporal_url = f"{settings.temporal_ui_url}/namespaces/{quote(settings.temporal_namespace)}/workflows"

    def _render(self, request: Request, page: str, status: int = 200, **values: Any) -> Response:
        return self._pages.render(
            f"console/{page}.html",
            status,
            page=page,
            operator=getattr(request.state, "operator", None),
            csrf=sign_in.csrf_token(request),
            flash=request.session.pop("flash", None),
            in_shadow=self._billing.shadow,
            stripe_url=self._stripe_url,
            temporal_url=self._temporal_url,
            **values,
        )

    async def door(self, request: Request) -> Response:
        return self._render(request, "sign_in", wrong=False)

    async def enter(self, request: Request, key: Annotated[str, Form()] = "") -> Response:
        if await sign_in.sign_in(self._billing, request, key):
            return see_other(HOME)
        return self._render(request, "sign_in", 401, wrong=True)

    async def leave(self, request: Request) -> Response:
        request.session.clear()
        return see_other(f"{HOME}/sign-in")

    async def overview(self, request: Request, days: Annotated[int | None, Query(ge=1, le=3660)] = None) -> Response:
        now = self._billing.clock.now()
        since = now - timedelta(days=days) if days else await overview.beginning(self._billing.database) or now
        figures = await overview.overview(self._billing.database, since)
        return self._render(request, "overview", figures=figures, days=days, first=since.date(), last=now.date())

    async def cases(self, request: Request, q: Text = "", n: Annotated[int, Query(ge=0, le=100_000)] = 0) -> Response:
        rows = await cases.listed(self._billing, q.strip(), n)
        return self._render(
            request, "cases", rows=rows[: cases.PAGE], more=len(rows) > cases.PAGE, q=q, n=n, needs=cases.NEEDS
        )

    async def export(self, first: date, last: date) -> Response:
        if last < first:
            raise Refused("invalid", "The last day is before the first.")
        headers = PRIVATE | {"Content-Disposition": f'attachment; filename="dunning-{first}-{last}.csv"'}
        return StreamingResponse(finance.chased_invoices(self._billing.database, first, last), 200, headers, "text/csv")

    async def team(self, request: Request, team_id: TeamId) -> Response:
        told = await team.story(self._billing, team_id)
        return self._render(request, "team", notice_names=NAMES, why_not_chased=WHY_NOT_CHASED, **vars(told))

    async def act(
        self,
        request: Request,
        team_id: TeamId,
        action: Annotated[str, Form()],
        reason: Annotated[str, Form()] = "",
        until: Annotated[str | None, Form()] = None,
        invoice_id: Annotated[StripeId | None, Form()] = None,
    ) -> Response:
        if action not in actions.ACTIONS:
            raise HTTPException(404, "There is no such action.")
        order = {"actor": request.state.operator, "reason": reason} | ({"until": until} if until else {})
        try:
            outcome = await actions.ACTIONS[action](self._billing, team_id, order, invoice_id or "")
            request.session["flash"] = actions.in_words(self._billing, outcome)
        except ValidationError as error:
            request.session["flash"] = (False, explain(error.errors()))
        except (Refused, Unavailable) as error:
            request.session["flash"] = (False, explained(error)[2])
        return see_other(f"{HOME}/teams/{quote(team_id, safe='')}")

    async def loose_ends(self, request: Request) -> Response:
        database = self._billing.database
        events, found = await inbox.set_aside(database, LISTED), await loose_ends.listed(database, LISTED)
        of_teams = [
            each for each in await listed(self._billing, LISTED) if each.since and each.kind != "event_set_aside"
        ]
        return self._render(request, "loose_ends", events=events, findings=found, of_teams=of_teams, most=LISTED)

    async def replay(self, request: Request, event_id: Annotated[str, Form(pattern=r"^[^\x00]+$")]) -> Response:
        await replay(self._billing, event_id)
        request.session["flash"] = (True, "The event will be tried again.")
        return see_other(f"{HOME}/loose-ends")

    async def shadow(self, request: Request) -> Response:
        return self._render(request, "shadow", report=await shadow.shadow_report(self._billing.database))

    async def failed(self, request: Request, error: Exception) -> Response:
        if isinstance(error, sign_in.SignedOut):
            return self._render(request, "sign_in", 401, wrong=False)
        status, _, words = explained(error)
        return self._render(request, "error", status, words=words)


def mount(parent: FastAPI, billing: Billing, settings: Settings, pages: Pages) -> None:
    console = Console(billing, settings, pages)

    async def operator(request: Request) -> None:
        await sign_in.require_operator(billing, request)

    inside = APIRouter(prefix=HOME, dependencies=[Depends(operator), Depends(sign_in.require_own_form)])
    inside.get("")(console.overview)
    inside.get("/cases")(console.cases)
    inside.get("/export.csv")(console.export)
    inside.get("/teams/{team_id}")(console.team)
    inside.post("/teams/{team_id}")(console.act)
    inside.get("/loose-ends")(console.loose_ends)
    inside.post("/loose-ends")(console.replay)
    inside.get("/shadow")(console.shadow)
    inside.post("/sign-out")(console.leave)

    app = FastAPI(openapi_url=None)
    app.get(f"{HOME}/sign-in")(console.door)
    app.post(f"{HOME}/sign-in", dependencies=[Depends(sign_in.require_own_form)])(console.enter)
    app.include_router(inside)
    for kind in (sign_in.SignedOut, *EXPECTED):
        app.add_exception_handler(kind, console.failed)
    app.add_middleware(
        SessionMiddleware,
        secret_key=settings.secret_key.get_secret_value(),
        session_cookie="dunning_console",
        max_age=sign_in.HOURS * 3600,
        path=HOME,
        https_only=settings.public_url.startswith("https:"),
    )
    # A mount would redirect /console to /console/, and get the scheme wrong behind a proxy.
    parent.router.routes += [Route(HOME, app), Route(HOME + "/{rest:path}", app)]
