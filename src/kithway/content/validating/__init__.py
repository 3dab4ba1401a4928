"""Checks written data against the definitions, and words each fault for an author."""
