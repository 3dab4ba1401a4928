"""What an author probably meant by a key, a name or a value that was refused."""

import re
from collections.abc import Collection
from difflib import get_close_matches

_SAME_IDEA = (
    ("prerequisites", "prerequisite", "condition", "conditions", "requires", "requirements", "when", "if"),
    ("name", "title"),
    ("intro", "text", "lines", "dialogue", "dialog"),
    ("choices", "options"),
    ("reply", "response"),
    ("next_event", "next", "goto"),
    ("character", "npc", "speaker"),
    ("characters", "npcs"),
    ("category", "collection"),
    ("where", "level", "levels", "location"),
    ("monsters", "enemies"),
    ("roles", "classes"),
    ("levels", "maps"),
    ("statuses", "buffs"),
    ("kind", "behaviour", "slot", "type"),
    ("sprite", "icon", "image", "picture"),
    ("hp", "health", "max_hp"),
    ("mp", "cost", "mana", "max_mp"),
    ("strength", "factor", "attack", "damage", "power"),
    ("experience", "exp", "xp"),
    ("drops", "loot"),
    ("seconds", "duration"),
    ("gear", "equipment"),
    ("attributes", "bonus", "stats"),
)
"""Words for one idea. Those that are keys somewhere come first."""

MAX_LISTED = 24

LIST_MARK = re.compile("[，、；【】［］]")
"""What a Chinese keyboard gives for a comma or a bracket."""

NARRATORS = ("Narrator", "narration", "旁白")

_SLIPS = (
    ("number|\\[", "[０-９．－，、【】［］]", "type it with plain digits and marks, not full-width ones"),
    ("number", r"^[-+]?[\d.]+\s*[%％]$", "leave out the sign: a chance or a share runs from 0 to 1"),
    ("number", r"^[-+]?\d+,\d+$", "write decimals with a point, and thousands with no mark"),
    ("number", r"^[-+]?[\d.]+\s*[^\W\d]+$", "leave out the unit"),
    ("mapping", "^(true|yes|on)$", "write {} for its defaults"),
    ("mapping", r'\$\w|\w\("', "an expression goes under when, as in {when: '$coins >= 5'}"),
)
"""What was expected, what was written, and the advice."""


def how_to_write(value: object, expected: str) -> str:
    """Advice to append to the complaint about a value, if the slip is a common one."""
    for wanted, written, advice in _SLIPS if isinstance(value, str) else ():
        if re.search(wanted, expected) and re.search(written, str(value)[:100]):
            return f"; {advice}"
    return ""


def meant_key(key: str, keys: Collection[str]) -> str | None:
    """The one of these that is another spelling of it, another word for it, or its long form."""
    key = key.casefold().replace("colour", "color")
    by_folded = {option.casefold(): option for option in keys if option != "meta"}
    candidates = (
        *get_close_matches(key, by_folded, n=1, cutoff=0.85),
        *(word for words in _SAME_IDEA if key in words for word in words if word in by_folded),
        *(option for option in by_folded if key in option.split("_")),
        *get_close_matches(key, by_folded, n=1, cutoff=0.7),
    )
    return by_folded[candidates[0]] if candidates else None


def unknown_key(key: str, keys: Collection[str]) -> str:
    if "：" in key:
        return f'"{key}" has a full-width colon; after a key, type ":" and a space'
    if ":" in key:
        return f'"{key}" needs a space after ":"'
    if meant := meant_key(key, keys):
        return f'unknown key "{key}"; did you mean "{meant}"?'
    listed = [option for option in keys if option != "meta"]
    if len(listed) > MAX_LISTED:
        return f'unknown key "{key}"; check its indentation, or keep notes under meta'
    return f'unknown key "{key}"; check its indentation, or use one of: {", ".join(listed)}'
