"""Adapters for outside services, such as Stripe, the mail providers, Slack and Temporal."""
