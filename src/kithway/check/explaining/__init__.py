"""Turns the answers of the methods into findings."""
