"""What to do with one slot. Nothing is replaced or deleted unasked, unless all its play is accounted for."""

from dataclasses import dataclass, field
from enum import Enum, auto

from kithway.saves.lineage import Lineage, descends_from


class SyncStep(Enum):
    NOTHING = auto()
    UPLOAD = auto()
    SUPERSEDE = auto()
    """Upload, as the heir of what was deleted, so that other devices let go of that."""
    DOWNLOAD = auto()
    DELETE_HERE = auto()
    DELETE_THERE = auto()
    ASK = auto()


@dataclass(frozen=True, slots=True)
class Sides:
    """Two sides that are known to differ."""

    here: Lineage | None
    there: Lineage | None
    deleted_here: Lineage = field(default_factory=dict)
    """All that the player has deleted from this slot since the last sync."""
    deleted_there: Lineage = field(default_factory=dict)
    """What the cloud's slot held, if it is empty because it was deleted."""
    agreed: Lineage | None = None
    """What both held after the last sync: empty for nothing, None if that is not known."""


def decide(sides: Sides) -> SyncStep:
    here, there = sides.here, sides.there
    if there is None:
        return SyncStep.NOTHING if here is None else _cloud_is_empty(here, sides)
    if here is not None and _is_later(here, there):
        return SyncStep.UPLOAD
    if descends_from(sides.deleted_here, there):
        return SyncStep.DELETE_THERE if here is None else SyncStep.SUPERSEDE
    if here is None:
        return SyncStep.ASK if _are_kin(sides.deleted_here, there) else SyncStep.DOWNLOAD
    # A player who has put an older save in the slot would not thank us for undoing that.
    went_back = bool(sides.agreed) and not descends_from(here, sides.agreed or {})
    return SyncStep.DOWNLOAD if _is_later(there, here) and not went_back else SyncStep.ASK


def _cloud_is_empty(here: Lineage, sides: Sides) -> SyncStep:
    deleted = sides.deleted_there
    if not deleted:
        return SyncStep.UPLOAD
    was_put_back = sides.agreed == {}
    if was_put_back or not _are_kin(here, deleted):
        return SyncStep.SUPERSEDE
    return SyncStep.DELETE_HERE if descends_from(deleted, here) else SyncStep.ASK


def _is_later(one: Lineage, other: Lineage) -> bool:
    return one != other and descends_from(one, other)


def _are_kin(one: Lineage, other: Lineage) -> bool:
    return not one.keys().isdisjoint(other)
