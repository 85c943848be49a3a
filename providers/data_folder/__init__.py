"""The Postgres and Temporal servers that `dunning serve` runs for itself, and the folder that holds their data."""
