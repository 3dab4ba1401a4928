"""Things to find, and the feedback for finding them. Usable alone, with any renderer.

A `Catalogue` holds the fixed `Collection`s and `Item`s. A player's finds are a list of ids, from which
progress and completion are derived. `Catalogue.record` adds to the list and returns a `Found`; a
`Timeline` turns those into the counters, toasts and banner to draw at any moment.
"""

from kithway.collection.catalogue import Catalogue, CatalogueError, Collection, Entry, Found, Item
from kithway.collection.timeline import Banner, Counter, Frame, Timeline, Toast
from kithway.logic.effects import Reward

__all__ = [
    "Banner",
    "Catalogue",
    "CatalogueError",
    "Collection",
    "Counter",
    "Entry",
    "Found",
    "Frame",
    "Item",
    "Reward",
    "Timeline",
    "Toast",
]
