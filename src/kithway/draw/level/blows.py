"""Slashes, shots and blasts, and the warnings that come before them."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import atan2, degrees, inf

import pygame
from pygame import Surface

from kithway.draw.interface.icons import draw_icon
from kithway.draw.level.lens import Lens
from kithway.draw.level.poses import wound_up
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.paint import clear, outlined, place, resized
from kithway.draw.sprites.figures import Animation, Figure, Pose
from kithway.draw.sprites.shelf import Shelf
from kithway.world.combat.casting import threatened_by
from kithway.world.physics.shapes import Rect
from kithway.world.state import HERO, Blow, Monster, SkillUse
from kithway.world.units import TICK
from kithway.world.world import World

_DANGER, _FRIENDLY, _EDGE = "#F03820", "#F0C050", "#400C10"
_HEADINGS = 36
_CHEVRONS = 5
_MUZZLE_TICKS = 3
_MOST_WARNINGS = 10
"""The nearest. More would only paint the whole floor red, and each monster still has its mark."""


@dataclass(slots=True)
class _Sweep:
    """A slash or a blast. Its animation plays to the end, though the blow is over sooner."""

    animation: Animation
    blow: Blow
    ends: float


class Blows:
    def __init__(self, world: World, wardrobe: Wardrobe, *, smooth: bool) -> None:
        self._world, self._wardrobe, self._smooth = world, wardrobe, smooth
        self._sweeps: dict[int, _Sweep] = {}
        self._shelf = Shelf(pixels=3_000_000)

    def draw_warnings(self, surface: Surface, lens: Lens, monsters: list[tuple[Monster, Figure]]) -> None:
        world, hero = self._world, self._world.hero.body
        winding_up = [monster for monster, _ in monsters if monster.cast and world.clock < monster.cast.fires]
        winding_up.sort(key=lambda monster: abs(monster.body.x - hero.x) - monster.body.width)
        for monster in winding_up[:_MOST_WARNINGS]:
            if (cast := monster.cast) and (box := threatened_by(world, monster)):
                if not cast.aim_y:
                    self._zone(surface, lens, box, wound_up(cast, world.clock), _DANGER, monster.facing)
                if dash := world.rules.skills[cast.skill].dash:
                    self._lane(surface, lens, monster, cast, dash.speed * dash.seconds)
        for blow in world.state.blows:
            if world.clock < blow.lands:
                share = (world.clock - blow.born) / (blow.lands - blow.born)
                self._zone(surface, lens, blow.box, share, _FRIENDLY if blow.owner == HERO else _DANGER, 0)

    def draw_behind_hero(self, surface: Surface, lens: Lens) -> None:
        """Blasts, which are large enough to hide the hero."""
        self._follow_sweeps(lens)
        self._draw_sweeps(surface, lens, "area")

    def draw_in_front(self, surface: Surface, lens: Lens) -> None:
        self._draw_sweeps(surface, lens, "strike")
        for blow, animation in self._landed(lens, shots=True):
            self._shot(surface, lens, blow, animation.looped((self._world.clock - blow.born) * TICK))

    def _landed(self, lens: Lens, *, shots: bool) -> Iterator[tuple[Blow, Animation]]:
        clock = self._world.clock
        for blow in self._world.state.blows:
            if (blow.effect == "shoot") == shots and clock >= blow.lands:
                size = round(blow.width), round(blow.height)
                # A slash is drawn for a blow ahead, and turned for one that goes up or down.
                size = (size[1], size[0]) if blow.pitch else size
                animation = self._wardrobe.effect(blow.skill, blow.effect, size)
                if animation and lens.sees(blow.x, blow.y, 2 * max(size)):
                    yield blow, animation

    def _follow_sweeps(self, lens: Lens) -> None:
        for blow, animation in self._landed(lens, shots=False):
            self._sweeps[blow.id] = _Sweep(
                animation, blow, max(blow.ends, blow.lands + animation.seconds / TICK)
            )
        # The clock stops at a death, which would leave them hanging in the air.
        clock = inf if self._world.is_lost else self._world.clock
        self._sweeps = {key: sweep for key, sweep in self._sweeps.items() if clock < sweep.ends}

    def _draw_sweeps(self, surface: Surface, lens: Lens, effect: str) -> None:
        for sweep in self._sweeps.values():
            if (blow := sweep.blow).effect == effect:
                pose = sweep.animation.looped((self._world.clock - blow.lands) * TICK)
                if blow.pitch:
                    place(surface, self._upright(pose, blow), lens.in_view(blow.x, blow.y), "center")
                else:
                    pose.draw(surface, lens.in_view(blow.x, blow.y), blow.facing)

    def _upright(self, pose: Pose, blow: Blow) -> Surface:
        def turned() -> Surface:
            picture = pygame.transform.rotate(pose.centred(), -90 * blow.pitch)
            return pygame.transform.flip(picture, blow.facing < 0, False)

        return self._shelf.get((pose, "upright", blow.pitch, blow.facing), turned)

    def _shot(self, surface: Surface, lens: Lens, blow: Blow, pose: Pose) -> None:
        facing = 1 if blow.vx >= 0 else -1
        climb = round(degrees(atan2(-blow.vy, abs(blow.vx))) * _HEADINGS / 360) * 360 / _HEADINGS

        def turned() -> Surface:
            turn = pygame.transform.rotozoom if self._smooth else _rotate
            picture = turn(pose.centred(), climb, 1) if climb else pose.centred()
            return pygame.transform.flip(picture, facing < 0, False)

        picture = self._shelf.get((pose, climb, facing), turned)
        # It starts in the middle of its caster, and would hide their face.
        opacity = (self._world.clock - blow.born) / _MUZZLE_TICKS
        place(surface, picture, lens.in_view(blow.x, blow.y), "center", opacity=opacity)

    def _zone(self, surface: Surface, lens: Lens, box: Rect, share: float, colour: str, facing: int) -> None:
        """A glow on the ground that fills as the blow comes: from the attacker, or else from the middle."""
        zone = lens.box_in_view(box)
        size = zone.width, min(zone.height, round((44 if facing else 90) * self._wardrobe.unit))
        line = max(1, round(4 * self._wardrobe.unit))
        picture = self._shelf.get((size, colour), lambda: _glowing_ground(size, line, colour))
        zone = place(surface, picture, zone.move(0, line).midbottom, "midbottom", opacity=0.6)
        filled = pygame.Rect(0, 0, round(zone.width * share), zone.height)
        filled.x = (zone.width - filled.width) * (1 - facing) // 2
        surface.blit(picture, filled.move(zone.topleft), filled)

    def _lane(self, surface: Surface, lens: Lens, monster: Monster, cast: SkillUse, length: float) -> None:
        """Arrows that light up along the way that a dash will go."""
        size = max(6, round(22 * self._wardrobe.unit))
        heading = 15 * round(degrees(atan2(-cast.aim_y, cast.aim_x)) / 15)

        def chevron() -> Surface:
            return pygame.transform.rotozoom(
                outlined(draw_icon("right", size, "#FFB090"), 1, _EDGE), heading, 1
            )

        picture, body = self._shelf.get(("chevron", heading), chevron), monster.body
        lit = wound_up(cast, self._world.clock) * _CHEVRONS
        y = body.y - (body.height / 2 if cast.aim_y else size)
        for step in range(_CHEVRONS):
            along = body.width / 2 + length * (step + 0.5) / _CHEVRONS
            at = lens.in_view(body.x + cast.aim_x * along, y + cast.aim_y * along)
            place(surface, picture, at, "center", opacity=1 if step < lit else 0.35)


def _rotate(picture: Surface, angle: float, _scale: float) -> Surface:
    return pygame.transform.rotate(picture, angle)


def _glowing_ground(size: tuple[int, int], line: int, colour: str) -> Surface:
    column = clear((1, max(1, size[1])))
    paint = pygame.Color(colour)
    for y in range(column.height):
        paint.a = round(200 * (y / column.height) ** 1.6)
        column.set_at((0, y), paint)
    column.fill(colour, (0, column.height - line, 1, line))
    zone = resized(column, size, smooth=False)
    # A post at each end says exactly where it is safe to stand.
    for x in (0, zone.width - line):
        zone.fill(colour, (x, zone.height - 5 * line, line, 5 * line))
    return zone
