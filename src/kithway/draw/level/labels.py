"""What is written over a level. It is drawn on the canvas, so that it stays crisp at any zoom."""

import re
from math import atan2, cos, degrees, sin

import pygame
from pygame import Rect, Surface

from kithway.draw.easel import Easel
from kithway.draw.interface.icons import Icon
from kithway.draw.level.lens import Lens
from kithway.draw.level.things import Things
from kithway.draw.paint import clear, place
from kithway.draw.sprites.figures import Figure
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.writing.text import Style
from kithway.play import Playthrough
from kithway.play.using import worded_prompt
from kithway.story import Story, Wording
from kithway.world.happenings import PortalClosed
from kithway.world.hero.interaction import thing_in_reach
from kithway.world.monsters.patterns import crouch_of
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.portal import Portal
from kithway.world.state import Monster
from kithway.world.world import World

_PROMPT, _SIGN = Style(18, bold=True), Style(19)
_SIGN_WIDTH = 520
_SIGN_REACH = 2.5
"""Times the reach for picking things up."""
_NEWS_SECONDS = 0.5
_BAR_STEPS = 24
_LIFT, _LIFT_SECONDS, _FIGHT_REACH = 100, 0.25, 3.5
"""Prompts and signs rise above the bars and numbers of a fight that is within so many hero's heights."""
_GAP = "\u00a0"
_KEY_MARK = "\u2060"


