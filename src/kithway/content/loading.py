"""Loads a game: gather the files, learn the ids, validate each entry, then check them against each other."""

import gc
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from kithway.collection import Item
from kithway.content.assets.catalogues import LANGUAGE, read_messages
from kithway.content.assets.extensions import import_extension
from kithway.content.game import Game, GameError
from kithway.content.levels.joins import faults_between, read_placement, with_seams
from kithway.content.levels.maps import read_level
from kithway.content.levels.parts import faults_of_parts, with_inheritance
from kithway.content.origins import MAIN_FILE, SETTINGS
from kithway.content.presentation import Presentation
from kithway.content.reading.files import FileError
from kithway.content.reading.locating import game_folder
from kithway.content.reading.paths import Folder
from kithway.content.reading.tree import Table
from kithway.content.scripts.assembling import assemble_book
from kithway.content.scripts.reading import ScriptFiles
from kithway.content.sections import PROFILES, Written
from kithway.content.settings import FORMAT, SECTIONS, GameSettings
from kithway.content.validating.consistency import (
    fights_at_home,
    located,
    presentation_faults,
    rule_faults,
    setup_faults,
    story_faults,
)
from kithway.content.validating.names import Names
from kithway.content.validating.validation import validate
from kithway.findings import Finding, Place, unknown
from kithway.relationships.calendar import Calendar
from kithway.relationships.events import gift_id
from kithway.relationships.people import DEFAULT_GIFT
from kithway.schema import ABILITIES, Definition
from kithway.story import Script
from kithway.story.scripting.book import ScriptBook
from kithway.tiled import Map
from kithway.world.layout import Layout, Level
from kithway.world.physics.shapes import Point
from kithway.world.rules import Role, Rules
from kithway.world.tuning import GROUND_MARGIN, Movement

Entries = dict[str, dict[str, Any]]
"""Definitions, by section and id."""


def load_game(game: str | Path, profile: str = "production") -> Game:
    """Load a game folder, or `lantern` or `starter` by name. Raises `GameError` with every fault in it."""
    return _load_or_explain(game, profile, whole=True)


def load_story(game: str | Path, profile: str = "production") -> Game:
    """The same, but no map, picture or sound is opened, and none needs to be there."""
    return _load_or_explain(game, profile, whole=False)


def _load_or_explain(game: str | Path, profile: str, *, whole: bool) -> Game:
    """A game that forgot to give its format has many faults, and all of them mislead."""
    try:
        return _load(game, profile, whole=whole)
    except GameError as error:
        try:
            _load(game, profile, whole=whole, unsaid_format=FORMAT)
            left: Sequence[Finding] = ()
        except GameError as in_the_newest_format:
            left = in_the_newest_format.findings
        if len(left) >= len(error.findings):
            raise error from None
        message = f'this game uses what format 1 does not have; add the line "format: {FORMAT}"'
        raise GameError(
            [Finding("needs_format", "error", MAIN_FILE, Place(MAIN_FILE, 1), message), *left]
        ) from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles, and the collector would scan them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def _load(game: str | Path, profile: str, *, whole: bool, unsaid_format: int | None = None) -> Game:
    if profile not in PROFILES:
        raise GameError(
            [Finding("no_game", "error", profile, Place(str(game)), unknown("profile", profile, PROFILES))]
        )
    folder = Folder(game_folder(game))
    written = Written(folder, folder.path / str(folder.match(folder.path, MAIN_FILE)), profile)
    findings, origins = written.findings, written.origins
    if unsaid_format and "format" not in written.settings:
        written.settings.put("format", unsaid_format, Place(MAIN_FILE, 1))
    scripts = ScriptFiles(written)
    scripts.add_events()
    known = _known_ids(written)
    known |= {"node": scripts.titles, "event": {*known["event"], *scripts.scenes, *scripts.endings}}
    names = Names(folder, known, origins, assets=whole, unread=written.unread)
    settings = _settings(written, names)
    entries = _entries(written, names)

    rules, levels = _rules(settings, entries, folder.path), with_inheritance(entries["levels"])
    maps, layouts, placement = _read_maps(settings, levels if whole else {}, rules, names, findings)
    staged = {use.event for layout in layouts.values() for _, use in layout.uses() if use.event}
    staged.update(filter(None, (settings.on_start, *(level.on_enter for level in levels.values()))))
    if whole and len(layouts) == len(levels) > 0:
        known["place"] = {name for layout in layouts.values() for name in layout.places}
    book = assemble_book(scripts, names, settings, entries["events"], entries["characters"], findings)
    script = _script(settings, entries, rules, staged, book)
    all_items = not written.unread and len(entries["items"]) == len(written.entries["items"])
    findings += located(story_faults(script, all_items=all_items), origins)
    findings += located(rule_faults(rules, script), origins)
    findings += located(presentation_faults(settings.id, settings, script, folder.path), origins)
    findings += located(setup_faults(entries["setups"], script, rules, levels), origins)

    start = settings.start or next(iter(levels), None)
    findings += located(faults_of_parts(entries["levels"]), origins)
    findings += fights_at_home(levels, layouts)
    findings += faults_between(levels, layouts, rules, start)
    catalogues = _catalogues(written)
    if findings:
        raise GameError(sorted(dict.fromkeys(findings), key=lambda f: (f.place.file != MAIN_FILE, f.place)))
    return Game(
        folder=folder.path,
        profile=str(profile),
        format=settings.format,
        id=settings.id,
        title=settings.title or settings.id,
        language=settings.language,
        script=script,
        rules=rules,
        levels=levels,
        layouts=layouts,
        maps=maps,
        start=start,
        placement=placement,
        on_start=settings.on_start,
        presentation=_part(Presentation, settings),
        setups=entries["setups"],
        renames=settings.renames,
        saving=settings.saving,
        hooks=settings.hooks,
        scenes=settings.scenes,
        catalogues=catalogues,
        origins=origins,
    )


