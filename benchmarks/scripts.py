"""Loading 50,000 lines of Yarn, and proving a story of 1,000 nodes.

Fails if a target is missed. Times are CPU times. The long load is compared with a short one in the same run.
"""

import sys
import tempfile
import time
from pathlib import Path

from kithway.check import explore
from kithway.content import Game, load_game

MOST_SECONDS_TO_LOAD, MOST_TIMES_SLOWER, MOST_SECONDS_TO_PROVE = 5, 15, 10
NODES_A_CHAPTER = 25

GAME = """\
format: 2
id: saga
variables: [{id: coins, name: Coins, start: 20}]
characters: [{id: mei, name: Mei}, {id: tao, name: Tao}]
"""

NODE = """\
title: n{n}
{headers}---
Mei: This is scene {n}, and you have {{$coins}} coins. #mood:calm
<<emote tao question>>
<<if $kind{before}>>
    Tao: You were [b]kind[/b] last time, in scene {before}.
<<else>>
    Tao: You were short with us in scene {before}.
<<endif>>
-> Be kind, in scene {n}.
    <<set $kind{n} to true>>
    <<give coins 2>>
    <<affinity mei 1>>
-> Pay a coin, in scene {n}. <<if $coins >= 1>>
    <<spend coins 1>>
    Tao: Thank you for coin number {n}.
-> Say nothing.
The lamp burns lower, for the {n}th time.
{onward}
===
"""


def saga(folder: Path, nodes: int) -> int:
    """Write a story whose chapters are events, each opened by the one before. Returns its lines."""
    (folder / "content").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    lines = 0
    for first in range(0, nodes, NODES_A_CHAPTER):
        last, text = min(nodes, first + NODES_A_CHAPTER) - 1, ""
        for n in range(first, last + 1):
            headers = (
                f"character: mei\nwhen: {f'$chapter{first}' if first else 'always'}\n" if n == first else ""
            )
            onward = f"<<jump n{n + 1}>>" if n < last else f"<<set $chapter{n + 1} to true>>"
            onward = "<<ending>>" if n == nodes - 1 else onward
            text += NODE.format(n=n, before=max(0, n - 1), headers=headers, onward=onward)
        (folder / "content" / f"{first}.yarn").write_text(text, encoding="utf-8")
        lines += text.count("\n")
    return lines


def loaded(folder: Path, nodes: int) -> tuple[Game, float]:
    lines, started = saga(folder, nodes), time.process_time()
    game = load_game(folder)
    seconds = time.process_time() - started
    print(f"{lines:,} lines load in {seconds:.2f} s")
    return game, seconds


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        loaded(Path(scratch, "warming up"), 25)
        (_, short), (_, long) = loaded(Path(scratch, "short"), 250), loaded(Path(scratch, "long"), 2500)
        print(f"ten times the lines take {long / short:.1f} times as long")
        game, _ = loaded(Path(scratch, "story"), 1000)
    started = time.process_time()
    report = explore(game, seconds=300)
    proving = time.process_time() - started
    print(f"1,000 nodes: {report.verdict} in {proving:.1f} s, with {len(report.findings)} warnings")
    loads_in_time = long <= min(MOST_SECONDS_TO_LOAD, MOST_TIMES_SLOWER * short)
    return int(not (loads_in_time and report.verdict == "proved" and proving <= MOST_SECONDS_TO_PROVE))


if __name__ == "__main__":
    sys.exit(main())
