"""A small synthesiser: `waves` are the raw stuff, `instruments` play notes, `studio` finishes a file."""
