"""What a player opens during play: the `bag`, the `codex`, the `journal`, the map of `rooms` and a `shop`."""
