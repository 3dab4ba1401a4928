"""The levels of Lantern Home, baked into the game's `maps/` as ordinary Tiled maps.

Each level's module lays it out on one `Plan` and cuts that into rooms. `tmx` writes a map for each room, and
the world file puts them together again. Baking replaces the maps, so either change a level here or edit it in
Tiled, not both.
"""

import json
from shutil import rmtree

from art.files import GAME
from art.levels import bamboo, kiln, peak, reeds, teahouse, village
from art.levels.plan import Plan
from art.levels.tmx import MapWriter
from art.scenery.tiles import TILE
from art.scenery.tilesets import write_xml

LEVELS = {
    "village": village,
    "teahouse": teahouse,
    "reeds": reeds,
    "bamboo": bamboo,
    "kiln": kiln,
    "peak": peak,
}
MAPS = GAME / "maps"
WORLD = MAPS / "all.world"
STOREYS = {"reeds": 0, "bamboo": 100, "kiln": 200, "peak": 400}
"""How many tiles up the world each level of several rooms lies, so that no two levels touch."""


def bake(*names: str) -> None:
    for name in names or LEVELS:
        if name not in LEVELS:
            raise SystemExit(f'No level is called "{name}". There is: {", ".join(LEVELS)}')
        plan = LEVELS[name].plan()
        maps = {plan.file_of(room): MapWriter(plan, room).build() for room in plan.cut()}
        rmtree(MAPS / name, ignore_errors=True)
        (MAPS / f"{name}.tmx").unlink(missing_ok=True)
        for file, root in maps.items():
            write_xml(root, MAPS / file)
        if plan.rooms:
            _put_in_the_world(plan)


def _put_in_the_world(plan: Plan) -> None:
    world = json.loads(WORLD.read_bytes())
    others = [entry for entry in world["maps"] if not entry["fileName"].startswith(f"{plan.name}/")]
    ours = [
        {
            "fileName": plan.file_of(room),
            "x": room.columns.start * TILE,
            "y": -(STOREYS[plan.name] + room.rows.stop) * TILE,
            "width": len(room.columns) * TILE,
            "height": len(room.rows) * TILE,
        }
        for room in plan.rooms
    ]
    world["maps"] = sorted(others + ours, key=lambda entry: entry["fileName"])
    WORLD.write_bytes(f"{json.dumps(world, indent=1)}\n".encode())
