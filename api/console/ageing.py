"""The ageing report, and its CSV."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from api.console.layout import Console
from api.pages import PRIVATE
from billing.reports import ageing
from billing.reports.figures import BUCKETS


def routes(console: Console) -> APIRouter:
    router, billing = APIRouter(), console.billing

    @router.get("/ageing")
    async def show(request: Request) -> Response:
        database, now = billing.database, billing.clock.now()
        report, debtors = await asyncio.gather(ageing.report(database, now), ageing.debtors(database, now))
        return console.render(request, "ageing", report=report, buckets=BUCKETS, debtors=debtors)

    @router.get("/ageing.csv")
    async def export() -> Response:
        now = billing.clock.now()
        headers = PRIVATE | {"Content-Disposition": f'attachment; filename="ageing-{now:%Y-%m-%d}.csv"'}
        return StreamingResponse(await ageing.open_invoices(billing.database, now), 200, headers, "text/csv")

    return router
