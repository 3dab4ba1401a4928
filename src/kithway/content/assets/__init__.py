"""The files that a game's YAML names: sprite sheets, pictures, sounds, translations and Python."""
