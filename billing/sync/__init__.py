"""Keeps Stripe, the ledger, the runs and the application in agreement."""
