"""The workflows, and how their runs are started. Nothing here may import a provider."""
