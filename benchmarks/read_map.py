"""Reading a 1000x1000 map of three layers, against pytiled-parser. Fails if a target is missed.

Each reader runs in a fresh process, by turns. The time is the least CPU time of a read, without imports.
"""

import base64
import random
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from benchmarks.baselines import python_with

SIDE, LAYERS, TILES, ROUNDS = 1000, 3, 256, 3
TARGETS = {"csv": 0.8, "zlib": 0.2}

TIMER = """
import pathlib, sys, time
{setup}
start = time.process_time()
level = read(pathlib.Path(sys.argv[1]))
print(time.process_time() - start, {checksum})
"""
OURS = TIMER.format(
    setup="from kithway.tiled import load as read",
    checksum="sum(sum(chunk.gids) for layer in level.layers for chunk in layer.chunks)",
)
THEIRS = TIMER.format(
    setup="from pytiled_parser import parse_map as read",
    checksum="sum(sum(row) for layer in level.layers for row in layer.data)",
)


def write_map(path: Path, form: str) -> None:
    chance = random.Random(1)
    layers = []
    for number in range(1, LAYERS + 1):
        gids = chance.choices(range(TILES + 1), k=SIDE * SIDE)
        if form == "csv":
            rows = (",".join(map(str, gids[start : start + SIDE])) for start in range(0, len(gids), SIDE))
            data = '<data encoding="csv">\n' + ",\n".join(rows)
        else:
            packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids), 1)).decode()
            data = f'<data encoding="base64" compression="zlib">\n{packed}'
        layers.append(f'<layer id="{number}" name="l" width="{SIDE}" height="{SIDE}">{data}\n</data></layer>')
    path.write_text(
        f'<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" '
        f'width="{SIDE}" height="{SIDE}" tilewidth="32" tileheight="32" infinite="0" nextlayerid="4" '
        f'nextobjectid="1"><tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="{TILES}" '
        f'columns="16"><image source="t.png" width="512" height="512"/></tileset>{"".join(layers)}</map>',
        encoding="utf-8",
    )


def measure(python: str | Path, program: str, path: Path) -> tuple[float, int]:
    output = subprocess.run([python, "-c", program, path], check=True, stdout=subprocess.PIPE, text=True)
    seconds, checksum = output.stdout.split()
    return float(seconds), int(checksum)


def main() -> int:
    baseline = python_with("pytiled-parser==2.2.9")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for form, target in TARGETS.items():
            path = Path(folder) / f"{form}.tmx"
            write_map(path, form)
            rounds = [
                (measure(sys.executable, OURS, path), measure(baseline, THEIRS, path)) for _ in range(ROUNDS)
            ]
            (ours, our_sum), (theirs, their_sum) = map(min, zip(*rounds, strict=True))
            if our_sum != their_sum:
                sys.exit(f"{form}: the two readers found different tiles")
            ratio = ours / theirs
            missed |= ratio > target
            print(f"{form}: kithway {ours:.3f} s, pytiled-parser {theirs:.3f} s, {ratio:.2f}x (<= {target})")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
