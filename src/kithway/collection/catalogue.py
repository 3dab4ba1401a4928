"""What there is to find, and what a player has found of it."""

from collections import Counter
from collections.abc import Collection as Container
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from kithway.assets import Look
from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.logic.effects import Reward
from kithway.schema import AbilityId, CollectionId, Definition, Id, Many, Seconds, Text

Scale = Annotated[float, Field(gt=0, le=10)]


class Item(Definition):
    id: Id
    name: Text = ""
    description: Text = ""
    """Its story, shown in the codex once it is found."""
    hint: Text = ""
    """Shown in the codex until it is found."""
    icon: Look | None = None
    category: CollectionId | None = None
    """The collection that it belongs to. Left out, it is an ordinary item."""
    giftable: bool = True
    """False keeps it out of every `default` gift, so that a key cannot be given away."""
    grants: Many[AbilityId] = ()
    """Abilities or skills that the hero has from when it is found, even if it is then given away."""


class Collection(Definition):
    """A category of things to find. Times are in seconds."""

    id: Id
    name: Text = ""
    icon: Look | None = None
    reward: Reward | None = None
    persist: bool = True
    """False forgets its finds every time the game starts."""
    total: int | None = Field(default=None, ge=1)
    """The items of the category are counted. If this is given too, it must agree."""

    notification_delay: Seconds = 0.3
    notification_fade_in_duration: Seconds = 0.2
    notification_display_duration: Seconds = 2.0
    notification_fade_out_duration: Seconds = 0.3
    notification_color: str = Field(default="#F0D060", pattern=r"^#[0-9a-fA-F]{6}$")
    max_simultaneous_notifications: int = Field(default=2, ge=1, le=20)
    overflow: Literal["drop", "queue"] = "drop"
    """What becomes of a toast past that limit."""
    progress_scale_amplitude: Scale = 1.2
    progress_scale_duration: Seconds = 0.2
    complete_scale_amplitude: Scale = 1.4
    complete_scale_duration: Seconds = 0.5
    complete_message_delay: Seconds = 0.5
    """From the end of the last toast to the banner."""
    complete_message_display_duration: Seconds = 2.0


@dataclass(frozen=True, slots=True)
class Found:
    """A first find, with the progress at that moment."""

    item: str
    collection: str
    found: int
    total: int

    @property
    def completes(self) -> bool:
        return self.found == self.total


@dataclass(frozen=True, slots=True)
class Entry:
    """A page of the codex."""

    number: int
    item: Item
    found: bool


class CatalogueError(KithwayError):
    """The collections and items do not agree with each other."""


class Catalogue:
    """Fixed content. A player's finds are a plain list of item ids, which the caller keeps and saves."""

    def __init__(self, collections: Iterable[Collection], items: Iterable[Item]) -> None:
        collections, items = list(collections), list(items)
        self.collections: Mapping[str, Collection] = {entry.id: entry for entry in collections}
        self.items: Mapping[str, Item] = {item.id: item for item in items}
        self._members: dict[str, list[str]] = {name: [] for name in self.collections}
        for item in self.items.values():
            if item.category in self._members:
                self._members[item.category].append(item.id)
        self._check(collections, items)

    def _check(self, collections: Sequence[Collection], items: Sequence[Item]) -> None:
        faults = [
            f"{name}: this id is used twice"
            for entries in (collections, items)
            for name, count in Counter(entry.id for entry in entries).items()
            if count > 1
        ]
        strays = ((item.id, item.category) for item in items if item.category not in self.collections)
        faults += [
            f"{item}: {unknown('collection', name, self.collections)}" for item, name in strays if name
        ]
        faults += [f"{name}: {complaint}" for name, complaint in self.wrong_totals()]
        if faults:
            raise CatalogueError("\n".join(faults))

    def wrong_totals(self) -> Iterator[tuple[str, str]]:
        """Each collection whose stated total is not its number of items, with the complaint."""
        for name, collection in self.collections.items():
            counted = len(self._members[name])
            if collection.total not in (None, counted):
                complaint = f"total is {collection.total}, but the items in this category number {counted}"
                yield name, f"{complaint}; correct it, or leave it out"

    def members(self, collection: str) -> tuple[str, ...]:
        if collection not in self._members:
            raise CatalogueError(unknown("collection", collection, self.collections))
        return tuple(self._members[collection])

    def record(self, finds: list[str], item: str) -> Found | None:
        """Add the item to `finds`, unless it is there already or belongs to no collection."""
        category = self.items[item].category if item in self.items else None
        if category is None or item in finds:
            return None
        finds.append(item)
        return Found(item, category, *self.progress(finds, category))

    def progress(self, finds: Container[str], collection: str) -> tuple[int, int]:
        """How many are found, and how many there are."""
        members = self.members(collection)
        return len(set(finds).intersection(members)), len(members)

    def is_complete(self, finds: Container[str], collection: str) -> bool:
        found, total = self.progress(finds, collection)
        return found == total > 0

    def codex(self, finds: Container[str], collection: str) -> list[Entry]:
        members = enumerate(self.members(collection), start=1)
        return [Entry(number, self.items[item], item in finds) for number, item in members]

    def kept_on_restart(self, finds: Iterable[str]) -> list[str]:
        """The finds without those of collections that do not `persist`."""
        fleeting = {
            item
            for name, entry in self.collections.items()
            if not entry.persist
            for item in self._members[name]
        }
        return [item for item in finds if item not in fleeting]
