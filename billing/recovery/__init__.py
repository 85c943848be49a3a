"""The pay link, and what its page shows."""
