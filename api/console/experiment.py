"""How the arms of an experiment compare."""

from fastapi import APIRouter, Request, Response

from api.console.layout import Console
from billing.reports import cache, experiments, intervals


def routes(console: Console) -> APIRouter:
    router = APIRouter()

    @router.get("/experiment")
    async def show(request: Request, name: str | None = None, fresh: bool = False) -> Response:
        results, as_of = await cache.read(console.billing, cache.experiment(console.billing, name), fresh=fresh)
        running = console.billing.policies.experiment
        return console.render(
            request,
            "experiment",
            results=results,
            does=await experiments.what_each_arm_does(console.billing, results) if results else {},
            as_of=as_of,
            running=running,
            gap=intervals.GAP,
            fewest=intervals.FEWEST,
        )

    return router
