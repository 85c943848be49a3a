"""Liveness, readiness and metrics. The figures come from Postgres, so every api process reports the same ones."""

import asyncio
import time
from collections.abc import Iterable, Mapping

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from api.gate import has_key, unauthorized
from api.problems import documented, problem
from billing.ledger import disk, schema
from billing.ledger.reports import recovery
from billing.reports import health
from billing.service import Billing


class _Fixed(Collector):
    def __init__(self, metrics: Iterable[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterable[Metric]:
        return self._metrics


def _family(
    kind: type[GaugeMetricFamily | CounterMetricFamily], name: str, words: str, label: str, values: Mapping[str, float]
) -> Metric:
    family = kind(f"dunning_{name}", words, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


async def _measure(billing: Billing) -> list[Metric]:
    found, gauge, counter = await health.measure(billing), GaugeMetricFamily, CounterMetricFamily
    return [
        gauge("dunning_step_lag_seconds", "How long the most overdue step has waited.", found.step_lag),
        gauge("dunning_inbox_age_seconds", "Age of the oldest event not yet applied.", found.inbox_age),
        gauge("dunning_events_set_aside", "Events that could not be applied.", found.set_aside),
        gauge("dunning_reconcile_age_seconds", "Time since Stripe was last compared.", found.reconcile_age),
        gauge("dunning_promise_check_age_seconds", "Time since the promises were checked.", found.check_age),
        gauge("dunning_findings", "Invoices and subscriptions left for a person.", found.findings),
        gauge("dunning_mail_outage", "1 while mail is failing for many teams.", found.mail_outage),
        gauge("dunning_shadow_mode", "1 in shadow mode.", billing.shadow),
        gauge(
            "dunning_restore_unconfirmed", "1 until `dunning restored` is run.", billing.membership.unconfirmed_restore
        ),
        _family(gauge, "broken_promises", "Breaches that nobody has dismissed.", "promise", found.broken_promises),
        _family(gauge, "outbox_age_seconds", "Age of the oldest undelivered item.", "channel", found.outbox_age),
        _family(gauge, "postponed_teams", "Teams whose step waits for a provider.", "provider", found.postponed),
        _family(gauge, "open_cases", "Open cases.", "state", found.open_cases),
        _family(gauge, "teams_needing_a_person", "Teams with a loose end of this kind.", "need", found.needs),
        _family(counter, "attempts", "Our attempts to collect.", "outcome", found.attempts),
        _family(counter, "notices", "Notices, one for each recipient.", "outcome", found.notices),
    ]


def routes(billing: Billing, api_key: bytes, metrics_key: bytes | None) -> APIRouter:
    router = APIRouter(tags=["Health"])
    lock, measured, stale_at = asyncio.Lock(), list[Metric](), 0.0

    @router.get("/healthz")
    async def alive() -> dict[str, str]:
        return {"status": "alive"}

    @router.get("/readyz", response_model=dict[str, str], responses=documented(503))
    async def ready() -> dict[str, str] | Response:
        """Reports whether the service can store a webhook, which needs neither Temporal nor a worker."""
        if why := await schema.problem(billing.database):
            return problem(503, "schema_outdated", why)
        if await billing.database.read_only():
            return problem(503, "database_unavailable", "Postgres is read-only.")
        if await disk.is_full(billing.database):
            return problem(503, "database_unavailable", disk.FULL)
        return {"status": "ready", "worker": "running" if await health.worker_seen_lately(billing) else "not seen"}

    @router.get("/metrics", response_class=Response, responses=documented(401))
    async def metrics(request: Request) -> Response:
        """Returns Prometheus metrics. Send the metrics key, or the API key to include amounts of money too."""
        nonlocal measured, stale_at
        has_api_key = has_key(request.scope, api_key)
        if not (has_api_key or (metrics_key and has_key(request.scope, metrics_key))):
            return unauthorized("DUNNING_METRICS_KEY")
        async with lock:
            # A measurement that takes over a second is reused, so it takes at most a fifth of one connection's time.
            if (began := time.monotonic()) >= stale_at:
                measured = await _measure(billing)
                took = time.monotonic() - began
                stale_at = began + 5 * took if took > 1 else 0
        money = []
        if has_api_key:
            at_risk = await recovery.at_risk(billing.database)
            money = [
                _family(
                    GaugeMetricFamily,
                    "amount_at_risk",
                    "Failed in open cases, in Stripe's scale.",
                    "currency",
                    at_risk,
                )
            ]
        return Response(generate_latest(_Fixed(measured + money)), media_type=CONTENT_TYPE_LATEST)

    return router
