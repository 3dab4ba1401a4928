"""The scenes that show a playthrough, and the menus that its state opens. Start at `following`."""
