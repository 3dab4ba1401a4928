"""Where the hero starts in a level."""

from kithway.world.objects.thing import Thing


class PlayerSpawn(Thing):
    """The start. Every map needs one, above ground."""

    also_called = ("player", "start", "spawn", "hero")
