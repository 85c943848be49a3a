"""Builds the recovery page from the ledger, so that it is the same after a reload and whoever acted first."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from billing.notices.languages import PAGE, Voice
from billing.notices.render import Wording
from billing.notices.requested_invoices import requested_invoices, transfer
from billing.recovery import bills
from billing.recovery.states import ABOUT_A_CARD, ABOUT_A_PAYMENT, State, paid_lately, state_of
from billing.recovery.visits import Readings, Visitor
from billing.rules import formats
from billing.rules.charging import limits
from billing.rules.debt import access, cancellations
from billing.rules.records import CardWarning
from billing.rules.records.account import Account
from billing.rules.records.policy import DAY
from billing.service import Billing

_SETBACK_SHOWN = {"unavailable": timedelta(minutes=10), "refused": timedelta(hours=1), "not_saved": 7 * DAY}


@dataclass(frozen=True)
class Page:
    state: State
    voice: Voice
    values: dict[str, Any]

    @property
    def refresh_seconds(self) -> int | None:
        """How often the page reloads itself while something is about to change."""
        shown: list[bills.Bill] = [*filter(None, [self.values.get("bill")]), *self.values.get("apart", ())]
        progress = {self.state, *(bill.progress for bill in shown)}
        if progress & {"under_way", "card_saving"}:
            return 2
        return 10 if "unknown" in progress or any(bill.confirm_url and bill.to_pay > 1 for bill in shown) else None

    def html(self, **more: Any) -> str:
        blank: dict[str, Any] = dict.fromkeys(("bill", "setback", "charged")) | {"paid": [], "apart": []}
        return self.voice.templates.get_template(PAGE.name).render(blank | self.values | more, state=self.state)


def bare(wording: Wording, state: State, locale: str, **values: Any) -> Page:
    """Build a page from the merchant's details and the given values, without reading any account."""
    voice = wording.voice_of_the_page(locale)
    return Page(state, voice, {"merchant": wording.merchant, "language": voice.language.replace("_", "-"), **values})


async def after_checkout_with_a_dead_link(billing: Billing, token: str, session_id: str) -> Page | None:
    """Tell somebody who lost the right to pay while they were in Checkout whether they were charged."""
    if (link := billing.links.read(token)) is None:
        return None
    account = await billing.snapshot(link.team_id, session_id)
    if (setup := account.setup(session_id)) is None:
        return None
    made = [a for a in account.attempts if a.seen_at == setup.at and a.outcome in (None, "paid", "processing")]
    locale = billing.wording.voice_of_the_page(account.team.locale).locale
    return bare(
        billing.wording, "expired", locale, charged=", ".join(formats.money(a.amount, a.currency, locale) for a in made)
    )


def view(wording: Wording, visitor: Visitor, readings: Readings, *, sum_changed: bool = False) -> Page:
    """Build the page for a visitor. Its state is decided first, and determines which other values it gets."""
    account, state = visitor.account, state_of(visitor, stripe_is_down=readings is None)
    team, voice = account.team, wording.voice_of_the_page(account.team.locale)
    if state == "forbidden":
        return bare(wording, state, team.locale)
    values: dict[str, Any] = {
        "allowed": access.allowed(account),
        "free_plan": account.has_a_free_plan,
        "team": formats.one_line(team.name),
        "billing_url": wording.merchant.billing_page(team.id),
        "paid": [
            {"number": invoice.label, "amount": formats.money(invoice.amount_paid, invoice.currency, voice.locale)}
            for invoice in paid_lately(account)
        ],
        "seen_at": account.now,
        "add_again_at": bills.free_at(account, voice, limits.form_free_at(account)),
    }
    if state in ABOUT_A_CARD and (warning := visitor.warning):
        values |= _expiring_card_values(wording, visitor, warning, voice)
        return bare(wording, state, team.locale, **values)

    shown = [bills.bill(account, offer, readings, voice) for offer in visitor.offers]
    values |= {"may_pay": not access.why_not_pay(account, visitor.payer), "transfer": transfer(account, voice.locale)}
    if any(bill.progress in ("due", "down") for bill in shown):
        values["setback"] = _setback(account) or ("changed" if sum_changed else None)
    if state in ABOUT_A_PAYMENT:
        asked = requested_invoices(account, shown[0].kind == "overdue")
        values = wording.situation(account, voice, asked) | values | _at_stake(account, voice) | {"bill": shown.pop(0)}
    return Page(state, voice, bare(wording, state, team.locale).values | values | {"apart": shown})


def _at_stake(account: Account, voice: Voice) -> dict[str, Any]:
    ending = cancellations.at_the_deadline(account, account.case) if account.case else ()
    products = {i.subscription_id: i.description or i.label for i in account.chased if i.renewal}
    return {
        "ends_at_the_deadline": formats.listed([formats.one_line(products[id_]) for id_ in ending], voice.locale),
    }


def _expiring_card_values(wording: Wording, visitor: Visitor, warning: CardWarning, voice: Voice) -> dict[str, Any]:
    account = visitor.account
    first = account.warning(visitor.link.warning_id)
    return {
        **wording.expiring_card(account.team, warning, voice),
        "is_replacement": bool(
            first and first.outcome == "replaced" and first.subscription_id == warning.subscription_id
        ),
        "setback": None if warning.outcome else _setback(account),
        "verification_url": next((setup.verification_url for setup in account.setups if setup.verifying), None),
    }


def _setback(account: Account) -> str | None:
    """Return the latest problem with a payment form, until it is too old or somebody tries again."""
    if (setback := account.team.cards.setback) is None or account.now - setback.at > _SETBACK_SHOWN[setback.kind]:
        return None
    # An attempt whose response was lost may have finished since then.
    tried = [*(a.ended_at or a.at for a in account.counted_attempts()), *(setup.at for setup in account.setups)]
    return None if any(at > setback.at for at in tried) else setback.kind
