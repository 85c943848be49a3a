"""Creates or repairs a webhook endpoint, in the same way for every provider."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

LABEL = "dunning"
"""The name that our endpoints have in a provider's dashboard."""


@dataclass(frozen=True)
class Endpoint:
    id: str
    enabled: bool
    events: Sequence[str]
    secret: str | None = field(default=None, repr=False)
    """The secret that verifies its webhooks, if the provider's response included it."""


class Endpoints(Protocol):
    provider: str
    setting: str
    """The setting that holds the secret."""
    events: Sequence[str]
    by_hand: str
    """Instructions for adding an endpoint by hand and finding its secret."""

    async def at(self, url: str) -> list[Endpoint]: ...

    async def create(self, url: str) -> Endpoint: ...

    async def enable(self, endpoint: Endpoint, url: str, events: Sequence[str]) -> None:
        """Turn the endpoint on, and subscribe it to these events."""

    async def secret(self, endpoint: Endpoint) -> str | None:
        """Return the endpoint's secret, or None if the provider does not reveal it again."""


async def ensure(endpoints: Endpoints, url: str) -> tuple[Literal["created", "repaired", "found"], Endpoint]:
    """Create an endpoint if the URL has none. Otherwise enable it and add any missing events, removing none."""

    def missing(endpoint: Endpoint) -> list[str]:
        return [] if "*" in endpoint.events else [each for each in endpoints.events if each not in endpoint.events]

    if not (found := await endpoints.at(url)):
        return "created", await endpoints.create(url)
    best = min(found, key=lambda each: (not each.enabled, len(missing(each))))
    if best.enabled and not missing(best):
        return "found", best
    await endpoints.enable(best, url, [*best.events, *missing(best)])
    return "repaired", best
