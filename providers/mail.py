"""What the mail providers have in common."""

from typing import Annotated

from billing.rules.registration import text

TIMEOUT = 20
MESSAGE_TAG = "dunning_message"
"""Carries our id to the provider and back in its webhooks, which can arrive before its answer does."""

Reference = Annotated[str, text(500)]
