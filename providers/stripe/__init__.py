"""Calls Stripe, and converts its objects to our own records."""
