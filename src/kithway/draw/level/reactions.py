"""What flies, shakes and pops up when something happens in a level."""

from kithway.draw.easel import Easel
from kithway.draw.level import particles as bursts
from kithway.draw.level.lens import Shake
from kithway.draw.level.numbers import Numbers
from kithway.draw.level.particles import Particles
from kithway.draw.sprites.figures import Figure
from kithway.play import happenings as played
from kithway.world import happenings as on
from kithway.world.combat.casting import is_dashing
from kithway.world.state import HERO, Fighter, Monster
from kithway.world.world import World

_SPARK, _DUST, _INK, _PETAL = "#FFE890", "#F4E8D8", "#1A1028", "#FF9AA8"
_RUBBLE = "#B09880"
_TRAIL_SECONDS = 0.09
_MOST_TRAILS = 12
_MOST_BURSTS = 8
"""For each frame. One swing through a crowd gains nothing from more."""


class Reactions:
    def __init__(self, easel: Easel, world: World, unit: float) -> None:
        self._easel, self._world, self._unit = easel, world, unit
        self.particles = Particles(unit, smooth=easel.pictures.smooth)
        self.numbers = Numbers(easel)
        self.shake = Shake()
        self._since_trails = 0.0
        self._trailed_at = world.clock
        self._bursts = 0

    def advance(self, seconds: float) -> None:
        self._bursts = 0
        self._since_trails += seconds
        for part in (self.particles, self.numbers, self.shake):
            part.advance(seconds)

    def trail(self, monsters: list[tuple[Monster, Figure]]) -> None:
        """Dust behind whoever runs or dashes, and wisps from whoever has a status, while the world moves."""
        world = self._world
        if self._since_trails < _TRAIL_SECONDS or self._trailed_at == world.clock:
            return
        self._since_trails, self._trailed_at = 0, world.clock
        busy = [monster for monster, _ in monsters if monster.statuses or monster.cast]
        for fighter in (world.hero, *busy[:_MOST_TRAILS]):
            body = fighter.body
            is_running = fighter is world.hero and abs(body.vx) > world.rules.movement.walk_speed * 1.1
            is_skidding = fighter is world.hero and world.hero.motion in ("dashing", "dodging", "sliding")
            if is_skidding or (body.grounded and (is_running or is_dashing(world, fighter))):
                self.particles.throw(bursts.STEP, _DUST, body.x - fighter.facing * body.width / 3, body.y)
            for affliction in fighter.statuses:
                colour = world.rules.statuses[affliction.status].color
                self.particles.scatter(bursts.WISP, colour, body.x, body.y, body.width, body.height)

    def hear(self, happening: object) -> None:
        world, theme, throw = self._world, self._easel.theme, self.particles.throw
        hero = world.hero.body
        match happening:
            case on.Hit(target=target) if target == HERO or not self.numbers.is_crowded:
                self._hit(happening)
            case on.Guarded(x=x, y=y) if self._may_burst():
                throw(bursts.SPARKS, _DUST, x, y)
                self.numbers.add(self._easel.tr.ui("Guarded"), x, y - 40 * self._unit, theme.label, 18)
            case on.Bounced():
                throw(bursts.RING, _SPARK, hero.x, hero.y)
            case on.Spilled():
                self.numbers.add(
                    self._easel.tr.ui("Spilled!"), hero.x, hero.y - 1.5 * hero.height, theme.bad, 22
                )
            case on.Healed(amount=amount, x=x, y=y):
                self.numbers.add(f"+{amount}", x, y, theme.good, 22)
            case on.Jumped(in_air=in_air):
                throw(bursts.RING if in_air else bursts.PUFF, _DUST, hero.x, hero.y)
            case on.Landed(speed=speed) if speed > world.rules.movement.fall_speed * 0.35:
                throw(bursts.PUFF, _DUST, hero.x, hero.y)
            case on.SkillUsed(fighter=who, skill=name) if caster := world.fighter(who):
                self._skill(caster, name)
            case on.ShotStopped(x=x, y=y):
                throw(bursts.PUFF, _DUST, x, y)
            case on.Spawned(x=x, y=y, kind=kind):
                throw(bursts.SMOKE, _INK, x, y - world.rules.monsters[kind].size[1] / 2)
            case on.Defeated():
                self._defeat(happening)
            case on.Broken(monster=who) if boss := world.fighter(who):
                self._swell(boss, theme.gold)
                word, body = self._easel.tr.ui("Break!"), boss.body
                self.numbers.add(word, body.x, body.y - body.height, theme.gold, 44)
            case on.PhaseChanged(monster=who) if boss := world.fighter(who):
                self._swell(boss, theme.accent)
            case on.ArenaShut() | on.Fell() | on.Died():
                self.shake.jolt(0.6)
            case on.CheckpointReached(thing=thing) | on.PickedUp(thing=int(thing)):
                area = world.layout.things_by_id[thing].area
                throw(bursts.TWINKLE, _SPARK, area.centre_x, area.bottom - 30 * self._unit)
            case on.Dashed() | on.Dodged() | on.Sprung():
                throw(bursts.PUFF, _DUST, hero.x, hero.y)
            case on.Switched(thing=thing) | on.Struck(thing=thing):
                x, y = world.area_of(thing).nearest(*hero.box.centre)
                is_dull = isinstance(happening, on.Struck) and not happening.harmed
                throw(bursts.PUFF if is_dull else bursts.SPARKS, _DUST if is_dull else _SPARK, x, y)
            case on.Shattered(thing=thing):
                area = world.area_of(thing)
                throw(bursts.SHARDS, _RUBBLE, *area.centre)
                self.particles.scatter(
                    bursts.PUFF, _DUST, area.centre_x, area.bottom, area.width, area.height
                )
            case on.Cleared() if world.level.kind != "room" or world.level.part_of:
                throw(bursts.PETALS, _PETAL, hero.x, hero.y - hero.height)
            case played.LevelledUp():
                throw(bursts.GREAT_RING, theme.gold, hero.x, hero.y - hero.height / 2)
                throw(bursts.PETALS, theme.gold, hero.x, hero.y - hero.height / 2)

    def _hit(self, hit: on.Hit) -> None:
        theme, target, add = self._easel.theme, self._world.fighter(hit.target), self.numbers.add
        # Where the blow fell, which on a large monster is far from its middle and its top.
        x = hit.x - hit.direction * (target.body.width * 0.4 if target else 0)
        top = target.body.y - target.body.height if target else hit.y - 30 * self._unit
        text, top = str(hit.amount), max(top, hit.y - 90 * self._unit)
        if hit.status is not None:
            add(text, x, top, self._world.rules.statuses[hit.status].color, 20)
            return
        if hit.target == HERO:
            add(text, x, top, theme.bad, 30)
        elif hit.critical:
            add(text, x, top, theme.gold, 44, self._easel.tr.ui("Critical"))
        else:
            add(text, x, top, theme.text)
        self.shake.jolt(0.6 if hit.target == HERO else 0.45 if hit.critical else 0.2)
        if self._may_burst():
            colour = theme.bad if hit.target == HERO else _SPARK
            self.particles.throw(bursts.SPARKS, colour, x, hit.y, -90 + 70 * hit.direction)
            if not self._easel.calm:
                self.particles.throw(bursts.IMPACT, colour, x, hit.y)

    def _skill(self, caster: Fighter, name: str) -> None:
        rules, body = self._world.rules, caster.body
        skill = rules.skills[name]
        if skill.buff or skill.heal:
            colour = rules.statuses[skill.buff[0]].color if skill.buff else self._easel.theme.good
            self.particles.throw(bursts.GREAT_RING, colour, body.x, body.y - body.height / 2)
            self.particles.throw(bursts.TWINKLE, colour, body.x, body.y - body.height / 2)
        if skill.area and not skill.area.delay:
            self.shake.jolt(0.4)

    def _defeat(self, defeat: on.Defeated) -> None:
        kind = self._world.rules.monsters[defeat.kind]
        middle = defeat.y - kind.size[1] / 2
        if self._may_burst():
            self.particles.throw(bursts.SHARDS, _INK, defeat.x, middle)
            self.particles.throw(bursts.TWINKLE, _SPARK, defeat.x, middle)
        if kind.boss:
            self.particles.throw(bursts.GREAT_RING, _SPARK, defeat.x, middle)
            self.particles.throw(bursts.PETALS, _SPARK, defeat.x, middle)
            self.shake.jolt(1)

    def _swell(self, boss: Fighter, colour: str) -> None:
        self.particles.throw(bursts.GREAT_RING, colour, boss.body.x, boss.body.y - boss.body.height / 2)
        self.shake.jolt(0.9)

    def _may_burst(self) -> bool:
        self._bursts += 1
        return self._bursts <= _MOST_BURSTS
