"""Renders sample notices, both for previews and to check the merchant's own wording at startup."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from traceback import extract_tb

from babel.messages import Catalog
from babel.messages.pofile import write_po
from jinja2 import TemplateError, TemplateSyntaxError

from billing.notices import banner
from billing.notices.banner import Banner
from billing.notices.catalogs import ENGLISH, BadWording
from billing.notices.languages import TEMPLATES
from billing.notices.render import Wording
from billing.recovery.links import Links
from billing.rules import cases, enforcement
from billing.rules.cases import closing
from billing.rules.charging import backups
from billing.rules.examples import example, example_on_terms
from billing.rules.records import CardWarning, Cash, Debt, Email, Notice
from billing.rules.records.account import Account
from billing.rules.records.facts import Decline, Lines, Method
from billing.rules.records.policy import DAY, DEFAULT, REMINDERS, Policies, Policy, Stage, When

LINK = "https://dunning.example/pay/link"
_PAY_LINK = re.compile(f"{re.escape(LINK)}(?!/pdf)")
Sample = tuple[str, Stage, Account]


def emails(wording: Wording, language: str = ENGLISH) -> Iterator[tuple[str, Email]]:
    for name, stage, account in _samples():
        account.team.locale = language.replace("_", "-")
        with _reporting_template_errors(name):
            yield (
                name,
                wording.email(
                    account, stage, LINK, backups.cards_to_announce(account), next(iter(account.warnings), None)
                ),
            )


def banners(wording: Wording, language: str = ENGLISH) -> Iterator[Banner]:
    """Yield each distinct banner, as an owner sees it and as another member sees it."""
    seen = set()
    for name, _, account in _samples():
        account.team.locale = language.replace("_", "-")
        cases.update(account)
        for viewer in ("member:owner", None):
            with _reporting_template_errors(name):
                shown = banner.write(wording, Links(["sample"], "https://dunning.example"), account, viewer)
            if shown and shown.text not in seen:
                seen.add(shown.text)
                yield shown


@contextmanager
def _reporting_template_errors(sample: str) -> Iterator[None]:
    try:
        yield
    except TemplateSyntaxError:
        raise
    except (TemplateError, TypeError, ValueError, KeyError) as error:
        raise BadWording(f"{_template_location(error) or sample}: {error}") from None


def _template_location(error: Exception) -> str | None:
    """Return the template's file and line, which Jinja puts in the traceback."""
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename.endswith((".txt", ".html"))]
    return f"{Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else None


def messages_to_translate(wording: Wording) -> bytes:
    """Return a catalog with no translations, as the starting point for a new language."""
    catalog = Catalog(
        project="dunning", header_comment="# Save it as de.po, for German, in DUNNING_TEMPLATES_DIR.", fuzzy=False
    )
    for singular, plural in wording.languages.messages.items():
        catalog.add((singular, plural) if plural else singular)
    write_po(file := BytesIO(), catalog, width=0)
    return file.getvalue()


def check(wording: Wording) -> None:
    """Raises `BadWording` if anything in the merchant's folder is broken, or would never be used."""
    languages, known = wording.languages, sorted(path.name for path in TEMPLATES.iterdir())
    own = [*languages.own_templates, *(path for folder in languages.own_folders.values() for path in folder.iterdir())]
    for path in own:
        if path.name not in known:
            raise BadWording(
                f"{path.name} overrides nothing; the names are {', '.join(known)}, or a catalog such as de.po"
            )
        try:
            path.read_text("utf-8")
        except UnicodeDecodeError:
            raise BadWording(f"{path.name} is not UTF-8; save it as UTF-8") from None
    try:
        for language in languages.own_catalogs:
            languages.catalog(language)
        for language in (ENGLISH, *languages.own_folders) if own else ():
            list(banners(wording, language))
            for name, email in emails(wording, language):
                if not email.subject:
                    raise BadWording(f"{name} has no subject; it is the first paragraph")
                if not name.endswith(("ended", "paid")) and not all(map(_PAY_LINK.search, (email.text, email.html))):
                    raise BadWording(f"{name} has no pay link; use {{{{ pay_url }}}} in both layouts")
    except TemplateSyntaxError as error:
        raise BadWording(f"{error.name}, line {error.lineno}: {error.message}") from None


