"""Names that need no declaration and lead nowhere, and entries that nothing uses."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches

from kithway.check.lint.survey import find_all, warning
from kithway.content import Game
from kithway.content.reading.files import FileError, read_text
from kithway.content.reading.paths import Folder, is_hidden
from kithway.content.settings import SECTIONS
from kithway.expressions import BOOL
from kithway.findings import Finding, Place, unknown
from kithway.logic.conditions import Condition
from kithway.logic.effects import Reward
from kithway.logic.formulas import Fact, counters_in, leaves_of
from kithway.relationships.people import StageMilestones
from kithway.stages import Stage

MAX_SUGGESTIONS = 30
_SECTION = re.compile(rf"^({'|'.join(SECTIONS)}|event_id):", re.MULTILINE)


def lint_references(game: Game) -> Iterator[Finding]:
    changes = [change for effects, _ in find_all(game, Reward) for change in effects.changes]
    changes += [
        change for layout in game.layouts.values() for _, use in layout.uses() for change in use.changes
    ]
    changes += game.script.book.changes()
    raised = [change.counter for change in changes if change.amount > 0]
    flags = {counter.name for counter in raised if counter.kind == "flag"}
    milestones = {counter.name for counter in raised if counter.kind == "milestone"}
    code = _authors_code(game)

    tested: dict[tuple[str, str], Place] = {}
    needed: int = max((entry.stage for entry in game.script.achievements.values()), default=Stage.STRANGER)
    for condition, spot in find_all(game, Condition):
        for part in condition.parts():
            for term, formula in part.terms.items():
                for counter in counters_in(formula):
                    if counter.kind in ("flag", "milestone"):
                        tested.setdefault((counter.kind, counter.name), spot.place(term))
                facts = (leaf for leaf in leaves_of(formula) if isinstance(leaf, Fact) and leaf.positive)
                stages = (fact.least for fact in facts if fact.counter.kind == "stage")
                needed = max([needed, *stages])
    for name, place in _flags_that_objects_test(game):
        tested.setdefault(("flag", name), place)
    for name, entry in game.script.book.program.variables.items():
        if entry.type is BOOL and entry.start is False and not entry.formula:
            tested.setdefault(("flag", name[1:]), Place(entry.file, entry.line))
    for name, place in _milestones_for_stages(game):
        tested.setdefault(("milestone", name), place)

    given = {"flag": flags, "milestone": milestones}
    lacking = [(kind, name) for kind, name in tested if name not in given[kind] and name not in code]
    for number, (kind, name) in enumerate(lacking):
        advice = _advice(kind, name, given[kind] if number < MAX_SUGGESTIONS else ())
        message = f'the {kind} "{name}" is tested, but nothing gives it; {advice}'
        yield warning(f"{kind}_never_given", name, tested[kind, name], message)
    yield from _held_back(game, needed, milestones, code)
    yield from _unused(game, code)
    yield from _ignored_files(game)
    yield from _renames(game, {*flags, *milestones})


def _authors_code(game: Game) -> str:
    """An author's Python can give or use anything that it names."""
    code = ""
    for file in game.folder.rglob("*.py") if "extension" in game.origins.mentions else ():
        with suppress(FileError):
            code += "" if is_hidden(file.relative_to(game.folder)) else read_text(file)
    return code


def _advice(kind: str, name: str, given: Collection[str]) -> str:
    if nearest := get_close_matches(name, sorted(given), n=1, cutoff=0.8):
        return f'did you mean "{nearest[0]}"?'
    return f"add {'set_flag' if kind == 'flag' else 'unlock_milestone'}: {name} to a choice's effects"


def _flags_that_objects_test(game: Game) -> Iterator[tuple[str, Place]]:
    for id, layout in game.layouts.items():
        for thing in layout.things:
            for formula in filter(None, (thing.on_when, *(use.needs for use in thing.uses))):
                for flag in (counter.name for counter in counters_in(formula) if counter.kind == "flag"):
                    yield flag, Place(game.levels[id].map, layout.lines[thing.id])


