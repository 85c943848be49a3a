"""One thin activity a step."""
