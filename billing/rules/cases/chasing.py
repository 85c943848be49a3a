"""Which unpaid invoices we chase."""

from billing.rules.debt import overdue
from billing.rules.records import Invoice, NotChased
from billing.rules.records.account import Account
from billing.rules.records.policy import TOO_OLD

WHY_NOT_CHASED: dict[NotChased, str] = {
    "signup": "its signup is not complete",
    "pending_update": "it is for an upgrade that Stripe has not applied",
    "send_invoice": "it is on net terms",
    "one_off": "it belongs to no subscription",
    "enterprise": "the team is on an enterprise plan",
    "subscription_ended": "its subscription has ended",
    "replaced": "another invoice stands for the same debt",
    "too_old": f"it is more than {TOO_OLD.days} days old",
    "team_erased": "the team was erased",
    "customer_changed": "the team moved to another Stripe customer",
    "subscription_moved": "its subscription is no longer this team's",
    "written_off": "it was written off",
}


def why_not_chased(account: Account, invoice: Invoice) -> NotChased | None:
    subscription = account.subscription(invoice.subscription_id)
    if account.team.erased_at:
        return "team_erased"
    if invoice.subscription_id and not (account.owns(invoice.subscription_id) or (subscription and subscription.ended)):
        return "subscription_moved"
    if invoice.on_terms:
        # The invoice was issued under a contract, so it is owed even if its subscription has ended.
        gone: NotChased | None = "subscription_ended" if account.team.customer_deleted else None
        return gone if overdue.is_overdue(account, invoice) else "send_invoice"
    if account.team.plan == "enterprise":
        return "enterprise"
    if invoice.billing_reason == "subscription_create" and not (
        subscription and (subscription.live or subscription.ended)
    ):
        return "signup"
    if subscription is None:
        return "one_off"
    if subscription.pending_invoice_id == invoice.id:
        return "pending_update"
    if not (subscription.live or account.is_final(invoice)) or account.team.customer_deleted:
        return "subscription_ended"
    return None


def undecided(account: Account) -> list[Invoice]:
    """Return the failures that need a fresh read, to see if a signup or upgrade took effect, or to choose a policy."""
    return [invoice for invoice in account.invoices if invoice.debt.state == "undecided" and invoice.unpaid]


def stop_chasing(account: Account, invoice: Invoice, why: NotChased) -> None:
    invoice.debt.state = why
    text = f"Invoice {invoice.label} is not chased: {WHY_NOT_CHASED[why]}."
    account.note("invoice_not_chased", text, invoice, why=why)


def start_again(account: Account, invoice: Invoice) -> None:
    """Chase a debt as if it had just failed, unless it is so old that a charge would surprise the customer."""
    if invoice.is_old(account.now):
        stop_chasing(account, invoice, "too_old")
    else:
        invoice.start_again(account.now)
