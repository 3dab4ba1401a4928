"""What the staging commands of a scene do. All of it is plain data, timed by the scene's own clock.

The level stands still during a scene. Only the hero's body and the camera are really moved: every other
actor is only a picture, and goes back to where the map has them when the scene is over.
"""

from collections.abc import Callable, Mapping
from typing import Any

from kithway.play.context import PlayContext
from kithway.play.happenings import Entered, Happening, SoundCued
from kithway.play.stage_state import Actor, Glide, Staging
from kithway.play.visits import arrive
from kithway.story.scripting.commands import SIDES, Direction
from kithway.world.hero.camera import FEET_BELOW_MIDDLE, follow_hero, kept_in_map, snap_to_hero
from kithway.world.physics.shapes import Point
from kithway.world.units import ticks
from kithway.world.world import World

WALKING_SPEED = 150
"""In pixels a second, for a hero of the usual size."""

_LAST_STEPS = ticks(0.25)
_WITHOUT_A_LEVEL = ("fade", "wait", "picture", "music", "sound")
_BESIDE = 72
"""How far from another actor someone stops who walks to them."""

Arguments = Mapping[str, Any]


def on_ground(world: World, x: float, y: float) -> Point:
    """The ground a little above or below a point, if there is any."""
    reach = world.hero.body.height / 2
    ground = world.terrain_now.ground_below(x, y - reach)
    return x, ground if ground is not None and ground < y + reach else y