def _samples() -> Iterator[Sample]:
    now = datetime.now(UTC)
    stages: tuple[Stage, ...] = ("first_failure", *REMINDERS, "restricted")
    for cause in ("insufficient_funds", "expired_card", "authentication_required", "no_card", "bank_debit", "cancel"):
        for stage in stages:
            policy = Policy(on_expiry="cancel" if cause == "cancel" else "restrict")
            account = example(policy, now, Decline(code=cause), "bank debit" if cause == "bank_debit" else "card")
            if cause == "no_card":
                account.invoices[0].debt.methods = ()
            ended = cause == "cancel" and stage == "restricted"
            if stage == "restricted":
                enforcement.restrict(account, account.cases[0])
            if ended:
                _cancel(account)
            yield f"{stage}-{'ended' if ended else cause}", stage, account

    cancelling, paid = (example(Policy(cancel_after_days=30), now) for _ in range(2))
    minor = _add_paid_plan(example(Policy(), now))
    enforcement.restrict(cancelling, cancelling.cases[0])
    paid.invoices[0].status, paid.cases[0].outcome = "paid", "recovered"
    yield from (("first_failure-minor", "first_failure", minor), ("day_7-minor", "day_7", minor))
    yield from (("cancel_warning", "cancel_warning", cancelling), ("recovered-paid", "recovered", paid))
    yield "first_failure-backup", "first_failure", example(Policy(backup_methods=True), now)
    yield "card_expiring", "card_expiring", _with_an_expiring_card(now)
    yield from (
        *_trial_samples(now),
        *_add_on_samples(now),
        *_outstanding_debt_samples(now),
        *_payment_method_samples(now),
    )
    yield from _net_terms_samples(now)


def _trial_samples(now: datetime) -> Iterator[Sample]:
    policy = Policy.model_validate({"grace_days": 3, "when": When(trial=True)})
    trial, restricted, ended = (example(policy, now) for _ in range(3))
    for account in (trial, restricted, ended):
        account.invoices[0].debt.methods = ()
    for account in (restricted, ended):
        enforcement.restrict(account, account.cases[0])
    _cancel(ended)
    yield from (("first_failure-trial", "first_failure", trial), ("day_19-trial", "day_19", trial))
    yield from (("restricted-trial", "restricted", restricted), ("restricted-trial-ended", "restricted", ended))


def _add_on_samples(now: datetime) -> Iterator[Sample]:
    unpaid, ended = (_add_paid_plan(example(Policy(cancel_after_days=30), now)) for _ in range(2))
    ended.now += 51 * DAY
    _cancel(ended)
    stages: tuple[Stage, ...] = ("first_failure", "day_7", "cancel_warning")
    yield from ((f"{stage}-add_on", stage, unpaid) for stage in stages)
    yield "subscription_ended-add_on", "subscription_ended", ended


def _outstanding_debt_samples(now: datetime) -> Iterator[Sample]:
    used, final, left = (example(Policy(), now) for _ in range(3))
    used.now += 21 * DAY
    enforcement.restrict(used, used.cases[0])
    _cancel(used)
    yield from (("restricted-owing-ended", "restricted", used), ("owed-ended_subscription", "first_failure", used))

    final.subscriptions[0].status, final.subscriptions[0].ended_at = "canceled", now
    final.invoices[0].lines, final.invoices[0].description = Lines(usage_amount=4900), "Usage"
    cases.update(final)
    yield from (("first_failure-final", "first_failure", final), ("day_7-final", "day_7", final))

    closing.close(left, _add_paid_plan(left).cases[0], "unpaid")
    yield "owed", "first_failure", left

    both = example(Policy(), now)
    ended = Debt(state="subscription_ended", owed_at=now)
    earlier = {"id": "in_earlier", "number": "ACME-0003", "debt": ended, "subscription_id": None}
    both.invoices.append(both.invoices[0].model_copy(update=earlier))
    yield "first_failure-with_earlier_debt", "first_failure", both


