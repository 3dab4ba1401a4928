"""Text on a surface: `fonts` opens them, `wrapping` breaks lines, and `text` measures and draws."""
