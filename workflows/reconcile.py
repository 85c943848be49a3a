"""The hourly comparison with Stripe, which a Temporal Schedule starts."""

from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy


@workflow.defn
class ReconcileWorkflow:
    @workflow.run
    async def run(self) -> str:
        summary: str = await workflow.execute_activity(
            "reconcile",
            result_type=str,
            summary="Compare the ledger with Stripe",
            start_to_close_timeout=timedelta(hours=6),
            heartbeat_timeout=timedelta(minutes=1),
            retry_policy=RetryPolicy(initial_interval=timedelta(minutes=1), maximum_attempts=5),
        )
        return summary
