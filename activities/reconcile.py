"""The hourly activity."""

from temporalio import activity

from activities.interceptor import running
from billing.service import Billing
from billing.sync.reconcile import reconcile


class Upkeep:
    def __init__(self, billing: Billing) -> None:
        self._billing = billing

    @activity.defn
    async def reconcile(self) -> str:
        async with running():
            return (await reconcile(self._billing)).summary
