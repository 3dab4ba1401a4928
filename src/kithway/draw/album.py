"""Pictures of a playthrough's high points, taken with no window."""

import re
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import pygame

from kithway.draw.easel import Easel
from kithway.draw.interface.cards import Cards
from kithway.draw.photograph import Spectator
from kithway.errors import KithwayError
from kithway.play import Advance, Playthrough, restore
from kithway.play.happenings import Entered
from kithway.play.stage_state import Actor
from kithway.story import FirstFind, Wording
from kithway.world.happenings import Cleared, Died, Hit
from kithway.world.physics.shapes import Point
from kithway.world.state import Monster
from kithway.world.units import ticks
from kithway.world.world import World

SETTLED = ticks(0.5)
"""A picture is taken this long after its cause, when the toast or the banner is in place."""

SPARKS = 4
RING = 44
CAPTION_TOP = 110


class Album:
    """Call `watch` after each tick and action. A subject, such as a level's boss, is taken only once."""

    def __init__(self, play: Playthrough, folder: Path) -> None:
        self.folder = folder
        self.files: list[Path] = []
        self._easel = Easel(play.game)
        self._spectator, self._cards = Spectator(self._easel), Cards(self._easel)
        self._due: dict[str, int] = {}
        self._subjects: set[str] = set()
        self._want(play, "start", SETTLED)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise KithwayError(f"{folder}: cannot make a folder for pictures: {error.strerror}") from error
        self._take_scene(play)

    def watch(self, play: Playthrough, happenings: Sequence[object]) -> None:
        self._spectator.watch(play, happenings)
        for happening in happenings:
            self._hear(play, happening)
        for name in [name for name, due in self._due.items() if due <= play.state.ticks]:
            del self._due[name]
            self.take(play, self._numbered(name))
        self._take_scene(play)

    def take(self, play: Playthrough, name: str, pointing_to: Point | None = None) -> Path:
        """`pointing_to` is a place in the map, which gets a line from the hero and a ring."""
        picture = self._spectator.picture(play)
        if pointing_to and play.world:
            _point_to(picture, play.world, pointing_to)
        return self._write(picture, name)

    def _take_scene(self, play: Playthrough) -> None:
        """Each line at which someone has moved. The bot skips scenes, so a copy plays to the next choice."""
        if not (play.world and play.staging) or play.story.scripts.is_asking:
            return
        copy, before = restore(play.game, play.snapshot()), dict[str, Actor]()
        talk, spectator = copy.state.conversation, Spectator(self._easel)
        while talk and (staging := copy.staging):
            if talk.line < len(talk.heard) and staging.actors != before and not staging.picture:
                before = deepcopy(staging.actors)
                line = Wording(copy.game.script, self._easel.tr).line(talk.heard[talk.line])
                if line not in self._subjects:
                    self._subjects.add(line)
                    picture = self._captioned(spectator.picture(copy), line)
                    self._write(picture, self._numbered(f"scene-{talk.event}"))
            if copy.story.scripts.is_asking:
                return
            copy.act(Advance())

    def _captioned(self, picture: pygame.Surface, line: str) -> pygame.Surface:
        card = self._cards.line(line, self._easel.theme.text, border=True)
        self._cards.place(picture, card, (picture.width / 2, CAPTION_TOP), "midtop")
        return picture

    def _numbered(self, name: str) -> str:
        return f"{len(self.files) + 1:02}-{name}"

    def _write(self, picture: pygame.Surface, name: str) -> Path:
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
