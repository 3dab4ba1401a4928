"""What bears on a game's story and is not among its moves. With any of it, nothing can be proved."""

from collections.abc import Iterator

from kithway.check.model.counters import cleared
from kithway.check.model.moves import Move
from kithway.check.model.precedence import others_that_start_by_themselves
from kithway.check.model.story_model import StoryModel
from kithway.ground.graph import MOVING_ABILITIES
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE
from kithway.play import travel


def blind_spots(model: StoryModel) -> list[str]:
    return list(
        dict.fromkeys(
            (
                *_ways_on_foot(model),
                *_barred_ground(model),
                *_custom_code(model),
                *_forgotten_finds(model),
                *_luck_of_fights(model),
                *_forced_events(model),
                *_roles(model),
                *_final_endings(model),
            )
        )
    )


def _ways_on_foot(model: StoryModel) -> Iterator[str]:
    """The moves assume that the hero goes between levels by the world map, which leads to all of them."""
    game = model.game
    ways = (use.travels for layout in game.layouts.values() for _, use in layout.uses() if use.travels)
    if travel.is_walked(game) or any(way.on_foot for way in ways):
        yield "the ways from room to room"
    for name, level in game.levels.items():
        if level.clear == "exit" and cleared(name) in model.needed_low:
            yield f'the moment when "{name}" is clear, which is on passing a portal'


def _barred_ground(model: StoryModel) -> Iterator[str]:
    """The moves assume that no door, and no lack of an ability, keeps the hero from part of a level."""
    for name, layout in model.game.layouts.items():
        if any(t.on_when is not None or any(use.needs != TRUE for use in t.uses) for t in layout.blocks):
            yield f'what lies behind the doors and walls that open in "{name}"'
    for ability in MOVING_ABILITIES if model.game.levels else ():
        if model.writers.get(StoryCounter("ability", ability)):
            yield f'the places that only the ability "{ability}" reaches'


def _custom_code(model: StoryModel) -> Iterator[str]:
    yield from (f"the hook {hook}" for hook in model.game.hooks)
    effects = (choice.effects for event in model.script.events.values() for choice in event.choices)
    yield from (f"the effect {effect.custom}" for effect in effects if effect.custom)
    yield from (spot for level in model.levels.values() for spot in level.blind_spots())


def _forgotten_finds(model: StoryModel) -> Iterator[str]:
    for name, collection in model.script.collections.items():
        members = () if collection.persist else model.script.catalogue.members(name)
        if any(_forgetting_matters(model, item) for item in members):
            yield f'the collection "{name}", which is forgotten whenever the game starts'


def _forgetting_matters(model: StoryModel, item: str) -> bool:
    """A forgotten find no longer counts, and it can be taken again from where it lay."""
    found, held = StoryCounter("found", item), StoryCounter("item", item)
    # A reward that only adds to the hero's attributes changes nothing in the story.
    counts = any(
        not move.automatic or any(change.counter.kind != "bonus" for change in move.changes)
        for move in model.readers.get(found, ())
    )
    lies_about = any(move.kind == "take" for move in model.writers.get(held, ()))
    return counts or found in model.read_by_beds or (lies_about and model.is_read(held))


def _luck_of_fights(model: StoryModel) -> Iterator[str]:
    # Drops are gathered by walking past, and a fight decides what can be drunk.
    for move in model.moves:
        if move.kind in ("hunt", "drink") and move.changes[0].counter in model.needed_low:
            yield f'a condition on not holding "{move.item}", which comes or goes in fights'
    for level, layout in model.game.layouts.items():
        by_chance = (loot for f in layout.fights if f.once for loot in f.loot(model.game.rules))
        for loot in by_chance:
            if model.is_read(model.script.gain(loot.item).counter):
                yield f'"{loot.item}", which a fight that is won only once may or may not drop'
        fights = travel.fights(layout)
        matters = cleared(level) in model.needed_low or level not in model.stable
        if fights and matters and all(fight in layout.conditions for fight in fights):
            yield f'the moment when "{level}" is clear, since all its monsters are conditional'


def _forced_events(model: StoryModel) -> Iterator[str]:
    """The moves leave a player free to put off any event. That is true to life only if it can do no harm."""
    forced = [name for level in model.levels.values() for name in level.forced]
    for name in dict.fromkeys((*forced, *others_that_start_by_themselves(model.game))):
        events = [name]
        for event in events:
            following = (choice.next_event for choice in model.script.events[event].choices)
            events += [each for each in dict.fromkeys(following) if each and each not in events]
        moves = [move for move in model.moves if move.event and move.event.id in events]
        if any(_can_harm(model, move) or _has_needs(move) for move in moves):
            yield f'the event "{name}", which starts by itself and can close off something else'


def _can_harm(model: StoryModel, move: Move) -> bool:
    own = (move.once, move.then, move.within)
    return any(
        counter not in own and (counter in model.needed_low if up else model.is_read(counter))
        for counter, up in move.directions
    )


def _has_needs(move: Move) -> bool:
    """Such a choice may be shut when the event starts, though waiting would have opened it."""
    choice = move.event.options[move.choice] if move.event else None
    return choice is not None and (choice.prerequisites.formula != TRUE or bool(choice.effects.costs))


def _final_endings(model: StoryModel) -> Iterator[str]:
    """The moves go on after every ending. After a final one, that is harmless only if it opens nothing."""
    for name in model.game.presentation.final_endings:
        own = [move for move in model.moves if move.event and move.event.id == name]
        changed = {c for move in own for c, _ in move.directions if c not in (move.once, move.within)}
        if any(reader not in own for counter in changed for reader in model.readers.get(counter, ())):
            yield f'what the final ending "{name}" changes, which no later scene can see'


def _roles(model: StoryModel) -> Iterator[str]:
    roles = model.game.rules.roles.values()
    for name in sorted({name for role in roles for name in role.abilities} - model.script.abilities):
        if model.is_read(StoryCounter("ability", name)):
            yield f'a condition on the ability "{name}", which only some roles start with'
