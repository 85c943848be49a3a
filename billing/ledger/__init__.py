"""Postgres: the tables, and how records get in and out of them."""
