"""Icons of items, skills and statuses. Each is drawn in a 100-unit square centred on the origin."""

from art.files import GAME, save_png
from art.hide import silhouetted
from art.icons import gear, goods, junk, skills
from art.paper import Sheet

SIZE = 64
ICONS = junk.ICONS | gear.ICONS | goods.ICONS | skills.ICONS


def bake(*names: str) -> None:
    for name in names or ICONS:
        s = Sheet(SIZE, SIZE)
        with s.at(SIZE / 2, SIZE / 2, k=SIZE / 106):
            ICONS[name](s)
        save_png(silhouetted(s), GAME / "art" / "icons" / f"{name}.png", 96)
