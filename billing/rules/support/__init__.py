"""Changes that operators and the application can make to a team."""
