"""The installation that a database belongs to, its clock, and a worker's capacity."""
