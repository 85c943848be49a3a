"""Writes and sends the emails to a team."""
