"""Those whom a scene directs, and its fades and pictures. When it is over, they walk back to their places."""

from dataclasses import replace
from typing import get_args

from pygame import BLEND_RGB_MULT, Rect, Surface

from kithway.draw.easel import Easel
from kithway.draw.interface.icons import Icon
from kithway.draw.level.footing import shadow_of
from kithway.draw.level.lens import Lens
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.paint import place
from kithway.draw.sprites.figures import Figure
from kithway.draw.writing.text import Style
from kithway.play.stage_state import Actor, Staging
from kithway.play.staging import WALKING_SPEED, on_ground
from kithway.story.scripting.commands import EMOTES
from kithway.world.objects.thing import Thing
from kithway.world.units import TICK
from kithway.world.world import World

_ICONS: dict[str, Icon] = {icon: icon for icon in get_args(Icon) if icon in EMOTES}


def draw_picture_and_fade(canvas: Surface, easel: Easel, staging: Staging) -> None:
    if staging.picture:
        canvas.blit(easel.pictures.backdrop(staging.picture, canvas.size))
    if staging.darkness:
        shade = round(255 * (1 - staging.darkness))
        canvas.fill((shade, shade, shade), special_flags=BLEND_RGB_MULT)


class Actors:
    def __init__(self, easel: Easel, world: World, wardrobe: Wardrobe) -> None:
        self._easel, self._world, self._wardrobe = easel, world, wardrobe
        self._hero = easel.game.script.hero
        self._seconds = 0.0
        self._staging: Staging | None = None
        self._returning: dict[str, Actor] = {}
        self._posed: dict[str, tuple[tuple[str, int], float]] = {}
        """Each one's animation, and when it was first seen. The scene's clock stands still for a line."""

    def follow(self, staging: Staging | None) -> None:
        if self._staging and staging is not self._staging:
            others = ((name, actor) for name, actor in self._staging.actors.items() if name != self._hero)
            self._returning = {
                name: replace(actor, animation=None) for name, actor in others if actor.is_shown
            }
            self.advance(0)  # Those who are at home already are not drawn even once.
        self._staging = staging
        for name in staging.actors if staging else ():
            self._returning.pop(name, None)

    def has(self, character: str | None) -> bool:
        """Whether this draws them, so that nothing else should."""
        return character in self._returning or bool(self._staging and character in self._staging.actors)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        stride = WALKING_SPEED * self._world.scale * seconds
        for name, actor in list(self._returning.items()):
            home = self._home(name, actor)
            x, y = home.foot_in(self._world) if home else (actor.x, actor.y)
            if abs(gap := x - actor.x) <= stride:
                del self._returning[name]
            else:
                actor.facing = 1 if gap > 0 else -1
                actor.x += actor.facing * stride
                is_on_foot = abs(gap) > abs(y - actor.y)  # Otherwise their place is up on something.
                straight = actor.y + (y - actor.y) * stride / abs(gap)
                actor.y = on_ground(self._world, actor.x, actor.y)[1] if is_on_foot else straight

    def draw(self, surface: Surface, lens: Lens, speaker: str | None) -> None:
        staged = self._staging.actors if self._staging else {}
        everyone = sorted((self._returning | staged).items(), key=lambda entry: entry[0] == self._hero)
        for name, actor in everyone:
            if actor.is_shown:
                figure, at = self._figure(name), lens.in_view(actor.x, actor.y)
                place(surface, shadow_of(self._world.hero.body.width), at, "center")
                wish, seconds = "talk" if name == speaker else "idle", self._seconds
                if name in self._returning or (actor.walk and not actor.walk.is_upright):
                    wish = "move"
                elif actor.animation:
                    wish, seconds = actor.animation, self._seconds - self._since(name, actor)
                animation = figure.animation(wish)
                holds = wish in ("fall", "death", "die")
                (animation.once(seconds) if holds else animation.looped(seconds)).draw(
                    surface, at, actor.facing
                )

    def draw_over(self, canvas: Surface, lens: Lens) -> None:
        """At the canvas's own size: the emotes, then any picture, then any fade."""
        if (staging := self._staging) is None:
            return
        for name, actor in staging.actors.items():
            if actor.is_shown and staging.clock < actor.emotes_until:
                x, y = lens.on_canvas(actor.x, actor.y - self._figure(name).height)
                sink = max(0, 8 - round((actor.emotes_until - staging.clock) * TICK * 60))
                self._emote(canvas, actor.emote, (x, y - 30 + sink))
        draw_picture_and_fade(canvas, self._easel, staging)

    def _emote(self, canvas: Surface, emote: str, centre: tuple[int, int]) -> None:
        easel, text = self._easel, EMOTES.get(emote, emote)
        style = Style(26, easel.theme.gold, bold=True, scales=False)
        width = 46 if emote in _ICONS else max(46, easel.text.width(text, style) + 24)
        easel.ornaments.plate(canvas, Rect(0, 0, width, 44).move_to(center=centre))
        if emote in _ICONS:
            easel.ornaments.icon(canvas, _ICONS[emote], centre, 26, easel.theme.affinity)
        else:
            easel.text.write(canvas, text, centre, style, "center")

    def _since(self, name: str, actor: Actor) -> float:
        pose = actor.animation or "", actor.animated_at
        if name not in self._posed or self._posed[name][0] != pose:
            self._posed[name] = pose, self._seconds
        return self._posed[name][1]

    def _figure(self, name: str) -> Figure:
        if name == self._hero:
            return self._wardrobe.hero()
        is_monster = name in self._world.rules.monsters and name not in self._easel.game.script.characters
        return self._wardrobe.monster(name) if is_monster else self._wardrobe.character(name)

    def _home(self, name: str, actor: Actor) -> Thing | None:
        world = self._world
        places = (t for t in world.layout.things if t.appearance.character == name and t.is_shown(world))
        return min(places, key=lambda thing: abs(thing.foot[0] - actor.x), default=None)
