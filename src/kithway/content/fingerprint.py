"""Hashes what affects play, so that a recording or a save can tell whether its content has changed."""

import dataclasses
import hashlib
import json

from kithway.collection import Collection
from kithway.schema import Definition

FOR_SHOW = frozenset((
    "meta", "name", "title", "description", "hint", "text", "intro", "reply", "stage_labels", "color",
    "animation", "sprite", "portrait", "icon", "sound", "music", "boss_music", "map", "motes", "position",
    "ambience", "tint", "portraits",
    *Collection.model_fields.keys() - {"id", "reward", "persist"},
))  # fmt: skip
"""The keys of definitions that only change what a player sees or hears."""


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=_plain).encode()).hexdigest()[:16]


def _plain(value: object) -> object:
    if isinstance(value, Definition):
        # Defaults are left out, so that a key added by a later engine changes no fingerprint.
        return {
            name: getattr(value, name)
            for name, field in type(value).model_fields.items()
            if name in value.model_fields_set
            and name not in FOR_SHOW
            and getattr(value, name) != field.default
        }
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value) if field.init and field.name != "text")
        parts = (getattr(value, name) for name in names)
        return [type(value).__name__, *(part for part in parts if not callable(part))]
    return sorted(map(str, value)) if isinstance(value, set | frozenset) else str(value)
