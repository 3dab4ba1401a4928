"""Loading 10,000 events, against loading 1,000. Fails if a target is missed.

Each load runs in a fresh process, by turns, after a tiny game has paid for imports and first-use set-up,
which would flatter the ratio. The time is the least CPU time of a load.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

FEW, MANY, ROUNDS = 1_000, 10_000, 3
MOST_TIMES, MOST_SECONDS = 15, 5
CHARACTERS = 40

EVENT = """\
  - id: event_{n}
    name: Scene {n}
    character: person_{person}
    intro: This is how scene {n} begins, with a line of about the usual length.
    tags: [talk]
    prerequisites: {{required_stage: ACQUAINTANCE, done_events: event_{before}}}
    choices:
      - text: A kind answer to scene {n}.
        effects: {{affinity_change: 15, set_flag: flag_{n}, give_item: tea}}
      - text: A curt answer to scene {n}.
        effects: {{affinity_change: -5}}
"""

TIMED = """
import sys, time
from kithway.content import load_game
load_game(sys.argv[1])
started = time.process_time()
game = load_game(sys.argv[2])
print(time.process_time() - started, len(game.script.events))
"""


def write_story(folder: Path, events: int) -> Path:
    (folder / "content").mkdir(parents=True)
    people = "".join(f"  - {{id: person_{n}, name: Person {n}}}\n" for n in range(CHARACTERS))
    main = f"id: many\nitems: [{{id: tea, name: Tea}}]\ncharacters:\n{people}"
    scenes = "".join(EVENT.format(n=n, person=n % CHARACTERS, before=max(0, n - 1)) for n in range(events))
    (folder / "game.yaml").write_text(main, encoding="utf-8")
    (folder / "content/events.yaml").write_text(f"events:\n{scenes}", encoding="utf-8")
    return folder


def main() -> int:
    times: dict[int, list[float]] = {FEW: [], MANY: []}
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: write_story(Path(scratch, str(count)), count) for count in (1, *times)}
        for count in [*times] * ROUNDS:
            command = [sys.executable, "-c", TIMED, folders[1], folders[count]]
            seconds, loaded = subprocess.run(command, check=True, capture_output=True).stdout.split()
            assert int(loaded) == count
            times[count].append(float(seconds))
    few, many = min(times[FEW]), min(times[MANY])
    print(f"{FEW:>6,} events: {few:.2f} s")
    print(f"{MANY:>6,} events: {many:.2f} s (target: under {MOST_SECONDS})")
    print(f"ratio: {many / few:.1f} (target: at most {MOST_TIMES})")
    return many >= MOST_SECONDS or many > MOST_TIMES * few


if __name__ == "__main__":
    sys.exit(main())
