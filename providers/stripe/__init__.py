"""Stripe. Its objects stop here."""
