"""Random games on rough terrain, and a player who throws themselves about in them."""

from kithway.play import Commands
from tests.bot.test_worlds import link_paths
from tests.games import obj, tmx
from tests.play.rooms import rooms, world_file

ABILITIES = ("air_jump", "dash", "wall_jump")
LEVER = {"condition": "{required_flags: lever}"}
NO_LEVER = {"condition": "{forbidden_flags: lever}"}


def rough_game(folder, chance, size, pieces, levels=1):
    """Its maps touch, side by side or one above the other. Half of its gems and ledges are out of reach."""

    def maybe(odds, **keys):
        return keys if chance.random() < odds else {}

    own = [name for name in ABILITIES if chance.random() < 0.3]
    lying = [name for name in ABILITIES if name not in own and chance.random() < 0.3]
    skills = {
        "lunge": {"dash": {"speed": chance.choice([500, 1100])}, "cooldown": chance.choice([0.6, 3])},
        "haste": {"buff": "swift"},
        "stomp": {"strike": {}, "down": "pogo"},
    }
    known = [name for name in skills if chance.random() < 0.35]
    behaviour = chance.choice([None, None, "melee", "ranged", "hopping"])
    blow = {"shoot" if behaviour == "ranged" else "strike": {"knockback": chance.choice([180, 900])}}
    role = {"id": "hero", "name": "Hero", "abilities": ["dodge", *own], "skills": known}
    game = {
        "world": "maps/all.world",
        "movement": {"jumps": chance.choice([1, 1, 2])}
        | maybe(0.2, gravity=chance.choice([1200, 3600]))
        | maybe(0.2, run_speed=chance.choice([240, 520]))
        | maybe(0.2, dash_distance=400),
        "roles": [role | {"attributes": {"hp": 1e6, "mp": 1e6}} | maybe(0.2, size=[24, 40])],
        "skills": [
            *({"id": name} | keys for name, keys in skills.items()),
            {"id": "pogo", "strike": {}},
            {"id": "blow"} | blow,
        ],
        "statuses": [{"id": "swift", "name": "Swift", "bonus": {"speed": 40}}] * ("haste" in known),
        "monsters": [
            {"id": "rat", "name": "Rat", "hp": 1e6, "experience": 0, "skills": "blow"}
            | {"behaviour": behaviour or "still"}
        ],
        "items": [{"id": "gem"}, *({"id": name, "grants": name} for name in lying)],
    }
    if "haste" not in known:
        game["skills"] = [skill for skill in game["skills"] if skill["id"] != "haste"]
    maps = {f"r{n}": _rough_map(chance, size, pieces, lying, bool(behaviour)) for n in range(levels)}
    x, y = chance.choice([(size[0], 0), (0, size[1])])
    return rooms(folder, maps, game, world_file(**{id: (x * n, y * n) for n, id in enumerate(maps)}))


def _rough_map(chance, size, pieces, lying, has_monsters):
    width, height = size
    x, y = chance.randrange(100, width - 300), height - 100
    things = [obj("Solid", at=(x - 80, y), size=(360, 40)), obj("PlayerSpawn", at=(x, y))]
    things += [obj("Pickup", name, at=(x + 90 * n, y)) for n, name in enumerate(lying, start=1)]
    things.append(obj("Switch", "lever", at=(x - 60, y), toggle=True))
    number = chance.randrange
    for _ in range(pieces):
        at, (w, h) = (number(width - 60), number(120, height - 40)), (number(20, 220), number(20, 260))
        if x - 320 < at[0] < x + 60 and at[1] > y - 380:
            continue
        sometimes = chance.choice([{}] * 10 + [LEVER, NO_LEVER])
        things += chance.choice(
            [
                *[[obj("Solid", at=at, size=(w, 24), **sometimes)]] * 4,
                *[[obj("Solid", at=at, size=(32, h), **sometimes)]] * 2,
                *[[obj("Platform", at=at, size=(w, 8), **sometimes)]] * 3,
                *[[obj("Solid", at=at, points=f"0,{h} {w},{h} {number(w)},0")]] * 2,
                [obj("Solid", at=at, size=(w, 16)), obj("Hazard", at=(at[0], at[1] - 12), size=(w // 2, 12))],
                [obj("Ladder", at=at, size=(32, h), **sometimes)],
                [obj("Spring", at=at, size=(40, 16), height=100 + h)],
                [obj("Crumbling", at=at, size=(64, 16))],
                [obj("Breakable", at=at, size=(32, 96))],
                [
                    obj(at=at, line=f"0,0 {number(-200, 200)},{number(-200, 200)}"),
                    obj("MovingPlatform", at=at, size=(96, 16), speed=number(60, 400), solid=w % 3 == 0),
                ],
            ]
        )
        things += [obj("EnemySpawn", "rat", at=(at[0] + 10, at[1] - 2))] * (has_monsters and w % 4 == 0)
        things += [obj("Pickup", "gem", at=(number(width - 24), number(height - 24)), size=(24, 24))] * (
            h % 2
        )
    return link_paths(tmx("." * (width // 32), *things, sky=height // 32 - 1))


class Daredevil:
    """Keeps to one direction and rhythm for a while, since keys pressed at random get nowhere."""

    def __init__(self, chance):
        self._chance = chance
        self.change_mind()

    def change_mind(self):
        pick = self._chance.choice
        self._way, self._sag = pick([-1, -1, 0, 1, 1]), pick([0, 0, 400, 700])
        self._hops, self._turns = pick([0, 0, 0.03, 0.5]), pick([0, 0, 0.03])
        self._tricks, self._vertical = pick([0, 0.05, 0.3]), pick([None, None, None, "up", "down"])

    def commands(self, world):
        hero, body, luck = world.hero, world.hero.body, self._chance.random
        if luck() < self._turns or (body.grounded and body.blocked and luck() < 0.2):
            self._way = -self._way or 1
        if world.clock < hero.kick_until and self._sag:
            self._way = hero.facing
        is_last_moment = not body.grounded and world.clock + 2 == hero.grace_until
        has_sunk = not body.grounded and body.vy > self._sag and world.clock >= hero.grace_until
        is_due = is_last_moment or has_sunk or (body.grounded and luck() < self._hops + 0.3 * body.blocked)
        return Commands(
            self._way,
            run=True,
            jump=body.vy < 0 if hero.jump_held else is_due,
            up=self._vertical == "up",
            down=self._vertical == "down",
            dash=has_sunk and luck() < 0.3,
            dodge=luck() < self._tricks / 5,
            attack=luck() < self._tricks / 3,
            skill=self._chance.randrange(3) if luck() < self._tricks else None,
            interact=luck() < 0.5,
        )