class StageHand:
    """Carries out directions. One that names someone or somewhere that is not in this level does nothing."""

    def __init__(self, play: PlayContext, staging: Staging) -> None:
        self._play, self._staging = play, staging
        self._happenings: list[Happening] = []

    @property
    def _world(self) -> World:
        assert self._play.world is not None
        return self._play.world

    def direct(self, direction: Direction) -> list[Happening]:
        staging = self._staging
        if self._play.world is None and direction.verb not in _WITHOUT_A_LEVEL:
            return []
        carry_out: Callable[[Arguments], float | None] = getattr(self, f"_{direction.verb}")
        ends = staging.clock + ticks(carry_out(direction.arguments) or 0)
        staging.busy_until = max(staging.busy_until, ends)
        if direction.waits:
            staging.waits_until = ends
        self._show_now()
        return self._happenings

    def tick(self) -> None:
        self._staging.clock += 1
        self._show_now()
        if self._play.world and self._staging.camera is None:
            follow_hero(self._world)

    def hurry(self) -> None:
        """Bring everything that is under way to its end."""
        self._staging.clock = max(self._staging.clock, self._staging.busy_until)
        self._show_now()

    def land_hero(self) -> None:
        """A scene that starts in the middle of a jump lets the hero come down first."""
        world = self._world
        body = world.hero.body
        body.vx = 0.0
        ground = world.terrain_now.ground_below(body.x, body.y)
        if not body.grounded and ground is not None and ground - body.y < world.rules.view[1] / 2:
            self.direct(Direction("walk", {"who": self._play.game.script.hero, "seconds": 0.2}, waits=False))

    def _show_now(self) -> None:
        staging, world = self._staging, self._play.world
        if world is None:
            return
        for name, actor in staging.actors.items():
            if actor.walk:
                is_there = staging.clock >= actor.walk.ends
                actor.x, actor.y = self._step(actor, actor.walk)
                actor.walk = None if is_there else actor.walk
                if name == self._play.game.script.hero:
                    world.put(world.hero.body, actor.x, actor.y, grounded=is_there)
            if name == self._play.game.script.hero:
                world.hero.facing = actor.facing
        if staging.camera:
            x, y = staging.camera.at(staging.clock, eased=True)
            if followed := staging.actors.get(staging.follows):
                share = staging.camera.share(staging.clock, eased=True)
                goal = self._framing((followed.x, followed.y))
                x, y = (
                    x + (goal[0] - staging.camera.to[0]) * share,
                    y + (goal[1] - staging.camera.to[1]) * share,
                )
            world.state.camera.x, world.state.camera.y = x, y

    def _step(self, actor: Actor, walk: Glide) -> Point:
        """A walker keeps to the ground, and goes up or down to their place only in the last few steps."""
        (x, y), left = walk.at(self._staging.clock), walk.ends - self._staging.clock
        if left <= 0 or walk.is_upright:
            return x, y
        if left < _LAST_STEPS and on_ground(self._world, walk.to[0], actor.y) != walk.to:
            return x, actor.y + (walk.to[1] - actor.y) / (left + 1)
        return on_ground(self._world, x, actor.y)

    def _framing(self, point: Point) -> Point:
        return kept_in_map(self._world, point[0], point[1] - self._world.rules.view[1] * FEET_BELOW_MIDDLE)

    def _actor(self, name: str, *, else_at: Point | None = None) -> Actor | None:
        """The first direction to someone takes them from where they stand in the level."""
        actors, world = self._staging.actors, self._world
        if name not in actors:
            body = world.hero.body
            there = (t for t in world.layout.things if t.appearance.character == name and t.is_shown(world))
            thing = min(there, key=lambda thing: abs(thing.foot[0] - body.x), default=None)
            if name == self._play.game.script.hero:
                actors[name] = Actor(body.x, body.y, world.hero.facing)
            elif at := (on_ground(self._world, *thing.foot_in(world)) if thing else else_at):
                actors[name] = Actor(*at, facing=1 if body.x > at[0] else -1)
        return actors.get(name)

    def _point(self, name: str | None, coming_from: float | None = None) -> Point | None:
        """The ground at a named object of the map; or where an actor is, or beside them for one who walks."""
        world = self._world
        if name is not None and (actor := self._actor(name)):
            side = 0 if coming_from is None else 1 if coming_from > actor.x else -1
            return on_ground(self._world, actor.x + side * _BESIDE * world.scale, actor.y)
        if name in SIDES and name not in world.layout.places:
            edge = world.view.left if name == "left" else world.view.right
            x = edge + SIDES[name] * _BESIDE * world.scale
            return on_ground(self._world, x, world.hero.body.y)
        if name is None or name not in world.layout.places:
            return None
        x, y = world.layout.places[name]
        ground = world.terrain_now.ground_below(x, y - world.hero.body.height / 2)
        return x, y if ground is None else ground

    def _room_at(self, goal: Point, walker: Actor) -> Point:
        """A walker stops short of anyone whom the scene has put there, or sent there."""
        gap, (x, y) = _BESIDE * self._world.scale, goal
        others = (actor for actor in self._staging.actors.values() if actor is not walker and actor.is_shown)
        taken = [actor.walk.to if actor.walk else (actor.x, actor.y) for actor in others]
        side = 1 if walker.x > x else -1
        for other_x, other_y in sorted(taken, reverse=side < 0):
            if abs(other_x - x) < gap / 2 and abs(other_y - y) < gap:
                x = other_x + side * gap
        return goal if x == goal[0] else on_ground(self._world, x, y)

    def _walk(self, given: Arguments) -> float | None:
        if (actor := self._actor(given["who"])) is None:
            return None
        below = actor.x, self._world.terrain_now.ground_below(actor.x, actor.y) or actor.y
        goal = self._point(given["place"], actor.x) if "place" in given else below
        if goal is None:
            return None
        if "place" in given:
            goal = self._room_at(goal, actor)
        speed = WALKING_SPEED * self._world.scale
        seconds: float = given.get("seconds", max(abs(goal[0] - actor.x), abs(goal[1] - actor.y)) / speed)
        actor.walk, actor.animation = self._glide((actor.x, actor.y), goal, seconds), None
        actor.facing = actor.facing if goal[0] == actor.x else 1 if goal[0] > actor.x else -1
        return seconds

    def _face(self, given: Arguments) -> None:
        if actor := self._actor(given["who"]):
            if given["place"] in SIDES:
                actor.facing = SIDES[given["place"]]
            elif point := self._point(given["place"]):
                actor.facing = 1 if point[0] >= actor.x else -1

    def _place(self, given: Arguments) -> None:
        point = self._point(given.get("place"), self._world.hero.body.x + 1)
        if point and (actor := self._actor(given["who"], else_at=point)):
            actor.walk = self._glide(point, point, 0)

    def _show(self, given: Arguments) -> None:
        self._place(given)
        absent = (t for t in self._world.layout.things if t.appearance.character == given["who"])
        if actor := self._actor(given["who"], else_at=next((thing.foot for thing in absent), None)):
            actor.is_shown = True

    def _hide(self, given: Arguments) -> None:
        if actor := self._actor(given["who"]):
            actor.is_shown = False

    def _animate(self, given: Arguments) -> float | None:
        if actor := self._actor(given["who"]):
            actor.animation, actor.animated_at = given["name"], self._staging.clock
        return given.get("seconds")

    def _emote(self, given: Arguments) -> float | None:
        seconds: float = given.get("seconds", 1)
        if (actor := self._actor(given["who"])) is None:
            return None
        actor.emote, actor.emotes_until = given["name"], self._staging.clock + ticks(seconds)
        return seconds

    def _camera(self, given: Arguments) -> float | None:
        name, camera = given.get("place", self._play.game.script.hero), self._world.state.camera
        if (point := self._point(name)) is None:
            return None
        seconds: float = given.get("seconds", 1)
        self._staging.camera = self._glide((camera.x, camera.y), self._framing(point), seconds)
        self._staging.follows = name
        return seconds

    def _shake(self, given: Arguments) -> float:
        seconds: float = given.get("seconds", 0.5)
        self._staging.shakes_until = self._staging.clock + ticks(seconds)
        return seconds

    def _fade(self, given: Arguments) -> float:
        now, seconds = self._staging.darkness, float(given.get("seconds", 0.5))
        way = given.get("word") or ("in" if now else "out")
        # A scene that begins by fading in begins in the dark.
        start = 1.0 if way == "in" and not now else now
        self._staging.fade = self._glide((start, 0), (float(way == "out"), 0), seconds)
        return seconds

    def _wait(self, given: Arguments) -> float:
        return float(given.get("seconds", (self._staging.busy_until - self._staging.clock) / ticks(1)))

    def _picture(self, given: Arguments) -> None:
        self._staging.picture = given.get("image")

    def _music(self, given: Arguments) -> None:
        self._staging.music = given.get("sound") or ""

    def _sound(self, given: Arguments) -> None:
        self._happenings.append(SoundCued(given["sound"]))

    def _travel(self, given: Arguments) -> None:
        if given["level"] in self._play.levels:
            arrive(self._play, given["level"])
            self._staging.actors, self._staging.camera = {}, None
            self._place({"who": self._play.game.script.hero, "place": given.get("place")})
            self._show_now()
            snap_to_hero(self._world)
            self._happenings.append(Entered(given["level"]))

    def _glide(self, start: Point, end: Point, seconds: float) -> Glide:
        return Glide(start, end, self._staging.clock, self._staging.clock + ticks(seconds))
