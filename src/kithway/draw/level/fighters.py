"""The hero and the monsters, living and just fallen."""

from dataclasses import dataclass

from pygame import Surface
from pygame.typing import Point

from kithway.draw.easel import Easel
from kithway.draw.level.footing import Footing
from kithway.draw.level.lens import Lens
from kithway.draw.level.poses import Poses
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.paint import place
from kithway.draw.sprites.figures import Animation, Figure, Pose, Tint
from kithway.world.combat.guards import is_guarding
from kithway.world.happenings import Defeated, Died, Guarded, Hit, Jumped, Spawned
from kithway.world.state import HERO, Drinking, Monster
from kithway.world.world import World

_FLASH_SECONDS = 0.1
_APPEARING_SECONDS = 0.3
_FADING_SECONDS = 0.35
_BLINK_TICKS = 5
_LAST_WARNING_TICKS = 10
_DANGER = "#FF5030"
_RIM = ("#FFFFFF", 1.0)
_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1))


@dataclass(frozen=True, slots=True)
class _Remains:
    fall: Animation
    defeat: Defeated
    since: float


class Fighters:
    def __init__(self, easel: Easel, world: World, wardrobe: Wardrobe) -> None:
        self._easel, self._world, self._wardrobe = easel, world, wardrobe
        self._footing = Footing(wardrobe.unit)
        self._poses = Poses(world)
        self._seconds = 0.0
        self._struck: dict[int, float] = {}
        self._guarded: dict[int, float] = {}
        self._appeared: dict[int, float] = {}
        self._remains: list[_Remains] = []
        self._hero_fell: float | None = None

    def hear(self, happening: object) -> None:
        match happening:
            case Hit(target=target, status=None):
                self._struck[target] = self._seconds
            case Guarded(monster=monster):
                self._guarded[monster] = self._seconds
            case Spawned(monster=monster):
                self._appeared[monster] = self._seconds
            case Jumped():
                self._poses.begin(HERO, "jump")
            case Defeated(kind=kind):
                self._poses.forget(happening.monster)
                fall = self._wardrobe.monster(kind).animation("fall")
                self._remains.append(_Remains(fall, happening, self._seconds))
            case Died():
                self._hero_fell = self._seconds

    def advance(self, seconds: float) -> None:
        now = self._seconds = self._seconds + seconds
        self._struck = {who: at for who, at in self._struck.items() if now < at + _FLASH_SECONDS}
        self._guarded = {who: at for who, at in self._guarded.items() if now < at + _FLASH_SECONDS}
        self._appeared = {who: at for who, at in self._appeared.items() if now < at + _APPEARING_SECONDS}
        self._remains = [r for r in self._remains if now < r.since + r.fall.seconds + _FADING_SECONDS]

    def in_sight(self, lens: Lens) -> list[tuple[Monster, Figure]]:
        """The largest first, so that a boss hides nobody."""
        seen = []
        for monster in self._world.state.monsters:
            body, figure = monster.body, self._wardrobe.monster(monster.kind)
            if lens.sees(body.x, body.y, figure.reach):
                seen.append((monster, figure))
        seen.sort(key=lambda entry: -entry[0].body.height)
        return seen

    def draw_monsters(self, surface: Surface, lens: Lens, seen: list[tuple[Monster, Figure]]) -> None:
        world, now = self._world, self._seconds
        feet = self._footing.set_down(surface, lens, world.terrain, [monster.body for monster, _ in seen])
        for remains in self._remains:
            age, defeat = now - remains.since, remains.defeat
            opacity = 1 - (age - remains.fall.seconds) / _FADING_SECONDS
            tint = self._flash(defeat.monster, defeat.kind)
            remains.fall.once(age).draw(
                surface, lens.in_view(defeat.x, defeat.y), defeat.facing, tint, opacity
            )
        blits = []
        for (monster, figure), at in zip(seen, feet, strict=True):
            pose = self._poses.of(monster, figure, now)
            is_plain = not (monster.cast or monster.statuses or monster.id in self._struck)
            tint = None if is_plain else self._tint(monster)
            if monster.id in self._appeared:
                pose.draw(
                    surface, at, monster.facing, tint, (now - self._appeared[monster.id]) / _APPEARING_SECONDS
                )
            else:
                blits.append(pose.placed(at, monster.facing, tint))
                if world.rules.monsters[monster.kind].guard and not figure.has("guard"):
                    blits += self._shield(monster, at)
        surface.fblits(blits)

    def draw_hero(
        self, surface: Surface, lens: Lens, seen: list[tuple[Monster, Figure]], *, talking: bool
    ) -> None:
        world, hero, figure = self._world, self._world.hero, self._wardrobe.hero()
        (at,) = self._footing.set_down(surface, lens, world.terrain, [hero.body])
        tint = self._flash(HERO)
        if world.is_lost:
            fall = figure.animation("fall")
            pose = fall.once(fall.seconds if self._hero_fell is None else self._seconds - self._hero_fell)
        elif talking and hero.body.grounded:
            pose = figure.idle.looped(self._seconds)
        else:
            pose = self._poses.of(hero, figure, self._seconds)
            # The blink is pale and not see-through, or the hero would be lost in busy scenery.
            if world.clock < hero.invulnerable_until and tint is None and hero.motion != "dodging":
                blink = ("#FFFFFF", 0.5) if world.clock // _BLINK_TICKS % 2 else None
                tint = ("#FFFFFF", 0.25) if self._easel.calm else blink
        if self._is_over_a_large_monster(seen):
            self._rim(surface, pose, at)
        pose.draw(surface, at, hero.facing, tint)
        if hero.drinking and not figure.has("drink"):
            self._potion(surface, hero.drinking, at)

    def _is_over_a_large_monster(self, seen: list[tuple[Monster, Figure]]) -> bool:
        hero = self._world.hero.body
        return any(
            figure.height > hero.height
            and abs(monster.body.x - hero.x) * 2 < figure.idle.box.width
            and monster.body.y - figure.height < hero.y < monster.body.y + hero.height
            for monster, figure in seen
        )

    def _rim(self, surface: Surface, pose: Pose, at: tuple[int, int]) -> None:
        """A light line inside a dark one, so that the hero stands out against a monster of any colour."""
        step, facing = max(1, round(2 * self._wardrobe.unit)), self._world.hero.facing
        for width, tint in ((2 * step, (self._easel.theme.ink, 1.0)), (step, _RIM)):
            surface.fblits(
                [pose.placed((at[0] + x * width, at[1] + y * width), facing, tint) for x, y in _AROUND]
            )

    def _shield(self, monster: Monster, at: tuple[int, int]) -> list[tuple[Surface, Point]]:
        if not is_guarding(self._world, monster):
            return []
        body = monster.body
        flash = ("#FFFFFF", 0.3 if self._easel.calm else 0.8) if monster.id in self._guarded else None
        held_at = at[0] + monster.facing * body.width // 2, at[1] - body.height // 12
        return [self._wardrobe.shield(body.height).idle.poses[0].placed(held_at, monster.facing, flash)]

    def _potion(self, surface: Surface, drinking: Drinking, at: tuple[int, int]) -> None:
        """It rises from the hero's belt to their lips."""
        world, hero = self._world, self._world.hero
        if drinking.item in world.rules.potions:
            share = min(1, 2 * (world.clock - drinking.began) / (drinking.ends - drinking.began))
            held_at = (
                at[0] + hero.facing * hero.body.width * 0.6,
                at[1] - hero.body.height * (0.4 + 0.4 * share),
            )
            place(surface, self._wardrobe.item(drinking.item), held_at, "center")

    def _flash(self, fighter: int, kind: str | None = None) -> Tint | None:
        if fighter not in self._struck:
            return None
        # A boss is hit all the time, and a full flash would wash it out for much of the fight.
        is_gentle = self._easel.calm or (kind is not None and self._world.rules.monsters[kind].boss)
        return (_DANGER if fighter == HERO else "#FFFFFF"), (0.25 if is_gentle else 0.7)

    def _tint(self, monster: Monster) -> Tint | None:
        cast, world = monster.cast, self._world
        if cast and 0 < cast.fires - world.clock <= _LAST_WARNING_TICKS:
            return _DANGER, 0.4
        if flash := self._flash(monster.id, monster.kind):
            return flash
        if monster.statuses:
            return world.rules.statuses[monster.statuses[-1].status].color, 0.16
        return None
