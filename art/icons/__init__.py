"""Icons of items, skills and statuses. Each is drawn in a 100-unit square centred on the origin."""

from art.files import GAME, save_png
from art.hide import silhouetted
from art.icons import gear, goods, junk, makings, skills
from art.paper import Sheet

SIZE, ITEM_SIZE = 64, 128
"""The bag and the codex show an item large."""
ICONS = junk.ICONS | gear.ICONS | goods.ICONS | makings.ICONS | skills.ICONS


def bake(*names: str) -> None:
    for name in names or ICONS:
        size = SIZE if name in skills.ICONS else ITEM_SIZE
        s = Sheet(size, size)
        with s.at(size / 2, size / 2, k=size / 106):
            ICONS[name](s)
        save_png(silhouetted(s, weight=size / SIZE), GAME / "art" / "icons" / f"{name}.png", 96)
