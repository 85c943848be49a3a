"""Connects to Temporal, and starts and signals runs."""
