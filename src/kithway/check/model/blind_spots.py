"""What bears on a game's story and is not among its moves. With any of it, nothing can be proved."""

from collections.abc import Iterator

from kithway.check.model.counters import cleared
from kithway.check.model.story_model import StoryModel
from kithway.logic.counters import StoryCounter
from kithway.play import travel


def blind_spots(model: StoryModel) -> list[str]:
    return list(dict.fromkeys((*_custom_code(model), *_forgotten_finds(model), *_luck_of_fights(model))))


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
        fights = travel.fights(layout)
        matters = cleared(level) in model.needed_low or level not in model.stable
        if fights and matters and all(fight in layout.conditions for fight in fights):
            yield f'the moment when "{level}" is clear, since all its monsters are conditional'
