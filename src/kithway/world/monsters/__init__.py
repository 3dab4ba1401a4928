"""Monsters: how they come (`arrivals`, `spawns`), what all do (`life`), and what sets kinds apart."""
