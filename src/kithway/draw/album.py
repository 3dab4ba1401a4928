"""Pictures of a playthrough's high points, taken with no window."""

import re
from collections.abc import Sequence
from pathlib import Path

import pygame

from kithway.draw.easel import Easel
from kithway.draw.photograph import Spectator
from kithway.errors import KithwayError
from kithway.play import Playthrough
from kithway.play.happenings import Entered
from kithway.story import FirstFind
from kithway.world.happenings import Cleared, Died, Hit
from kithway.world.physics.shapes import Point
from kithway.world.state import Monster
from kithway.world.units import ticks
from kithway.world.world import World

SETTLED = ticks(0.5)
"""A picture is taken this long after its cause, when the toast or the banner is in place."""

SPARKS = 4
RING = 44


class Album:
    """Call `watch` after each tick and action. A subject, such as a level's boss, is taken only once."""

    def __init__(self, play: Playthrough, folder: Path) -> None:
        self.folder = folder
        self.files: list[Path] = []
        self._spectator = Spectator(Easel(play.game))
        self._due: dict[str, int] = {}
        self._subjects: set[str] = set()
        self._want(play, "start", SETTLED)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise KithwayError(f"{folder}: cannot make a folder for pictures: {error.strerror}") from error

    def watch(self, play: Playthrough, happenings: Sequence[object]) -> None:
        self._spectator.watch(play, happenings)
        for happening in happenings:
            self._hear(play, happening)
        for name in [name for name, due in self._due.items() if due <= play.state.ticks]:
            del self._due[name]
            self.take(play, f"{len(self.files) + 1:02}-{name}")

    def take(self, play: Playthrough, name: str, pointing_to: Point | None = None) -> Path:
        """`pointing_to` is a place in the map, which gets a line from the hero and a ring."""
        picture = self._spectator.picture(play)
        if pointing_to and play.world:
            _point_to(picture, play.world, pointing_to)
        path = self.folder / (re.sub(r"[^\w-]", "_", name) + ".png")
        try:
            with path.open("wb") as file:
                pygame.image.save(picture, file, path.name)
        except OSError as error:
            raise KithwayError(f"{path}: cannot write the picture: {error.strerror}") from error
        self.files.append(path)
        return path

    def _hear(self, play: Playthrough, happening: object) -> None:
        world = play.world
        match happening:
            case Entered():
                self._due.clear()
                self._want(play, "start", SETTLED)
            case Hit(target=target) if world and isinstance(monster := world.fighter(target), Monster):
                if world.rules.monsters[monster.kind].boss:
                    self._want(play, f"boss-{monster.kind}", SPARKS)
                else:
                    self._want(play, "arena" if world.shut_arenas else "fight", SPARKS)
            case FirstFind():
                self._want(play, "find", SETTLED)
            case Cleared():
                self._want(play, "cleared", SETTLED)
            case Died():
                self._want(play, "death", 0)

    def _want(self, play: Playthrough, subject: str, delay: int) -> None:
        if play.world and (name := f"{play.world.level.id}-{subject}") not in self._subjects:
            self._subjects.add(name)
            self._due[name] = play.state.ticks + delay


def _point_to(picture: pygame.Surface, world: World, point: Point) -> None:
    view, hero = world.view, world.hero.body.box
    places = (hero.centre_x, hero.centre_y), (point[0], point[1] - hero.height / 4)
    start, end = ((pygame.Vector2(place) - view[:2]) * picture.width / view.width for place in places)
    short = start.move_towards(end, max(0.0, start.distance_to(end) - RING))
    for colour, width in (("black", 8), ("yellow", 4)):
        pygame.draw.line(picture, colour, start.move_towards(short, RING), short, width)
        pygame.draw.circle(picture, colour, end, RING + width // 2, width)
