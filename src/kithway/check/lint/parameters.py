"""Numbers that are allowed, but are outside the advised range or have no effect."""

from collections.abc import Iterator
from itertools import pairwise

from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.findings import Finding
from kithway.stages import Stage
from kithway.world.combat.attributes import Attributes

ADVISED = {
    "notification_delay": (0.1, 0.5),
    "notification_fade_in_duration": (0.1, 0.3),
    "notification_display_duration": (1.5, 3.0),
    "notification_fade_out_duration": (0.2, 0.5),
    "max_simultaneous_notifications": (1, 3),
    "progress_scale_amplitude": (1.1, 1.5),
    "progress_scale_duration": (0.1, 0.4),
    "complete_scale_amplitude": (1.2, 1.8),
    "complete_scale_duration": (0.3, 0.8),
    "complete_message_delay": (0.3, 1.0),
    "complete_message_display_duration": (1.5, 3.0),
}
"""For a collection."""

MOST_PERCENT_FASTER = 50
CASTING = frozenset(("cost", "cooldown", "windup", "recovery", "mobility", "animation", "sound"))


def lint_parameters(game: Game) -> Iterator[Finding]:
    for id, collection in game.script.collections.items():
        for key, (least, most) in ADVISED.items():
            if not least <= (value := getattr(collection, key)) <= most:
                message = f"{key} is {value:g}; the advised range is {least:g} to {most:g}"
                yield warning("unusual_value", id, game.place_of("collection", id, key), message)
    for id, event in game.script.events.items():
        for key in ("cooldown_hours", "cooldown_days", "cooldown_group") if not event.repeatable else ():
            if getattr(event, key) is not None:
                message = f"{key} does nothing, as the event happens once; add repeatable: true"
                yield warning("no_effect", id, game.place_of("event", id, key), message)
    for role in game.rules.roles.values():
        for skill in (game.rules.skills[name] for name in role.skills):
            if skill.level > (highest := game.rules.growth.max_level):
                message = f'"{skill.id}" is learnt at level {skill.level}, but max_level is {highest}'
                yield warning("no_effect", skill.id, game.place_of("skill", skill.id, "level"), message)
    yield from _falling_thresholds(game)
    yield from _misread_units(game)
    yield from _idle_keys(game)


def _misread_units(game: Game) -> Iterator[Finding]:
    rules = game.rules
    holders: list[tuple[Attributes, str, str, tuple[str, ...]]] = [
        *((role.attributes, "role", id, ("attributes",)) for id, role in rules.roles.items()),
        *((gear, "item", id, ("gear",)) for id, gear in rules.gear.items()),
        *((monster, "monster", id, ()) for id, monster in rules.monsters.items()),
    ]
    for attributes, kind, id, path in holders:
        for key in ("critical", "speed", "life_steal", "thorns"):
            if 0 < (value := getattr(attributes, key)) < 1:
                message = (
                    f"{key} is in percent, so this is {value:g}%; for {value:.0%}, write {value * 100:g}"
                )
                yield warning("unusual_value", id, game.place_of(kind, id, *path, key), message)
        if kind != "item" and attributes.speed >= MOST_PERCENT_FASTER:
            pixels = "walk_speed" if kind == "monster" else "movement: {walk_speed: ...}"
            message = f"this is {attributes.speed:g}% faster than normal; for pixels a second, use {pixels}"
            yield warning("unusual_value", id, game.place_of(kind, id, *path, "speed"), message)


def _idle_keys(game: Game) -> Iterator[Finding]:
    for id, monster in game.rules.monsters.items():
        for key in sorted(monster.model_fields_set & {"mp", "mp_per_second"}):
            message = f"{key} does nothing, as monsters pay no MP; give their skills a cooldown"
            yield warning("no_effect", id, game.place_of("monster", id, key), message)
    for id, skill in game.rules.skills.items():
        for key in sorted(skill.model_fields_set & CASTING) if skill.passive else ():
            message = f"{key} does nothing, as a passive skill is never cast; remove it"
            yield warning("no_effect", id, game.place_of("skill", id, key), message)


def _falling_thresholds(game: Game) -> Iterator[Finding]:
    script = game.script
    for name in script.others:
        thresholds = zip(Stage, script.ladder(script.pair(name)).thresholds, strict=True)
        own = script.characters[name].stage_thresholds
        kind, id, *path = ("character", name) if own else ("game", game.id, "relationship")
        for (lower, less), (higher, more) in pairwise(thresholds):
            if more < less:
                message = (
                    f"{higher.name} needs less affinity ({more}) than {lower.name} ({less}), the stage below"
                )
                yield warning(
                    "unusual_value", id, game.place_of(kind, id, *path, "stage_thresholds"), message
                )
