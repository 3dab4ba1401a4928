"""Plays an event's script on a story, from one line or direction to the next."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from kithway.expressions import Expression, Value
from kithway.language import Translator
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.locks import Unmet, explain
from kithway.logic.when import formula_of
from kithway.relationships import Happening, Relationships, StoryError, Vetoed
from kithway.relationships.events import CONTINUE, Event
from kithway.relationships.questions import Option
from kithway.relationships.state import Chose, EndingReached, Pair, Pending
from kithway.story.scripting.book import SPEAKER, ScriptBook
from kithway.story.scripting.commands import Direction, read_command
from kithway.story.scripting.filling import FilledChoice, FilledSaid, Filling
from kithway.story.scripting.storage import StoryStorage, as_when, story_functions
from kithway.yarn import Command, Line, Options, Runner, RunnerState, YarnError
from kithway.yarn.program import Guard, Offer, Snippet
from kithway.yarn.saliency import IN_ROUNDS

MAX_PASSAGE = 10_000
"""So many lines and commands with no choice among them are taken to be a loop."""


@dataclass(frozen=True, slots=True)
class ScriptStopped(Happening):
    """A script could not go on. The reason is for its author."""

    reason: str


class Beat(NamedTuple):
    """What to show next, if anything, and what happened on the way there."""

    shown: FilledSaid | Direction | None
    happenings: list[Happening]


class ScriptRun:
    """A view of the story's state, as `Story` is. While a script runs, its event is the one `pending`."""

    def __init__(self, story: Relationships, book: ScriptBook, state: RunnerState) -> None:
        self._story, self._book, self._state = story, book, state
        self._storage = StoryStorage(story, book.program, state.variables)
        self._runner = Runner(
            book.program,
            state,
            language=book.language,
            functions=story_functions(story),
            storage=self._storage,
        )
        self._runner.saliency = IN_ROUNDS
        self._steps = 0

    @property
    def is_running(self) -> bool:
        return bool(self._state.stack)

    @property
    def is_asking(self) -> bool:
        return bool(self._state.offered)

    def is_open(self, index: int) -> bool:
        return index < len(self._state.offered) and self._state.offered[index].open

    def ask_if_next(self) -> None:
        """If options come next, and one of them is open, begin asking."""
        if self._runner.is_about_to_ask():
            luck, stack = self._state.luck, self._state.stack
            with suppress(YarnError):  # The next step will meet it again, and report it.
                self._runner.next()
            if not any(option.open for option in self._state.offered):
                self._state.luck, self._state.stack, self._state.offered = luck, stack, []

    def has_content(self, event: Event) -> bool:
        return self._runner.has_any_content(event.script or "")

    def value(self, expression: Expression) -> Value:
        return self._runner.value(Snippet(expression, "", 0))

    def begin(self, event: Event, pair: Pair, node: str | None = None) -> None:
        """The caller has seen that it is open. With a `node`, it begins part of the way through."""
        self._story.record(event, pair)
        self._story.state.pending = Pending(event.id, pair)
        self._runner.start(node or event.script or "")

    def step(self) -> Beat:
        """Go on to the next line or direction. With none, the script is asking, or is over."""
        shown, happenings = None, self._storage.happenings
        try:
            shown = self._next()
        except (YarnError, StoryError, ValueError) as error:
            self._runner.stop()
            happenings.append(ScriptStopped(str(error)))
        if not self.is_running and (pending := self._story.pending):
            self._story.state.pending = None
            happenings += self._mark_done(pending.event)
        self._storage.happenings = []
        return Beat(shown, happenings)

    def passage(self) -> Iterator[Beat]:
        """Every beat up to the next choice, or the end."""
        while self.is_running and not self.is_asking:
            yield self.step()

    def options(self) -> list[Option]:
        """Those that it is asking with. With none, the one way on is `CONTINUE`."""
        offer = self._runner.upcoming
        asked = self._runner.next() if self.is_asking else None
        if not (isinstance(asked, Options) and isinstance(offer, Offer)):
            return [Option(0, CONTINUE, ())]
        options = []
        for index, (option, arm) in enumerate(zip(asked.options, offer.arms, strict=True)):
            said = self._said(option)
            choice = FilledChoice.model_construct(text=said.text, filling=said.filling)
            options.append(Option(index, choice, () if option.open else self._why_shut(arm.guard)))
        return options

    def choose(self, index: int) -> list[Happening]:
        """The caller has seen that it is open."""
        pending = self._story.pending
        assert pending is not None
        self._runner.choose(index)
        self._steps = 0
        return [Chose(pending.event, index, pending.pair)]

    def _next(self) -> FilledSaid | Direction | None:
        while (step := self._runner.next()) is not None:
            self._steps += 1
            if self._steps > MAX_PASSAGE:
                raise ValueError(
                    f'{self._place()}: the node "{self._state.stack[-1].node}" has gone on for '
                    f"{MAX_PASSAGE:,} lines with no choice, so it was stopped; give its loop a way to end"
                )
            if isinstance(step, Line):
                return self._said(step)
            if isinstance(step, Command):
                if isinstance(meaning := self._meaning(step), Direction):
                    return meaning
                self._storage.happenings += self._make(meaning)
            elif any(option.open for option in step.options):
                return None
            else:
                self._runner.choose(None)
        return None

    def _place(self) -> str:
        frame = self._state.stack[-1]
        node = self._book.program.nodes[frame.node]
        return f"{node.file}:{node.instructions[max(0, frame.at - 1)].line}"

    def _said(self, line: Line) -> FilledSaid:
        speaker, source = self._book.speeches.get(line.source, (None, line.source))
        if speaker is None and line.speaker and line.source.startswith("{"):
            speaker = self._book.people.get(line.speaker.casefold())
            source = SPEAKER.sub("", source) if speaker else source
        filling = Filling(source, dict(line.values))
        mood = next((tag.removeprefix("mood:") for tag in line.tags if tag.startswith("mood:")), None)
        return FilledSaid(speaker or None, filling.worded(Translator(self._book.language)), filling, mood)

    def _meaning(self, command: Command) -> CounterChange | Direction:
        if known := self._book.commands.get(command.words):
            return known
        try:
            return read_command(command.words, self._book.resolve, self._story.cast.variables)
        except ValueError as error:
            raise ValueError(f"{self._place()}: in <<{command.text}>>, {error}") from error

    def _make(self, change: CounterChange) -> list[Happening]:
        story, counter = self._story, change.counter
        assert story.pending is not None
        if counter.kind in ("affinity", "milestone"):
            with suppress(Vetoed):
                return story.change_bond(story.cast.event(story.pending.event), change) + self._catch_up()
            return []
        if counter.kind == "done":
            return [] if counter.name == story.pending.event else self._mark_done(counter.name)
        if change.how == "spend":
            # The script goes on whatever happens, so it takes what there is.
            change = change._replace(amount=min(change.amount, max(0, story.value(counter))))
        return story.change([change]) if change.amount else []

    def _mark_done(self, event: str) -> list[Happening]:
        happenings = self._story.change([CounterChange(StoryCounter("done", event), "add", 1)])
        return [*happenings, *([EndingReached(event)] if self._story.cast.event(event).ending else [])]

    def _catch_up(self) -> list[Happening]:
        """Quests go on after any change, even an empty one."""
        return self._story.change([])

    def _why_shut(self, guard: Guard) -> tuple[Unmet, ...]:
        """A test that a `when` could make explains itself as a `when` does."""
        if guard.once in self._state.variables:
            return (Unmet("done"),)
        texts = [as_when(test.tree, self._book.program, self._story.cast.variables) for test in guard.tests]
        reasons = [why for text in texts if text for why in explain("when", formula_of(text), self._story)]
        return tuple(dict.fromkeys(reasons)) if reasons and all(texts) else (Unmet("not"),)
