"""Operators' accounts, and the actions that operators can take."""
