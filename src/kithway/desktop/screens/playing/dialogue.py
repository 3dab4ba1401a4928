"""A conversation: its lines, typed out one by one, and then what the player can say or give."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from kithway.desktop.devices.controls import Control, Intent
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.menu import Menu, MenuHost
from kithway.desktop.screens.playing.faces import draw_standing, portrait
from kithway.desktop.screens.playing.typewriter import Typewriter
from kithway.desktop.widgets.buttons import confirms
from kithway.desktop.widgets.labels import CustomDrawing, Label, Plate
from kithway.desktop.widgets.scroll import GUTTER
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.draw.writing.text import Style
from kithway.play import Choose, Leave, Open, Playthrough
from kithway.play.dialogue import Dialogue
from kithway.story import Chose, Said

SPEECH = Style(21)
_NAME = 24
_LEFT_OF_PLATE = 300
"""The HUD's corner."""
_FACE_ROOM, _RIGHT_OF_TEXT = 170, 52
_ANSWER_WIDTHS = (360, 460, 560)
# A press that was meant to hurry the last line must not pick an answer.
_SECONDS_BEFORE_ANSWERING = 0.25


class DialogueBox(Menu):
    rank = -1
    dismissible = False
    veil = 0

    def __init__(self, host: MenuHost, play: Playthrough) -> None:
        super().__init__(host)
        self._play = play
        self._seconds = 0.0
        self._bar_shares: dict[str, float] = {}
        self._typewriter, self._asked_for = Typewriter(), 0.0
        self._begin()

    def hear(self, happenings: Sequence[object]) -> None:
        if self._moment != self._now() or any(isinstance(each, Chose) for each in happenings):
            self._begin()

    def update(self, seconds: float) -> None:
        if self._is_over and not self._dialogue.lines:
            self.host.act(Leave())
            return
        self._seconds += seconds
        was_asking = self._asking
        if self._typewriter.advance(seconds):
            self.host.cue("typing")
        self._asked_for = self._asked_for + seconds if was_asking else 0.0
        if self._asking != was_asking:
            self.refresh()
        for character, share in self._bar_shares.items():
            gap = self._play.story.standing(character).progress - share
            self._bar_shares[character] += max(-0.5 * seconds, min(0.5 * seconds, gap))

    def handle(self, event: Input) -> bool:
        if not self._asking:
            hurries = confirms(event) or (isinstance(event, Press) and event.control is Control.INTERACT)
            if hurries:
                self._go_on()
            return hurries
        if isinstance(event, Press) and event.button != "key:escape":
            backs_out = event.intent is Intent.BACK or event.button == "key:backspace"
            if (backs_out or confirms(event)) and self._asked_for < _SECONDS_BEFORE_ANSWERING:
                return True
            if backs_out:
                self._back()
                return True
        return super().handle(event)

    def lay_out(self) -> Iterator[Widget]:
        easel, area, line = self.easel, self.host.area, self._line
        text_width, step = self._text_width, easel.text.line_height(SPEECH)
        width = text_width + _FACE_ROOM + _RIGHT_OF_TEXT
        self._fit_line()
        head = easel.text.line_height(Style(_NAME))
        height = max(
            124, 28 + head + max(2 * step, easel.text.height(self._typewriter.page, text_width, SPEECH))
        )
        plate = Rect(_LEFT_OF_PLATE, area.bottom - 16 - height, width, height)
        yield Plate(plate)
        speech = Rect(plate.x + _FACE_ROOM, plate.y + 12 + head, text_width, height - 24 - head)
        if line.speaker is None:
            speech = speech.move_to(
                center=plate.center, height=easel.text.height(self._typewriter.page, text_width, SPEECH)
            )
            speech.center = plate.center
        else:
            yield from self._speaker(line.speaker, plate, Rect(speech.x, plate.y + 10, text_width, head))
        yield CustomDrawing(speech, partial(self._paint_speech, line.speaker is None))
        if self._asking:
            yield from self._answers(plate)

    def _now(self) -> object:
        talk = self._play.state.conversation
        return talk and (talk.character, talk.event, talk.answer)

    def _begin(self) -> None:
        dialogue = self._play.dialogue
        assert dialogue is not None
        self._dialogue: Dialogue = dialogue
        self._moment, self._giving, self._asked_for, self.focus = self._now(), False, 0.0, None
        self._start_line(0)

    def _start_line(self, index: int) -> None:
        self._index, self._typewriter = index, Typewriter()
        # At once, or a second press in this frame would find an empty line, and skip it.
        self._fit_line()
        if index >= len(self._dialogue.lines):
            self._typewriter.hurry()
        self.refresh()

    def _fit_line(self) -> None:
        wrap = partial(self.easel.text.wrap, width=self._text_width, style=SPEECH)
        self._typewriter.fit(self.tr.text(self._line.text), wrap)

    @property
    def _text_width(self) -> int:
        return min(1100, self.host.area.width - _LEFT_OF_PLATE - 29) - _FACE_ROOM - _RIGHT_OF_TEXT

    @property
    def _line(self) -> Said:
        """Once all is said, or when there is nothing to say: who this is."""
        dialogue = self._dialogue
        if self._index < len(dialogue.lines):
            return dialogue.lines[self._index]
        if dialogue.character == self._play.game.script.hero:
            return Said(None, dialogue.event.name if dialogue.event else "")
        person = self._play.game.script.characters[dialogue.character]
        return Said(person.id, dialogue.event.name if dialogue.event else person.description)

    @property
    def _is_over(self) -> bool:
        """An answer has been given, and there is nothing more to talk about."""
        talk = self._play.state.conversation
        return bool(
            talk and (talk.answer or talk.over) and not (self._dialogue.event or self._dialogue.topics)
        )

    @property
    def _asking(self) -> bool:
        """An event's choices come up beside its last line. Topics wait until that has been read."""
        dialogue = self._dialogue
        if self._index >= len(dialogue.lines):
            return True
        has_choices = dialogue.event is not None and bool(dialogue.event.choices)
        return has_choices and self._index == len(dialogue.lines) - 1 and self._typewriter.is_finished

    def _go_on(self) -> None:
        dialogue = self._dialogue
        if not self._typewriter.hurry():
            if self._index < len(dialogue.lines) - 1:
                self._start_line(self._index + 1)
            elif dialogue.event is not None:
                self.host.act(Choose(dialogue.event.id))
            elif self._is_over:
                self.host.act(Leave())
            else:
                self._start_line(self._index + 1)
        self.refresh()

    def _back(self) -> None:
        if self._giving:
            self._offer_gifts(False)
        else:
            self.host.act(Open(None) if self._dialogue.event else Leave())

    def _offer_gifts(self, giving: bool) -> None:
        self._giving, self.focus = giving, None
        self.refresh()

    def _speaker(self, character: str, plate: Rect, head: Rect) -> Iterator[Widget]:
        easel = self.easel
        face = portrait(easel, character, 112, self._play.hero.role.id)
        place = Rect(plate.x + 16, plate.y - 16, 136, 136)
        yield CustomDrawing(place, lambda canvas, box: easel.ornaments.rosette(canvas, box.center, 56, face))
        name, style = self.words.character(character), Style(_NAME, easel.theme.gold, bold=True)
        label = head.move_to(width=min(head.width * 2 // 5, easel.text.width(name, style) + 1))
        yield Label(label, name, style)
        if character != self._play.game.script.hero:
            standing = self._play.story.standing(character)
            self._bar_shares.setdefault(character, standing.progress)
            rest = Rect(label.right + 14, head.y, head.right - label.right - 14, head.height)
            yield CustomDrawing(
                rest, lambda on, at: draw_standing(on, at, easel, standing, self._bar_shares[character])
            )

    def _paint_speech(self, narrated: bool, canvas: Surface, box: Rect) -> None:
        easel, is_aside = self.easel, self._index >= len(self._dialogue.lines)
        style = Style(SPEECH.size, easel.theme.label) if narrated or is_aside else SPEECH
        shown = None if is_aside else self._typewriter.shown
        easel.text.paragraph(
            canvas, self._typewriter.page, box, style, "centre" if narrated else "left", shown=shown
        )
        if self._typewriter.is_at_page_end and not self._asking:
            nod = 3 * (int(self._seconds * 2.5) % 2)
            corner = (min(1100 + _LEFT_OF_PLATE, canvas.width - 29) - 36, canvas.height - 46 + nod)
            easel.ornaments.icon(canvas, "down", corner, 18)

    def _answers(self, plate: Rect) -> list[Widget]:
        def listed(box: Rect) -> Stack:
            column = Stack(self.easel, box, 6, scrolls="answers")
            self._list_answers(column)
            return column

        # As narrow as they can be without growing taller, so as to hide little of the scene.
        heights = {width: listed(Rect(0, 0, width, 0)).height for width in _ANSWER_WIDTHS}
        width = min(heights, key=heights.__getitem__)
        box = Rect(0, 0, width, min(heights[width], plate.top - 190))
        return listed(box.move_to(bottomright=(plate.right + GUTTER, plate.top - 10))).widgets

    def _list_answers(self, column: Stack) -> None:
        dialogue, story, act, words = self._dialogue, self._play.story, self.host.act, self.words
        if dialogue.event is not None:
            for option in dialogue.options_shown:
                why = " · ".join(words.unmet(reason, dialogue.character) for reason in option.unmet)
                choose = partial(act, Choose(dialogue.event.id, option.index))
                column.button(
                    option.index, words.choice(option.choice), choose, note=why, enabled=option.open
                )
            return
        for topic in dialogue.topics:
            if topic.gift is None and not self._giving:
                is_new = not story.times_done(topic.id)
                value = self.tr.ui("New") if is_new else ""
                column.button(
                    ("topic", topic.id),
                    words.event(topic),
                    partial(act, Open(topic.id)),
                    marked=is_new,
                    value=value,
                )
            elif topic.gift is not None and self._giving:
                icon = self.easel.pictures.icon(story.script.items[topic.gift].icon, 36, topic.gift)
                give, held = partial(act, Choose(topic.id)), f"×{story.held(topic.gift)}"
                column.button(("gift", topic.gift), words.item(topic.gift), give, picture=icon, value=held)
        if not self._giving and any(topic.gift for topic in dialogue.topics):
            column.button("gifts", self.tr.ui("Give a gift…"), partial(self._offer_gifts, True))
        column.button("leave", self.tr.ui("Back") if self._giving else self.tr.ui("Goodbye"), self._back)
