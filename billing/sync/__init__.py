"""Keeping Stripe, the ledger, the runs and the host in agreement."""
