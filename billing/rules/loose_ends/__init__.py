"""Every kind of loose end. Each is declared once, in the module for the place where it is found."""

from billing.rules.loose_ends import in_debts, in_final_actions, in_payments, in_service, in_stripe, in_team
from billing.rules.loose_ends.finding import FINDERS, find
from billing.rules.loose_ends.kind import Kind

__all__ = ["KINDS", "find", "in_debts", "in_final_actions", "in_payments", "in_team", "kind_named"]

KINDS = {kind.name: kind for kind in (*FINDERS, *in_stripe.KINDS, *in_service.KINDS, *in_service.PROMISES)}


def kind_named(name: str) -> Kind:
    """Look up a kind. An unknown kind, stored by a later release, is shown under its name and can be dismissed."""
    return KINDS.get(name) or Kind(name, label=name, advice="", task="repair")
