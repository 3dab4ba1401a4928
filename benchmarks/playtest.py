"""The bot with every role, in each manner of play: what each level costs it, and how long a player takes.

python -m benchmarks.playtest [GAME] [--seeds N] [--role ID] [--manner plain|all|careless]
"""

import argparse
import sys
import time
from statistics import mean

from kithway.bot import playtest
from kithway.cli.playtest_report import clock
from kithway.content import load_game
from kithway.play import Playthrough
from kithway.story import FirstFind
from kithway.world.objects.story.sign import Sign
from kithway.world.units import TICKS_PER_SECOND

MANNERS = {"plain": {}, "all": {"everything": True}, "careless": {"careless": True}}
WORDS_A_MINUTE = 200
NEWCOMER = (1.5, 2.5)
"""A guess at how many times as long as the bot a newcomer takes: the bot knows the map and always runs."""


class Reader:
    """Collects what the bot was shown: lines, choices, signs and the descriptions of finds."""

    def __init__(self):
        self.texts = set()
        self._levels = set()

    def __call__(self, play, happenings):
        if dialogue := play.dialogue:
            self.texts.update(line.text for line in (*dialogue.lines, *play.state.conversation.heard))
            self.texts.update(option.choice.text for option in dialogue.options)
        if play.world and play.world.level.id not in self._levels:
            self._levels.add(play.world.level.id)
            self.texts.update(thing.text for thing in play.world.layout.things if isinstance(thing, Sign))
        items = play.game.script.items
        self.texts.update(
            items[found.item].description for found in happenings if isinstance(found, FirstFind)
        )

    @property
    def words(self):
        return sum(len(text.split()) for text in self.texts)


def run(name, role, seed, **manner):
    # Loaded anew, since a game remembers the ground that has been worked out.
    play, reader = Playthrough.new(load_game(name), role, seed), Reader()
    began = time.process_time()
    report = playtest(play, seed=seed, observers=[reader], **manner)
    speed = play.state.ticks / TICKS_PER_SECOND / (time.process_time() - began)
    if report.stuck:
        print(f"{role}, seed {seed}: {report.stuck}")
    return report, reader.words, speed


def show(title, runs):
    reports, words, speeds = zip(*runs, strict=True)
    print(f"\n{title}\n  level       to clear   deaths  HP bars lost  potions  falls  hero level")
    for level in reports[0].play.story.state.cleared:
        tallies = [report.levels[level] for report in reports if report.play.story.has_cleared(level)]
        ticks, deaths, damage, potions, falls, hero = (
            mean(getattr(tally, name) for tally in tallies)
            for name in ("ticks_to_clear", "deaths", "damage", "potions", "falls", "hero_level")
        )
        print(
            f"  {level:<12}{clock(ticks):>8}{deaths:9.1f}{damage:14.1f}{potions:9.1f}{falls:7.1f}{hero:12.1f}"
        )
    ticks, reading = mean(report.play.state.ticks for report in reports), mean(words) / WORDS_A_MINUTE
    low, high = (ticks / TICKS_PER_SECOND / 60 * factor + reading for factor in NEWCOMER)
    print(
        f"  {clock(ticks)} in all and {mean(words):.0f} words: {low:.0f} to {high:.0f} minutes for a newcomer"
    )
    print(f"  {min(speeds):.0f} to {max(speeds):.0f} times real time, by CPU time", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="lantern")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--role")
    parser.add_argument("--manner", choices=MANNERS)
    asked = parser.parse_args()
    finished = True
    for role in [asked.role] if asked.role else load_game(asked.game).rules.roles:
        for manner in [asked.manner] if asked.manner else MANNERS:
            runs = [run(asked.game, role, seed, **MANNERS[manner]) for seed in range(asked.seeds)]
            show(f"{role}, {manner}, mean of {asked.seeds} seeds", runs)
            finished &= all(report.finished for report, _, _ in runs)
    sys.exit(0 if finished else 1)


if __name__ == "__main__":
    main()
