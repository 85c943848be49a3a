"""All that needs a person."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from api.console.shell import HOME, Console
from api.pages import see_other
from billing.ledger import inbox
from billing.reports.loose_ends import listed
from billing.sync.apply_events import replay

LISTED = 200


def routes(console: Console) -> APIRouter:
    router, billing = APIRouter(), console.billing

    @router.get("/loose-ends")
    async def show(request: Request) -> Response:
        database = billing.database
        events, found = (
            await inbox.set_aside(database, LISTED),
            [e for e in await listed(billing, LISTED) if not e.since],
        )
        of_teams = [each for each in await listed(billing, LISTED) if each.since and each.kind != "event_set_aside"]
        return console.render(request, "loose_ends", events=events, findings=found, of_teams=of_teams, most=LISTED)

    @router.post("/loose-ends")
    async def replay_event(request: Request, event_id: Annotated[str, Form(pattern=r"^[^\x00]+$")]) -> Response:
        await replay(billing, event_id)
        request.session["flash"] = (True, "The event will be tried again.")
        return see_other(f"{HOME}/loose-ends")

    return router
