"""What a player opens during play to read or to arrange: the bag, the codex and the journal."""
