"""A small game in which everything has a colour of its own, and a screen to look at it on."""

from kithway.draw.easel import Easel
from kithway.draw.hud import Hud
from kithway.draw.interface.notices import Notices
from kithway.draw.level import LevelView
from kithway.play import Commands, Playthrough
from tests.games import make_game, obj, png, tmx

COLOURS = {
    "hero": "#FF00FF", "hero_move": "#C000C0", "hero_jump": "#800080", "hero_attack": "#FF80FF",
    "hero_fall": "#400040", "mei": "#00FFFF", "rat": "#00FF00", "rat_windup": "#008000",
    "rat_fall": "#004000", "marble": "#0000FF", "swing": "#FFFF00", "dart": "#808000", "gate": "#FF8000",
    "portal": "#804000", "portal_open": "#C08040", "chest": "#8080FF", "chest_open": "#404080",
}  # fmt: skip
STILL = Commands()
FLOOR = "#" * 40


def _strips(name, *animations):
    strips = {"idle": name} | {animation: f"{name}_{animation}" for animation in animations}
    return {
        "strips": {
            animation: {"image": f"{file}.png", "frames": 1, "fps": 4} for animation, file in strips.items()
        }
    }


RAT = {"name": "Rat", "sprite": _strips("rat", "windup", "fall"), "hp": 60}
GAME = {
    "roles": [
        {
            "id": "knight",
            "name": "Knight",
            "sprite": _strips("hero", "move", "jump", "attack", "fall"),
            "attack": "swing",
            "skills": ["dart"],
            "attributes": {"critical": 0},
        }
    ],
    "skills": [
        {"id": "swing", "strike": {"sprite": "swing.png", "knockback": 0}},
        {"id": "dart", "cost": 10, "cooldown": 2, "shoot": {"sprite": "dart.png", "status": "burn"}},
    ],
    "statuses": [{"id": "burn", "name": "Burn", "color": "#FF6000", "damage": 1}],
    "monsters": [
        {"id": "rat", **RAT},
        {"id": "post", **RAT, "behaviour": "still"},
        {"id": "king", **RAT, "hp": 400, "behaviour": "still", "boss": True, "sight": 2000},
    ],
    "characters": [{"id": "mei", "name": "Mei", "sprite": "mei.png"}],
    "events": [
        {"id": "hello", "name": "Hello", "choices": [{"text": "Hi", "effects": {"affinity_change": 5}}]}
    ],
    "collections": [{"id": "junk", "name": "杂物"}],
    "items": [
        {"id": "marble", "name": "Marble", "icon": "marble.png", "category": "junk"},
        {"id": "top", "name": "Top", "category": "junk"},
        {"id": "reed", "name": "Reed"},
        {"id": "soup", "name": "Soup", "potion": {"hp": 10}},
        {"id": "stew", "name": "Stew", "potion": {"hp": 50}},
    ],
    "looks": {"gate": "gate.png", "portal": _strips("portal", "open"), "container": _strips("chest", "open")},
}
LEGEND = {
    "m": obj("Npc", "mei"),
    "o": obj("Pickup", "marble"),
    "c": obj("Container", "top"),
    "r": obj("EnemySpawn", "rat"),
    "p": obj("EnemySpawn", "post"),
    "k": obj("EnemySpawn", "king"),
}


def small_game(folder, row, *extra, ground=FLOOR, legend=None, **more):
    """A level one view high, with `row` standing on its floor."""
    files = {f"{name}.png": png(36, 60, bytes.fromhex(f"{rgb[1:]}FF")) for name, rgb in COLOURS.items()}
    picture = "\n".join([row, *[ground] * 5])
    maps = {"field": tmx(picture, *extra, sky=18 - picture.count("\n") + 4, **LEGEND | (legend or {}))}
    return make_game(folder, GAME | more, maps=maps, files=files)


class Screen:
    """Plays a game as the window would, with only the parts that a test asks for."""

    def __init__(self, game, *parts, language="en", **new):
        self.easel, self.play = Easel(game, language), Playthrough.new(game, **new)
        self.level, self.hud, self.notices = LevelView(self.easel), Hud(self.easel), Notices(self.easel)
        self._parts = [getattr(self, part) for part in parts]
        self.written = []
        self._note_what_is_written()

    @property
    def world(self):
        return self.play.world

    def hear(self, happenings):
        self.level.hear(happenings, self.play)
        self.hud.hear(happenings, self.play)
        self.notices.hear(happenings)
        return happenings

    def wait(self, seconds):
        self.level.advance(seconds)
        self.hud.advance(seconds)
        return self.notices.advance(seconds, self.play)

    def tick(self, commands=STILL, times=1):
        for _ in range(times):
            happenings = self.hear(self.play.tick(commands))
            self.wait(1 / 60)
        return happenings

    def until(self, kind, commands=STILL):
        for _ in range(900):
            if found := [h for h in self.tick(commands) if isinstance(h, kind)]:
                return found[0]
        raise AssertionError(f"no {kind.__name__} happened")

    def look(self):
        canvas = self.easel.new_canvas()
        for part in self._parts:
            part.draw(canvas, self.play)
        return canvas

    def read(self):
        """Every line that is drawn anew. Cards are drawn once, and so read once."""
        self.written.clear()
        self.look()
        return list(self.written)

    def _note_what_is_written(self):
        render = self.easel.text.render

        def noting(text, *style):
            self.written.append(text)
            return render(text, *style)

        self.easel.text.render = noting