def _payment_method_samples(now: datetime) -> Iterator[Sample]:
    in_grace, restricted = (example(Policy(), now, kind="bank debit") for _ in range(2))
    enforcement.restrict(restricted, restricted.cases[0])
    restricted.cases[0].notices = (Notice(stage="restricted", key="restricted", at=now),)
    for account in (in_grace, restricted):
        account.cases[0].owe_notice("debit_failed", now)
    yield from (("day_7-debit_failed", "day_7", in_grace), ("restricted-debit_failed", "restricted", restricted))

    invoice = (two_defaults := example(Policy(), now)).invoices[0]
    invoice.debt.methods += (Method(id="pm_older", brand="Mastercard", last4="4444"),)
    invoice.debt.old_defaults = tuple(method.id for method in invoice.debt.methods)
    yield "first_failure-older_default", "first_failure", two_defaults

    invoice = (in_a_wallet := example(Policy(), now)).invoices[0]
    invoice.debt.methods = (invoice.debt.methods[0].model_copy(update={"wallet": "Apple Pay"}),)
    yield "first_failure-wallet", "first_failure", in_a_wallet


def _net_terms_samples(now: datetime) -> Iterator[Sample]:
    gentle = Policy(overdue_reminders=(1, 7))
    strict = Policy(overdue_reminders=(1, 7), restrict_overdue_after_days=20)
    one, two, paid = (example_on_terms(gentle, now) for _ in range(3))
    warned, short, restricted = (example_on_terms(strict, now) for _ in range(3))
    two.invoices.append(two.invoices[0].model_copy(update={"id": "in_second", "number": "ACME-0008"}))
    paid.invoices[0].status, paid.cases[0].outcome = "paid", "recovered"
    short.team.cash = Cash(amounts={"usd": 4400}, read_at=now, held_until=now)
    enforcement.restrict(restricted, restricted.cases[0])
    yield from (("overdue", "overdue", one), ("overdue-two_invoices", "overdue", two))
    yield from (("overdue-with_deadline", "overdue", warned), ("overdue-short_transfer", "overdue", short))
    yield from (("day_19-overdue", "day_19", warned), ("restricted-overdue", "restricted", restricted))
    yield "recovered-overdue-paid", "recovered", paid

    both = example(gentle, now)
    debt = one.invoices[0].debt.model_copy(update={"case_id": both.cases[0].id})
    in_its_case = {"id": "in_on_terms", "number": "ACME-0005", "debt": debt, "subscription_id": None}
    both.invoices.append(one.invoices[0].model_copy(update=in_its_case | {"amount_remaining": 120_000}))
    yield from (("overdue-with_failure", "overdue", both), ("first_failure-with_overdue", "first_failure", both))


def _add_paid_plan(account: Account) -> Account:
    """Turn the example's debt into that of a small add-on."""
    account.subscriptions.append(account.subscriptions[0].model_copy(update={"id": "sub_plan", "status": "active"}))
    paid = {"status": "paid", "amount_paid": 49_000, "amount_remaining": 0, "total": 49_000}
    plan = {"id": "in_plan", "subscription_id": "sub_plan", "debt": Debt(), **paid}
    account.invoices.append(account.invoices[0].model_copy(update=plan))
    account.invoices[0].description = "Extra storage"
    cases.update(account)
    return account


def _cancel(account: Account) -> None:
    subscription, case = account.subscriptions[0], account.cases[0]
    case.cancels, subscription.status, subscription.ended_at = (subscription.id,), "canceled", account.now
    case.owe_notice("cancelled", account.now)
    cases.update(account)


def _with_an_expiring_card(now: datetime) -> Account:
    team = example(Policy(), now).team
    card = Method(id="pm_example", brand="Visa", last4="4242", expires=f"{now:%Y-%m}")
    warning = CardWarning(
        team_id=team.id,
        subscription_id="sub_example",
        card=card,
        currency="usd",
        renews_at=now + 31 * DAY,
        due_at=now,
        send_at=now,
    )
    return Account(now=now, policies=Policies({DEFAULT: Policy()}), team=team, warnings=[warning])
