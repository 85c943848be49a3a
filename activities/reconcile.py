"""The activity that runs the hourly reconciliation."""

from temporalio import activity

from billing.loose_ends.promises import check_promises
from billing.service import Billing
from billing.sync.reconcile import reconcile


class Reconcile:
    def __init__(self, billing: Billing) -> None:
        self._billing = billing

    @activity.defn
    async def reconcile(self) -> str:
        try:
            return (await reconcile(self._billing)).summary
        finally:
            await check_promises(self._billing)
