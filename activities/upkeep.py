"""The hourly activity."""

from temporalio import activity

from activities.running import running
from billing.reconciling import reconcile
from billing.service import Billing


class Upkeep:
    def __init__(self, billing: Billing) -> None:
        self._billing = billing

    @activity.defn
    async def reconcile(self) -> str:
        async with running():
            return (await reconcile(self._billing)).summary
