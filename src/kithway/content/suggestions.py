"""What an author probably meant by a key or a name that does not exist."""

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
    ("mp", "mana", "max_mp"),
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


def meant_key(key: str, keys: Collection[str]) -> str | None:
    """The one of these that is another spelling of it, another word for it, or its long form."""
    key = key.casefold()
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
