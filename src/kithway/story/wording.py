"""Words the story's ids and numbers for a player, in their language."""

from collections.abc import Callable, Iterable

from kithway.language import Translator, phrase
from kithway.logic.counters import Kind, StoryCounter
from kithway.logic.formulas import Calculation, Fact, Sum, leaves_of
from kithway.logic.locks import Unmet
from kithway.relationships.calendar import DAWN, DAY
from kithway.relationships.cast import Who
from kithway.relationships.events import Choice, Event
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
from kithway.story.script import Script
from kithway.story.state import BonusGained, CollectionCompleted, FirstFind, ItemGained, ItemLost
from kithway.story.updates import Adjustment

_STAGES = (
    phrase("Stranger"),
    phrase("Acquaintance"),
    phrase("Friend"),
    phrase("Close friend"),
    phrase("Confidant"),
    phrase("Soulmate"),
)
_SEASONS = {
    "spring": phrase("Spring"),
    "summer": phrase("Summer"),
    "autumn": phrase("Autumn"),
    "winter": phrase("Winter"),
}
_MILESTONES = {
    "first_meaningful_interaction": phrase("A first real meeting"),
    "shared_activity": phrase("Something done together"),
    "personal_conversation": phrase("A heart-to-heart"),
    "shared_ordeal": phrase("An ordeal shared"),
    "shared_secret": phrase("A secret shared"),
    "lifelong_promise": phrase("A lifelong promise"),
}
_BONUSES = {
    "hp": phrase("HP {amount}"),
    "mp": phrase("MP {amount}"),
    "strength": phrase("Strength {amount}"),
    "defence": phrase("Defence {amount}"),
    "critical": phrase("Critical chance {amount}%"),
    "speed": phrase("Speed {amount}%"),
}
_ABILITIES = {
    "air_jump": phrase("Air jump"),
    "dash": phrase("Dash"),
    "wall_jump": phrase("Wall jump"),
    "dodge": phrase("Dodge"),
}
_NOT_NOW = phrase("Not as things stand")
_TOO_LATE = phrase("Too late after: {subject}")
_RULED_OUT = phrase("Ruled out by: {subject}")
# What a lock says, by the kind of counter: when there is too little of it, and when there is too much.
_BOUNDS: dict[Kind, tuple[str, str]] = {
    "variable": (
        phrase("Needs {subject} of at least {needed}"),
        phrase("Needs {subject} of at most {needed}"),
    ),
    "paired": (_NOT_NOW, _NOT_NOW),
    "stage": (phrase('Needs the stage "{needed}"'), phrase('Only up to the stage "{needed}"')),
    "affinity": (phrase("Needs affinity {needed}"), phrase("Only up to affinity {needed}")),
    "milestone": (phrase("Needs the milestone: {subject}"), _TOO_LATE),
    "trait": (phrase("Needs someone who is {subject}"), _RULED_OUT),
    "season": (phrase("Only in {needed}"), phrase("Not in {subject}")),
    "day_of_season": (phrase("Only on day {needed} of a season"), phrase("Not on day {subject} of a season")),
    "day": (phrase("Not before day {needed}"), phrase("Not after day {needed}")),
    "flag": (phrase("Needs: {subject}"), _RULED_OUT),
    "item": (phrase("Needs {subject} ×{needed}"), phrase("Needs {subject} of at most {needed}")),
    "found": (phrase("Needs: {subject}"), _TOO_LATE),
    "completed": (phrase("Complete the collection {subject}"), _TOO_LATE),
    "cleared": (phrase("Clear {subject}"), _TOO_LATE),
    "done": (phrase("First: {subject}"), _TOO_LATE),
    "bonus": (phrase("Needs a bonus: {subject}"), phrase("Only with a bonus of up to: {subject}")),
    "ability": (phrase("Needs: {subject}"), _TOO_LATE),
}
_BOUNDS_WITH_SOMEONE: dict[Kind, tuple[str, str]] = {
    "stage": (
        phrase('Needs the stage "{needed}" with {subject}'),
        phrase('Only up to the stage "{needed}" with {subject}'),
    ),
    "affinity": (
        phrase("Needs affinity {needed} with {subject}"),
        phrase("Only up to affinity {needed} with {subject}"),
    ),
}
_REASONS = {
    "not": _NOT_NOW,
    "pending": phrase("Finish this conversation first"),
    "follow_up": phrase("Follows from another conversation"),
    "character": phrase("Only with {needed}"),
    "where": phrase("Only at {needed}"),
    "done": phrase("Already done"),
    "cooldown": phrase("Again in {needed} h"),
}
_ADJUSTMENTS = {
    "set_aside": phrase('"{id}" is no longer in the game. Your progress with it is kept aside.'),
    "restored": phrase('"{id}" is back, with your progress.'),
    "talk_ended": phrase("The conversation you were in is no longer in the game."),
}


class Wording:
    def __init__(self, script: Script, translator: Translator) -> None:
        self._script = script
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
        if name in _ABILITIES and name not in self._script.skills:
            return self._ui(_ABILITIES[name])
        return self._title(name, self._script.skills.get(name))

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

    def choice(self, choice: Choice) -> str:
        return self._text(choice.text) if choice.text else self._ui("Continue")

    def milestone(self, name: str) -> str:
        entry = self._script.milestones.get(name)
        if name in _MILESTONES and not (entry and entry.title):
            return self._ui(_MILESTONES[name])
        return self._title(name, entry and entry.title)

    def stage(self, stage: int, who: Who | None = None) -> str:
        """Its label: the character's own, else the game's, else the engine's."""
        labels = self._script.rules.stage_labels
        if who is not None and self._script.hero in (pair := self._script.pair(who)):
            labels = labels | self._script.characters[self._script.partner(pair)].stage_labels
        return self._text(labels[Stage(stage)]) if stage in labels else self._ui(_STAGES[stage])

    def season(self, name: str) -> str:
        if name not in self._script.calendar.seasons:
            name = name.removesuffix("_season")
        return self._ui(_SEASONS[name]) if name in _SEASONS else self._text(name)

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
        if reason.lacking is None:
            return self._ui(_REASONS[reason.term], needed=self._needed(reason, reason.term, who))
        match next(leaves_of(reason.lacking), None):
            case Fact(counter, least, positive):
                too_little, too_much = (_BOUNDS_WITH_SOMEONE if counter.who else _BOUNDS)[counter.kind]
                subject = self._subject(counter)
                if counter.kind == "done" and least != 1:
                    subject = f"{subject} ×{least}"
                if counter.kind == "bonus":
                    subject = self._ui(_BONUSES[counter.name], amount=f"{reason.needed:+}")
                if reason.term == "spend":
                    too_little = phrase("Needs {subject} ×{needed}")
                needed = self._needed(reason, counter.kind, counter.who or who)
                return self._ui(too_little if positive else too_much, subject=subject, needed=needed)
            case Sum(counters) | Calculation(_, counters):
                subjects = dict.fromkeys(filter(None, map(self._subject, counters)))
                if subjects:
                    return self._ui("Depends on {subject}", subject=" / ".join(subjects))
        return self._ui(_NOT_NOW)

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
            case CounterChanged("variable", name, old, new) if self._script.variables[name].name:
                return self._ui("{name} {change}", name=self.variable(name), change=f"{new - old:+}")
            case CounterChanged("ability", name):
                return self._ui("Learnt: {name}", name=self.ability(name))
            case BonusGained(attribute, amount):
                return self._ui(_BONUSES[attribute], amount=f"{amount:+}")
            case Adjustment(what, _, name):
                return self._ui(_ADJUSTMENTS[what], id=name)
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
