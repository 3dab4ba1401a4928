"""Words the story's ids and numbers for a player, in their language."""

from collections.abc import Callable, Iterable

from kithway.language import Translator, phrase
from kithway.logic.counters import Kind, StoryCounter
from kithway.logic.formulas import Calculation, Fact, Sum, leaves_of
from kithway.logic.locks import Unmet
from kithway.relationships.calendar import DAWN, DAY
from kithway.relationships.cast import Who
from kithway.relationships.events import Choice, Event
from kithway.relationships.questions import Questions, Said
from kithway.relationships.state import (
    AchievementEarned,
    AffinityChanged,
    CounterChanged,
    DayStarted,
    MilestoneReached,
    Pair,
    Record,
    StageChanged,
)
from kithway.stages import Stage
from kithway.story.phrases import (
    ABILITIES,
    ADJUSTMENTS,
    BONUSES,
    BOUNDS,
    BOUNDS_WITH_SOMEONE,
    MILESTONES,
    NOT_NOW,
    REASONS,
    SEASONS,
    STAGES,
)
from kithway.story.quests import QuestStatus, QuestStep, step_of
from kithway.story.script import Script
from kithway.story.scripting.filling import FilledChoice, FilledSaid
from kithway.story.scripting.run import ScriptStopped
from kithway.story.state import BonusGained, CollectionCompleted, FirstFind, ItemGained, ItemLost
from kithway.story.updates import Adjustment


