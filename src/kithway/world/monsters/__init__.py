"""Monsters: how they come in (`spawns`), what all of them do (`life`), and what sets kinds apart."""
