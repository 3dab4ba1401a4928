"""Levels that are made of several rooms, each of which is `part_of` the first."""

from collections.abc import Iterator, Mapping

from kithway.content.validating.consistency import Fault
from kithway.world.layout import Level

INHERITED = ("prerequisites", "music", "boss_music", "ambience", "tint", "motes")


def with_inheritance(levels: Mapping[str, Level]) -> dict[str, Level]:
    """Each part, completed from the level that it belongs to."""
    return {
        id: _as_part_of(levels[level.part_of], level) if level.part_of and level.part_of in levels else level
        for id, level in levels.items()
    }


def faults_of_parts(levels: Mapping[str, Level]) -> Iterator[Fault]:
    """For the levels as they were written."""
    for id, part in levels.items():
        if part.part_of is None or (whole := levels.get(part.part_of)) is None:
            continue
        if whole is part:
            yield "level", id, ("part_of",), "a level cannot be a part of itself; take this out"
        elif whole.part_of:
            yield "level", id, ("part_of",), f'"{whole.id}" is itself a part; name "{whole.part_of}" instead'
        elif whole.kind != "home" and whole.clear != "exit":
            message = (
                f'a level of several rooms is cleared at its end; give "{whole.id}" the key "clear: exit"'
            )
            yield "level", id, ("part_of",), message
        for key in ("kind", "clear", "position"):
            if key in part.model_fields_set and not (key == "kind" and part.kind == _kind_of_part(whole)):
                yield (
                    "level",
                    id,
                    (key,),
                    f'that follows from its being a part of "{whole.id}"; take this out',
                )


def _as_part_of(whole: Level, part: Level) -> Level:
    unset = {key: getattr(whole, key) for key in INHERITED if key not in part.model_fields_set}
    return part.model_copy(update={**unset, "kind": _kind_of_part(whole), "clear": whole.clear})


def _kind_of_part(whole: Level) -> str:
    return "home" if whole.kind == "home" else "room"
