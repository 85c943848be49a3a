"""Temporal's client: connecting, and starting and signalling runs."""
