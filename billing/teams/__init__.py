"""Registering teams, one at a time or in bulk, and erasing them."""
