"""Makes an event that has a script answer as any other does: its lines, then its choices, then one choice."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy, deepcopy
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from kithway.language import Translator
from kithway.logic.locks import Unmet
from kithway.relationships import Happening, NoSuchChoice, NotOpen, Plugin, Relationships
from kithway.relationships.cast import Who
from kithway.relationships.events import Event, Line
from kithway.relationships.questions import Option, PairFacts, Said
from kithway.relationships.state import Bond, Chose, Pair
from kithway.story.script import Script
from kithway.story.scripting.filling import FilledChoice, FilledSaid, Filling
from kithway.story.scripting.run import ScriptRun
from kithway.story.state import StoryState


class ScriptedRelationships(Relationships):
    state: StoryState

    def __init__(self, script: Script, state: StoryState, plugins: Iterable[Plugin]) -> None:
        super().__init__(script, state, plugins)
        self.script = script
        self._reply: list[Said] = []

    @cached_property
    def scripts(self) -> ScriptRun:
        """For a caller that shows a script line by line."""
        return ScriptRun(self, self.script.book, self.state.yarn)

    def lines(self, event_id: str, who: Who | None = None) -> list[Said]:
        """A script's are those up to its next choice."""
        if self.cast.event(event_id).script:
            return self._rehearsal(event_id, who)[0]
        return super().lines(event_id, who)

    def choices(self, event_id: str, who: Who | None = None) -> list[Option]:
        if self.cast.event(event_id).script:
            return self._rehearsal(event_id, who)[1]
        options = super().choices(event_id, who)
        return (
            [self._filled_option(option) for option in options] if self.script.book.placeholders else options
        )

    def reply(self, event_id: str, choice_index: int, who: Who | None = None) -> list[Said]:
        """A script's is what the last `choose` played, up to the next choice."""
        return self._reply if self.cast.event(event_id).script else super().reply(event_id, choice_index, who)

    def choose(
        self, event_id: str, choice_index: int, who: Who | None = None, *, run_after_hooks: bool = True
    ) -> list[Happening]:
        """In a script, it plays up to the choice, makes it, and plays on to the next."""
        if not self.cast.event(event_id).script:
            return super().choose(event_id, choice_index, who, run_after_hooks=run_after_hooks)
        pair = self.check_choice(event_id, choice_index, who)
        _, happenings = self._play_to_choice(self.cast.event(event_id), pair)
        self._reply = []
        # The rehearsal ran no hooks, and one of them may have closed the option since.
        if self.scripts.is_asking and self.scripts.is_open(choice_index):
            happenings += self.scripts.choose(choice_index)
            self._reply, later = self._play_passage()
            happenings += later
        elif not self.scripts.is_running:
            happenings.insert(0, Chose(event_id, choice_index, pair))
        return happenings + (self.run_after_hooks() if run_after_hooks else [])

    def check_choice(self, event_id: str, choice_index: int, who: Who | None) -> Pair:
        """Refuse a choice of a script that is not open, or will not be when the script comes to it."""
        pair = self.pair_for(event_id, who)
        if reasons := self.why_locked(event_id, pair):
            raise NotOpen(f'"{event_id}"', reasons)
        options = self.choices(event_id, pair)
        if type(choice_index) is not int or not 0 <= choice_index < len(options):
            raise NoSuchChoice(f'"{event_id}" has no choice {choice_index!r}; use 0 to {len(options) - 1}')
        if lacking := options[choice_index].unmet:
            raise NotOpen(f'choice {choice_index} of "{event_id}"', lacking)
        return pair

    def catch_up(self) -> list[Happening]:
        # A flag is false until it is set, so one that a script declares as true is set once, here.
        for name in self.script.book.true_at_first:
            if name not in self.state.yarn.variables:
                self.state.yarn.variables[name] = True
                self.set_flag(name[1:])
        return super().catch_up()

    def _rehearsal(self, event_id: str, who: Who | None) -> tuple[list[Said], list[Option]]:
        """What the event's script would say and then ask. It is played on a copy, with no hooks."""
        pending = self.pending
        is_under_way = pending is not None and pending.event == event_id and self.scripts.is_running
        if is_under_way and self.scripts.is_asking:
            return [], self.scripts.options()
        understudy = self._copy()
        if not is_under_way:
            understudy.state.yarn.stack, understudy.state.yarn.offered = [], []
        lines, _ = understudy._play_to_choice(self.cast.event(event_id), self.pair_for(event_id, who))
        return lines, understudy.scripts.options()

    def _copy(self) -> Self:
        other = copy(self)
        other.__dict__.pop("scripts", None)
        other.state = deepcopy(replace(self.state, bonds={}))
        other.state.bonds = _CopiedBonds(self.state.bonds)
        other._plugins, other._untold = (), []
        return other

    def _play_to_choice(self, event: Event, pair: Pair) -> tuple[list[Said], list[Happening]]:
        if not self.scripts.is_running:
            self.scripts.begin(event, pair)
        return self._play_passage()

    def _play_passage(self) -> tuple[list[Said], list[Happening]]:
        beats = list(self.scripts.passage())
        lines: list[Said] = [beat.shown for beat in beats if isinstance(beat.shown, Said)]
        return lines, [happening for beat in beats for happening in beat.happenings]

    def _locks(self, event: Event, facts: PairFacts) -> Iterator[Unmet]:
        is_locked = False
        for reason in super()._locks(event, facts):
            is_locked = True
            yield reason
        if event.script and not (is_locked or self.pending or self.scripts.has_content(event)):
            yield Unmet("not")

    def _said(self, event: Event, lines: Iterable[Line], pair: Pair) -> list[Said]:
        said = super()._said(event, lines, pair)
        for index, line in enumerate(said):
            if filling := self._filling(line.text):
                said[index] = FilledSaid(line.speaker, filling.worded(Translator()), filling)
        return said

    def _filled_option(self, option: Option) -> Option:
        if not (filling := self._filling(option.choice.text)):
            return option
        fields: dict[str, Any] = {
            **dict(option.choice),
            "text": filling.worded(Translator()),
            "filling": filling,
        }
        return replace(option, choice=FilledChoice.model_construct(**fields))

    def _filling(self, text: str) -> Filling | None:
        if (placeholders := self.script.book.placeholders.get(text)) is None:
            return None
        values = {written: self.scripts.value(tree) for written, tree in placeholders.items()}
        return Filling(text, values, has_markup=False)


class _CopiedBonds(dict[str, Bond]):
    """Copies a bond when it is first asked for, so that a rehearsal pays only for those that it reads."""

    def __init__(self, originals: Mapping[str, Bond]) -> None:
        self._originals = originals

    def get(self, key: str, default: Any = None) -> Any:
        if key not in self and key in self._originals:
            self[key] = deepcopy(self._originals[key])
        return super().get(key, default)