def _read_maps(
    settings: GameSettings, levels: Mapping[str, Level], rules: Rules, names: Names, findings: list[Finding]
) -> tuple[dict[str, Map], dict[str, Layout], dict[str, Point]]:
    found = names.origins.mentions.get("map", {})
    levels = {id: level for id, level in levels.items() if level.map in found}
    world = settings.world if levels else None
    placement = read_placement(world, levels, names.folder, findings) if world else {}
    files = {level.map: id in placement for id, level in levels.items()}
    read = {
        file: read_level(file, names, settings.format, rules, findings, is_joined=is_joined)
        for file, is_joined in files.items()
    }
    opened = {id: both for id, level in levels.items() if (both := read[level.map])}
    maps = {id: tiled_map for id, (tiled_map, _) in opened.items()}
    return maps, with_seams({id: layout for id, (_, layout) in opened.items()}, maps, placement), placement


def _known_ids(written: Written) -> dict[str, Collection[str]]:
    """Taken from the raw entries, so that a fault in one is not also a fault in all that name it."""
    ids = {SECTIONS[name].kind: {id for id, _ in listed if id} for name, listed in written.entries.items()}
    ids["ability"] = {*ABILITIES, *ids["skill"]}
    ids["character"].add(_hero_id(written))
    giftable = {id for id, item in written.entries["items"] if str(item.get("giftable")).lower() != "false"}
    for id, character in written.entries["characters"]:
        if isinstance(gifts := character.get("gifts"), Table):
            items = giftable | gifts.keys() if DEFAULT_GIFT in gifts else gifts.keys()
            ids["event"].update(gift_id(id, item) for item in items if item != DEFAULT_GIFT)
    calendar, scenes = written.settings.get("calendar"), written.settings.get("scenes")
    seasons = (calendar.get("seasons") if isinstance(calendar, Table) else None) or Calendar().seasons
    ids["season"] = set(map(str, seasons if isinstance(seasons, list | tuple) else [seasons]))
    return {**ids, "scene": scenes if isinstance(scenes, Table) else ()}


def _hero_id(written: Written) -> str:
    return str(written.settings.get("hero") or GameSettings.model_fields["hero"].default)


def _settings(written: Written, names: Names) -> GameSettings:
    names.user = SETTINGS
    faults: list[Finding] = []
    settings = validate(GameSettings, written.settings, names, MAIN_FILE, faults)
    main_unread = any(
        f.code == "unreadable_file" and f.place.file.lower() == MAIN_FILE for f in written.findings
    )
    written.findings += [fault for fault in faults if not (main_unread and fault.code == "missing_key")]
    return settings or _sound_settings(written, names)


