"""The hero in a level: moving, using things, meeting hazards, and being followed by the camera."""
