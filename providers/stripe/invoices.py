"""Reads all of an invoice's lines. Stripe includes only the first ten, and puts prorations before the renewal."""

from providers.stripe.client import Client, is_last
from providers.stripe.shapes import Json, expanded

MOST_PAGES = 25
"""An invoice with more pages of lines than this is left incomplete, and the rules treat its lines as unknown."""


async def with_all_lines(client: Client, invoice: Json) -> Json:

    if not expanded(invoice.get("lines")).get("has_more"):
        return invoice
    lines: list[Json] = []
    after: Json = {}
    for _ in range(MOST_PAGES):
        page = await client.get("invoices/{}/lines", invoice["id"], limit=100, **after)
        lines += page["data"]
        if is_last(page):
            return invoice | {"lines": page | {"data": lines}}
        after = {"starting_after": lines[-1]["id"]}
    return invoice
