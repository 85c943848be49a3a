"""Issues a one-off invoice for the balance of an invoice that Stripe will not take payment for."""

from copy import deepcopy

from billing.ports import Rejected
from billing.rules.records import Invoice
from billing.rules.records.facts import InvoiceFact
from providers.stripe import shapes
from providers.stripe.client import Client
from providers.stripe.shapes import Json, expanded, id_of


async def draft(client: Client, customer_id: str, invoice: Invoice, allowing: str | None) -> str:
    """Draft a replacement, or return an existing one that the ledger missed after a restore or a lost response."""
    since = {"created": {"gte": int(invoice.issued_at.timestamp())}} if invoice.issued_at else {}
    async for each in client.each("invoices", customer=customer_id, **since):
        if (each.get("metadata") or {}).get(shapes.REPLACES) == invoice.id and each["status"] != "void":
            return str(each["id"])
    old, subscription = await client.get("invoices/{}", invoice.id), {}
    if invoice.subscription_id:
        subscription = await client.get("subscriptions/{}", invoice.subscription_id)
    if old["amount_paid"] and not invoice.unpayable:
        raise Rejected("It is partly paid, so it cannot be voided.")
    if why := _why_not(old, subscription):
        raise Rejected(why)
    found = await client.call(
        client.v1.invoices.create_async,
        customer=customer_id,
        currency=invoice.currency,
        auto_advance=False,
        automatic_tax={"enabled": False},
        discounts="",
        pending_invoice_items_behavior="exclude",
        description=f"Replaces invoice {invoice.label}.",
        metadata={shapes.REPLACES: invoice.id},
        **_carried_over(old, subscription, allowing),
    )
    return str(found["id"])


def _why_not(old: Json, subscription: Json) -> str | None:
    """Return why the invoice cannot be replaced, if so.

    Voiding gives back a balance or a credit, which would then count twice.
    """
    if expanded(subscription.get("managed_payments")).get("enabled"):
        return "It was sold through Managed Payments, where Stripe is the seller."
    if (old.get("starting_balance") or 0) != (old.get("ending_balance") or 0):
        return "The customer's balance was applied to it."
    if any(each["amount"] and each["type"] != "discount" for each in old.get("total_pretax_credit_amounts") or ()):
        return "Billing credits were applied to it."
    if expanded(old.get("automatic_tax")).get("enabled") and any(tax["amount"] for tax in old.get("total_taxes") or ()):
        return "Voiding it would take its tax out of Stripe Tax's reports."
    if subscription.get("status") == "paused":
        return "Its subscription is paused, and paying another invoice would not resume it."
    return None


def _carried_over(old: Json, subscription: Json, allowing: str | None) -> Json:
    """Return the fields to copy from the old invoice: how it may be paid, who issues it and where the money goes."""
    types, transfer = shapes.allowed_types(old), expanded(subscription.get("transfer_data"))

    def share(percent: float | None) -> int | None:
        return None if percent is None else round(old["amount_remaining"] * percent / 100)

    same = ("on_behalf_of", "issuer", "account_tax_ids", "custom_fields", "footer", "statement_descriptor")
    return _without_blanks(
        {name: old.get(name) for name in (*same, "default_payment_method")}
        | {
            "payment_settings": {
                "payment_method_types": [*types, allowing] if types and allowing else types,
                "payment_method_options": _method_options(old),
            },
            # Since Stripe's Basil version, only the subscription shows these.
            "application_fee_amount": share(subscription.get("application_fee_percent")),
            "transfer_data": {
                "destination": transfer.get("destination"),
                "amount": share(transfer.get("amount_percent")),
            },
        }
    )


def _method_options(old: Json) -> Json:
    """Copy the payment method options, except PayTo's `amount_type`, which Stripe returns but does not accept."""
    options = deepcopy(expanded(expanded(old.get("payment_settings")).get("payment_method_options")))
    expanded(expanded(options.get("payto")).get("mandate_options")).pop("amount_type", None)
    return options


def _without_blanks(given: Json) -> Json:
    inner = {name: _without_blanks(value) if isinstance(value, dict) else value for name, value in given.items()}
    return {name: value for name, value in inner.items() if value not in (None, [], {})}


async def issue(client: Client, draft_id: str, invoice: Invoice) -> InvoiceFact:
    invoices = client.v1.invoices
    found = await client.call(invoices.retrieve_async, draft_id)
    if found["status"] == "draft":
        if not found["lines"]["data"]:
            line = await _balance_line(client, invoice)
            await client.call(invoices.add_lines_async, draft_id, lines=[line])
        found = await client.call(invoices.finalize_invoice_async, draft_id, auto_advance=False)
    return shapes.invoice(found)


async def _balance_line(client: Client, invoice: Invoice) -> Json:
    """Build a line for the invoice's remaining balance, with its service period and its share of the tax."""
    old = await client.get("invoices/{}", invoice.id)
    remaining, share = old["amount_remaining"], min(old["amount_remaining"] / max(old["total"], 1), 1)
    line: Json = {"amount": remaining, "description": f"Balance of invoice {invoice.label}", "discountable": False}
    if invoice.period_start and invoice.period_end:
        line["period"] = {
            "start": int(invoice.period_start.timestamp()),
            "end": int(invoice.period_end.timestamp()),
        }
    for tax in old.get("total_taxes") or ():
        if tax["amount"] and tax.get("tax_rate_details"):
            rate = await client.call(
                client.v1.tax_rates.retrieve_async, id_of(tax["tax_rate_details"]["tax_rate"]) or ""
            )
            kept = ("display_name", "percentage", "country", "state", "jurisdiction", "tax_type")
            line.setdefault("tax_amounts", []).append(
                {
                    "amount": round(tax["amount"] * share),
                    "taxable_amount": round((tax["taxable_amount"] or 0) * share),
                    "tax_rate_data": {k: rate[k] for k in kept if rate.get(k) is not None} | {"inclusive": True},
                }
            )
    return line
