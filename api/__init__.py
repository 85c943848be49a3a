"""The HTTP service: webhooks, the host API, the recovery page and the console."""
