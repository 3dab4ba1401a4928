"""From where the hero might use each object: by hand, with a blow, or just by coming near."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kithway.ground.envelope.airspace import Airspace, Cell
from kithway.ground.envelope.powers import Build
from kithway.ground.premises import Mask, Premises, add_option
from kithway.world.combat.blows import AIM_CONE
from kithway.world.hero.interaction import ARM
from kithway.world.layout import Layout
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.fights.fight import Fight, Prize
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.checkpoint import LEAP_HEIGHT, Checkpoint
from kithway.world.objects.travel.exit import Seam
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP
from kithway.world.rules import Rules

SIGHT_STRIDE = 6
"""A wall that is twice this thick is known to stop a hand or a shot."""


class Target(NamedTuple):
    """Feet between two heights of a cell might be near enough to an object."""

    thing: int
    top: float
    bottom: float
    needs: Mask


def things_to_reach(layout: Layout) -> list[Thing]:
    return [thing for thing in layout.things if thing.uses or isinstance(thing, Fight | Checkpoint)]


class Targets(dict[Cell, list[Target]]):
    def __init__(self, layout: Layout, rules: Rules, build: Build, premises: Premises, air: Airspace) -> None:
        self._layout, self._rules, self._build, self._premises, self._air = (
            layout,
            rules,
            build,
            premises,
            air,
        )
        self._sight = Airspace(layout, premises, (ARM, ARM), SIGHT_STRIDE)
        for thing in things_to_reach(layout):
            for area, is_stopped_by_walls in self._reaches(thing):
                if is_stopped_by_walls and not self._is_set_in_a_wall(thing):
                    self._add_in_sight(thing, area)
                    continue
                for cell in air.cells_in(area):
                    self.setdefault(cell, []).append(Target(thing.id, area.top, area.bottom, 0))

    def _reaches(self, thing: Thing) -> Iterator[tuple[Rect, bool]]:
        """Where the feet may be for each way of using it, and whether that needs open air between."""
        air, reach, (_, height) = self._air, self._rules.movement.reach, self._air.size
        touching = air.feet_touching(thing.extent)
        if isinstance(thing, EnemySpawn):
            # Its monsters come to the hero, and a blow at them goes through a wall.
            bounds, (across, down) = self._layout.bounds, self._rules.view
            x, y = bounds.nearest(*thing.foot)
            ground = air.clearance.terrain.ground_below(x, y)
            top, bottom = sorted((y, bounds.bottom if ground is None else ground))
            yield Rect(x, top, x, bottom).grown(across / 2, down / 2), False
        elif isinstance(thing, Checkpoint):
            above = touching.top - LEAP_HEIGHT * self._build.scale
            yield touching.grown(air.size[0], 0)._replace(top=above), False
        elif isinstance(thing, Prize):
            yield touching.grown(reach / 2, reach / 2), False
        elif isinstance(thing, Seam) and thing.side in ("left", "right"):
            yield (
                touching._replace(top=thing.area.top - STEP + height, bottom=thing.area.bottom + STEP),
                False,
            )
        elif isinstance(thing, Fight) or any(use.how == "touch" for use in thing.uses):
            yield touching, False
        if any(use.how == "interact" for use in thing.uses):
            yield touching.grown(reach, reach / 2), True
        if thing.can_be_struck:
            yield from ((touching.grown(*size), walls) for size, walls in self._blows(thing))

    def _blows(self, thing: Thing) -> Iterator[tuple[tuple[float, float], bool]]:
        """How far across and how far up or down each of the hero's blows reaches."""
        skills, height = self._build.skills, self._air.size[1]
        pitched = {name for skill in skills for name in (skill.up, skill.down)}
        for skill in (skill for skill in skills if thing.breaks_to in (None, skill.id)):
            if strike := skill.strike:
                tall = (strike.height or height * 1.25) - height
                across = max(
                    strike.reach, (strike.height or 2 * self._air.size[0]) / 2 * (skill.id in pitched)
                )
                yield (across, max(0, tall, strike.reach * (skill.id in pitched))), True
            if area := skill.area:
                aimed = area.aim * (area.ahead * AIM_CONE + height)
                yield (area.ahead + area.width / 2, 2 * area.height + aimed), True
            if shot := skill.shoot:
                slants = shot.count > 1 or skill.id in pitched or (shot.aim and self._layout.fights)
                far = shot.range * 1.1 + shot.size
                yield (far, far if slants else shot.size / 2), True

    def _is_set_in_a_wall(self, thing: Thing) -> bool:
        cell = self._sight.cell_at(*map(int, thing.area.centre))
        clearance, (x, y) = self._sight.clearance, thing.area.centre
        return cell is None or not clearance[int(x)].fits(int(y) + ARM // 2)

    def _add_in_sight(self, thing: Thing, area: Rect) -> None:
        """Only where some air joins the object to the hero's body, by the gates that it takes."""
        air, sight, height = self._air, self._sight, self._air.size[1]
        box = area._replace(top=area.top - height - ARM, bottom=area.bottom + ARM)
        sight.open_up(range(sight.strip_at(box.left) - 1, sight.strip_at(box.right) + 1))
        within = set(sight.cells_in(box))
        # A shot is wider than the gap that it needs.
        shots = (skill.shoot.size for skill in self._build.skills if skill.shoot and thing.can_be_struck)
        source = thing.extent.grown(*[max(shots, default=0) / 2 + 1] * 2)
        own = sum(self._premises.gone(gate) for gate in self._premises.gates_touching(source))
        seen: dict[Cell, list[Mask]] = defaultdict(list)
        queue = [(cell, 0) for cell in sight.cells_in(source)]
        for cell, mask in queue:
            if add_option(seen[cell], mask):
                queue += [(way.to, mask | way.needs & ~own) for way in cell.openings if way.to in within]
        found: dict[tuple[Cell, Target], None] = {}
        for pocket, masks in seen.items():
            xs = sight.xs(pocket.strip)
            feet = Rect(
                xs[0], max(area.top, pocket.top - ARM), xs[-1], min(area.bottom, pocket.bottom + height)
            )
            for cell in air.cells_in(feet) if feet.top <= feet.bottom else ():
                # The body and the pocket must have some air in common.
                if cell.top - height <= pocket.bottom - ARM and pocket.top <= cell.bottom:
                    targets = (Target(thing.id, feet.top, feet.bottom, mask & ~cell.needs) for mask in masks)
                    found |= {(cell, target): None for target in targets}
        for cell, target in found:
            self.setdefault(cell, []).append(target)
