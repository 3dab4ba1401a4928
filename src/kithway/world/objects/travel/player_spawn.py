"""Where the hero starts in a level."""

from kithway.world.objects.thing import Thing


class PlayerSpawn(Thing):
    """The start. It must be above ground. A map needs one unless it is only ever walked into."""

    also_called = ("player", "start", "spawn", "hero")
