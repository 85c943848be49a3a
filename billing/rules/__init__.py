"""Plain values, and pure functions over them. Nothing here does I/O or reads a clock."""
