"""The commands that a script can give. Each is one line of `EFFECT_COMMANDS` or of `STAGING_COMMANDS`.

A command's usage is written as the manual shows it. A word in capitals is an argument of that kind, and
one in square brackets may be left out.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kithway.findings import unknown
from kithway.logic.counters import MAX_AMOUNT, Kind, StoryCounter
from kithway.logic.effects import CounterChange, How

MAX_SECONDS = 600
NO_WAIT = "nowait"
"""As the last word of a staging command, it lets the script go on while that happens."""

Resolve = Callable[[str, str], str]
"""As `Resolver.resolve`: from a kind and a name, the id to keep."""


@dataclass(frozen=True, slots=True)
class Direction:
    """A staging command. It changes what is seen and heard, and nothing in the story."""

    verb: str
    arguments: Mapping[str, Any]
    """By their kinds in small letters. One that was left out is missing."""
    waits: bool = True


class EffectCommand(NamedTuple):
    usage: str
    change: Callable[..., CounterChange]
    """It is given the arguments in order."""


def _by(how: How, kind: Kind) -> Callable[..., CounterChange]:
    return lambda name, amount=1: CounterChange(StoryCounter(kind, name), how, amount)


EFFECT_COMMANDS = {
    "affinity": EffectCommand(
        "CHARACTER AMOUNT",
        lambda who, points: CounterChange(StoryCounter("affinity", who=who), "add", points),
    ),
    "milestone": EffectCommand(
        "CHARACTER NAME", lambda who, name: CounterChange(StoryCounter("milestone", name, who), "set", 1)
    ),
    "give": EffectCommand("GIFT [COUNT]", lambda gift, count=1: CounterChange(gift, "add", count)),
    "take": EffectCommand("ITEM [COUNT]", _by("spend", "item")),
    "spend": EffectCommand("VARIABLE COUNT", _by("spend", "variable")),
    "grant": EffectCommand("ABILITY", _by("set", "ability")),
    "bonus": EffectCommand("hp|mp|strength|defence|critical|speed AMOUNT", _by("add", "bonus")),
    "ending": EffectCommand(
        "[NAME]", lambda name="ending": CounterChange(StoryCounter("done", name), "add", 1)
    ),
}

SIDES = {"left": -1, "right": 1}
"""Places that every level has: just out of sight."""

STAGING_COMMANDS = {
    "walk": "WHO [to] PLACE [SECONDS]",
    "face": "WHO [to] PLACE",
    "place": "WHO [at|to] PLACE",
    "show": "WHO [at] [PLACE]",
    "hide": "WHO",
    "animate": "WHO NAME [SECONDS]",
    "emote": "WHO NAME [SECONDS]",
    "camera": "[to|on] [PLACE] [SECONDS]",
    "shake": "[SECONDS]",
    "fade": "[in|out] [SECONDS]",
    "wait": "[SECONDS]",
    "picture": "[IMAGE]",
    "music": "[SOUND]",
    "sound": "SOUND",
    "shop": "SHOP",
    "travel": "[to] LEVEL [at] [PLACE]",
}

EMOTES = {
    "heart": "", "star": "", "sparkle": "", "cloud": "", "anger": "",
    "surprise": "!", "question": "?", "silence": "…", "note": "♪", "sleep": "Zz",
}  # fmt: skip
"""What each is written as. One with no text is drawn as the icon of its name."""

_NOTHING = ("none", "off", "stop")


def read_command(
    words: Sequence[str], resolve: Resolve, variables: Mapping[str, object]
) -> CounterChange | Direction:
    """Raises ValueError to say what is wrong. `variables` tell `give` what is not an item."""
    verb, *rest = words or [""]
    if verb in STAGING_COMMANDS:
        waits = rest[-1:] != [NO_WAIT]
        found = _arguments(verb, STAGING_COMMANDS[verb], rest if waits else rest[:-1], resolve)
        return Direction(verb, found, waits)
    if verb not in EFFECT_COMMANDS:
        raise ValueError(_unknown_command(verb))
    command = EFFECT_COMMANDS[verb]
    found = _arguments(verb, command.usage, rest, resolve)
    if "gift" in found:
        kind: Kind = "variable" if found["gift"] in variables else "item"
        found["gift"] = StoryCounter(kind, resolve(kind, found["gift"]))
    return command.change(*found.values())


def _unknown_command(verb: str) -> str:
    known = [
        *EFFECT_COMMANDS,
        *STAGING_COMMANDS,
        *["set", "declare", "if", "elseif", "else", "endif", "jump", "detour", "stop"],
    ]
    complaint = unknown("command", verb, known)
    if "did you mean" in complaint:
        return complaint
    return f'unknown command "{verb}"; use one of: {", ".join([*EFFECT_COMMANDS, *STAGING_COMMANDS])}'


def _arguments(verb: str, usage: str, words: list[str], resolve: Resolve) -> dict[str, Any]:
    found: dict[str, Any] = {}
    how = f"write <<{verb} {usage}>>"
    for part in usage.split():
        kind, is_optional = part.strip("[]"), part.startswith("[")
        if kind.islower() and words and words[0] in kind.split("|"):
            found["word"] = words.pop(0)
        elif kind.isupper() and words and not (kind == "PLACE" and is_optional and _is_number(words[0])):
            found[kind.lower()] = _argument(kind, words.pop(0), resolve, how)
        elif not is_optional:
            raise ValueError(f'"{words[0]}" cannot go there; {how}' if words else f"{kind} is missing; {how}")
    if words:
        raise ValueError(
            f'"{words[0]}" is one word too many; {how}, with quotes round a name that has spaces'
        )
    return found


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9]{1,15}(\.[0-9]+)?|\.[0-9]+", word))


def _argument(kind: str, word: str, resolve: Resolve, how: str) -> object:
    if kind in ("NAME", "GIFT"):
        return word
    if kind not in ("AMOUNT", "COUNT", "SECONDS"):
        return None if kind in ("IMAGE", "SOUND") and word in _NOTHING else resolve(kind.lower(), word)
    if not _is_number(word):
        advice = f"put a variable in braces, as {{{word}}}" if word.startswith("$") else how
        raise ValueError(f'{kind} is a number in plain digits, not "{word}"; {advice}')
    least, most = {"AMOUNT": (-MAX_AMOUNT, MAX_AMOUNT), "COUNT": (0, MAX_AMOUNT)}.get(kind, (0, MAX_SECONDS))
    if not least <= float(word) <= most:
        raise ValueError(f"{kind} runs from {least:,} to {most:,}, so it cannot be {word}; {how}")
    return float(word) if kind == "SECONDS" else math.trunc(float(word))
