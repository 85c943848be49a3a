"""Updates a subscription schedule's payment method, which Stripe applies when the next phase starts."""

from billing.logs import log
from billing.ports import Unavailable
from providers.stripe.client import Client
from providers.stripe.shapes import Json, id_of


async def keep_default(client: Client, subscription: Json, method_id: str) -> None:
    """Stop the schedule, if there is one, from bringing an older method back. A failure here must not stop a charge."""
    schedule_id = id_of(subscription.get("schedule"))
    if schedule_id is None:
        return
    try:
        schedule = await client.get("subscription_schedules/{}", schedule_id)
        if _names_another(schedule["default_settings"], method_id):
            settings = {"default_payment_method": method_id}
            await client.call(client.v1.subscription_schedules.update_async, schedule_id, default_settings=settings)
    except Unavailable as error:
        log.warning("schedule_not_updated", schedule=schedule_id, why=str(error))
        return
    # Stripe changes a phase only by replacing them all, with their prices and discounts, so we leave that to a person.
    if any(_names_another(phase, method_id) for phase in _later_phases(schedule)):
        log.warning("schedule_not_updated", schedule=schedule_id, why="A later phase has its own payment method.")


def _names_another(settings: Json, method_id: str) -> bool:
    return id_of(settings.get("default_payment_method")) not in (None, method_id)


def _later_phases(schedule: Json) -> list[Json]:
    current_start = (schedule.get("current_phase") or {}).get("start_date", 0)
    return [phase for phase in schedule["phases"] if phase["start_date"] > current_start]
