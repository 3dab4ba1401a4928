"""A small metroidvania: eight rooms that a world file joins, with every aid and ability.

        gallery - loft              The dash is in the loft, and the lever beyond it opens the cellar.
                    |               The wall jump is in the cellar, and is the only way out of it.
gate  -  moat  -  shaft - yard - lair     The key is up a chimney in the yard, and the boss has the gem.
                    |
                  cellar
"""

from random import Random

from tests.games import obj, tmx, write_game
from tests.play.rooms import world_file

WIDE, HIGH = 40, 22
PLACES = {
    "gate": (0, 1), "moat": (1, 1), "shaft": (2, 1), "yard": (3, 1), "lair": (4, 1),
    "loft": (2, 0), "gallery": (1, 0), "cellar": (2, 2),
}  # fmt: skip


def box(kind, left, top, width, height, name="", **properties):
    """In tiles."""
    return obj(kind, name, at=(32 * left, 32 * top), size=(32 * width, 32 * height), **properties)


def point(kind, x, y, name="", **properties):
    return obj(kind, name, at=(32 * x, 32 * y), **properties)


def rock(*rectangles):
    return [box("Solid", *rectangle) for rectangle in rectangles]


def mover(left, top, across, down, chance):
    """It must come first in its map, where its path has the id 1."""
    path = obj(at=(32 * left, 32 * top), line=f"0,0 {32 * across},{32 * down}")
    speed, wait = chance.randrange(80, 200), chance.choice([0.0, 0.5, 1.0])
    return path, box("MovingPlatform", left, top, 3, 0.5, path=1, speed=speed, wait=wait)


def maps(chance):
    def foe(x, y):
        return point("EnemySpawn", x, y, chance.choice(["rat", "bat", "toad", "archer", "beetle"]))

    roof, floor, west, east = (0, 0, 40, 1), (0, 19, 40, 3), (0, 0, 1, 22), (39, 0, 1, 22)
    return {
        "gate": [
            *rock(roof, floor, west),
            *(point("PlayerSpawn", 30, 19), point("Npc", 24, 19, "mei"), point("Bed", 4, 19)),
            *(box("Ladder", 12, 8, 1, 11), box("Platform", 13, 8, 4, 0.25), point("Pickup", 15, 8, "moth")),
        ],
        "moat": [
            *mover(9, 19, 19, 0, chance),
            *rock(roof, (0, 19, 9, 3), (31, 19, 9, 3)),
            *(point("Checkpoint", 4, 19), foe(36, 19)),
        ],
        "shaft": [
            *mover(6, 18.5, 0, -14.5, chance),
            *rock(
                (0, 0, 12, 1), (17, 0, 23, 1), (0, 19, 24, 3), (27, 19, 13, 3), (0, 0, 1, 14), (39, 0, 1, 14)
            ),
            *(box("Platform", 10, 4, 8, 0.25), box("Platform", 12, 1, 5, 0.25), foe(18, 19)),
            box("Door", 24, 19, 3, 1, opens_when={"required_flags": "lever"}),
        ],
        "loft": [
            *rock(roof, east, (0, 19, 12, 3), (17, 19, 23, 3), (30, 11, 10, 1)),
            *(box("Platform", 12, 21, 5, 0.25), point("Spring", 27, 19), point("Pickup", 36, 11, "dash")),
            *(foe(34, 19), foe(5, 19)),
        ],
        "gallery": [
            *rock(roof, west, (0, 19, 6, 3), (0, 21, 40, 1), (17, 19, 2, 3), (34, 19, 6, 3)),
            *(
                box("Hazard", 6, 20.5, 11, 0.5),
                box("Hazard", 19, 20.5, 15, 0.5),
                point("Switch", 3, 19, "lever"),
            ),
            *(box("Crumbling", 23, 19, 2, 0.5), box("Crumbling", 29, 19, 2, 0.5)),
        ],
        "cellar": [
            *rock((0, 0, 24, 15), (27, 0, 13, 15), floor, west, east),
            *(point("Pickup", 5, 19, "wall_jump"), box("Breakable", 10, 15, 1, 4, hp=20), foe(16, 19)),
            *(point("Checkpoint", 30, 19), point("Breakable", 36, 19, item="newt", once=True)),
        ],
        "yard": [
            *rock(roof, floor, (10, 1, 1, 15), (14, 6, 8, 10), (39, 0, 1, 15)),
            *(point("Pickup", 19, 6, "key"), box("Door", 39, 15, 1, 4, "key", spends=True), foe(26, 19)),
            point("Checkpoint", 34, 19),
        ],
        "lair": [
            *rock(roof, floor, east),
            box("ArenaTrigger", 12, 1, 2, 18, "den", waves=[{"ogre": 1}], once=True),
            *(box("ArenaGate", 4, 1, 1, 18, "den"), point("ArenaSpawn", 28, 19, "den")),
        ],
    }


def write_keep(folder, seed=0):
    kinds = {"rat": "melee", "bat": "flying", "toad": "hopping", "archer": "ranged", "beetle": "patrol"}
    game = {
        "format": 2,
        "title": "The Keep",
        "world": "maps/all.world",
        "world_map": {"travel": "never"},
        "movement": {"jumps": 1},
        "characters": [{"id": "mei", "name": "Mei"}],
        "collections": [{"id": "pets", "name": "Pets"}],
        "items": [
            *({"id": id, "name": id.title()} for id in ("gem", "key")),
            *({"id": id, "name": id.title(), "category": "pets"} for id in ("moth", "newt")),
            *({"id": id, "name": id.title(), "grants": id} for id in ("dash", "wall_jump")),
        ],
        "monsters": [
            *({"id": id, "name": id.title(), "hp": 30, "behaviour": how} for id, how in kinds.items()),
            {"id": "ogre", "name": "Ogre", "hp": 200, "boss": True, "drops": "gem"},
        ],
        "events": [{"id": "end", "character": "mei", "ending": True, "prerequisites": {"held_items": "gem"}}],
        "levels": [{"id": id, "kind": "room"} for id in PLACES],
    }
    rooms = {id: tmx("." * WIDE, *things, sky=HIGH - 1) for id, things in maps(Random(seed)).items()}
    places = {id: (32 * WIDE * x, 32 * HIGH * y) for id, (x, y) in PLACES.items()}
    return write_game(folder, game, maps=rooms, files=world_file(**places))
