"""Pay links and the recovery page that they open."""
