"""Why a request was not carried out."""

from typing import Literal

Code = Literal[
    "unknown_team",
    "unknown_invoice",
    "unknown_subscription",
    "unknown_event",
    "forbidden",
    "foreign_payment_method",
    "customer_taken",
    "subscription_taken",
    "no_open_case",
    "case_held",
    "nothing_owed",
    "nothing_sent",
    "attempt_in_flight",
    "payment_processing",
    "refused_by_stripe",
    "not_cancelled",
    "shadow_mode",
    "too_many_attempts",
    "invalid",
]


class Refused(Exception):
    """A request was refused. The code is stable and meant for programs, and the message is meant for people."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code


def unknown_team() -> Refused:
    return Refused("unknown_team", "No team has this id.")


def nothing_owed() -> Refused:
    return Refused("nothing_owed", "The team owes nothing.")


def shadow_mode() -> Refused:
    return Refused("shadow_mode", "The service is in shadow mode, and changes nothing in Stripe.")


def payment_under_way() -> Refused:
    return Refused("attempt_in_flight", "A payment of this invoice is under way.")


def payment_processing() -> Refused:
    return Refused("payment_processing", "A payment of this invoice is still processing.")
