"""Busts for the dialogue box. `people` draws each one's own face, and `moods` the others that they pull."""

from art.files import GAME, save_png
from art.hide import silhouetted
from art.paper import Sheet
from art.portraits.moods import MOODS
from art.portraits.people import PORTRAITS

SIZE = 160


def bake(*names: str) -> None:
    for name in names or PORTRAITS:
        for suffix, mood in (("", None), *((f"_{word}", mood) for word, mood in MOODS.items())):
            s = Sheet(SIZE, SIZE)
            with s.at(SIZE / 2, SIZE / 2, k=1.04):
                PORTRAITS[name](s, mood)
            file = GAME / "art" / "portraits" / f"{name}{suffix}.png"
            save_png(silhouetted(s, None), file, 96 if mood else 256)
