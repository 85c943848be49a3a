"""Stripe, SendGrid and Resend: the only production code that imports their SDKs."""
