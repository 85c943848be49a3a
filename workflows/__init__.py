"""The workflows: deterministic code only, with no database and no provider."""