def _sound_settings(written: Written, names: Names) -> GameSettings:
    """Those with no fault, so that one slip is not also a fault in all that rests on the others."""
    values: dict[str, Any] = {"id": "", "hero": _hero_id(written)}
    for key in written.settings.keys() & GameSettings.model_fields.keys() - {"id"}:
        alone = written.settings.only([key])
        alone.put("id", "game", alone.place)
        if sound := validate(GameSettings, alone, names, MAIN_FILE, []):
            values[key] = getattr(sound, key)
    return GameSettings.model_construct(**values)


def _entries(written: Written, names: Names) -> Entries:
    entries: Entries = {section: {} for section in SECTIONS}
    for section, (kind, definition) in SECTIONS.items():
        for id, entry in written.entries[section]:
            names.user = kind, id
            # An entry whose only fault is a name is still checked against the others.
            valid = validate(definition, entry, names, id, written.findings) or validate(
                definition, entry, None, id, []
            )
            if valid and id:
                entries[section][id] = valid
    return entries


def _script(
    settings: GameSettings, entries: Entries, rules: Rules, staged: Collection[str], book: ScriptBook
) -> Script:
    sections: tuple[str, ...] = (
        "traits",
        "characters",
        "milestones",
        "achievements",
        "collections",
        "variables",
        "events",
    )
    sections += ("quests", "shops")
    lists: dict[str, Any] = {section: entries[section].values() for section in sections}
    return Script(
        hero=settings.hero,
        calendar=settings.calendar,
        relationship=settings.relationship,
        items=[_part(Item, item) for item in entries["items"].values()],
        levels={id: level.name for id, level in entries["levels"].items()},
        currency=settings.currency,
        monsters={id: monster.name for id, monster in entries["monsters"].items()},
        skills={id: skill.name for id, skill in entries["skills"].items()},
        abilities=set(ABILITIES).intersection(*(role.abilities for role in rules.roles.values())),
        staged=staged,
        book=book,
        **lists,
    )


def _rules(settings: GameSettings, entries: Entries, folder: Path) -> Rules:
    return Rules(
        roles=_roles(settings, entries),
        skills=entries["skills"],
        statuses=entries["statuses"],
        monsters=entries["monsters"],
        gear={id: item.gear for id, item in entries["items"].items() if item.gear},
        potions={id: item.potion for id, item in entries["items"].items() if item.potion},
        movement=_movement(settings),
        combat=settings.combat,
        spawning=settings.spawning,
        growth=settings.growth,
        view=(settings.view.width, settings.view.height),
        extension=partial(import_extension, folder),
    )


def _roles(settings: GameSettings, entries: Entries) -> dict[str, Role]:
    """From format 2, a role that lists no abilities can dodge."""
    roles = Rules(roles=entries["roles"]).roles
    usual = {"abilities": ("dodge",)} if settings.format >= 2 else {}
    return {
        id: role if "abilities" in role.model_fields_set else role.model_copy(update=usual)
        for id, role in roles.items()
    }


def _movement(settings: GameSettings) -> Movement:
    """From format 2, the camera keeps the ground in view."""
    movement = settings.movement
    is_unset = settings.format >= 2 and "ground_margin" not in movement.model_fields_set
    return movement.model_copy(update={"ground_margin": GROUND_MARGIN}) if is_unset else movement


def _part(base: type[Definition], whole: Definition) -> Any:
    return base.model_construct(
        **{key: getattr(whole, key) for key in whole.model_fields_set & base.model_fields.keys()}
    )


def _catalogues(written: Written) -> dict[str, dict[str, str]]:
    catalogues: dict[str, dict[str, str]] = {}
    for path in written.folder.files_under("locale", ".po"):
        name = written.folder.name_of(path)
        # Such as "zh - Copy.po", which lint points out.
        if not LANGUAGE.fullmatch(path.stem) or name.count("/") > 1:
            continue
        written.origins.files[path] = None
        try:
            catalogues[path.stem] = {m.key: m.translation for m in read_messages(path)}
        except FileError as error:
            written.findings.append(
                Finding("unreadable_file", "error", name, Place(name, error.line or 1), str(error))
            )
    return catalogues