class Labels:
    def __init__(self, easel: Easel, world: World, things: Things) -> None:
        self._easel, self._world, self._things = easel, world, things
        self._seconds = 0.0
        self._news: dict[int, Icon | None] = {}
        self._shows_the_way = False
        self._lifted = 0.0
        self._shelf = Shelf(pixels=200_000)
        self._bars = [clear((48, 7)) for _ in range(_BAR_STEPS)]
        for step, bar in enumerate(self._bars):
            easel.ornaments.bar(bar, bar.get_rect(), (step + 0.5) / _BAR_STEPS, easel.theme.health)

    def hear(self, happening: object) -> None:
        self._shows_the_way |= isinstance(happening, PortalClosed)

    def advance(self, seconds: float) -> None:
        if self._seconds % _NEWS_SECONDS + seconds >= _NEWS_SECONDS:
            self._news.clear()
        self._seconds += seconds
        hero, monsters = self._world.hero.body, self._world.state.monsters
        reach = _FIGHT_REACH * hero.height
        is_fighting = any(abs(m.body.x - hero.x) + abs(m.body.y - hero.y) < reach for m in monsters)
        rise = (seconds if is_fighting else -seconds) / _LIFT_SECONDS
        self._lifted = max(0, min(1, self._lifted + rise))

    def draw_monsters(self, canvas: Surface, lens: Lens, seen: list[tuple[Monster, Figure]]) -> None:
        world, clock = self._world, self._world.clock
        warning, star = self._mark("warning", 26, "#FFD040"), self._mark("star", 14, self._easel.theme.gold)
        bars, marks = [], []
        for monster, figure in seen:
            kind, cast = world.rules.monsters[monster.kind], monster.cast
            is_hurt = monster.hp < int(kind.hp) and not kind.boss
            is_winding_up = clock < cast.fires if cast else crouch_of(world, monster) is not None
            is_stunned = clock < monster.stunned_until
            if not (is_hurt or is_winding_up or is_stunned):
                continue
            x, y = lens.on_canvas(monster.body.x, monster.body.y - figure.height)
            if is_hurt:
                bars.append((self._bars[int(monster.hp * _BAR_STEPS / kind.hp)], (x - 24, y - 12)))
            if is_winding_up:
                marks.append((warning, (x - 15, y - 44)))
            for turn in (5 * self._seconds + 2.1 * n for n in range(3)) if is_stunned else ():
                marks.append((star, (round(x - 9 + 24 * cos(turn)), round(y - 33 + 6 * sin(turn)))))
        canvas.fblits(bars + marks)

    def draw_things(self, canvas: Surface, lens: Lens, seen: list[Thing], play: Playthrough) -> None:
        world = self._world
        near, hero = thing_in_reach(world), world.hero.body
        reading = hero.box.grown(*2 * [world.rules.movement.reach * _SIGN_REACH])
        signs = [thing for thing in seen if thing.appearance.text and thing.area.overlaps(reading)]
        for thing in seen:
            if thing.id not in self._news:
                self._news[thing.id] = _mark_for(thing, play)
            if mark := self._news[thing.id]:
                is_near = thing is near
                x, y = self._over(thing, lens) if is_near else lens.on_canvas(*self._things.top_of(thing))
                canvas.set_clip(lens.stage)
                self._bobbing(canvas, mark, (x, y - (46 * self._easel.text.scale if is_near else 6)))
                canvas.set_clip(None)
        taken = self._prompt(canvas, self._over(near, lens), near, play.story) if near else None
        # A bubble would hide where a jump lands, or what a boss is about to do.
        if signs and hero.grounded and not any(world.rules.monsters[m.kind].boss for m in world.monsters):
            sign = min(signs, key=lambda thing: abs(thing.area.centre_x - hero.x))
            x, y = self._over(sign, lens)
            self._sign(canvas, (x, min(y - 24, taken.top - 8 if taken else y)), sign.appearance.text or "")
        self._point_the_way(canvas, lens, near)

    def _over(self, thing: Thing, lens: Lens) -> tuple[int, int]:
        """Above the thing, and above the hero who stands by it."""
        (x, y), hero = self._things.top_of(thing), self._world.hero.body
        x, y = lens.on_canvas(x, min(y, thing.area_in(self._world).bottom - 1.25 * hero.height))
        return x, y - round(_LIFT * self._lifted)

    def _mark(self, icon: Icon, size: int, colour: str) -> Surface:
        easel = self._easel
        return self._shelf.get(
            (icon, size, colour), lambda: easel.ornaments.outlined_icon(icon, size, colour)
        )

    def _bobbing(self, canvas: Surface, icon: Icon, at: tuple[float, float]) -> None:
        theme, bob = self._easel.theme, 3 * sin(4 * self._seconds)
        mark = self._mark(icon, 30, theme.notice)
        box = self._easel.ornaments.snapped(mark.get_rect(midbottom=(at[0], at[1] + bob)))
        canvas.blit(mark, box)
        if icon == "speech":
            style = Style(18, theme.ink, bold=True, scales=False)
            self._easel.text.write(canvas, "!", (box.centerx, box.centery - 2), style, "center")

    def _prompt(self, canvas: Surface, at: tuple[int, int], thing: Thing, story: Story) -> Rect:
        easel, world = self._easel, self._world
        if rummage := world.hero.rummage:
            box = Rect(0, 0, 96, 12).move_to(midbottom=(at[0], at[1] - 14))
            share = (world.clock - rummage.began) / max(1, rummage.ends - rummage.began)
            easel.ornaments.bar(canvas, box, share, easel.theme.experience)
            return box
        prompt = thing.prompt(world)
        key = easel.ornaments.key(easel.keys.get("interact", ""))
        key = easel.ornaments.icon_picture("lock", 20) if prompt.locked else key
        deed = worded_prompt(prompt, Wording(story.script, easel.tr), easel.tr)
        words = easel.text.shorten(deed, _SIGN_WIDTH, _PROMPT)
        size = key.width + easel.text.width(words, _PROMPT) + 27, easel.text.line_height(_PROMPT) + 9
        box = _on_screen(canvas, size, (at[0], at[1] - 8))
        easel.ornaments.plate(canvas, box)
        canvas.blit(key, easel.ornaments.snapped(key.get_rect(midleft=(box.x + 7, box.centery))))
        easel.text.write(canvas, words, (box.x + key.width + 15, box.centery), _PROMPT, "midleft")
        return box

    def _sign(self, canvas: Surface, at: tuple[int, int], authored: str) -> None:
        """A `{jump}` in the text becomes a gap as wide as the key, which is then drawn into it."""
        easel, keys = self._easel, []

        def leave_gap(match: re.Match[str]) -> str:
            if match[1] not in easel.keys:
                return match[0]
            keys.append(easel.ornaments.key(easel.keys[match[1]]))
            return _KEY_MARK + _GAP * -(
                -(keys[-1].width + 3) * 8 // max(1, easel.text.width(_GAP * 8, _SIGN))
            )

        text = re.sub(r"\{(\w+)\}", leave_gap, easel.tr.text(authored).replace(_KEY_MARK, ""))
        # The narrowest that takes no more lines, so that no word is left on a line by itself.
        widest = _SIGN_WIDTH * easel.text.scale
        lines = min((easel.text.wrap(text, round(widest * s), _SIGN) for s in (0.6, 0.8, 1)), key=len)
        step = easel.text.line_height(_SIGN) + 2
        width = max(easel.text.width(line, _SIGN) for line in lines)
        box = _on_screen(canvas, (width + 32, step * len(lines) + 16), at)
        easel.ornaments.plate(canvas, box)
        for row, line in enumerate(lines):
            middle = (box.centerx, box.y + 8 + step * row + step // 2)
            left = easel.text.write(canvas, line, middle, _SIGN, "center").left
            for gap in re.finditer(f"{_KEY_MARK}{_GAP}*", line):
                ends = [easel.text.width(line[:end], _SIGN) for end in gap.span()]
                place(canvas, keys.pop(0), (left + sum(ends) / 2, middle[1]), "center")

    def _point_the_way(self, canvas: Surface, lens: Lens, near: Thing | None) -> None:
        """Once the hero has met a closed portal, an arrow at the edge leads to the nearest fight."""
        world, hero = self._world, self._world.hero.body
        if not (self._shows_the_way or isinstance(near, Portal)) or world.portals_open:
            return
        self._shows_the_way = True
        x, y = min(world.fights_left(), key=lambda point: abs(point[0] - hero.x) + abs(point[1] - hero.y))
        if lens.sees(x, y, 0):
            return
        target, edges = lens.on_canvas(x, y - hero.height / 2), lens.stage.inflate(-110, -300)
        at = Rect(target, (0, 0)).clamp(edges).topleft
        angle = atan2(target[1] - at[1], target[0] - at[0])
        arrow = pygame.transform.rotozoom(self._mark("right", 26, self._easel.theme.gold), -degrees(angle), 1)
        out = 28 + 4 * sin(5 * self._seconds)
        place(canvas, self._mark("sword", 28, self._easel.theme.gold), at, "center")
        place(canvas, arrow, (at[0] + out * cos(angle), at[1] + out * sin(angle)), "center")


def _mark_for(thing: Thing, play: Playthrough) -> Icon | None:
    """A flag for the person or the door that the followed quest leads to, or else a bubble for news."""
    who = thing.appearance.character
    beyond = {use.travels.level for use in thing.uses if use.travels and use.how == "interact"} - {None}
    step = quest.step if (who or beyond) and (quest := play.followed_quest) else None
    if step and ((who and step.character == who) or step.level in beyond):
        return "flag"
    return "speech" if who and play.story.has_news(who) else None


def _on_screen(canvas: Surface, size: tuple[int, int], foot: tuple[int, int]) -> Rect:
    return Rect((0, 0), size).move_to(midbottom=foot).clamp(canvas.get_rect().inflate(-24, -24))
