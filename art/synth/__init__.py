"""A small synthesiser: `instruments` and `nature` are made of `waves`, and `studio` finishes a file."""
