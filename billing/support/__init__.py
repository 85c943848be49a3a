"""What operators do, and who they are."""
