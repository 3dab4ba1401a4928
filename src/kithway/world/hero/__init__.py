"""The hero in a level: moving, using and striking things, meeting hazards, and the camera."""
