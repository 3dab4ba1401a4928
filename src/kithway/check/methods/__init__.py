"""The ways of deciding a goal."""
