"""Objects that bring monsters."""
