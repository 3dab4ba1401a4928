"""One level, simulated."""
