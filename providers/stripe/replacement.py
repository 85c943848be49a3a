"""Issuing a one-off invoice for what remains of one that Stripe will not take payment for."""

from billing.ports import Rejected
from billing.rules.facts import InvoiceFact
from billing.rules.records import Invoice
from providers.stripe import shapes
from providers.stripe.client import Client
from providers.stripe.shapes import Json, id_of


async def draft(client: Client, customer_id: str, invoice: Invoice) -> str:
    old = await client.call(client.v1.invoices.retrieve_async, invoice.id)
    if (old.get("starting_balance") or 0) != (old.get("ending_balance") or 0):
        # Voiding gives the balance back to the customer, and it would then count twice.
        raise Rejected("The customer's balance was applied to it.")
    found = await client.call(
        client.v1.invoices.create_async,
        customer=customer_id,
        currency=invoice.currency,
        auto_advance=False,
        automatic_tax={"enabled": False},
        discounts="",
        pending_invoice_items_behavior="exclude",
        description=f"Replaces invoice {invoice.label}.",
        metadata={"dunning_replaces": invoice.id},
    )
    return str(found["id"])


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
    """What remains of an invoice, with its service period and its share of the tax."""
    old = await client.call(client.v1.invoices.retrieve_async, invoice.id)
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
