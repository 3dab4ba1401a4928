"""The pixel art, sound and maps of the `rooms` template: `python -m art.plughole [PART...]`."""
