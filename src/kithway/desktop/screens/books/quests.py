"""The journal's page of quests."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from kithway.desktop.screens.menu import Menu
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.play import Follow, Playthrough
from kithway.story.quests import QuestStatus


class QuestPage:
    def __init__(self, journal: Menu, play: Playthrough) -> None:
        self._journal, self._play = journal, play
        self._shown = ""

    def fill(self, box: Rect) -> Iterator[Widget]:
        journal, statuses = self._journal, {status.quest.id: status for status in self._play.story.quests()}
        if isinstance(journal.focus, tuple) and journal.focus[0] == "quest":
            self._shown = journal.focus[1]
        left, right = across(box, 1, 1.5, gap=28)
        entries = Stack(journal.easel, left, scrolls="quests")
        for status in statuses.values():
            self._list(entries, status)
        if not statuses:
            entries.note(journal.tr.ui("You have no quests yet."))
        yield from entries.widgets
        if shown := statuses.get(self._shown) or next(iter(statuses.values()), None):
            page = Stack(journal.easel, right, 6, scrolls=("quest page", shown.quest.id))
            self._describe(page, shown)
            yield from page.widgets

    def _list(self, entries: Stack, status: QuestStatus) -> None:
        journal, quest, tr = self._journal, status.quest, self._journal.tr
        is_followed = status == self._play.followed_quest
        entries.button(
            ("quest", quest.id),
            journal.words.quest(quest.id),
            partial(journal.host.act, Follow(quest.id)) if status.step else None,
            note=tr.ui("Main quest") if quest.main else tr.ui("Side quest"),
            value=tr.ui("Following") if is_followed else "" if status.step else tr.ui("Done"),
            marked=is_followed,
        )

    def _describe(self, page: Stack, status: QuestStatus) -> None:
        """Steps to come are not shown, as they would give the story away."""
        tr, words, theme, quest = self._journal.tr, self._journal.words, page.easel.theme, status.quest
        page.heading(words.quest(quest.id), size=26)
        page.rule()
        page.text(tr.text(quest.description), colour=theme.label)
        for step in quest.steps[: status.steps_done]:
            page.point("tick", tr.text(step.text), theme.label)
        if status.step:
            page.point("flag", words.quest_step(status), theme.gold)
            page.note(words.whereabouts(status.step))
            if status != self._play.followed_quest:
                page.note(tr.ui("Select to follow it."))
