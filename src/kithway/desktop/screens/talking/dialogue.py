"""A conversation: its lines, typed out one by one, and then what the player can say or give."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from kithway.desktop.devices.controls import Control, Intent, label
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.menu import Menu
from kithway.desktop.screens.playing.faces import draw_standing, portrait
from kithway.desktop.screens.talking.answers import LEAVE, Answers
from kithway.desktop.screens.talking.backlog import Backlog
from kithway.desktop.screens.talking.placing import FACE_ROOM, NAME, SPEECH, Placing
from kithway.desktop.screens.talking.typewriter import Typewriter
from kithway.desktop.widgets.buttons import CLICK, confirms
from kithway.desktop.widgets.labels import CustomDrawing, Label, Picture, Plate
from kithway.desktop.widgets.widget import Widget
from kithway.draw.writing.text import Style
from kithway.play import Advance, Choose, Commands, Leave, Playthrough, Skip
from kithway.play.runner import has_seen
from kithway.story import Chose, Said
from kithway.story.scripting.filling import FilledChoice, FilledSaid
from kithway.story.shops import Shop

# A press that was meant to hurry the last line must not pick an answer.
_SECONDS_BEFORE_ANSWERING = 0.25
_SECONDS_A_HURRIED_LINE = 0.08
_SHORTCUTS = {"keys": ("key:e", "key:q"), "pad": ("pad:rightshoulder", "pad:leftshoulder")}
_HINT = Style(14, bold=True, outline=2, scales=False)
_HINT_ROOM = 20


class DialogueBox(Menu):
    host: PlayHost
    rank = -1
    dismissible = False
    veil = 0

    def __init__(self, host: PlayHost, play: Playthrough) -> None:
        super().__init__(host)
        self._play = play
        self._seconds = self._shown_for = self._asked_for = 0.0
        self._bar_shares: dict[str, float] = {}
        self._hints: list[tuple[Rect, Callable[[], object]]] = []
        self._shop_due: Shop | None = None
        self._is_at_top = self._has_had_topic = False
        self.covers_down_to = 0
        """Where the box ends, while it is at the top of the screen."""
        self._passage: object = None
        self._logged = 0
        """How many lines of this passage are in the backlog."""
        self._begin()

    def hear(self, happenings: Sequence[object]) -> None:
        if chose := next((each for each in happenings if isinstance(each, Chose)), None):
            self._log_answer(chose.choice)
            self._passage = None
            self._begin()
        elif self._moment != self._now():
            self._begin()

    def update(self, seconds: float) -> None:
        if self._is_over and not self._has_line:
            self.host.act(Leave())
            return
        if self._shop_due and not self._has_line:
            shop, self._shop_due = self._shop_due, None
            self._answers.browse(shop.id)
        self._seconds += seconds
        self._shown_for += seconds
        was_asking = self._asking
        if self._typewriter.advance(seconds) and self._has_line:
            self.host.cue("typing")
        self._asked_for = self._asked_for + seconds if was_asking else 0.0
        if self._asking != was_asking:
            self.refresh()
        for character, share in self._bar_shares.items():
            gap = self._play.story.standing(character).progress - share
            self._bar_shares[character] += max(-0.5 * seconds, min(0.5 * seconds, gap))
        if self._play.is_running:
            self.host.tick(Commands())
            if self._is_at_top != Placing(self.easel, self.host.area, self._play).is_at_top:
                self.refresh()  # The camera has moved the speakers to where the box is.
        if self._shown_for > _SECONDS_A_HURRIED_LINE and self._is_seen and self.host.inputs.take().run:
            self._shown_for = 0.0
            if not self._asking:
                self._go_on()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press) and (shortcut := self._shortcut(event)):
            shortcut()
            return True
        if not self._asking:
            hurries = confirms(event) or (isinstance(event, Press) and event.control is Control.INTERACT)
            if hurries and self._has_line:
                self._go_on()
            return hurries
        # At an event's options there may be no way back, so Esc pauses there.
        if isinstance(event, Press) and not (event.button == "key:escape" and self._dialogue.event):
            backs_out = event.intent is Intent.BACK or event.button == "key:backspace"
            if (backs_out or confirms(event)) and self._asked_for < _SECONDS_BEFORE_ANSWERING:
                return True
            if backs_out:
                self._answers.back()
                return True
        return super().handle(event)

    def lay_out(self) -> Iterator[Widget]:
        easel, line, placing = self.easel, self._line, self._fit_line()
        text_height = easel.text.height(self._typewriter.page, placing.text_width, SPEECH)
        plate = placing.plate(text_height)
        self.covers_down_to = plate.bottom + _HINT_ROOM if placing.is_at_top else 0
        if self._has_line or self._asking:
            yield Plate(plate)
            speech = Rect(plate.x + FACE_ROOM, plate.y + 12 + placing.head, placing.text_width, text_height)
            if line.speaker is None:
                speech.center = plate.center
            else:
                yield from self._speaker(line, plate, speech.move_to(y=plate.y + 10, height=placing.head))
            yield CustomDrawing(speech, partial(self._paint_speech, line.speaker is None, plate))
        self._hints = []
        if self._asking:
            yield from self._answers.beside(plate, placing.faces())
        elif self._play.game.format >= 2:
            yield from self._shortcut_hints(plate if self._has_line else plate.move_to(top=plate.bottom))

    def _now(self) -> object:
        talk, asks = self._play.state.conversation, self._play.story.scripts.is_asking
        return talk and (talk.character, talk.event, talk.answer, talk.line, len(talk.heard), talk.over, asks)

    def _begin(self) -> None:
        dialogue, talk = self._play.dialogue, self._play.state.conversation
        assert dialogue is not None and talk is not None
        self._dialogue, self._answers = dialogue, Answers(self, self._play, dialogue)
        self._moment, self._asked_for, self._shown_for = self._now(), 0.0, 0.0
        # One press too many at the end of a scene must not start another.
        self._has_had_topic |= bool(dialogue.event or talk.answer or talk.heard)
        self.focus = LEAVE if self._has_had_topic and not dialogue.event else None
        self._is_seen = self._has_line and has_seen(self._play, talk, self._line)
        self._typewriter, self._shop_due = Typewriter(), dialogue.shop_to_open
        # At once, or a second press in this frame would find an empty line, and skip it.
        self._fit_line()
        if not self._has_line:
            self._typewriter.hurry()
        self._log(dialogue.lines[: dialogue.line + 1])
        self.refresh()

    def _log(self, lines: list[Said]) -> None:
        if self._passage != lines[:1] or len(lines) < self._logged:
            self._passage, self._logged = lines[:1], 0
        if self.host.session is not None:
            self.host.session.said.extend(lines[self._logged :])
        self._logged = len(lines)

    def _log_answer(self, index: int) -> None:
        options, hero = self._dialogue.options, self._play.game.script.hero
        if self.host.session is not None and index < len(options) and (choice := options[index].choice).text:
            said = Said(hero, choice.text)
            if isinstance(choice, FilledChoice):
                said = FilledSaid(hero, choice.text, choice.filling)
            self.host.session.said.append(said)

    def _fit_line(self) -> Placing:
        placing = Placing(self.easel, self.host.area, self._play)
        self._is_at_top = placing.is_at_top
        wrap = partial(self.easel.text.wrap, width=placing.text_width, style=SPEECH)
        self._typewriter.fit(self.words.line(self._line), wrap, placing.lines_a_page)
        return placing

    @property
    def _has_line(self) -> bool:
        return self._dialogue.line < len(self._dialogue.lines)

    @property
    def _line(self) -> Said:
        """Once all is said: the line that a script is asking at, who this is, or their last words."""
        dialogue = self._dialogue
        if self._has_line or (dialogue.lines and dialogue.event):
            return dialogue.lines[min(dialogue.line, len(dialogue.lines) - 1)]
        if dialogue.character == self._play.game.script.hero:
            return Said(None, dialogue.event.name if dialogue.event else "")
        person = self._play.game.script.characters[dialogue.character]
        about = dialogue.event.name if dialogue.event else person.description
        last_words = (said for said in reversed(dialogue.lines) if said.speaker == person.id)
        if about or dialogue.event:
            return Said(person.id, about)
        return next(last_words, Said(person.id, self.tr.ui("What will you talk about?")))

    @property
    def _is_over(self) -> bool:
        """An answer has been given, and there is nothing more to talk about."""
        talk = self._play.state.conversation
        return bool(
            talk
            and (talk.answer or talk.over)
            and not (self._dialogue.event or self._dialogue.topics or self._dialogue.shops)
        )

    @property
    def _asking(self) -> bool:
        """An event's choices come up beside its last line. Topics wait until that has been read."""
        dialogue = self._dialogue
        is_script = dialogue.event is not None and dialogue.event.script is not None
        if not self._has_line:
            return not self._is_over and (bool(dialogue.options) or not is_script)
        has_choices = dialogue.event is not None and bool(
            dialogue.options if is_script else dialogue.event.choices
        )
        return has_choices and dialogue.line == len(dialogue.lines) - 1 and self._typewriter.is_finished

    def _go_on(self) -> None:
        dialogue, event = self._dialogue, self._dialogue.event
        if not self._typewriter.hurry():
            is_last = dialogue.line >= len(dialogue.lines) - 1
            if is_last and event is not None and event.script is None:
                self.host.act(Choose(event.id))
            else:
                self.host.act(Leave() if is_last and self._is_over else Advance())
        self.refresh()

    def _skip(self) -> None:
        self.host.act(Skip())

    def _look_back(self) -> None:
        self.open(Backlog(self.host, self.host.session.said if self.host.session else ()))

    def _shortcut(self, press: Press) -> Callable[[], object] | None:
        if press.button == CLICK and press.at is not None:
            return next((call for box, call in self._hints if box.collidepoint(press.at)), None)
        if press.intent is Intent.NEXT_TAB and not (self._asking or press.repeated):
            return self._skip
        return self._look_back if press.intent is Intent.PREVIOUS_TAB else None

    def _shortcut_hints(self, plate: Rect) -> Iterator[Widget]:
        """Along the plate's free edge, from the right. They can be clicked, but never take the focus."""
        easel, ui, inputs = self.easel, self.tr.ui, self.host.inputs
        skip, look_back = (label(button, self.tr, inputs.keymap) for button in _SHORTCUTS[inputs.device])
        hints: list[tuple[str, str, Callable[[], object]]] = [
            (skip, ui("Skip"), self._skip),
            (look_back, ui("Look back"), self._look_back),
        ]
        if self._is_seen and (key := easel.keys.get("run")):
            hints.append((key, ui("Hurry"), self._go_on))
        right, top = plate.right - 8, plate.top - 30 if plate.top > 60 else plate.bottom + 4
        for key, words, call in hints:
            cap, width = easel.ornaments.key(key, 12), easel.text.width(words, _HINT) + 4
            box = Rect(0, top, cap.width + width + 4, 26).move_to(right=right)
            yield Picture(box.move_to(width=cap.width), cap)
            yield Label(Rect(box.right - width, top, width, 26), words, _HINT)
            self._hints.append((box.inflate(12, 16), call))
            right = box.left - 16

    def _speaker(self, line: Said, plate: Rect, head: Rect) -> Iterator[Widget]:
        easel, character = self.easel, line.speaker or ""
        mood = line.mood if isinstance(line, FilledSaid) else None
        face = portrait(easel, character, 112, self._play.hero.role.id, mood)
        place = Rect(plate.x + 16, plate.y - 16, 136, 136)
        yield CustomDrawing(place, lambda canvas, box: easel.ornaments.rosette(canvas, box.center, 56, face))
        name, style = self.words.character(character), Style(NAME.size, easel.theme.gold, bold=True)
        name_box = head.move_to(width=min(head.width * 2 // 5, easel.text.width(name, style) + 1))
        yield Label(name_box, name, style)
        if character != self._play.game.script.hero:
            self._bar_shares.setdefault(character, self._play.story.standing(character).progress)
            rest = Rect(name_box.right + 14, head.y, head.right - name_box.right - 14, head.height)
            yield CustomDrawing(rest, partial(self._paint_standing, character))

    def _paint_standing(self, character: str, canvas: Surface, box: Rect) -> None:
        draw_standing(
            canvas, box, self.easel, self._play.story.standing(character), self._bar_shares[character]
        )

    def _paint_speech(self, narrated: bool, plate: Rect, canvas: Surface, box: Rect) -> None:
        easel, is_aside = self.easel, not self._has_line
        style = Style(SPEECH.size, easel.theme.label) if narrated or is_aside else SPEECH
        shown = None if is_aside else self._typewriter.shown
        easel.text.paragraph(
            canvas, self._typewriter.page, box, style, "centre" if narrated else "left", shown=shown
        )
        if self._typewriter.is_at_page_end and not self._asking:
            nod = 3 * (int(self._seconds * 2.5) % 2)
            easel.ornaments.icon(canvas, "down", (plate.right - 36, plate.bottom - 30 + nod), 18)
