"""Bake Lantern Home's art and sound into its game folder: `python -m art.bake [PART [NAME...]]`."""

import argparse
from importlib import import_module

PARTS = ("figures", "portraits", "icons", "effects", "sounds", "ambience", "music", "scenery", "levels")
"""Packages with a `bake()`, in order: the levels are built from the scenery."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.bake", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: every part")
    parser.add_argument("names", nargs="*", help="only these pieces of the part, such as `nian`")
    arguments = parser.parse_args()
    for part in [arguments.part] if arguments.part else PARTS:
        print(f"Baking {part}", flush=True)
        import_module(f"art.{part}").bake(*arguments.names)


if __name__ == "__main__":
    main()
