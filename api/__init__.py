"""The HTTP service: webhooks, the application's API, the recovery page and the console."""
