"""The journal: how each friendship stands and what it lacks, what has happened, and achievements."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import Rect, Surface

from kithway.content.interface import Part
from kithway.desktop.devices.controls import Control
from kithway.desktop.screens.books.quests import QuestPage
from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.screens.playing.faces import draw_standing, portrait
from kithway.desktop.widgets.labels import CustomDrawing
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.play import Playthrough
from kithway.play.friendships import next_step, people_known
from kithway.story import Pair, Record, Standing


class Journal(FramedMenu):
    opened_by = Control.JOURNAL
    part: Part = "journal"

    def __init__(self, host: MenuHost, play: Playthrough) -> None:
        super().__init__(host)
        self._story, self._game, self._quests = play.story, play.game, QuestPage(self, play)
        self._next_steps = {who: next_step(play, who) for who in people_known(play)}
        self._shown: str | None = None

    def title(self) -> str:
        return self.tr.ui("Journal")

    def tabs(self) -> Sequence[str]:
        return list(self._pages())

    def fill(self, box: Rect) -> Iterator[Widget]:
        yield from list(self._pages().values())[self.tab](box)

    def _pages(self) -> dict[str, Callable[[Rect], Iterable[Widget]]]:
        script, ui = self._story.script, self.tr.ui
        pages: dict[str, Callable[[Rect], Iterable[Widget]]] = {}
        if script.quests:
            pages[ui("Quests")] = self._quests.fill
        if script.others or not script.quests:
            pages[ui("People")] = self._people
        if self._game.shows("timeline"):
            pages[ui("Timeline")] = self._timeline
        if script.achievements:
            pages[ui("Achievements")] = self._achievements
        return pages

    def _people(self, box: Rect) -> Iterator[Widget]:
        left, right = across(box, 1, 2.2, gap=28)
        people = Stack(self.easel, left, scrolls="people")
        if not self._story.script.others:
            people.note(self.tr.ui("There is nobody to meet in this game."))
        elif not self._next_steps:
            people.note(self.tr.ui("You have met nobody yet."))
        for character, step in self._next_steps.items():
            stage = self.words.stage(self._story.stage_with(character), character)
            face = portrait(self.easel, character, 56)
            people.button(
                ("person", character),
                self.words.character(character),
                None,
                note=stage if self._game.shows_affinity(character) else "",
                picture=face,
                marked=step is not None,
                value="!" if step else "",
            )
            if self._shown is None or self.focus == ("person", character):
                self._shown = character
        yield from people.widgets
        if self._shown is not None:
            yield from self._person(self._shown, right)

    def _person(self, character: str, box: Rect) -> Iterator[Widget]:
        easel, standing = self.easel, self._story.standing(character)

        def paint_face(canvas: Surface, place: Rect) -> None:
            easel.ornaments.rosette(canvas, place.center, 56, portrait(easel, character, 112))

        yield CustomDrawing(Rect(box.topleft, (140, 140)), paint_face)
        head = Stack(easel, Rect(box.x + 160, box.y + 16, box.width - 160, 124), gap=10)
        head.heading(self.words.character(character), size=28)
        head.add(
            CustomDrawing(
                head.take(32), lambda on, at: draw_standing(on, at, easel, standing, standing.progress)
            )
        )
        yield from head.widgets
        top = max(box.y + 152, head.y)
        page = Stack(easel, Rect(box.x, top, box.width, box.bottom - top), gap=6, scrolls=("page", character))
        page.text(
            self.tr.text(self._story.script.characters[character].description), colour=easel.theme.label
        )
        if step := self._next_steps[character]:
            page.point("speech", step.worded(self.words, self.tr), easel.theme.notice)
        if self._game.shows_affinity(character):
            self._next_stage(page, standing)
        if history := self._story.history(character):
            page.take(4)
            page.heading(self.tr.ui("So far"), size=20)
            for record in reversed(history):
                self._entry(page, record, standing.pair)
        yield from page.widgets

    def _next_stage(self, page: Stack, standing: Standing) -> None:
        if standing.next_threshold is None:
            return
        page.take(4)
        stage = self.words.stage(standing.stage + 1, standing.pair)
        page.heading(self.tr.ui("Next stage: {stage}", stage=stage), size=20)
        if (lacking := standing.next_threshold - standing.affinity) > 0:
            page.point(
                "flower", self.tr.ui("{points} more affinity", points=lacking), self.easel.theme.affinity
            )
        for milestone in standing.missing_milestones:
            page.point("lock", self.words.milestone_ahead(milestone), self.easel.theme.text)

    def _entry(self, page: Stack, record: Record, pair: Pair, *, named: bool = False) -> None:
        title, description = self.words.record(record, pair)
        if record.milestone is None:
            title, description = description, ""
        elif named:
            title = self.tr.ui("{name}: {milestone}", name=self.words.pair(pair), milestone=title)
        when, what = across(Rect(page.box.x, page.y, page.width, 0), 1, 4.5 if named else 3.4)
        what = what if self._game.shows("date") else Rect(page.box.x, page.y, page.width, 0)
        date, text = Stack(self.easel, when.move(0, 2)), Stack(self.easel, what, gap=0)
        if self._game.shows("date"):
            date.note(self.words.date(record.at))
        if record.milestone is None:
            text.point("heart", title, self.easel.theme.affinity)
        else:
            text.point("star", title, self.easel.theme.gold)
        below = Stack(self.easel, Rect(what.x + 28, text.y, what.width - 28, 0))
        below.note(description, colour=self.easel.theme.text)
        page.take(max(date.height, text.height + below.height))
        for widget in (*date.widgets, *text.widgets, *below.widgets):
            page.add(widget)

    def _timeline(self, box: Rect) -> list[Widget]:
        page = Stack(self.easel, box.inflate(-80, 0), gap=10, scrolls="timeline")
        records = [
            (record, bond.pair) for bond in self._story.state.bonds.values() for record in bond.history
        ]
        for record, pair in reversed(sorted(records, key=lambda each: each[0].at)):
            self._entry(page, record, pair, named=True)
        if not records:
            page.note(self.tr.ui("Nothing has happened yet. Go and talk to someone."), "centre")
        return page.widgets

    def _achievements(self, box: Rect) -> list[Widget]:
        page, earned = (
            Stack(self.easel, box.inflate(-160, 0), scrolls="achievements"),
            self._story.achievements,
        )
        for name, achievement in self._story.script.achievements.items():
            won = name in earned
            icon = self.easel.ornaments.icon_picture(
                "star" if won else "lock", 32, None if won else self.easel.theme.label
            )
            title, note = self.tr.text(achievement.title), self.tr.text(achievement.description)
            value = self.tr.ui("Earned") if won else ""
            page.button(("won", name), title, None, note=note, picture=icon, marked=won, value=value)
        return page.widgets
