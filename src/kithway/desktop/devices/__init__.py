"""The window, the keys and gamepads, and the speakers."""