def _milestones_for_stages(game: Game) -> Iterator[tuple[str, Place]]:
    """Those that the author has named for a stage."""
    lists = [(game.script.rules.stage_milestones, ("game", game.id, "relationship"))]
    for own, (kind, id, *path) in [
        *lists,
        *((person.stage_milestones, ("character", person.id)) for person in game.script.characters.values()),
    ]:
        for stage in sorted(own.model_fields_set - {"meta"}) if own else ():
            place = game.place_of(kind, id, *path, "stage_milestones", stage)
            yield from ((name, place) for name in getattr(own, stage))


def _held_back(game: Game, needed: int, given: set[str], code: str) -> Iterator[Finding]:
    """The first stage that the story has a use for, and that waits on a milestone nobody wrote."""
    script = game.script
    for stage in (stage for stage in Stage if Stage.STRANGER < stage <= needed):
        key = stage.name.lower()
        owns = [script.characters[name].stage_milestones for name in script.others]
        if key in script.rules.stage_milestones.model_fields_set:
            continue
        if all(own and key in own.model_fields_set for own in owns):
            continue
        if missing := [
            name for name in getattr(StageMilestones(), key) if name not in given and name not in code
        ]:
            message = (
                f"by default {stage.name} needs {' and '.join(missing)}, which nothing gives; add "
                f"unlock_milestone to a choice, or write relationship: {{stage_milestones: {{{key}: []}}}}"
            )
            yield warning(
                "stage_held_back", stage.name, game.place_of("game", game.id, "relationship"), message
            )
            return


def _unused(game: Game, code: str) -> Iterator[Finding]:
    for kind, id in game.origins.entries:
        if kind in ("monster", "skill", "status", "trait", "variable"):
            mentions = game.origins.mentions
            is_granted = kind == "skill" and id in mentions.get("ability", {})
            used = id in mentions.get(kind, {}) or is_granted or id in code
            if not used and (kind != "monster" or game.layouts or not game.levels):
                yield warning("unused", id, game.place_of(kind, id), f'nothing uses the {kind} "{id}"')
    for id in game.script.collections:
        if not game.script.catalogue.members(id):
            message = f'the collection "{id}" has no items, so it is never complete; give some this category'
            yield warning("empty_collection", id, game.place_of("collection", id), message)


def _ignored_files(game: Game) -> Iterator[Finding]:
    folder = Folder(game.folder)
    for directory, suffixes, advice in (
        ("content", (".txt", ".yam", ".yalm"), "only .yaml, .yml, .json and .yarn files are"),
        ("config", (".yaml", ".yml", ".json"), "the profiles are development and production"),
        ("locale", (".po",), "name it after its language, as locale/zh.po"),
    ):
        for file in folder.files_under(directory, *suffixes):
            if file not in game.origins.files and (file.suffix != ".txt" or len(file.suffixes) > 1):
                name = folder.name_of(file)
                yield warning("ignored_file", name, Place(name, 1), f"this file is not read; {advice}")
    for file in sorted(
        (*game.folder.glob("*.y*ml"), *game.folder.glob("*/*.y*ml"), *game.folder.glob("*.yarn"))
    ):
        name = folder.name_of(file)
        with suppress(FileError):
            is_stray = file not in game.origins.files and not is_hidden(file.relative_to(game.folder))
            has_content = file.suffix == ".yarn" or _SECTION.search(read_text(file))
            if is_stray and has_content and not name.lower().startswith("config/"):
                message = "this file is not read; move it into the folder content/"
                yield warning("ignored_file", name, Place(name, 1), message)


def _renames(game: Game, undeclared: set[str]) -> Iterator[Finding]:
    known = (
        {id for _, id in game.origins.entries}
        | set(game.script.book.program.nodes)
        | undeclared
        | set(game.renames)
        | set(game.scenes)
    )
    for old, new in game.renames.items():
        if new not in known:
            message = f'"{old}" is renamed to an {unknown("id", new, known - {"", old})}'
            yield warning("unknown_rename", old, game.place_of("game", game.id, "renames", old), message)
