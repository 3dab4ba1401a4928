"""What bears on a game's story and is not among its moves. With any of it, nothing can be proved."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kithway.check.model.counters import DATE, ZONE
from kithway.check.model.defeats import defeat_can_harm
from kithway.check.model.formulas import facts_in
from kithway.check.model.levels import has_an_open_choice
from kithway.check.model.moves import Move
from kithway.check.model.precedence import others_that_start_by_themselves
from kithway.check.model.story_model import StoryModel
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE

_READ_THE_LIST = "check by hand what it does, against the rest of this list"


class BlindSpot(NamedTuple):
    what: str
    advice: str
    """What the author can change so that the checker sees all."""


def blind_spots(model: StoryModel) -> list[BlindSpot]:
    finders = (
        _custom_code,
        _defeats,
        _quests,
        _forgotten_finds,
        _last_fights,
        _forced_events,
        _roles,
        _final_endings,
    )
    return list(dict.fromkeys(spot for find in finders for spot in find(model)))


def _custom_code(model: StoryModel) -> Iterator[BlindSpot]:
    advice = f"use variables and flags instead, or {_READ_THE_LIST}"
    yield from (BlindSpot(f"the hook {hook}", advice) for hook in model.game.hooks)
    effects = (choice.effects for event in model.script.events.values() for choice in event.choices)
    yield from (BlindSpot(f"the effect {effect.custom}", advice) for effect in effects if effect.custom)
    for level in model.levels.values():
        yield from (BlindSpot(what, _READ_THE_LIST) for what in level.blind_spots(model.story_reads))


def _forgotten_finds(model: StoryModel) -> Iterator[BlindSpot]:
    for name, collection in model.script.collections.items():
        members = () if collection.persist else model.script.catalogue.members(name)
        if any(_forgetting_matters(model, item) for item in members):
            what = f'the collection "{name}", which is forgotten whenever the game starts'
            yield BlindSpot(what, "let it persist, or let nothing depend on it")


def _forgetting_matters(model: StoryModel, item: str) -> bool:
    """A forgotten find no longer counts, and it can be taken again from where it lay."""
    found, held = StoryCounter("found", item), StoryCounter("item", item)

    def has_consequences(move: Move) -> bool:
        given = (counter for counter in move.shifts if counter != move.once)
        return not move.automatic or any(model.is_read(c) or c.kind == "found" for c in given)

    counts = found in model.read_by_maps or any(map(has_consequences, model.readers.get(found, ())))
    lies_about = any(move.kind == "take" for move in model.writers.get(held, ()))
    return counts or (lies_about and model.is_read(held))


def _last_fights(model: StoryModel) -> Iterator[BlindSpot]:
    for name, level in model.levels.items():
        present = level.fights.present
        if not model.clearing_matters(name):
            continue
        facts = [fact for there in present.values() for fact in facts_in(there)]
        if any(model.may_change_within(name, each) for fact in facts for each in (fact, fact.negated())):
            what = f'the moment when "{name}" is clear, since its monsters can come or go during a visit'
            yield BlindSpot(what, "give the fight once: true, or a condition that changes only elsewhere")
        if level.fights.has_too_many_drops(model.needed_low):
            what = f'which of its many drops are taken from the last monster of "{name}"'
            yield BlindSpot(what, "give it fewer, or put them in a container")


def _defeats(model: StoryModel) -> Iterator[BlindSpot]:
    """The moves count the fewest defeats that a play takes. That is enough if more can always be had."""
    for name, level in model.levels.items():
        for fight, there in level.fights.present.items():
            comes_back = name in model.stable and model.stays_true(there) and not fight.once
            for kind in level.fights.counted_in(fight):
                # A player could defeat some of a group, leave, and find the whole group there again.
                if not (comes_back or (fight.once and len(fight.monsters) == 1)):
                    what = (
                        f'how many of "{kind}" are defeated in "{name}", where they do not always come back'
                    )
                    yield BlindSpot(what, "ask for the level's being cleared, or for the fight's event")
                elif not fight.once and defeat_can_harm(model, StoryCounter("defeated", kind)):
                    what = f'the moment when "{kind}" is defeated, which can close off something else'
                    yield BlindSpot(what, "let that follow from a talk instead")


def _quests(model: StoryModel) -> Iterator[BlindSpot]:
    """A quest goes on by itself. The moves say when, but not in which order, nor that time may do it."""
    automatic = [move for move in model.moves if move.automatic]
    for quest in model.script.quests.values():
        marks = {advance.once for advance in quest.advances}
        by_others = {way for move in automatic if move.once not in marks for way in move.directions}
        for move in (move for move in automatic if move.once in marks):
            wanted = [way for way in model.wants(move.guard) if way[0] != move.once]
            if any(counter.kind in (DATE, "day") or model.fades(counter) for counter, _ in wanted):
                what = f'the quest "{quest.id}", which the passing of time can move on'
                yield BlindSpot(what, "let it wait for an event that has that condition")
            # The order matters if another's reward can take away what this one needs, or undo what it gives.
            if any((counter, not up) in by_others for counter, up in (*wanted, *move.directions)):
                what = f'the order in which the quest "{quest.id}" and another quest or reward go on'
                yield BlindSpot(what, "let it ask only for what rewards give, and only add in rewards")


def _forced_events(model: StoryModel) -> Iterator[BlindSpot]:
    """`check.forced` accounts for an event that a place starts once, and that always has an open choice."""
    others = others_that_start_by_themselves(model.game)
    for name in untimely_events(model):
        event = model.script.events[name]
        if event.repeatable or name in others:
            what = (
                f'the event "{name}", which can start by itself again and again, and close off something else'
            )
            yield BlindSpot(
                what, "let it not be repeatable, or give it a choice that changes nothing, and no cooldown"
            )
        elif not has_an_open_choice(model.lowering, event):
            what = f'the event "{name}", which starts by itself when perhaps none of its choices is open'
            yield BlindSpot(what, "give it a choice that is always open")


def untimely_events(model: StoryModel) -> Iterator[str]:
    """Those that start by themselves, and for which it can matter just when."""
    forced = [name for level in model.levels.values() for name in level.forced]
    for name in dict.fromkeys((*forced, *others_that_start_by_themselves(model.game))):
        events = [name]
        for event in events:
            following = (choice.next_event for choice in model.script.events[event].choices)
            events += [each for each in dict.fromkeys(following) if each and each not in events]
        moves = [move for move in model.moves if move.event and move.event.id in events]
        harmless = [move for move in moves if not (_can_harm(model, move) or _has_needs(move))]
        if len(harmless) < len(moves) and not _can_be_put_off(model, name, harmless):
            yield name


def _can_be_put_off(model: StoryModel, name: str, harmless: Sequence[Move]) -> bool:
    """Whether harmless choices lead right through the event, which can then be had again at once."""
    again = [move for move in harmless if not (move.once or model.has_timer(move))]
    queue = [move for move in again if move.event and move.event.id == name and not move.within]
    for move in queue:
        if move.then is None:
            return True
        queue += [answer for answer in again if answer.within == move.then and answer not in queue]
    return False


def _can_harm(model: StoryModel, move: Move) -> bool:
    own = (move.once, move.then, move.within, *(counter for counter in move.shifts if counter.kind == ZONE))
    return any(
        counter not in own and (counter in model.needed_low if up else model.is_read(counter))
        for counter, up in move.directions
    )


def _has_needs(move: Move) -> bool:
    """Such a choice may be shut when the event starts, though waiting would have opened it."""
    choice = move.event.options[move.choice] if move.event else None
    return choice is not None and (choice.prerequisites.formula != TRUE or bool(choice.effects.costs))


def _final_endings(model: StoryModel) -> Iterator[BlindSpot]:
    """The moves go on after every ending. After a final one, that is harmless only if it opens nothing."""
    for name in model.game.presentation.final_endings:
        own = [move for move in model.moves if move.event and move.event.id == name]
        changed = {c for move in own for c, _ in move.directions if c not in (move.once, move.within)}
        changed = {counter for counter in changed if counter.kind != ZONE}
        if any(reader not in own for counter in changed for reader in model.readers.get(counter, ())):
            what = f'what the final ending "{name}" changes, which no later scene can see'
            yield BlindSpot(what, "take those effects out, or let the ending not be final")


def _roles(model: StoryModel) -> Iterator[BlindSpot]:
    roles = model.game.rules.roles.values()
    for name in sorted({name for role in roles for name in role.abilities} - model.script.abilities):
        if model.is_read(StoryCounter("ability", name)):
            what = f'a condition on the ability "{name}", which only some roles start with'
            yield BlindSpot(what, "give it to every role, or grant it in the story")
