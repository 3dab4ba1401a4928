"""Proving a village of 40 characters and 1,000 events, and finding one trap in it.

Fails if a target is missed. Each friendship opens the next, and the ending needs them all. The time
is the CPU time of exploring, beside that of loading the same game, and is the best of three rounds.

With KITHWAY_BASELINE naming the `src` folder of another version, that version takes turns in the same rounds,
and the target is to be no slower, give or take a tenth for noise.
"""

import json
import os
import subprocess
import sys
import tempfile
from operator import itemgetter
from pathlib import Path
from random import Random

CHARACTERS, EVENTS_EACH, MOST_SECONDS, ROUNDS = 40, 25, 30, 3
NOISE = 1.1
MILESTONES = {2: "first_meaningful_interaction", 9: "shared_activity", 16: "personal_conversation"}

STYLES = {
    "chats": "a repeatable chat makes up for rude answers",
    "once": "nothing repeats, and even the worst answers add up to enough",
    "branches": "each event asks for one of the flags that the one before it sets",
    "decay": "chats, with decay and seasons",
}
TRAPS = {
    "flag": "one answer rules out an event that gives a milestone",
    "milestone": "one answer leaves a milestone out",
    "insult": "one answer costs more affinity than can be won back",
    "deadline": "an early character's keepsake is withdrawn by a late friendship",
}

TIMING = """
import json, sys, time
from pathlib import Path
from kithway.check import explore
from kithway.content import load_game

started = time.process_time()
game = load_game(Path(sys.argv[1]))
loaded = time.process_time()
report = explore(game, float(sys.argv[2]))
print(json.dumps({
    "seconds": time.process_time() - loaded, "load": loaded - started,
    "verdict": report.verdict, "complete": report.complete,
    "codes": [f.code for f in report.findings], "routes": [len(f.route) for f in report.findings if f.route],
}))
"""


def events_of(person: int, style: str, chance: Random) -> list[dict]:
    who, events = f"p{person}", []
    for n in range(EVENTS_EACH):
        needs = {"stages": {f"p{person - 1}": "FRIEND"}} if person else {}
        if n > 9:
            needs["required_stage"] = "ACQUAINTANCE"
        if style == "branches" and n > 1:
            needs["any_of"] = [{"required_flags": f"{who}_{n - 1}_{side}"} for side in (0, 1)]
        elif n > 2 and chance.random() < 0.5:
            needs["done_events"] = f"{who}_{chance.randrange(1, n)}"
        if style == "decay" and chance.random() < 0.2:
            needs["time_constraint"] = chance.choice(["spring", "summer", "autumn", "winter"])
        has_chat = style in ("chats", "decay")
        points = [chance.randint(10, 20), chance.randint(-8, 5) if has_chat else chance.randint(5, 9)]
        choices = [
            {"text": "…", "effects": {"affinity_change": points[side], "set_flag": [f"{who}_{n}_{side}"]}}
            for side in (0, 1)
        ]
        for choice in choices if n in MILESTONES else ():
            choice["effects"]["unlock_milestone"] = MILESTONES[n]
        event = {"id": f"{who}_{n}", "character": who, "prerequisites": needs, "choices": choices}
        events.append(event | {"repeatable": has_chat and n == 0})
    return events


def village(style: str, trap: str | None = None, characters: int = CHARACTERS) -> dict:
    chance = Random(1)
    events = {
        event["id"]: event for person in range(characters) for event in events_of(person, style, chance)
    }
    victim = f"p{characters * 2 // 3}"
    if trap == "flag":
        events[f"{victim}_16"]["prerequisites"]["forbidden_flags"] = f"{victim}_5_1"
    elif trap == "milestone":
        del events[f"{victim}_9"]["choices"][1]["effects"]["unlock_milestone"]
    elif trap == "insult":
        events[f"{victim}_12"]["choices"][1]["effects"]["affinity_change"] = -400
    friends = {f"p{person}": "FRIEND" for person in range(characters)}
    ending = events[f"p{characters - 1}_{EVENTS_EACH - 1}"]
    ending |= {"ending": True, "prerequisites": {"stages": friends}}
    if trap == "deadline":
        events["p1_24"]["prerequisites"]["not"] = {"stages": {victim: "FRIEND"}}
        ending["prerequisites"]["done_events"] = "p1_24"
    return {
        "id": "village",
        "relationship": {"decay": {}} if style == "decay" else {},
        "characters": [{"id": name} for name in friends],
        "events": list(events.values()),
    }


def write(folder: Path, game: dict) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(json.dumps(game, indent=1), encoding="utf-8")
    return folder


def measure(folder: Path, source: str) -> dict:
    """In a process of its own, with the Kithway that is in `source`."""
    path = os.pathsep.join([source, *filter(None, [os.environ.get("PYTHONPATH")])])
    command = [sys.executable, "-c", TIMING, str(folder), str(10 * MOST_SECONDS)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}))


def main() -> int:
    cases = [(style, None) for style in STYLES]
    cases += [("chats", "flag"), ("branches", "milestone"), ("once", "insult"), ("decay", "deadline")]
    sources = [str(Path(__file__).parents[1] / "src"), *filter(None, [os.environ.get("KITHWAY_BASELINE")])]
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for style, trap in cases:
            folder = write(Path(scratch, f"{style}_{trap}"), village(style, trap))
            rounds = [[measure(folder, source) for source in sources] for _ in range(ROUNDS)]
            ours, *others = (min(runs, key=itemgetter("seconds")) for runs in zip(*rounds, strict=True))
            is_right = ours["complete"] and ours["codes"] == (["dead_end"] if trap else [])
            seconds = ours["seconds"]
            missed |= not is_right or seconds > min([MOST_SECONDS, *(NOISE * o["seconds"] for o in others)])
            print(f"{style}: {TRAPS[trap] if trap else STYLES[style]}")
            print(
                f"  {ours['verdict']}{'' if is_right else ' (WRONG)'} in {seconds:.2f} s"
                f" (target: {MOST_SECONDS}), {seconds / ours['load']:.0f} times the load",
                *(f"{seconds / o['seconds']:.2f} times the baseline's {o['seconds']:.2f} s" for o in others),
                *(f"route of {steps} steps" for steps in ours["routes"]),
                sep=", ",
                flush=True,
            )
    return missed


if __name__ == "__main__":
    sys.exit(main())
