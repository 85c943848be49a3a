"""The Temporal activities. Each is a thin wrapper around one step."""
