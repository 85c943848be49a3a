"""The emails to a team: writing them, and sending them."""
