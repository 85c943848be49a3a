"""The rules for which debt costs access, under which policy, and from when."""
