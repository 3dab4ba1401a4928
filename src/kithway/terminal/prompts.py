"""What the player reads at each turn, and the actions that they can answer with."""

from collections.abc import Iterable
from dataclasses import replace

from kithway.language import Translator
from kithway.logic.locks import Unmet
from kithway.play import Choose, DismissCredits, Leave, Open, Outing, Playthrough, Rest, Talk
from kithway.play.actions.action import Action
from kithway.play.actions.text import Operate, things_to_operate
from kithway.play.dialogue import Dialogue
from kithway.play.friendships import next_step, people_known
from kithway.play.happenings import Happening
from kithway.play.places import characters_about, levels_in_text, why_locked
from kithway.play.travel import rooms_of
from kithway.play.using import why_unusable, worded_deed
from kithway.story import DayStarted, Wording
from kithway.story.shops import Shop
from kithway.terminal.console import pick, say
from kithway.terminal.counter import pick_trade
from kithway.world.happenings import Cleared

JOURNAL = "journal"


class Prompter:
    def __init__(self, play: Playthrough, translator: Translator) -> None:
        self.play, self.tr = play, translator
        self.wording = Wording(play.game.script, translator)
        self._shopping: Shop | None = None
        self._news: list[str] = []
        """What a script did on its way through the lines that have yet to be shown."""

    def next_action(self) -> Action:
        if dialogue := self.play.dialogue:
            if self._shopping in dialogue.shops:
                return self._trade() or self._converse(replace(dialogue, lines=[]), has_shopped=True)
            self._shopping = None
            return self._converse(dialogue)
        if self.play.state.credits_due:
            say(f"~ {self.tr.ui('The End')} ~")
            for line in self.play.game.presentation.credits_after(self.play.state.ending).lines:
                say(self.tr.text(line))
            say()
            return DismissCredits()
        while isinstance(answer := self._roam(), str):
            self._journal()
        return answer

    def tell(self, happenings: Iterable[Happening]) -> None:
        for happening in happenings:
            if isinstance(happening, Cleared):
                self._tell_news()
                say(self._passing(happening.level))
            elif (
                not isinstance(happening, DayStarted)
                and self.play.game.tells_of(happening)
                and (line := self.wording.happening(happening))
            ):
                self._news.append(f"  * {line}")
        dialogue = self.play.dialogue
        if self._shopping or not (dialogue and dialogue.lines and self.play.game.format >= 2):
            self._tell_news()

    def _passing(self, level: str) -> str:
        name, game = self.wording.level(level), self.play.game
        if any(game.layouts[room].fights for room in rooms_of(game, level)):
            return self.tr.ui("You fight your way through {level}.", level=name)
        return self.tr.ui("You make your way through {level}.", level=name)

    def _tell_news(self) -> None:
        while self._news:
            say(self._news.pop(0))

    def _roam(self) -> Action | str:
        play, tr, wording = self.play, self.tr, self.wording
        hours = play.story.state.hours
        has_date = play.game.shows("date")
        readings = [*([wording.date(hours), wording.clock(hours)] if has_date else []), *self._variables()]
        say(f"\n== {' · '.join(readings)} ==" if readings else "")
        if quest := play.followed_quest:
            say(f">> {wording.quest_step(quest)}")
        options: list[tuple[str, Action | str | None]] = []
        for character in characters_about(play):
            mark = " (!)" if play.story.has_news(character) else ""
            options.append(
                (tr.ui("Talk to {name}", name=wording.character(character)) + mark, Talk(character))
            )
        for level in levels_in_text(play):
            label = tr.ui("Explore {level}", level=wording.level(level))
            options.append(self._option(label, why_locked(play, level), Outing(level)))
        for level, thing in things_to_operate(play):
            label = worded_deed(play, level, thing, wording, tr)
            options.append(self._option(label, why_unusable(play, thing), Operate(level, thing.id)))
        if has_date:
            options.append((tr.ui("Sleep until morning"), Rest()))
        return pick(tr, [*options, (tr.ui("Read the journal"), JOURNAL)])

    def _option(
        self, label: str, reasons: Iterable[Unmet], action: Action, who: str | None = None
    ) -> tuple[str, Action | None]:
        """With any reasons against it, it is shown with them and cannot be picked."""
        locks = self.tr.ui("; ").join(self.wording.unmet(reason, who) for reason in reasons)
        return (f"{label} [{locks}]", None) if locks else (label, action)

    def _variables(self) -> list[str]:
        story = self.play.story
        return [f"{self.wording.variable(id)} {story.variable(id)}" for id in story.script.shown_variables]

    def _converse(self, dialogue: Dialogue, *, has_shopped: bool = False) -> Action:
        tr, wording = self.tr, self.wording
        for said in dialogue.lines:
            text = wording.line(said)
            say(
                tr.ui("{name}: {line}", name=wording.character(said.speaker), line=text)
                if said.speaker
                else text
            )
        self._tell_news()
        if dialogue.shop_to_open and not has_shopped:
            self._shopping = dialogue.shop_to_open
            if trade := self._trade():
                return trade
        options: list[tuple[str, Action | Shop | None]] = []
        if event := dialogue.event:
            for option in dialogue.options_shown:
                label = wording.choice(option.choice)
                choose = Choose(event.id, option.index)
                options.append(self._option(label, option.unmet, choose, dialogue.character))
        elif dialogue.topics or dialogue.shops:
            for topic in dialogue.topics:
                label = wording.event(topic) + (" ★" if topic.is_main and self.play.game.format >= 2 else "")
                options.append((label, Choose(topic.id) if topic.gift else Open(topic.id)))
            options += [(wording.shop(shop.id), shop) for shop in dialogue.shops]
        else:
            talk = self.play.state.conversation
            if talk and not (talk.answer or talk.over or talk.heard):
                say(tr.ui("There is nothing new to talk about."))
            return Leave()
        options += [(tr.ui("Say goodbye"), Leave())] if dialogue.can_leave else []
        while isinstance(answer := pick(tr, options), Shop):
            self._shopping = answer
            if trade := self._trade():
                return trade
        return answer

    def _trade(self) -> Action | None:
        """The player stays at the counter from one trade to the next, until they go back."""
        trade = pick_trade(self.play.story, self._shopping, self.tr) if self._shopping else None
        if trade is None:
            self._shopping = None
        return trade

    def _friendship(self, character: str) -> None:
        game, story, wording = self.play.game, self.play.story, self.wording
        standing, is_measured = story.standing(character), game.shows_affinity(character)
        affinity = "/".join(str(n) for n in (standing.affinity, standing.next_threshold) if n is not None)
        measures = f"  {wording.stage(standing.stage, character)}  {affinity}" if is_measured else ""
        say(wording.character(character) + measures)
        for record in story.history(character):
            date = f"{wording.date(record.at)}  " if game.shows("date") else ""
            say(f"  + {date}{wording.record(record, character)[0]}")
        for milestone in standing.missing_milestones if is_measured else ():
            say(f"  ? {wording.milestone_ahead(milestone)}")
        if step := next_step(self.play, character):
            say(f"  ! {step.worded(wording, self.tr)}")

    def _journal(self) -> None:
        story, wording = self.play.story, self.wording
        for status in story.quests():
            say(f"{wording.quest(status.quest.id)}  {wording.quest_step(status)}")
            for step in status.quest.steps[: status.steps_done]:
                say(f"  + {self.tr.text(step.text)}")
        for character in people_known(self.play):
            self._friendship(character)
        for collection in story.script.collections:
            found, total = story.progress(collection)
            say(f"{wording.collection(collection)} {found}/{total}")
        for item, count in story.state.items.items():
            say(f"  {wording.item(item)} ×{count}")
