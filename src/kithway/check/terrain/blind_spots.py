"""What the ground does to a story that its moves leave out."""

from collections.abc import Collection, Iterator

from kithway.check.model.blind_spots import BlindSpot
from kithway.check.model.counters import TODAY
from kithway.check.terrain.model import GroundedModel


def blind_spots_on_foot(model: GroundedModel, travels: Collection[str]) -> Iterator[BlindSpot]:
    """`travels` are the levels to which scripts take the hero."""
    if travels and not _place_never_matters(model):
        what = f'<<travel>> to "{next(iter(travels))}", in a world where it matters where the hero stands'
        yield BlindSpot(what, "let the player walk there")
    if model.is_roundabout and (model.decay or TODAY in model.needed_low):
        what = "the hours that pass in going by portal from one outing to another"
        yield BlindSpot(what, "join those levels by Exits, or put each on the world map")
    for name in (name for name in model.levels if name in model.on_foot):
        fights = model.levels[name].fights.present
        if model.clearing_matters(name) and fights and all(fight.written_condition for fight in fights):
            what = (
                f'the moment when "{name}" is clear, as the hero may walk through while its monsters are away'
            )
            yield BlindSpot(what, "ask for a flag or a fight's event instead of the level's being cleared")
        if model.has_fleeting_drops(name) and not model.has_menu(name):
            what = f'the drops that are left lying in "{name}", whose monsters do not always come back'
            yield BlindSpot(what, "give the fight once: true, so that its drops wait")


def _place_never_matters(model: GroundedModel) -> bool:
    """All that can be done from anywhere can be done from the world map, which is always within reach."""
    readers = (move for counter in model.placer.counters.values() for move in model.readers.get(counter, ()))
    return model.zones.base is model.network.atlas.world_map and all(move.kind == "go" for move in readers)
