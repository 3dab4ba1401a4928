"""What is true of every kind of map object, and what it takes to add one.

To bring the manual's table up to date: python -m tests.world.test_objects
"""

import inspect
import re
from pathlib import Path

from kithway.world.objects.kinds import KINDS

LEVELS = Path(__file__).resolve().parents[2] / "docs" / "levels.md"
TABLE = re.compile(r"^\| Class \| Properties \|.*\n(?:\|.*\n)+", re.MULTILINE)


def row_of(kind):
    def cell(name, about):
        written = f"**`{name}`**" if name == kind.named else f"`{name}`"
        return f"{written}²" if about.format > kind.format else written

    properties = (cell(name, about) for name, about in kind.properties().items() if name != "condition")
    words = " ".join(inspect.cleandoc(kind.__doc__).split("\n\n")[0].split()).removesuffix(".")
    return f"| `{kind.__name__}`{'²' * (kind.format > 1)} | {', '.join(properties)} | {words} |\n".replace(
        "|  |", "| |"
    )


def table():
    return "| Class | Properties | |\n|---|---|---|\n" + "".join(map(row_of, KINDS))


def test_the_manuals_table_is_that_of_the_kinds():
    assert TABLE.search(LEVELS.read_text(encoding="utf-8"))[0] == table(), __doc__


if __name__ == "__main__":
    LEVELS.write_text(TABLE.sub(lambda _: table(), LEVELS.read_text(encoding="utf-8")), encoding="utf-8")
