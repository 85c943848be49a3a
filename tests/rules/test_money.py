from decimal import Decimal

import pytest
from babel.numbers import list_currencies
from hypothesis import given
from hypothesis import strategies as st

from billing.rules.formats import in_units, money


@pytest.mark.parametrize(
    ("amount", "currency", "locale", "shown"),
    [
        (4900, "usd", "en-US", "$49.00"),
        (123_456, "eur", "de-DE", "1.234,56\xa0€"),
        (4900, "jpy", "en-US", "¥4,900"),
        (4900, "mga", "en-US", "MGA4,900"),
        (4950, "kwd", "en-US", "KWD4.950"),
        (490_000, "isk", "en-US", "ISK4,900"),
        (490_000, "ugx", "en-US", "UGX4,900"),
        (490_000, "idr", "en-US", "IDR4,900"),
        (490_050, "huf", "en-US", "HUF4,900.50"),
    ],
)
def test_amounts_follow_stripes_scale(amount, currency, locale, shown):
    assert money(amount, currency, locale) == shown


@given(st.integers(0, 10**12), st.sampled_from(sorted(list_currencies())))
def test_no_amount_is_rounded_in_any_currency(amount, currency):
    digits = "".join(c for c in money(amount, currency.lower()) if c.isdigit() or c == ".").lstrip(".")
    assert Decimal(digits) == in_units(amount, currency)
