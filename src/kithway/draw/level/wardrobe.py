"""Which figure stands for each thing in a level: the author's, or a stand-in of the right size."""

from functools import partial

from pygame import Surface

from kithway.assets import Sprite
from kithway.draw.easel import Easel
from kithway.draw.paint import outlined
from kithway.draw.sprites.figures import Animation, Figure
from kithway.draw.sprites.pictures import Job
from kithway.play.sandbox import DUMMY
from kithway.world.combat.skills import Harm
from kithway.world.objects.looks import CREAM, GOLD, IRON, POST, WOOD, Sketch, oval, path
from kithway.world.rules import MonsterKind, Role, Rules
from kithway.world.world import World

_HERO_HEIGHT = 84
_DUMMY = Sketch(
    "dummy",
    (56, 90),
    POST + path("M-48 -66H48V-58H-48Z", WOOD) + oval(0, -48, 28, 24, GOLD) + oval(0, -85, 24, 13, CREAM),
)
_SHIELD = Sketch(
    "shield",
    (18, 48),
    path("M-40 -100Q70 -88 48 -50Q70 -12 -40 0Q-10 -50 -40 -100Z", IRON) + oval(34, -50, 22, 9, GOLD),
)


class Wardrobe:
    def __init__(self, easel: Easel, rules: Rules, role: Role) -> None:
        self._game, self._pictures, self._theme = easel.game, easel.pictures, easel.theme
        self._rules, self._role = rules, role
        self.unit = role.size[1] / _HERO_HEIGHT
        """Cosmetic sizes are written for the default hero, and multiplied by this."""
        self._monsters: dict[str, Figure] = {}
        self._items: dict[str, Surface] = {}
        self._effects: dict[tuple[str, str, tuple[int, int]], Animation | None] = {}

    def jobs(self, world: World) -> list[Job]:
        """For every sprite that this level can be expected to show, and the slower stand-ins."""
        script, rules = self._game.script, self._rules
        kinds = _kinds_in(world)
        shown = [thing.appearance for thing in world.layout.things]
        people = [script.characters[each.character] for each in shown if each.character]
        items = [*(each.icon for each in shown if each.icon), *(i for kind in kinds for i in kind.drops)]
        skills = [self._role.attack, *self._role.skills, *(name for kind in kinds for name in _skills(kind))]

        looks = [self._role.sprite, *self._game.presentation.looks.values()]
        looks += [kind.sprite for kind in kinds]
        looks += [look for person in people for look in (person.sprite, person.portrait)]
        looks += map(self._icon, items)
        looks += [status.icon for status in rules.statuses.values()]
        for skill in rules.with_variants(skills):
            looks += [skill.icon, *(harm.sprite for harm in (skill.strike, skill.shoot, skill.area) if harm)]
        return [
            *self._pictures.jobs(looks),
            *(partial(self.monster, kind.id) for kind in kinds if kind.sprite is None),
            *(partial(self.character, person.id) for person in people if person.sprite is None),
        ]

    def hero(self) -> Figure:
        return self._pictures.figure(self._role.sprite, "person", self._role.id, self._person_size())

    def monster(self, name: str) -> Figure:
        # Asked for each monster on each frame.
        if (figure := self._monsters.get(name)) is None:
            kind = self._rules.monsters[name]
            size = kind.size[0] * 1.1, kind.size[1] * 1.15
            figure = (
                self.sketched(_DUMMY)
                if name == DUMMY
                else self._pictures.figure(kind.sprite, "creature", name, size)
            )
            self._monsters[name] = figure
        return figure

    def character(self, name: str) -> Figure:
        sprite = self._game.script.characters[name].sprite
        return self._pictures.figure(sprite, "person", name, self._person_size())

    def sketched(self, sketch: Sketch, size: tuple[float, float] | None = None) -> Figure:
        """`size` is for the stand-in. A game's own picture keeps its own."""
        size = size or (sketch.size[0] * self.unit, sketch.size[1] * self.unit)
        return self._pictures.figure(
            self._game.presentation.looks.get(sketch.name), sketch, sketch.name, size
        )

    def repeat_of(self, sketch: Sketch, box: tuple[int, int]) -> tuple[float, float]:
        """The size of each of the pictures that fill a box."""
        if sketch.name in self._game.presentation.looks:
            return self.sketched(sketch).idle.poses[0].size
        width, height = (
            max(1, side) / max(1, round(side / (usual * self.unit)))
            for side, usual in zip(box, sketch.size, strict=True)
        )
        return width, height

    def shield(self, height: int) -> Figure:
        """For a guard of this height whose sprite has no `guard` animation."""
        return self._pictures.figure(None, _SHIELD, _SHIELD.name, (0.3 * height, 0.8 * height))

    def item(self, name: str) -> Surface:
        """Or a variable."""
        look = self._icon(name)
        if look is not None and not self._pictures.smooth:
            return self._pictures.figure(look, "item", name).idle.poses[0].picture
        if name not in self._items:
            icon = self._pictures.icon(look, max(6, round(34 * self.unit)), name)
            self._items[name] = outlined(icon, 1, self._theme.text)
        return self._items[name]

    def effect(self, skill: str, effect: str, size: tuple[int, int]) -> Animation | None:
        """A shot at its own size; a slash or a blast stretched over its hit box."""
        key = (skill, effect, size)
        if key not in self._effects:
            self._effects[key] = self._effect(*key)
        return self._effects[key]

    def _effect(self, skill: str, effect: str, size: tuple[int, int]) -> Animation | None:
        entry = self._rules.skills[skill]
        harm: Harm | None = getattr(entry, effect)
        look = harm.sprite if harm else None
        if effect == "shoot":
            return self._pictures.figure(look, "shot", skill, size).idle
        if look is None and effect == "strike" and entry.dash:
            return None
        is_arc = effect == "strike" and not (entry.strike and entry.strike.around)
        animation = self._pictures.figure(look, "slash" if is_arc else "blast", skill, size).idle
        return animation.fitted(size, smooth=self._pictures.smooth) if look else animation

    def _icon(self, name: str) -> Sprite | None:
        script = self._game.script
        return (script.items.get(name) or script.variables[name]).icon

    def _person_size(self) -> tuple[float, float]:
        return self._role.size[0], self._role.size[1] * 1.15


def _skills(kind: MonsterKind) -> list[str]:
    return [skill for phase in kind.phase_skills for skill in phase]


def _kinds_in(world: World) -> list[MonsterKind]:
    """With those that they summon."""
    layout, rules = world.layout, world.rules
    names = [point.monster for point in layout.spawn_points]
    names += [name for arena in layout.arenas for wave in arena.waves for name in wave]
    names += [monster.kind for monster in world.state.monsters]
    kinds: dict[str, MonsterKind] = {}
    while names:
        if (name := names.pop()) not in kinds:
            kinds[name] = rules.monsters[name]
            names += [
                summoned for skill in rules.with_variants(_skills(kinds[name])) for summoned in skill.summon
            ]
    return list(kinds.values())
