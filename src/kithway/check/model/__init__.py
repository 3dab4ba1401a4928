"""What a player can do, as moves over counters."""
