"""Subscription schedules, as far as they choose the payment method."""

from collections.abc import Sequence
from functools import partial

from sandbox.stripe.account import ENDED
from sandbox.stripe.invoices import DAY
from sandbox.stripe.objects import Json, StripeError
from sandbox.stripe.transfers import Transfers

_PHASE_DEFAULTS: Json = {"default_payment_method": None, "add_invoice_items": [], "discounts": [], "metadata": {}}


class Schedules(Transfers):
    def add_schedule(
        self, subscription: Json, phases: Sequence[Json], default_payment_method: str | None = None
    ) -> Json:
        """Each phase gives its length in `days`, and any of Stripe's fields. The first starts now."""
        items = [
            {"price": item["price"]["id"], "quantity": item.get("quantity")} for item in subscription["items"]["data"]
        ]
        start, dated = self.now(), []
        for phase in map(dict, phases):
            end = start + int(phase.pop("days") * DAY)
            dated.append({"items": items, "start_date": start, "end_date": end} | phase)
            start = end
        schedule = self.make(
            "subscription_schedule", "sub_sched", status="active", customer=subscription["customer"],
            subscription=subscription["id"], end_behavior="release",
            default_settings={"default_payment_method": default_payment_method},
        )  # fmt: skip
        subscription["schedule"] = schedule["id"]
        self._set_phases(schedule, dated)
        return schedule

    def update_schedule(self, schedule: Json, params: Json) -> Json:
        """New `phases` replace the old ones whole, so a field that is left out is unset."""
        if schedule["status"] != "active":
            raise StripeError(400, f"You cannot update a subscription schedule that is {schedule['status']}.")
        for holder in (params.get("default_settings", {}), *params.get("phases", ())):
            if method_id := holder.get("default_payment_method"):
                self.attached(method_id, schedule["customer"])
        if "phases" in params:
            if schedule["current_phase"]["start_date"] not in [each.get("start_date") for each in params["phases"]]:
                raise StripeError(400, "The start date of the current phase cannot be changed.", param="phases")
            self._set_phases(schedule, params["phases"])
        schedule["default_settings"] |= params.get("default_settings", {})
        self.announce("subscription_schedule.updated", schedule)
        return schedule

    def _set_phases(self, schedule: Json, given: list[Json]) -> None:
        phases = schedule["phases"] = [_PHASE_DEFAULTS | phase for phase in given]
        subscription = self.by_id[schedule["subscription"]]

        def still_planned() -> bool:
            return schedule["phases"] is phases and subscription["status"] not in ENDED

        for phase in phases:
            if phase["start_date"] > self.now():
                self._agenda.add(phase["start_date"], partial(self._start_phase, schedule, phase), still_planned)
            elif phase["end_date"] > self.now():
                schedule["current_phase"] = _dates(phase)
        self._agenda.add(phases[-1]["end_date"], partial(self._release, schedule), still_planned)

    def _start_phase(self, schedule: Json, phase: Json) -> None:
        schedule["current_phase"] = _dates(phase)
        if method_id := phase["default_payment_method"] or schedule["default_settings"]["default_payment_method"]:
            self.update_subscription(self.by_id[schedule["subscription"]], default_payment_method=method_id)

    def _release(self, schedule: Json) -> None:
        self.update_subscription(self.by_id[schedule["subscription"]], schedule=None)
        schedule |= {"status": "released", "subscription": None, "current_phase": None}


def _dates(phase: Json) -> Json:
    return {name: phase[name] for name in ("start_date", "end_date")}
