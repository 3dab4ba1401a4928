"""A game with no levels: in place of the world map, the people whom the hero can talk to."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Surface

from kithway.content import Game
from kithway.desktop.screens.backdrop import Backdrop
from kithway.desktop.screens.books.journal import Journal
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.menu import Menu
from kithway.desktop.screens.playing.faces import portrait
from kithway.desktop.screens.playing.following import Following, HandOver
from kithway.desktop.screens.playing.pause import Pause
from kithway.desktop.widgets.buttons import Button
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.draw.level.actors import draw_picture_and_fade
from kithway.play import Rest, Talk
from kithway.play.places import characters_about

_WIDTH = 660


def story_background(game: Game) -> str | None:
    return game.presentation.world_map.background or game.presentation.menu.background


class StoryScreen(Following):
    pauses_when_interrupted = False

    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host, arrival)
        self._backdrop = Backdrop(host.easel, story_background(host.game), host.area.size)
        self._people = _People(host, self)

    @property
    def music(self) -> str | None:
        if (staging := self.play.staging) and staging.music is not None:
            return staging.music or None
        return self.host.game.presentation.world_map.music or self.host.game.presentation.menu.music

    def keep_up(self, happenings: Sequence[object]) -> None:
        self.page = None if self.play.state.conversation else self._people
        self.keep_talking(happenings)

    def draw_scenery(self, canvas: Surface) -> None:
        self._backdrop.draw(canvas, self.shown_for)
        if self.play.staging:
            draw_picture_and_fade(canvas, self.host.easel, self.play.staging)


class _People(Menu):
    veil = 0

    def __init__(self, host: PlayHost, screen: StoryScreen) -> None:
        super().__init__(host)
        self._screen, self._play = screen, screen.play

    def lay_out(self) -> list[Widget]:
        return self.card(_WIDTH, self._fill)

    def _fill(self, column: Stack) -> None:
        play, words = self._play, self.words
        if readings := " · ".join(self._readings()):
            column.note(readings, "centre")
        if quest := play.followed_quest:
            column.point("flag", words.quest_step(quest), self.easel.theme.gold)
        if column.height:
            column.rule()
        for name in characters_about(play):
            has_news = play.story.has_news(name)
            column.button(
                ("person", name),
                words.character(name),
                partial(self.host.act, Talk(name)),
                picture=portrait(self.easel, name, 48),
                note=self.tr.text(play.game.script.characters[name].description),
                marked=has_news,
                value=self.tr.ui("New") if has_news else "",
            )
        self._footer(column)

    def _readings(self) -> Iterator[str]:
        story, words = self._play.story, self.words
        if self._play.game.shows("date"):
            yield from (words.date(story.state.hours), words.clock(story.state.hours))
        yield from (f"{words.variable(name)} {story.variable(name)}" for name in story.script.shown_variables)

    def _footer(self, column: Stack) -> None:
        host, ui, shows = self._screen.host, self.tr.ui, self._play.game.shows
        column.take(0)
        if shows("date"):
            column.button("rest", ui("Rest until morning"), partial(host.act, Rest()), align="centre")
        buttons = [("menu", ui("Menu"), lambda: self.open(Pause(host, self._screen.session)))]
        if shows("journal"):
            buttons.insert(0, ("journal", ui("Journal"), lambda: self.open(Journal(host, self._play))))
        for (key, text, press), box in zip(buttons, across(column.take(), *[1] * len(buttons)), strict=True):
            column.add(Button(box, press, text, key=key, align="centre"))
