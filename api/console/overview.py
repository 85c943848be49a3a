"""The recovery report, its CSV, and the report of shadow mode."""

from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from api.console.shell import Console
from api.pages import PRIVATE
from billing.reports import finance, recovery, shadow
from billing.reports.recovery import Scope
from billing.rules.notices import NAMES


def routes(console: Console) -> APIRouter:
    router, billing = APIRouter(), console.billing

    @router.get("")
    async def show(request: Request, days: Annotated[int | None, Query(ge=1, le=3660)] = None) -> Response:
        today = billing.clock.now().date()
        first = today - timedelta(days=days - 1) if days else None
        report = await recovery.report(billing, Scope(first, shadow=billing.shadow))
        first = first or (date.fromisoformat(f"{report.months[0].month}-01") if report.months else today)
        return console.render(
            request, "overview", report=report, days=days, first=first, last=today, notice_names=NAMES
        )

    @router.get("/export.csv")
    async def export(first: date, last: date) -> Response:
        rows = finance.chased_invoices(billing.database, Scope(first, last, billing.shadow))
        headers = PRIVATE | {"Content-Disposition": f'attachment; filename="dunning-{first}-{last}.csv"'}
        return StreamingResponse(rows, 200, headers, "text/csv")

    @router.get("/shadow")
    async def show_shadow(request: Request) -> Response:
        return console.render(request, "shadow", report=await shadow.shadow_report(billing.database))

    return router