class Wording:
    def __init__(self, script: Script, translator: Translator) -> None:
        self._script, self._translator = script, translator
        self._text, self._ui = translator.text, translator.ui

    def character(self, name: str) -> str:
        person = self._script.characters.get(name)
        if name == self._script.hero and not (person and person.name):
            return self._ui("You")
        return self._title(name, person and person.name)

    def pair(self, pair: Pair) -> str:
        """The other's name, or both names for a pair without the hero."""
        names = [self.character(name) for name in pair if name != self._script.hero] or [
            self.character(pair[0])
        ]
        return names[0] if len(names) == 1 else self._ui("{one} and {other}", one=names[0], other=names[1])

    def item(self, name: str) -> str:
        """Or a variable, where a pickup or a drop names one as it would an item."""
        item = self._script.items.get(name) or self._script.variables.get(name)
        return self._title(name, item and item.name)

    def variable(self, name: str) -> str:
        variable = self._script.variables.get(name)
        return self._title(name, variable and variable.name)

    def ability(self, name: str) -> str:
        """Or a skill."""
        if name in ABILITIES and name not in self._script.skills:
            return self._ui(ABILITIES[name])
        return self._title(name, self._script.skills.get(name))

    def monster(self, name: str) -> str:
        return self._title(name, self._script.monsters.get(name))

    def quest(self, name: str) -> str:
        quest = self._script.quests.get(name)
        return self._title(name, quest and quest.name)

    def quest_step(self, status: QuestStatus) -> str:
        """What to do next, with its count if it has one."""
        text = self._text(status.step.text) if status.step else self._ui("Done")
        return "{} {}/{}".format(text, *status.count) if status.count else text

    def whereabouts(self, step: QuestStep) -> str:
        person, place = (
            step.character and self.character(step.character),
            step.level and self.level(step.level),
        )
        return " · ".join(filter(None, (person, place)))

    def shop(self, name: str) -> str:
        written = self._script.shops[name].name
        return self._text(written) if written else self._ui("Shop")

    def price(self, amount: int) -> str:
        return self._ui("{amount} {money}", amount=amount, money=self.variable(self._script.currency or ""))

    def purse(self, story: Questions) -> str:
        currency = self._script.currency or ""
        return f"{self.variable(currency)} {story.variable(currency)}"

    def collection(self, name: str) -> str:
        collection = self._script.collections.get(name)
        return self._title(name, collection and collection.name)

    def level(self, name: str) -> str:
        return self._title(name, self._script.levels.get(name))

    def event(self, event: Event | str) -> str:
        found = self._script.events.get(event) if isinstance(event, str) else event
        if found and found.gift:
            return self._ui("Give {item}", item=self.item(found.gift))
        return self._title(found.id, found.name) if found else self._title(str(event), None)

    def line(self, said: Said) -> str:
        return (
            said.filling.worded(self._translator) if isinstance(said, FilledSaid) else self._text(said.text)
        )

    def choice(self, choice: Choice) -> str:
        if isinstance(choice, FilledChoice):
            return choice.filling.worded(self._translator)
        return self._text(choice.text) if choice.text else self._ui("Continue")

    def milestone(self, name: str) -> str:
        entry = self._script.milestones.get(name)
        if name in MILESTONES and not (entry and entry.title):
            return self._ui(MILESTONES[name])
        return self._title(name, entry and entry.title)

    def milestone_ahead(self, name: str) -> str:
        """One that is not reached yet."""
        entry = self._script.milestones.get(name)
        return self._title(name, entry.hint) if entry and entry.hint else self.milestone(name)

    def stage(self, stage: int, who: Who | None = None) -> str:
        """Its label: the character's own, else the game's, else the engine's."""
        labels = self._script.rules.stage_labels
        if who is not None and self._script.hero in (pair := self._script.pair(who)):
            labels = labels | self._script.characters[self._script.partner(pair)].stage_labels
        return self._text(labels[Stage(stage)]) if stage in labels else self._ui(STAGES[stage])

    def season(self, name: str) -> str:
        if name not in self._script.calendar.seasons:
            name = name.removesuffix("_season")
        return self._ui(SEASONS[name]) if name in SEASONS else self._text(name)

    def date(self, hours: float) -> str:
        calendar = self._script.calendar
        season, day = self.season(calendar.season(hours)), calendar.day_of_season(hours)
        return self._ui("{season}, day {day}", season=season, day=day)

    def clock(self, hours: float) -> str:
        hour, minute = divmod(int((hours + DAWN) % DAY * 60), 60)
        return f"{hour}:{minute:02}"

    def record(self, record: Record, who: Who) -> tuple[str, str]:
        """A line of history, as a title and a description."""
        if record.milestone is not None:
            entry = self._script.milestones.get(record.milestone)
            description = self._text(entry.description) if entry and entry.description else ""
            return self.milestone(record.milestone), description
        stage = self.stage(record.stage or 0, who)
        return stage, self._ui("{name}: now {stage}", name=self.pair(self._script.pair(who)), stage=stage)

    def unmet(self, reason: Unmet, who: Who | None = None) -> str:
        """`who` chooses the labels of stages."""
        if reason.options:
            options = dict.fromkeys(self._all(option, who) for option in reason.options)
            return self._ui(", or: ").join(options)
        if reason.lacking is None or reason.term in REASONS:
            return self._ui(REASONS[reason.term], needed=self._needed(reason, reason.term, who))
        match next(leaves_of(reason.lacking), None):
            case Fact(counter, least, positive):
                too_little, too_much = (BOUNDS_WITH_SOMEONE if counter.who else BOUNDS)[counter.kind]
                subject = self._subject(counter)
                if counter.kind == "done" and least != 1:
                    subject = f"{subject} ×{least}"
                if counter.kind == "bonus":
                    subject = self._ui(BONUSES[counter.name], amount=f"{reason.needed:+}")
                if reason.term == "spend":
                    too_little = phrase("Needs {subject} ×{needed}")
                needed = self._needed(reason, counter.kind, counter.who or who)
                return self._ui(too_little if positive else too_much, subject=subject, needed=needed)
            case Sum(counters) | Calculation(_, counters):
                subjects = dict.fromkeys(filter(None, map(self._subject, counters)))
                if subjects:
                    return self._ui("Depends on {subject}", subject=" / ".join(subjects))
        return self._ui(NOT_NOW)

    def happening(self, happening: object) -> str | None:
        """One line for a toast or a log, or None for a happening that needs none."""
        match happening:
            case AffinityChanged(pair, old, new):
                return self._ui("{name}: affinity {change}", name=self.pair(pair), change=f"{new - old:+}")
            case MilestoneReached(pair, milestone):
                return self._ui(
                    "{name}: {milestone}", name=self.pair(pair), milestone=self.milestone(milestone)
                )
            case StageChanged(pair, _, stage):
                return self.record(Record(0, stage=stage), pair)[1]
            case AchievementEarned(name):
                entry = self._script.achievements.get(name)
                return self._ui("Achievement: {title}", title=self._title(name, entry and entry.title))
            case DayStarted(day):
                return self.date((day - 1) * DAY)
            case ItemGained(item, count):
                return self._ui("Got {item} ×{count}", item=self.item(item), count=count)
            case ItemLost(item, count):
                return self._ui("Parted with {item} ×{count}", item=self.item(item), count=count)
            case FirstFind(_, collection, found, total):
                name = self.collection(collection)
                return self._ui("New find in {name}: {found}/{total}", name=name, found=found, total=total)
            case CollectionCompleted(collection):
                return self._ui("{name} complete!", name=self.collection(collection))
            case CounterChanged("variable", name, old, new) if name in self._script.shown_variables:
                return self._ui("{name} {change}", name=self.variable(name), change=f"{new - old:+}")
            case CounterChanged("ability", name):
                return self._ui("Learnt: {name}", name=self.ability(name))
            case CounterChanged("quest_started", name):
                return self._ui("New quest: {name}", name=self.quest(name))
            case CounterChanged("quest_step", name):
                quest, number = step_of(name)
                return self._ui(
                    "Next: {step}", step=self._text(self._script.quests[quest].steps[number].text)
                )
            case CounterChanged("quest_done", name):
                return self._ui("Quest complete: {name}", name=self.quest(name))
            case BonusGained(attribute, amount):
                return self._ui(BONUSES[attribute], amount=f"{amount:+}")
                return self._ui(BONUSES[attribute], amount=f"{amount:+}")
            case ScriptStopped(reason):
                return self._ui("The scene could not go on: {reason}", reason=reason)
            case Adjustment(what, _, name):
                return self._ui(ADJUSTMENTS[what], id=name)
        return None

    def _title(self, name: str, title: object) -> str:
        return self._text(title if isinstance(title, str) and title else name.replace("_", " "))

    def _all(self, reasons: Iterable[Unmet], who: Who | None) -> str:
        return self._ui("; ").join(self.unmet(reason, who) for reason in reasons)

    def _trait(self, name: str) -> str:
        trait = self._script.traits.get(name)
        return self._title(name, trait and trait.name)

    def _subject(self, counter: StoryCounter) -> str:
        if counter.who:
            return self.pair(self._script.pair(counter.who))
        titles: dict[Kind, Callable[[str], str]] = {
            "variable": self.variable,
            "ability": self.ability,
            "defeated": self.monster,
            "quest_started": self.quest,
            "quest_done": self.quest,
            "milestone": self.milestone,
            "trait": self._trait,
            "season": self.season,
            "item": self.item,
            "found": self.item,
            "completed": self.collection,
            "cleared": self.level,
            "done": self.event,
        }
        if counter.kind in titles:
            return titles[counter.kind](counter.name)
        return counter.name and self._title(counter.name, None)

    def _needed(self, reason: Unmet, about: str, who: Who | None) -> str:
        """`about` is the kind of counter, or for a lock that tests none, its term."""
        needed = reason.needed
        if isinstance(needed, tuple):
            words = {"season": self.season, "character": self.character, "where": self.level}
            return " / ".join(words.get(about, str)(str(entry)) for entry in needed)
        if isinstance(needed, Stage):
            return self.stage(needed, who)
        if about == "cooldown" and isinstance(needed, int) and isinstance(reason.actual, int):
            return str(needed - reason.actual)
        return str(needed) if isinstance(needed, int) else ""
