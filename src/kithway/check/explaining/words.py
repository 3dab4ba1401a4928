"""How moves and facts are named in a finding."""

from kithway.check.model import counters
from kithway.check.model.counters import pair_of, stage_of
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel
from kithway.check.terrain.model import GroundedModel
from kithway.ground.atlas import Region
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import All, AnyOf, Fact, Formula, Sum
from kithway.story import Event, Pair
from kithway.story.quests import step_of

_NOUNS = {"done": "event", counters.DID: "event", counters.PENDING: "follow-up", "found": "item"}


class Words:
    def __init__(self, model: StoryModel) -> None:
        self._model = model

    def move(self, move: Move) -> str:
        if move.event and not move.event.is_promised:
            return self._way_in_a_script(move.event, move.choice)
        if move.event:
            return f'"{move.event.id}"'
        if move.kind == "promotion":
            return _stage(next(iter(move.shifts)))
        if move.once and move.once.kind.startswith("quest"):
            return self.counter(move.once)
        if move.automatic and move.once:
            return f'the reward of "{move.once.name}"'
        if move.kind == "go" and isinstance(self._model, GroundedModel):
            return f"going to {region_words(self._model.placements[move].ways[0].end)}"
        if move.level and move.thing is not None and self._model.verb_of(move):
            return self._use_of(move.level, move.thing)
        if move.kind in ("enter", "clear"):
            return f'the level "{move.level}"'
        doing = {
            "take": "taking",
            "hunt": "the drop of",
            "drink": "drinking",
            "buy": "buying",
            "sell": "selling",
        }
        what = f'"{move.item}"' if move.item else f"object {move.thing}"
        return f"{doing.get(move.kind, move.kind)} {what}" + (f' in "{move.level}"' if move.level else "")

    def _way_in_a_script(self, fork: Event, index: int) -> str:
        place, option = (
            self._model.game.place_of("event", fork.id, "choices", index),
            fork.choices[index].text,
        )
        return f'the option "{option}" at {place}' if option else f"the script at {place}"

    def thing(self, level: str, id: int) -> str:
        """Such as: the Door "key" at 600, 320 in "mine"."""
        thing = self._model.game.layouts[level].things_by_id[id]
        name = " ".join([type(thing).__name__, *([f'"{thing.subject}"'] if thing.subject else [])])
        return f'the {name} at {thing.foot[0]:.0f}, {thing.foot[1]:.0f} in "{level}"'

    def _use_of(self, level: str, id: int) -> str:
        is_a_door = self._model.game.layouts[level].things_by_id[id].verb == "open_door"
        return f"{'opening' if is_a_door else 'using'} {self.thing(level, id)}"

    def destination(self, move: Move) -> str:
        """Where the hero has to get to, to make a move."""
        if move.level and move.thing is not None:
            return self.thing(move.level, move.thing)
        if move.kind == "go":
            return self.move(move).removeprefix("going to ")
        if move.kind == "clear" and self._model.game.levels[move.level or ""].clear == "exit":
            return f'a portal in "{move.level}"'
        whose = {"clear": "every fight in ", "hunt": f'the monsters that give "{move.item}" in '}
        return f'{whose.get(move.kind, "")}"{move.level}"' if move.level else "a bed"

    def formula(self, formula: Formula) -> str:
        if isinstance(formula, Fact):
            return self.need(formula)
        assert isinstance(formula, All | AnyOf)
        parts = (self.formula(p) if isinstance(p, Fact) else f"({self.formula(p)})" for p in formula.parts)
        return (" and " if isinstance(formula, All) else " or ").join(parts)

    def need(self, fact: Fact) -> str:
        """What is asked for, to follow the word "needs"."""
        if fact.positive or fact.counter.kind == counters.DATE:
            return self.fact(fact)
        match fact.counter.kind:
            case "variable":
                return f"${fact.counter.name} < {fact.least}"
            case "day":
                return f"a day before day {fact.least}"
            case "flag":
                return f"{self.fact(fact)} not to be set"
            case "item":
                return f"the hero to be without {self.fact(fact)}"
            case counters.COMPUTED:
                return f"{self.fact(fact)} to be false"
        return f"to come before {self.bar(fact)}"

    def bar(self, fact: Fact) -> str:
        """What stands in the way, to follow the words "is ruled out by"."""
        is_reached = fact.counter.kind in (counters.REACHED, "affinity", "day")
        return ("reaching " if is_reached else "") + self.fact(fact)

    def fact(self, fact: Fact) -> str:
        """The positive form of a fact."""
        counter, least = fact.counter, fact.least
        match counter.kind:
            case "affinity":
                return f"affinity {least} {self.pair(pair_of(counter))}"
            case "variable":
                return f"${counter.name} >= {least}"
            case "day":
                return f"day {least}"
        return self.counter(counter) + (f" ×{least}" if least > 1 else "")

    def counter(self, counter: StoryCounter) -> str:
        kind, name, _ = counter
        match kind:
            case counters.REACHED:
                return f"{_stage(counter)} {self.pair(pair_of(counter))}"
            case counters.DATE | "day":
                return "the date"
            case counters.COMPUTED:
                return self._computed(counter)
            case counters.TAKEN if name.lstrip("-").isdecimal():
                return self._use_of(str(counter.who), int(name))
            case counters.TAKEN:
                return f'the only chance to {name} in "{counter.who}"'
            case counters.ZONE if isinstance(self._model, GroundedModel):
                return f"getting to {region_words(self._model.place_of(counter))}"
            case counters.NO_WAY:
                return "a way there"
            case "affinity":
                return f"affinity {self.pair(pair_of(counter))}"
            case "milestone":
                return f'the milestone "{name}" {self.pair(pair_of(counter))}'
            case "defeated":
                return f'defeating "{name}"'
            case "sold":
                return 'the whole stock of "{2}" at "{0}"'.format(*name.partition(":"))
            case "quest_started":
                return f'the start of the quest "{name}"'
            case "quest_step":
                return 'step {1} of the quest "{0}"'.format(*step_of(name))
            case "quest_done":
                return f'finishing the quest "{name}"'
            case "cleared":
                return f'clearing "{name}"'
            case "variable":
                return f"${name}"
        return f'the {_NOUNS.get(kind, kind)} "{name}"'

    def pair(self, pair: Pair) -> str:
        script = self._model.script
        return (
            f'with "{script.partner(pair)}"'
            if script.hero in pair
            else f'between "{pair[0]}" and "{pair[1]}"'
        )

    def _computed(self, counter: StoryCounter) -> str:
        test = self._model.computed[counter]
        if not isinstance(test, Sum):
            return test.text
        terms = zip(test.factors, map(self.counter, test.counters), strict=True)
        total = " ".join(
            f"{'-' if n < 0 else '+'} {f'{abs(n)} * ' * (abs(n) != 1)}{name}" for n, name in terms
        )
        return f"{total.removeprefix('+ ')} >= {test.least}"


def region_words(region: Region) -> str:
    x, y = region.place
    return f'{x:.0f}, {y:.0f} in "{region.level}"' if region.level else "the world map"


def _stage(counter: StoryCounter) -> str:
    return stage_of(counter).name.replace("_", " ").capitalize()
