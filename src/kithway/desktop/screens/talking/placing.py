"""Where the box of a conversation goes, and how much it may hold, so that it covers nobody."""

from pygame import Rect, Vector2

from kithway.draw.canvas import stage, zoom
from kithway.draw.easel import Easel
from kithway.draw.writing.text import Style
from kithway.play import Playthrough

SPEECH, NAME = Style(21), Style(24)
FACE_ROOM = 170

_RIGHT_OF_TEXT = 52
_LEFT_OF_PLATE = 300
"""The HUD's corner, which stands back during a script."""
_EDGE, _PADDING, _LEAST_HEIGHT = 16, 28, 124
_FEWEST_LINES, _MOST_LINES = 2, 4


class Placing:
    def __init__(self, easel: Easel, area: Rect, play: Playthrough) -> None:
        self._play, world = play, play.world
        self._area, self._step = area, easel.text.line_height(SPEECH)
        self.head = easel.text.line_height(NAME)
        """The height of the row that has the speaker's name."""
        self._width = min(1100, area.width - _LEFT_OF_PLATE - 29)
        self.text_width = self._width - FACE_ROOM - _RIGHT_OF_TEXT
        self._is_centred = world is None or play.staging is not None or play.is_ending

        view, room, self.is_at_top = easel.game.presentation.view, area.height, False
        if world is not None:
            body = world.hero.body
            feet = stage(view).top + round((body.y - world.view.top) * zoom(view))
            room, above = area.bottom - feet - _EDGE, feet - round(body.height * zoom(view)) - 3 * _EDGE
            # Where the ground lies low on the screen, the box goes above the speakers' heads.
            self.is_at_top = play.game.format >= 2 and room < self._height(0) - _EDGE <= above
            room = above if self.is_at_top else room
        fitting = (room - _PADDING - self.head) // self._step
        self.lines_a_page = max(_FEWEST_LINES, min(_MOST_LINES, fitting))

    def plate(self, text_height: int) -> Rect:
        plate = Rect(_LEFT_OF_PLATE, 0, self._width, self._height(text_height))
        plate.centerx = self._area.centerx if self._is_centred else plate.centerx
        return (
            plate.move_to(top=2 * _EDGE)
            if self.is_at_top
            else plate.move_to(bottom=self._area.bottom - _EDGE)
        )

    def faces(self) -> list[Rect]:
        """Those of the hero, of whoever is being talked to, and of all whom a scene directs."""
        play, view = self._play, self._play.game.presentation.view
        world, talk = play.world, play.state.conversation
        if world is None or talk is None:
            return []
        body, actors = world.hero.body, play.staging.actors if play.staging else {}
        there = (
            t for t in world.layout.things if t.appearance.character == talk.character and t.is_shown(world)
        )
        feet = [(body.x, body.y), *((actor.x, actor.y) for actor in actors.values() if actor.is_shown)]
        feet += [thing.foot for thing in there if talk.character not in actors]
        tall, corner = body.height * zoom(view), Vector2(stage(view).topleft)
        spots = (corner + Vector2(x - world.view.left, y - world.view.top) * zoom(view) for x, y in feet)
        return [Rect(x - tall / 2, y - 1.2 * tall, tall, 0.8 * tall) for x, y in spots]

    def _height(self, text_height: int) -> int:
        return max(_LEAST_HEIGHT, _PADDING + self.head + max(_FEWEST_LINES * self._step, text_height))
