"""How the arms of an experiment compare."""

from fastapi import APIRouter, Request, Response

from api.console.shell import Console
from billing.reports import experiments, intervals


def routes(console: Console) -> APIRouter:
    router = APIRouter()

    @router.get("/experiment")
    async def show(request: Request, name: str | None = None) -> Response:
        results = await experiments.results(console.billing, name)
        running = console.billing.policies.experiment
        return console.render(
            request, "experiment", results=results, running=running, gap=intervals.GAP, fewest=intervals.FEWEST
        )

    return router
